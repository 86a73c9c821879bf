package keys

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
)

// params are the numbers of a sequence, as in "97:65;2".
type params [][]string

func parseParams(text string) (p params) {
	for field := range strings.SplitSeq(text, ";") {
		p = append(p, strings.Split(field, ":"))
	}
	return p
}

// at returns a part of a field, or zero if it is missing.
func (p params) at(field, part int) int {
	if field >= len(p) || part >= len(p[field]) {
		return 0
	}
	n, err := strconv.ParseInt(p[field][part], 10, 32)
	if err != nil {
		return 0
	}
	return int(n)
}

var (
	byFinal = map[byte]Key{'A': Up, 'B': Down, 'C': Right, 'D': Left, 'H': Home, 'F': End, 'M': Enter}
	byTilde = map[int]Key{1: Home, 4: End, 5: PageUp, 6: PageDown, 7: Home, 8: End}

	kittyKeypad = map[int]Key{
		57399: '0', 57400: '1', 57401: '2', 57402: '3', 57403: '4', 57404: '5', 57405: '6', 57406: '7', 57407: '8', 57408: '9',
		57414: Enter, 57417: Left, 57418: Right, 57419: Up, 57420: Down,
	}
	windowsKeys = map[int]Key{
		0x08: Backspace, 0x09: Tab, 0x0d: Enter, 0x1b: Escape, 0x20: Space, 0x21: PageUp, 0x22: PageDown, 0x23: End,
		0x24: Home, 0x25: Left, 0x26: Up, 0x27: Right, 0x28: Down,
	}
)

// sequence handles ESC [ or ESC O, then body, then a final byte.
func (d *Decoder) sequence(body []byte, final byte) {
	const reportsEventTypes = 2 // among the kitty protocol's flags
	text := string(body)
	p := parseParams(strings.TrimLeft(text, "<?"))
	switch {
	case strings.HasPrefix(text, "<"):
		d.mouse(p, final == 'M')
	case strings.HasPrefix(text, "?"):
		if final == 'u' && p.at(0, 0)&reportsEventTypes != 0 {
			d.sawKeyUp()
		}
	case strings.HasPrefix(text, "["): // a function key
	case final == 'O':
		d.Emit(Event{Kind: Blur})
	case final == '_':
		d.windowsKey(p)
	case final == 'u':
		d.kittyKey(p)
	case final == '~':
		d.key(byTilde[p.at(0, 0)], "", p)
	default:
		d.key(byFinal[final], "", p)
	}
}

// key emits a key with the event type that the kitty protocol adds to its modifiers.
func (d *Decoder) key(key Key, text string, p params) {
	kind := Press
	switch p.at(1, 1) {
	case 2:
		kind = Repeat
	case 3:
		kind, text = Release, ""
	}
	if p.at(1, 1) != 0 {
		d.sawKeyUp()
	}
	if key != 0 || text != "" {
		d.Emit(Event{Kind: kind, Key: key, Text: text})
	}
}

// kittyKey handles "CSI code:shifted:base ; modifiers:type ; text u".
func (d *Decoder) kittyKey(p params) {
	const shift, ctrl, capsLock = 1, 4, 64
	code, modifiers := rune(p.at(0, 0)), max(p.at(1, 0)-1, 0)
	key, text := kittyKeypad[int(code)], ""
	if control, known := controls[code]; known {
		key = control
	} else if typable(code) {
		key, text = keyOf(code), string(code)
		if base := p.at(0, 2); base != 0 && key > unicode.MaxASCII {
			key = Key(base)
		}
		if modifiers&(shift|capsLock) != 0 {
			text = strings.ToUpper(text)
		}
	}
	if p.at(2, 0) != 0 {
		text = ""
		for i := range p[2] {
			if char := rune(p.at(2, i)); typable(char) {
				text += string(char)
			}
		}
	}
	if modifiers&ctrl != 0 {
		key, text = withCtrl(key, p.at(1, 1) == 3), ""
	}
	d.key(key, text, p)
}

// withCtrl returns what a key means while Ctrl is down. A release is left as
// it is, or a letter that was held before Ctrl would stick.
func withCtrl(key Key, released bool) Key {
	if control := controls[rune(key)&0x1f]; key >= 'a' && key <= 'z' && !released && control <= Interrupt {
		return control
	}
	return key
}

// windowsKey handles "CSI virtual ; scan ; character ; down ; modifiers ; count _".
func (d *Decoder) windowsKey(p params) {
	const ctrl, alt = 0x0c, 0x03
	virtual, char, down, modifiers := p.at(0, 0), rune(p.at(2, 0)), p.at(3, 0) != 0, p.at(4, 0)
	if utf16.IsSurrogate(char) {
		if !down {
			return
		}
		first := d.surrogate
		if d.surrogate = char; !typable(utf16.DecodeRune(first, char)) {
			return
		}
		char = utf16.DecodeRune(first, char)
	}
	if virtual == 0 {
		if d.nested == nil {
			d.nested = &Decoder{Emit: d.Emit}
		}
		if down && char != 0 {
			d.nested.Feed([]byte(string(char)))
		}
		return
	}

	d.sawKeyUp()
	event := Event{Key: windowsKeys[virtual]}
	switch {
	case virtual >= 'A' && virtual <= 'Z' || virtual >= '0' && virtual <= '9':
		event.Key = keyOf(rune(virtual))
	case event.Key == 0 && typable(char):
		event.Key = keyOf(char)
	}
	if modifiers&ctrl != 0 && modifiers&alt == 0 { // both at once are AltGr
		event.Key = withCtrl(event.Key, !down)
	}
	if !down {
		event.Kind = Release
	} else if typable(char) {
		event.Text = string(char)
	}
	if event.Key != 0 {
		d.Emit(event)
	}
}

// mouse handles "CSI < button ; column ; row M", which ends in m for a release.
func (d *Decoder) mouse(p params, down bool) {
	const modifiers, left, wheelUp, wheelDown = 4 | 8 | 16, 0, 64, 65
	event := Event{X: p.at(1, 0) - 1, Y: p.at(2, 0) - 1}
	switch button := p.at(0, 0) &^ modifiers; {
	case button == left && down:
		event.Kind = Click
	case button == left:
		event.Kind = Unclick
	case button == wheelUp:
		event.Kind, event.Key = Scroll, Up
	case button == wheelDown:
		event.Kind, event.Key = Scroll, Down
	default:
		return
	}
	d.Emit(event)
}
