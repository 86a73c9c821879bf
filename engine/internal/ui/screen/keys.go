package screen

import (
	"strings"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/internal/live/audio"
	"arcade/engine/internal/live/profile"
	"arcade/engine/internal/store"
	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/keys"
)

// HelpKey explains what is on show.
const HelpKey keys.Key = '?'

// Pointing returns the way that an event moves through a menu.
func (s *Services) Pointing(event keys.Event) grid.Dir {
	control, bound := s.Desk.Keymap.Alone(event.Key)
	if !bound || control.Player != 0 || widget.Chooses(event) {
		return grid.None
	}
	return control.Dir
}

// Work gives an event to a form, and reports whether the form took it.
func (s *Services) Work(form *widget.Form, items []widget.Item, event keys.Event) bool {
	if !form.Handle(items, event, s.Pointing(event)) {
		return false
	}
	if widget.Chooses(event) {
		s.Audio.Beep(audio.Choose)
	} else {
		s.Audio.Beep(audio.Move)
	}
	return true
}

// WorkOrLeave gives an event to a form, and closes its screen if the event goes back.
func (s *Services) WorkOrLeave(form *widget.Form, items []widget.Item, event keys.Event) {
	if !s.Work(form, items, event) && widget.GoesBack(event) {
		s.Pop()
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
	return max(min(mode.Keyboard, profile.Players), 1)
}
