package keys

import (
	"bytes"
	"time"
	"unicode"
	"unicode/utf8"
)

const (
	esc         = 0x1b
	maxSequence = 128 // longer than any that a terminal sends

	escapeWait   = 60 * time.Millisecond // for the rest of what may be just the Escape key
	sequenceWait = time.Second           // for the rest of what is surely a sequence
)

// Decoder turns bytes into events, however they are split across reads.
type Decoder struct {
	Emit func(Event)

	pending   []byte
	keyUp     bool
	surrogate rune     // the first half of a character in win32 input
	nested    *Decoder // for sequences that win32 input spells out key by key
}

// Feed decodes bytes. If they end inside a sequence, it returns how long to
// wait for more before calling Flush.
func (d *Decoder) Feed(input []byte) time.Duration {
	d.pending = append(d.pending, input...)
	rest := d.pending
	for len(rest) > 0 {
		used := d.next(rest)
		if used == 0 {
			break
		}
		rest = rest[used:]
	}
	d.pending = append(d.pending[:0], rest...)
	switch {
	case len(rest) == 0:
		return 0
	case len(rest) == 1 && rest[0] == esc && !d.keyUp:
		return escapeWait
	}
	return sequenceWait
}

// Flush gives up waiting for the rest of a sequence.
func (d *Decoder) Flush() {
	if bytes.Equal(d.pending, []byte{esc}) {
		d.Emit(Event{Key: Escape})
	}
	d.pending = d.pending[:0]
}

// next decodes one event, and returns the bytes used: none if more are needed.
func (d *Decoder) next(b []byte) int {
	switch {
	case b[0] != esc:
		if !utf8.FullRune(b) {
			return 0
		}
		char, size := utf8.DecodeRune(b)
		d.character(char)
		return size
	case len(b) == 1:
		return 0
	case b[1] != '[' && b[1] != 'O':
		d.Emit(Event{Key: Escape})
		return 1
	}
	for end := 2; end < len(b); end++ {
		switch c := b[end]; {
		case c < ' ' || c > '~' || end == maxSequence:
			return end // broken off, perhaps by Ctrl-C, which must still count
		case c == '[' && end == 2:
			// The Linux console's function keys have a second bracket.
		case c >= '@':
			d.sequence(b[2:end], c)
			return end + 1
		}
	}
	return 0
}

var controls = map[rune]Key{
	'\r': Enter, '\n': Enter, '\t': Tab, '\b': Backspace, 0x7f: Backspace, esc: Escape,
	'c' & 0x1f: Interrupt, 'z' & 0x1f: Suspend, 'l' & 0x1f: Redraw,
}

func (d *Decoder) character(char rune) {
	if key, known := controls[char]; known {
		d.Emit(Event{Key: key})
	} else if typable(char) {
		d.Emit(Event{Key: keyOf(char), Text: string(char)})
	}
}

func typable(char rune) bool {
	return utf8.ValidRune(char) && char != utf8.RuneError && !unicode.IsControl(char) && !unicode.Is(unicode.Co, char)
}

func (d *Decoder) sawKeyUp() {
	if !d.keyUp {
		d.keyUp = true
		d.Emit(Event{Kind: KeyUpOn})
	}
}
