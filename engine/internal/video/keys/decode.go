package keys

import (
	"bytes"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

const (
	esc   = 0x1b
	bell  = 0x07
	ctrlC = 0x03

	// After ESC, these begin a sequence, or a control string: DCS, OSC, APC, PM or SOS.
	sequenceStarts = "[O"
	stringStarts   = "P]_^X"

	pasteStart, pasteEnd = "\x1b[200~", "\x1b[201~"

	// maxLength bounds what is kept. A longer sequence or string is consumed and
	// dropped, and a longer paste is cut short.
	maxLength = 1024

	// How long to wait for more bytes.
	escapeWait   = 50 * time.Millisecond  // after ESC, before Escape is likely
	slowLinkWait = 250 * time.Millisecond // after that, before it is certain
	sequenceWait = time.Second            // inside what is surely a sequence
)

// Decoder turns bytes into events, however they are split across reads.
type Decoder struct {
	Emit func(Event)

	pending  []byte // the start of something that is not yet whole
	escaping bool   // EscapeLikely was emitted for the ESC that is pending
	kitty    bool   // keys come in the kitty protocol, with releases
	lastCtrl Key    // the label of the last key pressed, if that was with Ctrl
	win32    win32State
}

// Feed decodes bytes. If they end inside a sequence, it returns how long to
// wait for more before calling Timeout.
func (d *Decoder) Feed(input []byte) time.Duration {
	if d.escaping && len(input) > 0 {
		d.settleEscape(strings.IndexByte(sequenceStarts+stringStarts, input[0]) < 0)
	}
	d.pending = append(d.pending, input...)
	rest := d.pending
	for len(rest) > 0 {
		used := d.next(rest)
		if used == 0 {
			break
		}
		rest = rest[used:]
	}
	d.pending = append(d.pending[:0], shorten(rest)...)
	return d.wait()
}

// shorten drops the middle of something too long to keep. What is left is still
// too long, and still has any start of a terminator at its end.
func shorten(unfinished []byte) []byte {
	const head, tail = maxLength + len(pasteEnd), len(pasteEnd)
	if len(unfinished) <= head+tail {
		return unfinished
	}
	end := unfinished[len(unfinished)-tail:]
	unfinished[head] = ' ' // so that the two halves make no terminator
	return append(unfinished[:head+1], end...)
}

func (d *Decoder) wait() time.Duration {
	pending := string(d.pending)
	switch {
	case pending == "" && d.win32.spelled != nil:
		return d.win32.spelled.wait()
	case pending == "":
		return 0
	case d.escaping:
		return slowLinkWait
	case d.kitty: // which has sequences of its own for Escape and Alt
		return sequenceWait
	case pending == "\x1b" || pending == "\x1b\x1b":
		return escapeWait
	case len(pending) == 2 && strings.IndexByte(stringStarts, pending[1]) >= 0:
		return escapeWait + slowLinkWait // it may be Alt+], which must not swallow the next keys
	}
	return sequenceWait
}

// Timeout notes that no more bytes came. Like Feed, it returns how long to wait.
func (d *Decoder) Timeout() time.Duration {
	switch pending := string(d.pending); {
	case pending == "" && d.win32.spelled != nil:
		d.win32.spelled.Timeout()
	case d.escaping:
		d.settleEscape(true)
	case pending == "\x1b":
		d.escaping = true
		d.Emit(Event{Kind: EscapeLikely})
	case strings.HasPrefix(pending, "\x1b\x1b"):
		d.pending = d.pending[1:]
		d.Emit(Event{Key: Escape})
	case strings.HasPrefix(pending, pasteStart):
		// The paste never ended, so a Ctrl-C that it swallowed was the player's.
		d.pending = d.pending[:0]
		if _, interrupted := pasted(pending); interrupted {
			d.Emit(Event{Key: Interrupt})
		}
	default:
		d.pending = d.pending[:0]
	}
	return d.wait()
}

// Flush gives up waiting for the rest of anything.
func (d *Decoder) Flush() {
	for d.wait() > 0 {
		d.Timeout()
	}
}

// settleEscape follows EscapeLikely with what the ESC turned out to be.
func (d *Decoder) settleEscape(isKey bool) {
	d.escaping = false
	if isKey {
		d.pending = d.pending[:0]
		d.Emit(Event{Key: Escape})
	} else {
		d.Emit(Event{Kind: EscapeWithdrawn})
	}
}

// next decodes one thing, and returns the bytes used: none if more are needed.
// So do the methods that it calls.
func (d *Decoder) next(b []byte) int {
	switch {
	case b[0] != esc:
		char, size := wholeRune(b)
		if size > 0 {
			d.character(char)
		}
		return size
	case len(b) == 1:
		return 0
	case b[1] == esc:
		return d.twoEscapes(b)
	case b[1] == ctrlC:
		return 1
	case bytes.HasPrefix(b, []byte(pasteStart)):
		return d.paste(b)
	case bytes.HasPrefix(b, []byte(oldMouseStart)):
		return d.oldMouse(b)
	case strings.IndexByte(sequenceStarts, b[1]) >= 0:
		size, whole := measureSequence(b)
		if whole && size <= maxLength {
			d.sequence(string(b[1:size]))
		}
		return size
	case strings.IndexByte(stringStarts, b[1]) >= 0:
		return d.controlString(b)
	}
	// Alt with a key, which does nothing.
	if _, size := wholeRune(b[1:]); size > 0 {
		return 1 + size
	}
	return 0
}

func wholeRune(b []byte) (char rune, size int) {
	if !utf8.FullRune(b) {
		return 0, 0
	}
	return utf8.DecodeRune(b)
}

// measureSequence returns the size of the sequence at the start of b, or zero
// if more may come. One that is broken off, perhaps by Ctrl-C, is not whole.
func measureSequence(b []byte) (size int, whole bool) {
	for end := 2; end < len(b); end++ {
		switch c := b[end]; {
		case c < ' ' || c > '~':
			return end, false
		case c == '[' && end == 2:
			// The Linux console's function keys have a second bracket.
		case c >= '@':
			return end + 1, true
		}
	}
	return 0, false
}

// twoEscapes tells the Escape key from Alt with an arrow, which PuTTY and rxvt
// send as ESC and then the arrow's own sequence.
func (d *Decoder) twoEscapes(b []byte) int {
	switch {
	case len(b) == 2:
		return 0
	case b[2] == esc:
		d.Emit(Event{Key: Escape})
		d.Emit(Event{Key: Escape})
		return 2
	case strings.IndexByte(sequenceStarts, b[2]) >= 0:
		size, whole := measureSequence(b[1:])
		if size == 0 {
			return 0
		}
		if whole && plainKey.Match(b[2:1+size]) {
			return 1 + size
		}
	}
	d.Emit(Event{Key: Escape})
	return 1
}

// controlString consumes a string up to ST, or BEL for OSC. Ctrl-C and any other
// sequence break it off, so a string that never ends traps nobody.
func (d *Decoder) controlString(b []byte) int {
	reply := func(end int) {
		if end <= maxLength {
			d.Emit(Event{Kind: Reply, Body: string(b[1:end])})
		}
	}
	for end := 2; end < len(b); end++ {
		switch c := b[end]; {
		case c == bell && b[1] == ']':
			reply(end)
			return end + 1
		case c == esc && end+1 == len(b):
			return 0
		case c == esc && b[end+1] == '\\':
			reply(end)
			return end + 2
		case c == esc || c == ctrlC:
			return end
		}
	}
	return 0
}

func (d *Decoder) paste(b []byte) int {
	end := bytes.Index(b, []byte(pasteEnd))
	if end < 0 {
		return 0
	}
	text, _ := pasted(string(b[:min(end, maxLength)]))
	d.Emit(Event{Kind: Paste, Text: text})
	return end + len(pasteEnd)
}

// pasted returns what a paste would have typed, with spaces between its lines.
// It is decoded like any input, since Windows may send it as key events.
func pasted(paste string) (text string, interrupted bool) {
	inner := Decoder{Emit: func(event Event) {
		text += event.Text
		if event.Is(Enter, Tab) && !strings.HasSuffix(text, " ") {
			text += " "
		}
		interrupted = interrupted || event.Is(Interrupt)
	}}
	inner.Feed([]byte(strings.ReplaceAll(paste, pasteStart, "")))
	return text, interrupted
}

var controls = map[rune]Key{'\r': Enter, '\n': Enter, '\t': Tab, '\b': Backspace, 0x7f: Backspace, esc: Escape}

func (d *Decoder) character(char rune) {
	switch letter := Key(char) + 'a' - 1; {
	case controls[char] != 0:
		d.Emit(Event{Key: controls[char]})
	case letter.isLetter():
		d.Emit(Event{Key: Ctrl + letter})
	case typable(char):
		d.Emit(typed(char, 0))
	}
}

func typable(char rune) bool {
	return utf8.ValidRune(char) && char != utf8.RuneError && !unicode.IsControl(char) && !unicode.Is(unicode.Co, char)
}
