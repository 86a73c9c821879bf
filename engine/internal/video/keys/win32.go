package keys

import (
	"math"
	"unicode"
	"unicode/utf16"
)

// win32State is what win32 input mode needs remembered between its sequences.
type win32State struct {
	surrogate rune     // the first half of a character
	spelled   *Decoder // for sequences that are spelled out character by character
	keys      map[uint8]win32Key
}

// win32Key is what is known of one virtual key.
type win32Key struct {
	pressed  Event // a release may lack the character, so it repeats the press
	released bool  // at least once; some consoles report no releases of some keys
}

var virtualKeys = map[int]Key{
	0x08: Backspace, 0x09: Tab, 0x0d: Enter, 0x1b: Escape, 0x21: PageUp, 0x22: PageDown, 0x23: End,
	0x24: Home, 0x25: Left, 0x26: Up, 0x27: Right, 0x28: Down, 0x2e: Delete,
}

// win32Key handles "CSI virtual ; scan ; character ; down ; modifiers ; count _".
func (d *Decoder) win32Key(p params) {
	virtual, scan, char, down := p.at(0, 0), p.at(1, 0), rune(p.at(2, 0)), p.at(3, 0) != 0
	state := &d.win32
	if state.keys == nil {
		state.keys, state.spelled = map[uint8]win32Key{}, &Decoder{Emit: d.Emit}
	}
	if utf16.IsSurrogate(char) && down {
		first := state.surrogate
		state.surrogate = char
		char = utf16.DecodeRune(first, char)
	}
	insidePaste := len(state.spelled.pending) > 1 && down
	if virtual == 0 || insidePaste {
		if down && char != 0 && char != unicode.ReplacementChar {
			state.spelled.Feed([]byte(string(char)))
		}
		return
	}

	// Windows has one byte for a virtual key, and never a small letter's own code.
	if virtual > math.MaxUint8 || Key(char).isLetter() && virtual == int(char) {
		d.Emit(Event{Kind: Garbled})
	}
	known, modifiers := state.keys[uint8(virtual)], win32Modifiers(p.at(4, 0), char)
	if down || known.pressed.Key == 0 {
		known.pressed = win32Press(virtual, scan, char, modifiers)
	}
	event := known.pressed
	if !down {
		event.Kind, known.released = Release, true
	}
	event.KeyUp = known.released
	state.keys[uint8(virtual)] = known
	d.modified(event, modifiers)
}

func win32Modifiers(state int, char rune) int {
	const altKeys, ctrlKeys = 0x03, 0x0c
	switch withAlt, withCtrl := state&altKeys != 0, state&ctrlKeys != 0; {
	case withAlt && withCtrl && typable(char): // AltGr
		return 0
	case withAlt:
		return alt
	case withCtrl || char == ctrlC:
		return ctrl
	}
	return 0
}

// win32Press believes the character before the virtual key, which terminals
// that only imitate Windows get wrong.
func win32Press(virtual, scan int, char rune, modifiers int) Event {
	ctrlLetter, virtualLetter := Key(char)+'a'-1, Key(virtual)+'a'-'A'
	switch {
	case typable(char):
		return typed(char, win32Place(virtual, scan, char))
	case modifiers != ctrl && controls[char] != 0:
		return Event{Key: controls[char]}
	case virtualKeys[virtual] != 0 && char != ctrlC:
		return Event{Key: virtualKeys[virtual]}
	case ctrlLetter.isLetter():
		return typed(rune(ctrlLetter), win32Place(virtual, scan, rune(ctrlLetter)))
	case virtualLetter.isLetter():
		return Event{Key: virtualLetter, Label: virtualLetter, Place: placeByScan(scan)}
	}
	return Event{}
}

// win32Place returns the place of a key's scan code, if the record is sound: on
// Windows a letter's virtual key is that letter, and imitations give its place.
func win32Place(virtual, scan int, char rune) Key {
	label, place, virtualLetter := labelOf(char), placeByScan(scan), Key(virtual)+'a'-'A'
	if label.isLetter() && virtualLetter != label && virtualLetter != place {
		return 0
	}
	return place
}

// placeByScan returns the US key with a PC keyboard's scan code, or zero outside
// the rows of letters.
func placeByScan(scan int) Key {
	rows := [...]struct {
		first int
		keys  string
	}{{0x10, "qwertyuiop[]"}, {0x1e, "asdfghjkl;'"}, {0x2c, "zxcvbnm,."}}
	for _, row := range rows {
		if at := scan - row.first; at >= 0 && at < len(row.keys) {
			return Key(row.keys[at])
		}
	}
	return 0
}
