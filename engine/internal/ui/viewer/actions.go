package viewer

import (
	"bytes"
	"fmt"
	"io/fs"

	"arcade/engine/internal/live/session"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/rules/replay"
	"arcade/engine/internal/ui/route"
	"arcade/engine/internal/ui/screen"
	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/keys"
)

// The keys of replays. None of them steers a player who is alone.
const (
	WatchKey keys.Key = 'v'
	BeatKey  keys.Key = 'b'
	ShareKey keys.Key = 'x'
	KeepKey  keys.Key = 'f'
	markKey  keys.Key = 'z'
	lookKey  keys.Key = 'c'
)

// These go where there is a replay.
var (
	WatchButton = widget.NewButton("V", "watch", WatchKey)
	BeatButton  = widget.NewButton("B", "beat it", BeatKey)
	ShareButton = widget.NewButton("X", "share", ShareKey)
)

// Offers reports whether an event is one that [Act] takes.
func Offers(event keys.Event) bool { return event.Is(WatchKey, BeatKey, ShareKey) }

// Act watches, races or shares a replay of the archive, as the event asks.
func Act(s *screen.Services, id string, event keys.Event) route.Route {
	switch {
	case id == "":
		return route.Stay()
	case event.Is(ShareKey):
		return Share(s, "", id, "")
	case event.Is(BeatKey):
		recorded, err := s.Archive.Open(id)
		if err != nil {
			return s.Refuse(err)
		}
		return Beat(s, recorded)
	}
	return Watch(s, id)
}

// Watch leads to a replay of the archive.
func Watch(s *screen.Services, id string) route.Route {
	deck, err := openDeck(s, id)
	if err != nil {
		return s.Refuse(err)
	}
	return route.To(New(s, deck, id))
}

func openDeck(s *screen.Services, id string) (*replay.Deck, error) {
	recorded, err := s.Archive.Open(id)
	if err != nil {
		return nil, err
	}
	return replay.NewDeck(recorded)
}

// Beat leads to a race against a replay.
func Beat(s *screen.Services, recorded *replay.Replay) route.Route {
	rival, err := replay.NewRival(recorded)
	if err != nil {
		return s.Refuse(err)
	}
	return route.Play(session.Race(rival, s.Now))
}

// ShowSolution leads to the run that earns all of a challenge's stars.
func ShowSolution(s *screen.Services, pick catalog.Pick) route.Route {
	deck, err := solution(s.Games, pick)
	if err != nil {
		return s.Refuse(fmt.Errorf("there is no run to show: %w", err))
	}
	return route.To(New(s, deck, ""))
}

func solution(games catalog.Catalog, pick catalog.Pick) (*replay.Deck, error) {
	file, err := fs.ReadFile(pick.Game.Solutions, "solutions/"+pick.Setup.Challenge+".replay")
	if err != nil {
		return nil, err
	}
	recorded, err := replay.Read(bytes.NewReader(file), games)
	if err != nil {
		return nil, err
	}
	return replay.NewDeck(recorded.Named("3 STARS"))
}
