package keys

import "unicode"

// Key is a key, whatever Shift or Caps Lock do to it: a lower-case character,
// one of the negative constants, or a letter with [Ctrl].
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
	Delete
	Home
	End
	PageUp
	PageDown

	Space Key = ' '
)

// Ctrl is added to a lower-case letter, as in Ctrl+'s'. Most terminals send
// Ctrl with H, I, J and M as Backspace, Tab and Enter, so those are of no use.
const Ctrl Key = -1000

// The keys that mean the same in every game.
const (
	Pause Key = 'p'
	Quit  Key = 'q'
	Mute  Key = 'm'
	Retry Key = 'r'

	Interrupt = Ctrl + 'c'
	Suspend   = Ctrl + 'z'
	Redraw    = Ctrl + 'l'
)

// What a player may bind besides characters, and what no player may. A screen
// that takes a letter while a player steers must have it in Reserved.
var (
	Bindable = []Key{Up, Down, Left, Right, Space, Enter, Backspace}
	Reserved = []Key{Pause, Quit, Mute, Retry, Tab, Escape}
)

var names = map[Key]string{
	Up: "up", Left: "left", Down: "down", Right: "right", Space: "space", Enter: "enter", Backspace: "backspace",
	Tab: "tab", Escape: "esc", Delete: "delete", Home: "home", End: "end", PageUp: "pgup", PageDown: "pgdn",
}

// The names of the ways to walk.
const (
	Step  = "step"
	Glide = "glide"
)

// Walks lists the ways to walk. The first is the default.
var Walks = []string{Step, Glide}

// Name returns the key's name, as the settings have it.
func (k Key) Name() string {
	switch {
	case k > Space:
		return string(rune(k))
	case (k - Ctrl).isLetter():
		return "ctrl-" + (k - Ctrl).Name()
	}
	return names[k]
}

// Named returns the key with a name from the settings. For a character, that is
// the key's label.
func Named(name string) Key {
	for key, known := range names {
		if known == name {
			return key
		}
	}
	for _, char := range name {
		return labelOf(char)
	}
	return 0
}

// Latin returns the key that a label usually is on a Latin keyboard: Q for Й.
func (k Key) Latin() Key {
	if k.isLatin() {
		return k
	}
	for _, l := range usualLayouts {
		if place := l.placeOf(k); place != 0 {
			return place
		}
	}
	return k
}

func (k Key) isLatin() bool { return k <= unicode.MaxASCII || unicode.Is(unicode.Latin, rune(k)) }

func (k Key) isLetter() bool { return k >= 'a' && k <= 'z' }

// labelOf returns what is printed on the key that types a character. An input
// method that is left on types the full-width forms.
func labelOf(char rune) Key {
	const ideographicSpace = '\u3000'
	switch {
	case char == ideographicSpace:
		return Space
	case char >= '！' && char <= '～':
		char += '!' - '！'
	}
	return Key(unicode.ToLower(char))
}

// typed returns the press of the key that types a character. Its place is zero
// unless the terminal gave it.
func typed(char rune, place Key) Event {
	label := labelOf(char)
	event := Event{Key: label.Latin(), Label: label, Place: place, Text: string(char)}
	if place != 0 && !label.isLatin() {
		event.Key = place
	}
	return event
}
