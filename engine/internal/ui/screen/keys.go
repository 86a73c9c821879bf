package screen

import (
	"strings"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/internal/live/session"
	"arcade/engine/internal/rules/match"
	"arcade/engine/internal/store"
	"arcade/engine/internal/ui/route"
	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/keys"
)

// HelpKey explains what is on show.
const HelpKey keys.Key = '?'

// Pointing returns the way that an event moves through a menu.
func (s *Services) Pointing(event keys.Event) grid.Dir {
	control, bound := s.Keymap.Alone(event.Key)
	if !bound || control.Player != 0 || widget.Chooses(event) {
		return grid.None
	}
	return control.Dir
}

// Work gives an event to a form, and reports whether the form took it.
func (s *Services) Work(form *widget.Form, items []widget.Item, event keys.Event) (route.Route, bool) {
	to, taken := form.Handle(items, event, s.Pointing(event))
	switch {
	case taken && widget.Chooses(event):
		s.Audio.Beep(session.ChooseSound)
	case taken:
		s.Audio.Beep(session.MoveSound)
	}
	return to, taken
}

// WorkOrLeave gives an event to a form, and closes its screen if the event goes back.
func (s *Services) WorkOrLeave(form *widget.Form, items []widget.Item, event keys.Event) route.Route {
	to, taken := s.Work(form, items, event)
	if !taken && widget.GoesBack(event) {
		return route.Back()
	}
	return to
}

// FreeRetryKey replaces a stored R. It says so at once, and again after any game that is about to begin.
func (s *Services) FreeRetryKey() {
	if message := session.FreeRetryKey(&s.Profile.Settings); message != "" {
		s.Remark(message)
		s.Notices.Add(message)
	}
}

// KeyLabel returns how a key from the settings is written on screen.
func (s *Services) KeyLabel(name string) string {
	if len([]rune(name)) == 1 {
		return strings.ToUpper(s.Keyboard.Label(keys.Named(name)).Name())
	}
	return strings.ToUpper(name[:1]) + name[1:]
}

// SteeringLabel names a player's four direction keys.
func (s *Services) SteeringLabel(k store.Keys) string {
	names := []string{s.KeyLabel(k.Up), s.KeyLabel(k.Left), s.KeyLabel(k.Down), s.KeyLabel(k.Right)}
	switch joined := strings.Join(names, ""); {
	case joined == "UpLeftDownRight":
		return "Arrows"
	case canvas.Width(joined) == len(names):
		return joined
	}
	return strings.Join(names, "/")
}

// KeyboardFor returns how many people can play a mode at this screen.
func (s *Services) KeyboardFor(mode engine.Mode) int {
	if !s.Local() {
		return 1
	}
	return max(min(mode.Keyboard, match.MaxPlayers), 1)
}
