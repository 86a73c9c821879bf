package keys

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// The modifiers of xterm's and kitty's sequences, which send them plus one.
const (
	shift    = 1
	alt      = 2
	ctrl     = 4
	super    = 8 | 16 | 32 // with Hyper and Meta
	capsLock = 64
)

func (p params) modifiers() int { return max(p.at(1, 0)-1, 0) }

const kittyKeypadZero, kittyKeypadNine = 57399, 57408

var kittyKeypad = map[rune]Key{
	57414: Enter, 57417: Left, 57418: Right, 57419: Up, 57420: Down,
	57421: PageUp, 57422: PageDown, 57423: Home, 57424: End, 57426: Delete,
}

// keyByCode returns the press of a key that is given by a number.
func keyByCode(code rune, place Key) Event {
	switch {
	case controls[code] != 0:
		return Event{Key: controls[code]}
	case code >= kittyKeypadZero && code <= kittyKeypadNine:
		return typed('0'+code-kittyKeypadZero, 0)
	case typable(code):
		return typed(code, place)
	}
	return Event{Key: kittyKeypad[code]}
}

// kittyKey reads "CSI code:shifted:base ; modifiers:type ; text u".
func kittyKey(p params) Event {
	var place Key
	if base := rune(p.at(0, 2)); base > ' ' && base <= '~' {
		place = labelOf(base)
	}
	event := keyByCode(rune(p.at(0, 0)), place)
	switch shifted := rune(p.at(0, 1)); {
	case p.at(2, 0) != 0:
		event.Text = ""
		for i := range p[2] {
			if char := rune(p.at(2, i)); typable(char) {
				event.Text += string(char)
			}
		}
	case p.modifiers()&shift != 0 && typable(shifted):
		event.Text = string(shifted)
	case p.modifiers()&(shift|capsLock) != 0:
		event.Text = strings.ToUpper(event.Text)
	}
	return event
}

// key emits a key, with the modifiers and the event type of its sequence.
func (d *Decoder) key(event Event, p params) {
	const repeat, release = 2, 3
	switch p.at(1, 1) {
	case repeat:
		event.Kind = Repeat
	case release:
		event.Kind = Release
	}
	if p.at(1, 1) != 0 {
		d.kitty = true
	}
	event.KeyUp = d.kitty
	if event.Key == 0 && event.Text != "" {
		// An input method's text belongs to no key, so no release will follow.
		first, _ := utf8.DecodeRuneInString(event.Text)
		label := labelOf(first)
		event.Key, event.Label, event.KeyUp = label, label, false
	}
	d.modified(event, p.modifiers())
}

// modified emits what a key means with some modifiers down, which is mostly
// nothing. A release is left as it is, or a key held before Ctrl would stick.
func (d *Decoder) modified(event Event, modifiers int) {
	switch {
	case event.Key == 0:
	case event.Kind == Release:
		event.Text = ""
		d.Emit(event)
	case modifiers&(alt|super) != 0:
	case modifiers&ctrl != 0:
		if letter := d.letterWithCtrl(event); letter.isLetter() {
			d.Emit(Event{Kind: event.Kind, Key: Ctrl + letter})
		}
		d.lastCtrl = event.Label
	default:
		d.lastCtrl = 0
		d.Emit(event)
	}
}

// letterWithCtrl returns the Latin letter that a key stands for with Ctrl. If
// the terminal does not say where a key is, there must still be a way out.
func (d *Decoder) letterWithCtrl(event Event) Key {
	const (
		surelyC = "ㅊבؤزแცգ" // Korean, Hebrew, Arabic, Persian, Thai, Georgian, Armenian
		maybeC  = "цъ"      // Serbian and Bulgarian, but other keys in Russian
	)
	label := rune(event.Label)
	unplaced := event.Key > unicode.MaxASCII || strings.ContainsRune(maybeC, label)
	pressedAgain := event.Kind == Press && event.Label == d.lastCtrl
	switch {
	case event.Label.isLetter():
		return event.Label
	case event.Place != 0 && label > unicode.MaxASCII:
		return event.Place
	case strings.ContainsRune(surelyC, label), unplaced && pressedAgain:
		return 'c'
	}
	return event.Key
}
