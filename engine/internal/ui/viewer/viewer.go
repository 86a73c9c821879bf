// Package viewer is the screen that plays a replay.
package viewer

import (
	"time"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/internal/base"
	"arcade/engine/internal/live/session"
	"arcade/engine/internal/rules/replay"
	"arcade/engine/internal/ui/route"
	"arcade/engine/internal/ui/screen"
	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/art"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/clip"
	"arcade/engine/internal/video/frame"
	"arcade/engine/internal/video/keys"
	"arcade/engine/internal/video/render"
)

const (
	seekTicks = 5 * engine.Second
	noMark    = -1
)

// viewer is the screen of a replay.
type viewer struct {
	s     *screen.Services
	deck  *replay.Deck
	id    string // in the archive; empty for a file from elsewhere
	kept  bool
	track *session.Track
	show  render.Show

	alarm   *time.Timer // wakes the session for the next frame
	bar     canvas.Rect // where the time line was drawn
	mark    int         // the tick at which a clip is to start or end, or noMark
	helping bool        // the keys are on show
	broken  bool        // the game has panicked in Draw
}

// Is reports whether a screen shows a replay.
func Is(screen route.Screen) bool {
	_, is := screen.(*viewer)
	return is
}

// New returns the screen of a replay. Its id is empty unless it is in the archive.
func New(s *screen.Services, loaded *replay.Deck, id string) route.Screen {
	game := loaded.Replay.Pick.Game
	v := &viewer{s: s, deck: loaded, id: id, mark: noMark, kept: id != "" && s.Archive.Kept(id), track: s.Audio.Track(game)}
	v.show = render.Show{Source: v, Art: art.Of(&game.Spec), Title: game.Title, Color: game.Color}
	v.alarm = time.AfterFunc(0, func() { base.Wake(s.Wake) })
	loaded.Seek(0) // it may have been shown before
	loaded.Hear, loaded.View.Calm = v.track.Hear, s.Profile.Settings.ReducedFlashing
	v.updateHints()
	return v
}

// Capture makes the viewer the source of its frames. No check of a file calls
// Draw, so a game may still panic here.
func (v *viewer) Capture(into *frame.Scene, span grid.Point) bool {
	d, t := v.deck, v.deck.Table()
	d.View.Names = t.Names
	v.broken = base.Catch(func() { into.Capture(t.Game, d.View, t.Taken, span) }) != nil
	return !v.broken
}

func (v *viewer) Handle(event keys.Event) route.Route {
	if event.Kind == keys.Repeat {
		v.wind(event)
		return route.Stay()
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
		return route.Back()
	case event.Is(keys.Space, keys.Pause):
		d.Toggle()
	case event.Is(keys.Tab):
		d.FollowNext()
	case event.Is(lookKey):
		v.s.LookItem().Change(1)
	case event.Is(BeatKey):
		return Beat(v.s, d.Replay)
	case event.Is(KeepKey, markKey, ShareKey) && !v.s.Local(): // a visitor writes no file
	case event.Is(KeepKey):
		v.keep()
	case event.Is(markKey) && v.mark == noMark:
		v.mark = d.Tick()
	case event.Is(markKey):
		v.mark = noMark
	case event.Is(ShareKey):
		d.Paused = true
		from, to := v.clipSpan()
		return route.To(&share{s: v.s, recorded: d.Replay, from: from, to: to})
	case event.Is(keys.Enter):
		return v.takeOver()
	default:
		v.wind(event)
	}
	v.updateHints()
	return route.Stay()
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

// keep toggles whether the replay is kept. One from elsewhere is copied into the archive.
func (v *viewer) keep() {
	if v.id != "" {
		v.kept = ToggleKept(v.s, v.id)
		return
	}
	id, err := v.s.Archive.Import(v.deck.Replay)
	if err != nil {
		v.s.Refuse(err)
		return
	}
	v.id, v.kept = id, true
}

// clipSpan returns the ticks between the mark and here, or with no mark, the last moments.
func (v *viewer) clipSpan() (from, to int) {
	here := v.deck.Tick()
	if v.mark != noMark && v.mark != here {
		to = max(v.mark, here)
		return max(min(v.mark, here), to-clip.MaxTicks), to
	}
	to = min(max(here, lastMoments), v.deck.Replay.End.Ticks)
	return max(to-lastMoments, 0), to
}

// takeOver plays on from here, at the seat that is followed.
func (v *viewer) takeOver() route.Route {
	d := v.deck
	branch, err := d.Replay.TakeOver(d.Tick(), d.View.Seat, v.s.Now)
	if err != nil {
		return v.s.Refuse(err)
	}
	return route.Play(session.Plan{From: branch})
}

func (v *viewer) Update(route.Screen) route.Route {
	s, d := v.s, v.deck
	if v.broken {
		s.Refuse(replay.ErrDamaged)
		return route.Back()
	}
	v.track.Follow(d.Playing() && d.Speed == replay.NormalSpeed)
	d.Advance(s.Now)
	// A deck at rest sets no alarm, and so costs nothing.
	switch {
	case d.Winding():
		v.alarm.Reset(0)
	case d.Playing():
		period := time.Second / time.Duration(s.FPS())
		v.alarm.Reset(s.Now.Truncate(period).Add(period).Sub(s.Now))
	}
	return route.Stay()
}

func (v *viewer) Close() {
	v.alarm.Stop()
	v.track.Stop()
	v.s.Save() // the look
}
