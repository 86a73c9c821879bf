package ui

import (
	"fmt"
	"time"

	"arcade/engine/grid"
	"arcade/engine/internal/art"
	"arcade/engine/internal/canvas"
	"arcade/engine/internal/keys"
	"arcade/engine/internal/render"
	"arcade/engine/internal/store"
	"arcade/engine/internal/term"
	"arcade/engine/stage"
	"arcade/sound"
)

// screen is one layer of a session. Only the top one gets keys and is drawn.
type screen interface {
	handle(keys.Event)
	draw(area canvas.Rect)
	// update catches up with what has happened. It is called on every screen
	// of the stack before each frame.
	update()
	close()
}

// still is embedded by screens that nothing happens to but keys.
type still struct{}

func (still) update() {}
func (still) close()  {}

// leastWindow is the smallest window that the menus work in.
var leastWindow = grid.Point{X: 20, Y: 6}

type session struct {
	Host
	caps  term.Caps
	keyUp bool // the terminal reports releases
	now   time.Time

	screens []screen
	wake    chan struct{} // matches signal their frames on it
	stale   bool          // the picture needs drawing again
	err     error

	canvas   canvas.Canvas
	palette  *canvas.Palette
	renderer render.Renderer
	spots    []spot
	notices  notices

	saved   store.Settings // as last loaded or stored
	keymap  keymap
	names   [keySets]string // what each player at this keyboard goes by
	speaker *sound.Speaker
}

func newSession(host Host, caps term.Caps) *session {
	s := &session{Host: host, caps: caps, wake: make(chan struct{}, 1), stale: true, now: time.Now()}
	s.Settings, s.saved = host.Settings.Clone(), host.Settings
	for set := range s.names {
		s.names[set] = fmt.Sprintf("%s %d", store.DefaultName, set+1)
	}
	if s.names[0] = host.Visitor; s.local() {
		s.names[0] = host.Scores.LastName()
	}
	s.apply()
	return s
}

func (s *session) local() bool { return s.Visitor == "" }

func (s *session) begin(start Start) {
	s.push(newMenu(s, start.Pick.Game))
	if start.Pick.Game != nil {
		s.play(start, false)
	}
}

// LookFor returns the look that a terminal gets for the one asked for.
func LookFor(asked string, caps term.Caps) art.Look {
	// With fewer, the shades that pixel art is made of run together.
	const colorsForPixels = 16
	switch look := art.Look(asked); {
	case caps.ASCII != "" && (look == art.Auto || !caps.Unicode):
		return art.ASCII
	case look == art.Auto && caps.Colors < colorsForPixels, look == art.Pixel && caps.Colors == 0:
		return art.Text
	default:
		return look
	}
}

// apply puts the settings into effect.
func (s *session) apply() {
	look := LookFor(s.Settings.Look, s.caps)
	s.renderer.Style = render.Style{Look: look, Shapes: s.caps.Colors == 0 || s.Settings.Palette == "colorblind"}
	s.canvas.ASCII = look == art.ASCII
	s.palette = canvas.NewPalette(s.caps.Colors, s.Settings.Palette)
	s.keymap = newKeymap(s.Settings.Keys)
	s.setVolume()
}

// save stores what has changed in the settings.
func (s *session) save() {
	if !s.local() {
		return
	}
	if err := store.SaveSettings(s.saved, s.Settings); err != nil {
		s.notices.addOnce("Settings can't be saved: " + err.Error())
		return
	}
	s.saved = s.Settings.Clone()
}

func (s *session) fps() int { return min(s.Settings.FPS, s.MaxFPS) }

func (s *session) top() screen {
	if len(s.screens) == 0 {
		return nil
	}
	return s.screens[len(s.screens)-1]
}

func (s *session) push(top screen) {
	s.screens, s.spots, s.stale = append(s.screens, top), s.spots[:0], true
}

func (s *session) pop() {
	top := s.top()
	s.screens[len(s.screens)-1] = nil
	s.screens, s.spots, s.stale = s.screens[:len(s.screens)-1], s.spots[:0], true
	top.close()
}

// popTo closes screens until depth are left.
func (s *session) popTo(depth int) {
	for len(s.screens) > depth {
		s.pop()
	}
}

func (s *session) toMenu() { s.popTo(1) }

func (s *session) quit() {
	s.popTo(0)
	s.speaker.Close()
}

func (s *session) update() {
	s.now = time.Now()
	for i := 0; i < len(s.screens); i++ { //nolint:intrange // an update may open or close screens
		s.screens[i].update()
	}
}

func (s *session) handle(event keys.Event) {
	if event.Kind == keys.KeyUpOn {
		s.keyUp = true
		return
	}
	if p, playing := s.top().(*play); playing && p.steer(event) {
		return // the next tick shows it
	}
	if event.Kind == keys.Click {
		event = s.click(event)
	}
	switch top := s.top(); {
	case top == nil || event.Kind == keys.Release || event.Kind == keys.Unclick:
		return
	case event.Is(keys.Interrupt):
		s.popTo(0)
	case event.Is(muteKey) && !typing(top) && s.Speaker != nil:
		s.Muted = !s.Muted
		s.setVolume()
	default:
		if event.Kind == keys.Press {
			s.notices.dismiss(s.now)
		}
		top.handle(event)
	}
	s.stale = true
}

// typing reports whether a screen takes every key as it comes.
func typing(top screen) bool {
	t, may := top.(interface{ typing() bool })
	return may && t.typing()
}

func (s *session) draw(cols, rows int) {
	s.canvas.Reset(cols, rows)
	s.spots, s.stale = s.spots[:0], false
	area := s.canvas.Bounds()
	switch top := s.top().(type) {
	case *play:
		top.draw(area)
	case *pause:
		top.draw(area)
	default:
		if cols < leastWindow.X || rows < leastWindow.Y {
			s.drawTooSmall(area, leastWindow)
			return
		}
		top.draw(s.notices.draw(&s.canvas, area, s.now))
	}
}

func (s *session) drawTooSmall(area canvas.Rect, need grid.Point) {
	s.canvas.Fill(area, stage.Black)
	lines := []string{"too small", fmt.Sprintf("need %dx%d", need.X, need.Y)}
	if area.H == 1 {
		lines = []string{lines[0] + ": " + lines[1]}
	}
	centerLines(&s.canvas, area.Centered(area.W, len(lines)), lines, stage.Yellow)
}
