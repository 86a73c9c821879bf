package menu

import (
	"fmt"
	"path/filepath"

	"arcade/engine/internal/base"
	"arcade/engine/internal/live/session"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/rules/replay"
	"arcade/engine/internal/store/workshop"
	"arcade/engine/internal/ui/pages"
	"arcade/engine/internal/ui/route"
	"arcade/engine/internal/ui/screen"
	"arcade/engine/internal/ui/viewer"
	"arcade/engine/internal/ui/widget"
)

// OpenReplay asks what is to be done with a replay from elsewhere.
func OpenReplay(s *screen.Services, deck *replay.Deck) route.Screen {
	recorded, summary := deck.Replay, deck.Replay.Summary()
	keep := func() route.Route {
		if _, err := s.Archive.Import(recorded); err != nil {
			return s.Refuse(err)
		}
		s.Notices.Add("It is kept, under Replays in the menu.")
		return route.Stay()
	}
	return &pages.Question{
		Services: s, Title: "A REPLAY",
		Text: fmt.Sprintf("%s plays %s, %s: %d points in %s.", summary.Name, recorded.Pick.Game.Title, summary.Kind(), summary.Score, replay.Clock(summary.Ticks)),
		Answers: []widget.Item{
			{Label: "Watch it", Go: func() route.Route { return route.To(viewer.New(s, deck, "")) }},
			{Label: "Beat it", Value: "race its ghost", Go: func() route.Route { return viewer.Beat(s, recorded) }},
			{Label: "Keep it", Go: keep},
		},
	}
}

// OpenMap asks what is to be done with a map's file, which is one of a game's.
func OpenMap(s *screen.Services, game *catalog.Game, path string) route.Screen {
	play := func() route.Route {
		pick, err := game.PickOn(s.Games.ReadMapSet(path)) // afresh, since it may have been edited
		if err != nil {
			return s.Refuse(err)
		}
		return route.Play(session.Plan{Pick: pick})
	}
	edit := func() route.Route {
		opened, err := workshop.Open(s.Games, path)
		if err != nil {
			return s.Refuse(err)
		}
		return route.To(NewEditor(s, opened, nil))
	}
	install := func() route.Route {
		added, err := workshop.Install(s.Games, path)
		if err != nil {
			return s.Refuse(err)
		}
		s.Notices.Add(fmt.Sprintf("The menu now offers it for %s, as %s.", game.Title, added.Name))
		return route.Stay()
	}
	about := "It has faults, which the editor shows."
	if set := s.Games.ReadMapSet(path); set.Err == nil {
		about = catalog.Credits(set.Maps[0])
	}
	return &pages.Question{
		Services: s, Title: "A MAP", Text: fmt.Sprintf("%s is for %s. %s", base.Printable(filepath.Base(path)), game.Title, about),
		Answers: []widget.Item{{Label: "Play it", Go: play}, {Label: "Edit it", Go: edit}, {Label: "Install it", Value: "among your maps", Go: install}},
	}
}
