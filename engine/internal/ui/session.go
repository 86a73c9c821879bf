package ui

import (
	"fmt"
	"time"

	"arcade/engine/grid"
	"arcade/engine/internal/audio"
	"arcade/engine/internal/canvas"
	"arcade/engine/internal/catalog"
	"arcade/engine/internal/keys"
	"arcade/engine/internal/profile"
	"arcade/engine/internal/render"
	"arcade/engine/internal/seating"
	"arcade/engine/internal/store"
	"arcade/engine/internal/term"
	"arcade/engine/internal/widget"
	"arcade/engine/stage"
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
	caps term.Caps
	link *Link
	now  time.Time

	screens []screen
	stale   bool       // the picture needs drawing again
	margin  grid.Point // of the window, left blank for a slow link
	repaint bool       // and every cell of it sending again
	err     error

	surface  widget.Surface
	palette  *canvas.Palette
	renderer render.Renderer
	notices  widget.Notices
	remark   remark

	keyboard *keys.Keyboard
	foreign  int // how many characters in a row stood for no key

	profile *profile.Profile
	desk    seating.Desk
	audio   audio.Audio

	lastPlayed *catalog.Game
	dailies    []catalog.Pick // that have been played
}

func newSession(host Host, caps term.Caps) *session {
	s := &session{Host: host, caps: caps, stale: true, now: time.Now(), audio: audio.Audio{Open: host.Speaker, Muted: host.Muted || host.Settings.Muted}}
	name := host.Visitor
	if s.local() {
		name = host.Scores.LastName()
	}
	s.profile = profile.New(host.Settings, name, !s.local())
	if s.Progress == nil {
		s.Progress = new(store.Progress)
	}
	s.desk = seating.Desk{
		Lobby: host.Lobby, Scores: host.Scores, Progress: s.Progress, Archive: host.Archive,
		Profile: s.profile, Wake: make(chan struct{}, 1),
	}
	s.apply()
	return s
}

func (s *session) local() bool { return s.Visitor == "" }

func (s *session) begin(plan seating.Plan) {
	if s.Editing != nil {
		s.edit(*s.Editing, nil)
		return
	}
	s.push(newMenu(s, plan.Pick.Game))
	if plan.Pick.Game != nil {
		s.play(plan, nil)
	}
	if s.Watching != nil {
		s.view(s.Watching, "")
	}
}

// apply puts the settings into effect.
func (s *session) apply() {
	settings := &s.profile.Settings
	s.applyLook()
	s.palette = canvas.NewPalette(s.caps.Colors, settings.Palette)
	s.desk.Keymap, s.desk.FPS = seating.NewKeymap(settings.Keys), min(settings.FPS, s.MaxFPS)
	s.keyboard = seating.NewKeyboard(*settings)
	s.audio.SetVolume(settings.Music, settings.Effects)
}

func (s *session) save() {
	if err := s.profile.Save(); err != nil {
		s.notices.AddOnce("Settings can't be saved: " + err.Error())
	}
}

// relayNotice passes on what the files have to say. On a server that concerns
// the host, and names the host's paths.
func (s *session) relayNotice() {
	if !s.local() {
		return
	}
	s.notices.Add(s.Scores.Notice())
	s.notices.Add(s.Progress.Notice())
	for notice := s.Archive.Notice(); notice != ""; notice = s.Archive.Notice() {
		if _, playing := s.top().(*play); playing {
			s.remark = remark{store.Printable(notice), s.now.Add(remarkTime)}
		} else {
			s.notices.Add(notice)
		}
	}
}

func (s *session) top() screen {
	if len(s.screens) == 0 {
		return nil
	}
	return s.screens[len(s.screens)-1]
}

func (s *session) push(top screen) {
	s.screens, s.stale = append(s.screens, top), true
	s.surface.ForgetClicks()
}

func (s *session) pop() {
	top := s.top()
	s.screens[len(s.screens)-1] = nil
	s.screens, s.stale = s.screens[:len(s.screens)-1], true
	s.surface.ForgetClicks()
	top.close()
}

// popTo closes screens until depth are left.
func (s *session) popTo(depth int) {
	for len(s.screens) > depth {
		s.pop()
	}
}

// toMenu closes all that is over the menu, or over the editor if that is open.
func (s *session) toMenu() {
	_, depth := s.home()
	s.popTo(depth)
}

func (s *session) quit() {
	s.popTo(0)
	s.relayNotice()
	s.audio.Close()
}

func (s *session) update() {
	s.now = time.Now()
	for i := 0; i < len(s.screens); i++ { //nolint:intrange // an update may open or close screens
		s.screens[i].update()
	}
	s.relayNotice()
}

func (s *session) handle(event keys.Event) {
	event = s.resolve(event)
	if p, playing := s.top().(*play); playing && p.steer(event) {
		return // the next tick shows it
	}
	if !s.link.mayCommand(event) {
		return
	}
	if event.Kind == keys.Click {
		event = s.surface.Click(event)
	}
	switch top := s.top(); {
	case top == nil || event.Kind == keys.Release:
		return
	case event.Is(keys.Interrupt):
		s.popTo(0)
	case event.Is(keys.Mute) && !typing(top) && s.Speaker != nil:
		s.toggleMute()
	default:
		if event.Kind == keys.Press {
			s.notices.Dismiss(s.now)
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
	s.surface.Reset(cols, rows)
	s.surface.ForgetClicks()
	s.stale = false
	s.surface.QuitLabel = s.keyboard.Label(keys.Quit)
	area := s.surface.Bounds().Inset(s.margin.X, s.margin.Y)
	defer s.drawInputAdvice(area)
	defer s.drawRemark(area)
	switch top := s.top().(type) {
	case *play, *pause, *join:
		top.draw(area)
	default:
		if cols < leastWindow.X || rows < leastWindow.Y {
			s.drawTooSmall(area, leastWindow)
			return
		}
		top.draw(s.notices.Draw(&s.surface, area, s.now))
	}
}

func (s *session) drawTooSmall(area canvas.Rect, need grid.Point) {
	s.surface.Fill(area, stage.Black)
	lines := []string{"too small", fmt.Sprintf("need %dx%d", need.X, need.Y)}
	if area.H == 1 {
		lines = []string{lines[0] + ": " + lines[1]}
	}
	s.surface.CenterLines(area.Centered(area.W, len(lines)), lines, stage.Yellow)
}
