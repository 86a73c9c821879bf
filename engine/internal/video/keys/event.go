// Package keys turns the bytes that a terminal sends into events, and those
// into the input of a joystick.
//
// It decodes the bytes itself because tcell v2 reports no key releases, can't
// parse the kitty sequences that carry them, and loses two Escapes in a row.
package keys

import (
	"slices"
	"strconv"
	"strings"
)

// Kind says what an Event reports.
type Kind uint8

// The kinds of event.
const (
	Press   Kind = iota // of a key; also its repeats, where the terminal can't tell them apart
	Repeat              // of a key that is held
	Release             // of a key

	Click        // the left button went down
	Drag         // the mouse moved with it down
	Unclick      // and it came up
	RightClick   // the right button went down
	RightDrag    // the mouse moved with it down
	RightUnclick // and it came up
	Scroll       // the wheel, with Up or Down for its Key

	Blur    // the window lost the focus
	Garbled // win32 input mode sent a key as Windows never would
	Paste   // Text was pasted
	Reply   // the terminal answered a question, or sent a report

	// EscapeLikely says that an ESC byte has come with nothing after it. Whatever
	// acts on that must be able to undo it: the next event is either a press of
	// Escape or, if a slow link had cut a sequence in two, EscapeWithdrawn.
	EscapeLikely
	EscapeWithdrawn
)

// Event is one thing that the player or the terminal did.
type Event struct {
	Kind Kind

	// Key is the key's Label. Outside the Latin alphabet it is the key in the
	// same place on a US keyboard, where that is known, so Й is Q.
	Key   Key
	Label Key    // what is printed on a key that types something, in lower case
	Place Key    // the key in the same place on a US keyboard, if the terminal says
	Text  string // what was typed or pasted; never a control character
	KeyUp bool   // the terminal can be trusted to report this key's release

	X, Y int // the cell of the mouse

	// Body is a Reply as it came, less the ESC before it and the terminator of
	// a string: "[?62;4c", "_Gi=1;OK". It must never be shown as it is.
	Body string
}

// Is reports whether the event is a press of one of the keys.
func (e Event) Is(keys ...Key) bool {
	return e.Kind == Press && slices.Contains(keys, e.Key)
}

// Numbers returns the numbers in a reply that has nothing else between a prefix
// and a suffix, or nil for any other event. Those of "[?62;4c" between "[?" and
// "c" are 62 and 4. A number that is left out is zero.
func (e Event) Numbers(prefix, suffix string) (numbers []int) {
	rest, begins := strings.CutPrefix(e.Body, prefix)
	rest, ends := strings.CutSuffix(rest, suffix)
	if e.Kind != Reply || !begins || !ends {
		return nil
	}
	for field := range strings.SplitSeq(rest, ";") {
		n, err := strconv.ParseUint("0"+field, 10, 31)
		if err != nil {
			return nil
		}
		numbers = append(numbers, int(n))
	}
	return numbers
}
