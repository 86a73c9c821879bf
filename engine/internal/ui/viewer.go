package ui

import (
	"time"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/internal/audio"
	"arcade/engine/internal/canvas"
	"arcade/engine/internal/deck"
	"arcade/engine/internal/keys"
	"arcade/engine/internal/render"
	"arcade/engine/internal/replay"
	"arcade/engine/internal/seating"
	"arcade/engine/internal/widget"
)

// The keys of replays. None of them steers a player who is alone.
const (
	watchKey keys.Key = 'v'
	keepKey  keys.Key = 'k'
	lookKey  keys.Key = 'l'
)

const seekTicks = 5 * engine.Second

var watchButton = widget.NewButton("V", "watch", watchKey)

// viewer is the screen of a replay.
type viewer struct {
	s     *session
	deck  *deck.Deck
	id    string // in the archive; empty for a file from elsewhere
	kept  bool
	track *audio.Track
	show  render.Show

	alarm   *time.Timer // wakes the session for the next frame
	bar     canvas.Rect // where the time line was drawn
	helping bool        // the keys are on show
}

// watch opens the viewer on a replay of the archive.
func (s *session) watch(id string) {
	recorded, err := replay.Open(s.Archive.Find(id), s.Games)
	var loaded *deck.Deck
	if err == nil {
		loaded, err = deck.Load(recorded)
	}
	if err != nil {
		s.refuse(err)
		return
	}
	s.view(loaded, id)
}

func (s *session) refuse(err error) {
	s.audio.Beep(audio.Refuse)
	s.notices.Add("Sorry, " + err.Error() + ".")
}

func (s *session) view(loaded *deck.Deck, id string) {
	game, wake := loaded.Replay.Pick.Game, s.desk.Wake
	v := &viewer{s: s, deck: loaded, id: id, kept: id != "" && s.Archive.Kept(id), track: s.audio.Track(game)}
	v.show = render.Show{Source: loaded, Art: game.Library(), Title: game.Title, Color: game.Color}
	v.alarm = time.AfterFunc(0, func() {
		select {
		case wake <- struct{}{}:
		default:
		}
	})
	loaded.Hear, loaded.View.Calm = v.track.Hear, s.profile.Settings.ReducedFlashing
	v.updateHints()
	s.push(v)
}

func (v *viewer) handle(event keys.Event) {
	if event.Kind == keys.Repeat {
		v.wind(event)
		return
	}
	d := v.deck
	switch {
	case event.Kind == keys.Click || event.Kind == keys.Drag:
		if v.bar.Contains(event.X, event.Y) {
			d.Seek(d.Replay.End.Ticks * (event.X - v.bar.X) / max(v.bar.W-1, 1))
		}
	case event.Kind != keys.Press:
	case event.Is(helpKey), v.helping && goesBack(event):
		v.helping = !v.helping
	case goesBack(event):
		v.s.pop()
	case event.Is(keys.Space, keys.Pause):
		d.Toggle()
	case event.Is(keys.Tab):
		d.FollowNext()
	case event.Is(lookKey):
		v.s.lookItem().Change(1)
	case event.Is(keepKey) && v.id != "":
		v.kept = v.s.toggleKept(v.id)
	case event.Is(keys.Enter):
		v.takeOver()
	default:
		v.wind(event)
	}
	v.updateHints()
}

// wind takes the keys that may be held down.
func (v *viewer) wind(event keys.Event) {
	switch d, key, dir := v.deck, event.Key, v.s.pointing(event); {
	case key == ',':
		d.Step(-1)
	case key == '.':
		d.Step(1)
	case key == '[' || key == keys.PageUp:
		d.Skip(-1)
	case key == ']' || key == keys.PageDown:
		d.Skip(1)
	case key == keys.Home:
		d.Seek(0)
	case key == keys.End:
		d.Seek(d.Replay.End.Ticks)
	case key >= '0' && key <= '9':
		d.Seek(d.Replay.End.Ticks * int(key-'0') / 10)
	case dir.Horizontal():
		d.Seek(d.Tick() + dir.Delta().X*seekTicks)
	case dir == grid.Up:
		d.Faster()
	case dir == grid.Down:
		d.Slower()
	}
}

// toggleKept keeps a replay for good or lets it go, and returns whether it is kept.
func (s *session) toggleKept(id string) bool {
	if err := s.Archive.Keep(id, !s.Archive.Kept(id)); err != nil {
		s.refuse(err)
	}
	return s.Archive.Kept(id)
}

// takeOver plays on from here, at the seat that is followed.
func (v *viewer) takeOver() {
	s, d := v.s, v.deck
	recording, err := s.Archive.Borrow(d.Replay, d.Tick(), d.View.Seat, s.now)
	if err != nil {
		s.refuse(err)
		return
	}
	s.play(seating.Plan{Pick: recording.Pick, Resume: recording}, nil)
}

func (v *viewer) update() {
	s, d := v.s, v.deck
	if d.Broken && s.top() == v {
		s.pop()
		s.refuse(replay.ErrDamaged)
		return
	}
	v.track.Follow(d.Playing() && d.Speed == deck.Normal)
	d.Advance(s.now)
	// A deck at rest sets no alarm, and so costs nothing.
	switch {
	case d.Winding():
		v.alarm.Reset(0)
	case d.Playing():
		period := time.Second / time.Duration(s.desk.FPS)
		v.alarm.Reset(s.now.Truncate(period).Add(period).Sub(s.now))
	}
}

func (v *viewer) close() {
	v.alarm.Stop()
	v.track.Stop()
	v.s.save() // the look
}
