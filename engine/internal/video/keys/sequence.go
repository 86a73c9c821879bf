package keys

import (
	"regexp"
	"strconv"
	"strings"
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
	n, err := strconv.ParseUint(p[field][part], 10, 31)
	if err != nil {
		return 0
	}
	return int(n)
}

var (
	byFinal = map[byte]Key{'A': Up, 'B': Down, 'C': Right, 'D': Left, 'H': Home, 'F': End}
	byTilde = map[int]Key{1: Home, 3: Delete, 4: End, 5: PageUp, 6: PageDown, 7: Home, 8: End}

	// plainKey matches the sequence of a key with no modifiers.
	plainKey = regexp.MustCompile(`^(O.|\[[A-H]|\[\d\d?~)$`)
)

// sequence handles what follows ESC: a [ or an O, parameters, and a final byte.
func (d *Decoder) sequence(body string) {
	const (
		replyFinals = "cnRtyI" // device attributes, status, cursor position, window, mode, focus
		otherKey    = 27       // as in xterm's "CSI 27 ; modifiers ; character ~"
	)
	middle, final := body[1:len(body)-1], body[len(body)-1]
	p := parseParams(strings.TrimPrefix(middle, "<"))
	switch {
	case body[0] == 'O':
		d.applicationKey(final, p)
	case body == "[O":
		d.Emit(Event{Kind: Blur})
	case strings.HasPrefix(middle, "<") && (final == 'M' || final == 'm'):
		d.mouse(p.at(0, 0), p.at(1, 0), p.at(2, 0), final == 'm')
	case strings.ContainsAny(middle, "?>=") || strings.IndexByte(replyFinals, final) >= 0:
		d.reply(body)
	case strings.Trim(middle, "0123456789:;") != "":
		// A function key of the Linux console, or nothing that we know.
	case final == '_':
		d.win32Key(p)
	case final == 'u':
		d.key(kittyKey(p), p)
	case final == '~' && p.at(0, 0) == otherKey:
		d.key(keyByCode(rune(p.at(2, 0)), 0), p)
	case final == '~':
		d.key(Event{Key: byTilde[p.at(0, 0)]}, p)
	default:
		d.key(Event{Key: byFinal[final]}, p)
	}
}

// applicationKey handles ESC O: the arrows and the keypad in application mode.
func (d *Decoder) applicationKey(final byte, p params) {
	const keypadZero, keypadNine = 'p', 'y'
	switch {
	case p.at(0, 0) > 2 || p.at(1, 0) > 2:
		// Some modifier other than Shift is down.
	case final == 'M':
		d.Emit(Event{Key: Enter})
	case final >= keypadZero && final <= keypadNine:
		d.Emit(typed(rune('0'+final-keypadZero), 0))
	case byFinal[final] != 0:
		d.Emit(Event{Key: byFinal[final]})
	}
}

func (d *Decoder) reply(body string) {
	reply := Event{Kind: Reply, Body: body}
	d.Emit(reply)
	if reply.PromisesReleases() {
		d.kitty = true
	}
}

// PromisesReleases reports whether an event is a reply in which the kitty
// protocol says that it will report releases. zellij has the protocol without them.
func (e Event) PromisesReleases() bool {
	const reportsEventTypes = 2 // among the protocol's flags
	flags := e.Numbers("[?", "u")
	return flags != nil && flags[0]&reportsEventTypes != 0
}
