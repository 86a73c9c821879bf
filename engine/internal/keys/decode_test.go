package keys

import (
	"slices"
	"strings"
	"testing"
	"unicode"
)

func decode(reads ...string) (events []Event) {
	d := Decoder{Emit: func(e Event) { events = append(events, e) }}
	for _, read := range reads {
		d.Feed([]byte(read))
	}
	d.Flush()
	return events
}

var keyUpOn = Event{Kind: KeyUpOn}

var samples = map[string]struct {
	input string
	want  []Event
}{
	"arrows in both cursor modes": {"\x1b[A\x1bOD", []Event{{Key: Up}, {Key: Left}}},
	"two escapes":                 {"\x1b\x1b", []Event{{Key: Escape}, {Key: Escape}}},
	"caps lock":                   {"W", []Event{{Key: 'w', Text: "W"}}},
	"a Russian layout":            {"цФ", []Event{{Key: 'w', Text: "ц"}, {Key: 'a', Text: "Ф"}}},
	"Ctrl-C inside a sequence":    {"\x1b[1;\x03", []Event{{Key: Interrupt}}},
	"function keys":               {"\x1b[[A\x1b[15~\x1bOP", nil},
	"focus":                       {"\x1b[I\x1b[O", []Event{{Kind: Blur}}},
	"a click":                     {"\x1b[<0;3;2M\x1b[<0;3;2m", []Event{{Kind: Click, X: 2, Y: 1}, {Kind: Unclick, X: 2, Y: 1}}},
	"the wheel":                   {"\x1b[<65;1;1M", []Event{{Kind: Scroll, Key: Down}}},
	"kitty without releases":      {"\x1b[?1u", nil},
	"kitty arrows": {
		"\x1b[?31u\x1b[D\x1b[1;1:2D\x1b[1;1:3D", []Event{keyUpOn, {Key: Left}, {Kind: Repeat, Key: Left}, {Kind: Release, Key: Left}},
	},
	"kitty Ctrl-C":             {"\x1b[99;5u", []Event{{Key: Interrupt}}},
	"kitty Greek layout":       {"\x1b[962::119;;962u", []Event{{Key: 'w', Text: "ς"}}},
	"kitty release under Ctrl": {"\x1b[108;5:3u", []Event{keyUpOn, {Kind: Release, Key: 'l'}}},
	"kitty escape as text":     {"\x1b[97;;27u", []Event{{Key: 'a'}}},
	"win32 arrows":             {"\x1b[37;75;0;1;0;1_\x1b[37;75;0;0;0;1_", []Event{keyUpOn, {Key: Left}, {Kind: Release, Key: Left}}},
	"win32 Ctrl-C":             {"\x1b[67;46;3;1;8;1_", []Event{keyUpOn, {Key: Interrupt}}},
	"win32 emoji":              {"\x1b[0;0;55357;1;0;1_\x1b[0;0;56832;1;0;1_", []Event{{Key: '😀', Text: "😀"}}},
}

func TestInputDecodesAlikeHoweverItIsSplit(t *testing.T) {
	for name, sample := range samples {
		for cut := range len(sample.input) {
			if got := decode(sample.input[:cut], sample.input[cut:]); !slices.Equal(got, sample.want) {
				t.Errorf("%s, cut at %d: got %v, want %v", name, cut, got, sample.want)
			}
		}
	}
}

func TestOnlyABareEscapeIsGivenUpOnQuickly(t *testing.T) {
	d := Decoder{Emit: func(Event) {}}
	if wait := d.Feed([]byte("\x1b")); wait != escapeWait {
		t.Errorf("after Esc it waits %v", wait)
	}
	if wait := d.Feed([]byte("[")); wait != sequenceWait {
		t.Errorf("inside a sequence it waits %v", wait)
	}
}

func FuzzDecoder(f *testing.F) {
	for _, sample := range samples {
		f.Add(sample.input)
	}
	f.Add("\x1b[" + strings.Repeat("9", 2*maxSequence))
	f.Fuzz(func(t *testing.T, input string) {
		d := Decoder{Emit: func(e Event) {
			if strings.ContainsFunc(e.Text, unicode.IsControl) {
				t.Errorf("a key types %q", e.Text)
			}
		}}
		if d.Feed([]byte(input)); len(d.pending) > maxSequence {
			t.Errorf("%d bytes are kept", len(d.pending))
		}
	})
}
