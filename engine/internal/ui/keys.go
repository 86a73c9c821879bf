package ui

import (
	"strings"

	"arcade/engine/grid"
	"arcade/engine/internal/audio"
	"arcade/engine/internal/canvas"
	"arcade/engine/internal/keys"
	"arcade/engine/internal/store"
	"arcade/engine/internal/widget"
)

var backButton = widget.NewButton("Q", "back", keys.Quit)

func goesBack(event keys.Event) bool { return event.Is(keys.Quit, keys.Escape) }

// pointing returns the way that an event moves through a menu.
func (s *session) pointing(event keys.Event) grid.Dir {
	control, bound := s.desk.Keymap.Alone(event.Key)
	if !bound || control.Player != 0 || widget.Chooses(event) {
		return grid.None
	}
	return control.Dir
}

// work gives an event to a form, and reports whether the form took it.
func (s *session) work(form *widget.Form, items []widget.Item, event keys.Event) bool {
	if !form.Handle(items, event, s.pointing(event)) {
		return false
	}
	if widget.Chooses(event) {
		s.audio.Beep(audio.Choose)
	} else {
		s.audio.Beep(audio.Move)
	}
	return true
}

// keyLabel returns how a key from the settings is written on screen.
func (s *session) keyLabel(name string) string {
	if len([]rune(name)) == 1 {
		return strings.ToUpper(s.keyboard.Label(keys.Named(name)).Name())
	}
	return strings.ToUpper(name[:1]) + name[1:]
}

// steeringLabel names a player's four direction keys.
func (s *session) steeringLabel(k store.Keys) string {
	names := []string{s.keyLabel(k.Up), s.keyLabel(k.Left), s.keyLabel(k.Down), s.keyLabel(k.Right)}
	switch joined := strings.Join(names, ""); {
	case joined == "UpLeftDownRight":
		return "Arrows"
	case canvas.Width(joined) == len(names):
		return joined
	}
	return strings.Join(names, "/")
}
