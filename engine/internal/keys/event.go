// Package keys turns the bytes that a terminal sends into events, and those
// into the input of a joystick.
//
// It decodes the bytes itself because tcell v2 reports no key releases, can't
// parse the kitty sequences that carry them, and loses two Escapes in a row.
package keys

import (
	"strings"
	"unicode"
)

// Key is a key, whatever Shift or Caps Lock do to it: a lower-case character,
// or one of the negative constants.
type Key rune

// The keys that are not characters.
const (
	Up Key = -1 - iota
	Left
	Down
	Right
	Enter
	Escape
	Tab
	Backspace
	Home
	End
	PageUp
	PageDown
	Interrupt // Ctrl-C
	Suspend   // Ctrl-Z
	Redraw    // Ctrl-L

	Space Key = ' '
)

// The keys that mean the same in every game.
const (
	Pause Key = 'p'
	Quit  Key = 'q'
	Mute  Key = 'm'
)

// What a player may bind besides characters, and what no player may.
var (
	Bindable = []Key{Up, Down, Left, Right, Space, Enter, Backspace}
	Reserved = []Key{Pause, Quit, Mute, Tab, Escape}
)

var names = map[Key]string{
	Up: "up", Left: "left", Down: "down", Right: "right", Space: "space", Enter: "enter", Backspace: "backspace",
	Tab: "tab", Escape: "esc",
}

// The names of the ways to walk.
const (
	Step  = "step"
	Glide = "glide"
)

// Walks lists the ways to walk. The first is the default.
var Walks = []string{Step, Glide}

// Name returns the key's name in the settings, or "" if it has none.
func (k Key) Name() string {
	if k > Space {
		return string(rune(k))
	}
	return names[k]
}

// Named returns the key with a name from the settings.
func Named(name string) Key {
	for key, known := range names {
		if known == name {
			return key
		}
	}
	for _, char := range name {
		return keyOf(char)
	}
	return 0
}

// The same keys on a Russian or Ukrainian keyboard, and on a US one.
const (
	cyrillic = "йцукенгшщзхъфывапролджэячсмитьбюіїє"
	latin    = "qwertyuiop[]asdfghjkl;'zxcvbnm,.s]'"
)

// keyOf returns the key that types a character.
func keyOf(char rune) Key {
	char = unicode.ToLower(char)
	if at := strings.IndexRune(cyrillic, char); at >= 0 {
		return Key(latin[at/len("й")])
	}
	return Key(char)
}

// Kind says what an Event reports.
type Kind uint8

// The kinds of event.
const (
	Press   Kind = iota // of a key; also its repeats, where the terminal can't tell them apart
	Repeat              // of a key that is held
	Release             // of a key
	Click               // the left button went down
	Unclick             // and up
	Scroll              // the wheel, with Up or Down for its Key
	Blur                // the window lost the focus
	KeyUpOn             // the terminal turned out to report releases
)

// Event is one thing that the player did.
type Event struct {
	Kind Kind
	Key  Key
	Text string // what the key types, if anything
	X, Y int    // the cell of a click
}

// Is reports whether the event is a press of one of the keys.
func (e Event) Is(keys ...Key) bool {
	for _, key := range keys {
		if e.Kind == Press && e.Key == key {
			return true
		}
	}
	return false
}
