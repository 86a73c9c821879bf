// Package viewer is the screen that plays a replay.
package viewer

import (
	"time"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/internal/live/audio"
	"arcade/engine/internal/live/seating"
	"arcade/engine/internal/nudge"
	"arcade/engine/internal/rules/deck"
	"arcade/engine/internal/rules/replay"
	"arcade/engine/internal/ui/screen"
	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/keys"
	"arcade/engine/internal/video/render"
)

// The keys of replays. None of them steers a player who is alone.
const (
	WatchKey keys.Key = 'v'
	KeepKey  keys.Key = 'k'
	lookKey  keys.Key = 'l'
)

const seekTicks = 5 * engine.Second

// WatchButton goes where there is a replay to watch.
var WatchButton = widget.NewButton("V", "watch", WatchKey)

// viewer is the screen of a replay.
type viewer struct {
	s     *screen.Services
	deck  *deck.Deck
	id    string // in the archive; empty for a file from elsewhere
	kept  bool
	track *audio.Track
	show  render.Show

	alarm   *time.Timer // wakes the session for the next frame
	bar     canvas.Rect // where the time line was drawn
	helping bool        // the keys are on show
}

// Watch opens the viewer on a replay of the archive.
func Watch(s *screen.Services, id string) {
	recorded, err := replay.Open(s.Archive.Find(id), s.Games)
	var loaded *deck.Deck
	if err == nil {
		loaded, err = deck.Load(recorded)
	}
	if err != nil {
		s.Refuse(err)
		return
	}
	Open(s, loaded, id)
}

// OnTop reports whether a replay is on show.
func OnTop(s *screen.Services) bool {
	_, is := s.Top().(*viewer)
	return is
}

// Open shows a replay. Its id is empty unless it is in the archive.
func Open(s *screen.Services, loaded *deck.Deck, id string) {
	game := loaded.Replay.Pick.Game
	v := &viewer{s: s, deck: loaded, id: id, kept: id != "" && s.Archive.Kept(id), track: s.Audio.Track(game)}
	v.show = render.Show{Source: loaded, Art: game.Library(), Title: game.Title, Color: game.Color}
	v.alarm = time.AfterFunc(0, func() { nudge.Send(s.Desk.Wake) })
	loaded.Hear, loaded.View.Calm = v.track.Hear, s.Profile.Settings.ReducedFlashing
	v.updateHints()
	s.Push(v)
}

func (v *viewer) Handle(event keys.Event) {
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
	case event.Is(screen.HelpKey), v.helping && widget.GoesBack(event):
		v.helping = !v.helping
	case widget.GoesBack(event):
		v.s.Pop()
	case event.Is(keys.Space, keys.Pause):
		d.Toggle()
	case event.Is(keys.Tab):
		d.FollowNext()
	case event.Is(lookKey):
		v.s.LookItem().Change(1)
	case event.Is(KeepKey) && v.id != "":
		v.kept = ToggleKept(v.s, v.id)
	case event.Is(keys.Enter):
		v.takeOver()
	default:
		v.wind(event)
	}
	v.updateHints()
}

// wind takes the keys that may be held down.
func (v *viewer) wind(event keys.Event) {
	switch d, key, dir := v.deck, event.Key, v.s.Pointing(event); {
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

// ToggleKept keeps a replay for good or lets it go, and returns whether it is kept.
func ToggleKept(s *screen.Services, id string) bool {
	if err := s.Archive.Keep(id, !s.Archive.Kept(id)); err != nil {
		s.Refuse(err)
	}
	return s.Archive.Kept(id)
}

// takeOver plays on from here, at the seat that is followed.
func (v *viewer) takeOver() {
	s, d := v.s, v.deck
	recording, err := s.Archive.Borrow(d.Replay, d.Tick(), d.View.Seat, s.Now)
	if err != nil {
		s.Refuse(err)
		return
	}
	s.Play(seating.Plan{Pick: recording.Pick, Resume: recording})
}

func (v *viewer) Update() {
	s, d := v.s, v.deck
	if d.Broken && s.Top() == v {
		s.Pop()
		s.Refuse(replay.ErrDamaged)
		return
	}
	v.track.Follow(d.Playing() && d.Speed == deck.Normal)
	d.Advance(s.Now)
	// A deck at rest sets no alarm, and so costs nothing.
	switch {
	case d.Winding():
		v.alarm.Reset(0)
	case d.Playing():
		period := time.Second / time.Duration(s.Desk.FPS)
		v.alarm.Reset(s.Now.Truncate(period).Add(period).Sub(s.Now))
	}
}

func (v *viewer) Close() {
	v.alarm.Stop()
	v.track.Stop()
	v.s.Save() // the look
}
