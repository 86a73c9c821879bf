package keys

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"
	"unicode"

	"pgregory.net/rapid"
)

func decode(reads ...string) (events []Event) {
	d := Decoder{Emit: func(e Event) { events = append(events, e) }}
	for _, read := range reads {
		d.Feed([]byte(read))
	}
	d.Flush()
	return events
}

// describe writes events as the samples do: a press is its key's name, with
// "+" before it if its release is to come, and "=" and its text if that differs.
func describe(events []Event) string {
	mouse := map[Kind]string{
		Click: "click", Drag: "drag", Unclick: "unclick", Scroll: "scroll",
		RightClick: "rightclick", RightDrag: "rightdrag", RightUnclick: "rightunclick",
	}
	marks := map[Kind]string{
		Repeat: "repeat:", Release: "-", Blur: "blur", Garbled: "garbled", Paste: "paste", Reply: "reply:",
		EscapeLikely: "esc?", EscapeWithdrawn: "withdrawn",
	}
	var words []string
	for _, e := range events {
		word := marks[e.Kind] + mouse[e.Kind] + e.Key.Name() + e.Body
		if e.Kind == Press && e.KeyUp {
			word = "+" + word
		}
		if e.Place != 0 {
			word += "@" + e.Place.Name()
		}
		if e.Text != "" && e.Text != string(rune(e.Key)) {
			word += "=" + e.Text
		}
		if mouse[e.Kind] != "" {
			word += fmt.Sprintf("(%d,%d)", e.X, e.Y)
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

// spelledOut is how ConPTY passes on characters that it has no keys for.
func spelledOut(text string) (records string) {
	for _, char := range text {
		records += fmt.Sprintf("\x1b[0;0;%d;1;0;1_", char)
	}
	return records
}

const (
	win32Enter = "\x1b[13;28;13;1;0;1_\x1b[13;28;13;0;0;1_"
	win32Q     = "\x1b[81;16;113;1;0;1_"
	win32Left  = "\x1b[37;75;0;1;256;1_\x1b[37;75;0;0;256;1_"
)

var tooLong = strings.Repeat("1", 2*maxLength)

var samples = map[string]struct{ input, want string }{
	"arrows in both cursor modes": {"\x1b[A\x1bOD", "up left"},
	"an arrow with Shift":         {"\x1b[1;2A", "up"},
	"Escape":                      {"\x1b", "esc? esc"},
	"two Escapes and an arrow":    {"\x1b\x1b\x1b[C", "esc esc right"},
	"Escape before a reply":       {"\x1b\x1b[2;1R", "esc reply:[2;1R"},
	"caps lock":                   {"W", "w=W"},
	"function keys":               {"\x1b[[A\x1b[15~\x1bOP\x1b[1;2S", ""},
	"focus":                       {"\x1b[I\x1b[O", "reply:[I blur"},

	"Alt":                       {"\x1bq\x1bQ\x1bй\x1b\r\x1b[1;3A\x1b\x1b[A\x1b\x1b[5~\x1b[113;3u\x1b[81;16;113;1;2;1_", ""},
	"Super":                     {"\x1b[113;9u", ""},
	"Ctrl with a letter":        {"\x11\x13\x1b[113;5u\x1b[27;5;113~\x1b[81;16;17;1;8;1_", "ctrl-q ctrl-s ctrl-q ctrl-q ctrl-q"},
	"Ctrl with anything else":   {"\x00\x1c\x1b[1;5D\x1bO5D\x1b[32;5u\x1b[13;5u", ""},
	"Ctrl-C after ESC":          {"\x1b\x03", "ctrl-c"},
	"Ctrl-C in a sequence":      {"\x1b[1;\x03", "ctrl-c"},
	"Ctrl-C in a string":        {"\x1b_q\x03", "ctrl-c"},
	"Ctrl-C in an open paste":   {"\x1b[200~q\x03", "ctrl-c"},
	"Ctrl-C in a mouse report":  {"\x1b[M \x03", "ctrl-c"},
	"Ctrl-C, kitty":             {"\x1b[99;5u", "ctrl-c"},
	"Ctrl-C, win32":             {"\x1b[67;46;3;1;8;1_", "ctrl-c"},
	"Ctrl-C, Dvorak":            {"\x1b[99::105;5u", "ctrl-c"},
	"Ctrl-C with no base key":   {"\x1b[12618;5u\x1b[968;5u\x1b[1089;5u\x1b[1489;5u", "ctrl-c ctrl-c ctrl-c ctrl-c"},
	"Ctrl-C, Serbian":           {"\x1b[1094::99;5u", "ctrl-c"},
	"Ctrl-C, Bulgarian":         {"\x1b[1098::99;5u", "ctrl-c"},
	"Ctrl-S, Serbian":           {"\x1b[1089::115;5u", "ctrl-s"},
	"Ctrl-C twice, Devanagari":  {"\x1b[2350;5u\x1b[2350;5u", "ctrl-c"},
	"Ctrl-C twice, Serbian":     {"\x1b[1094;5u\x1b[1094;5u", "ctrl-w ctrl-c"},
	"Ctrl with two other keys":  {"\x1b[2350;5u\x1b[2344;5u", ""},
	"a release while Ctrl down": {"\x1b[108;5:3u", "-l"},

	"a graphics error":       {"\x1b_Gi=1;EINVAL:bad query\x1b\\", "reply:_Gi=1;EINVAL:bad query"},
	"a version":              {"\x1bP>|foot(1.13)\x1b\\", "reply:P>|foot(1.13)"},
	"OSC with both endings":  {"\x1b]lq\a\x1b]lq\x1b\\", "reply:]lq reply:]lq"},
	"PM and SOS":             {"\x1b^q\x1b\\\x1bXq\x1b\\", "reply:^q reply:Xq"},
	"reports":                {"\x1b[?62;4c\x1b[>0;1c\x1b[4;600;800t\x1b[0n", "reply:[?62;4c reply:[>0;1c reply:[4;600;800t reply:[0n"},
	"modes and limits":       {"\x1b[?9001;2$y\x1b[?2;0;999;999S", "reply:[?9001;2$y reply:[?2;0;999;999S"},
	"an arrow ends a string": {"\x1b]q\x1b[A", "up"},
	"a long string":          {"\x1b_" + tooLong + "q\x1b\\w", "w"},
	"a long sequence":        {"\x1b[" + tooLong + "Aw", "w"},

	"a paste":           {"\x1b[200~the quick\r\nquiz\x03\x1b[A\x1b[201~w", "paste=the quick quiz w"},
	"a long paste":      {"\x1b[200~" + tooLong + "q\x1b[201~w", "paste=" + tooLong[:maxLength-len(pasteStart)] + " w"},
	"a paste in ConPTY": {spelledOut(pasteStart) + win32Q + spelledOut(pasteEnd), "paste=q"},
	"a paste of keys":   {pasteStart + win32Q + pasteEnd, "paste=q"},

	"the left button":  {"\x1b[<0;3;2M\x1b[<32;4;2M\x1b[<0;4;2m", "click(2,1) drag(3,1) unclick(3,1)"},
	"the right button": {"\x1b[<2;3;2M\x1b[<34;4;2M\x1b[<2;4;2m", "rightclick(2,1) rightdrag(3,1) rightunclick(3,1)"},
	"the wheel":        {"\x1b[<65;1;1M", "scrolldown(0,0)"},
	"the old mouse":    {"\x1b[M q+\x1b[M#\xf0+", "click(80,10) unclick(207,10)"},

	"the keypad":            {"4\x1bOt\x1bOM\x1b[57403;129u\x1b[100;75;52;1;32;1_", "4 4 enter 4 4"},
	"the keypad's own keys": {"\x1b[57417u\x1b[57421u\x1b[57422u\x1b[57423u\x1b[57424u", "left pgup pgdn home end"},

	"Russian and Greek":      {"цФς", "w=ц a=Ф w=ς"},
	"Serbian with its place": {"\x1b[1072::97u", "a@a=а"},
	"AZERTY":                 {"\x1b[113::97u\x1b[81;30;113;1;0;1_", "q@a q@a"},
	"German":                 {"\x1b[246::59u", "ö@;"},
	"an input method":        {"ａ\u3000ㅁ\x1b[?31u\x1b[0;;65345u", "a=ａ space=\u3000 ㅁ reply:[?31u a=ａ"},

	"kitty without releases": {"\x1b[?1u\x1b[D", "reply:[?1u left"},
	"kitty arrows":           {"\x1b[?31u\x1b[D\x1b[1;1:2D\x1b[1;1:3D", "reply:[?31u +left repeat:left -left"},
	"kitty with Shift":       {"\x1b[47:63;2u\x1b[97;2;65u", "/=? a=A"},
	"kitty escape as text":   {"\x1b[97;;27u", "a"},

	"win32 releases, once seen": {win32Left + win32Left, "left -left +left -left"},
	"ConPTY's arrows":           {win32Enter + "\x1b[A" + spelledOut("\x1b[D"), "enter -enter up left"},
	"ConPTY's Escape":           {spelledOut("\x1b"), "esc? esc"},
	"win32 Russian":             {"\x1b[87;17;1094;1;0;1_\x1b[87;17;0;0;0;1_", "w@w=ц -w@w"},
	"win32 AltGr":               {"\x1b[81;16;64;1;9;1_", "@@q"},
	"win32 with wrong codes":    {"\x1b[97;38;97;1;0;1_\x1b[65361;113;0;1;0;1_", "garbled a garbled"},
	"win32 emoji":               {"\x1b[0;0;55357;1;0;1_\x1b[0;0;56832;1;0;1_", "😀"},
}

func TestSamples(t *testing.T) {
	for name, sample := range samples {
		if got := describe(decode(sample.input)); got != sample.want {
			t.Errorf("%s: got %.200q, want %.200q", name, got, sample.want)
		}
	}
}

// split cuts a stream into reads, from one byte each to all in one.
func split(t *rapid.T, stream string) (reads []string) {
	longest := rapid.SampledFrom([]int{1, 3, 20, 4 * maxLength}).Draw(t, "longest")
	for stream != "" {
		size := rapid.IntRange(1, min(longest, len(stream))).Draw(t, "size")
		reads, stream = append(reads, stream[:size]), stream[size:]
	}
	return reads
}

func TestNoSplitChangesTheEvents(t *testing.T) {
	pieces := []string{"\x1b", "\x1b[", "\x1b\\", pasteEnd, "\xd0", ";", "1"}
	for _, sample := range samples {
		pieces = append(pieces, sample.input)
	}
	slices.Sort(pieces)
	rapid.Check(t, func(t *rapid.T) {
		piece := rapid.OneOf(rapid.SampledFrom(pieces), rapid.StringN(0, 3, -1))
		stream := strings.Join(rapid.SliceOfN(piece, 1, 12).Draw(t, "pieces"), "")
		if whole, cut := decode(stream), decode(split(t, stream)...); !slices.Equal(whole, cut) {
			t.Fatalf("whole: %s\nsplit: %s", describe(whole), describe(cut))
		}
	})
}

func TestNoControlStringYieldsAKey(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		start := rapid.SampledFrom([]string{"P", "]", "_", "^", "X"}).Draw(t, "start")
		content := rapid.StringMatching(`[^\x1b\x03\x07]*`).Draw(t, "content")
		content = strings.Repeat(content, rapid.SampledFrom([]int{1, 100}).Draw(t, "times"))
		events := decode(split(t, "\x1b"+start+content+"\x1b\\w")...)
		events = slices.DeleteFunc(events, func(e Event) bool { return e.Kind == Reply })
		if got := describe(events); got != "w" {
			t.Fatalf("besides replies, got %s", got)
		}
	})
}

func TestBytesThatComeLate(t *testing.T) {
	const ms = time.Millisecond
	for name, test := range map[string]struct {
		first  string
		gap    time.Duration
		second string
		want   string
	}{
		"an arrow, barely split":    {"\x1b", 40 * ms, "[D", "left"},
		"an arrow on a slow link":   {"\x1b", 80 * ms, "[D", "esc? withdrawn left"},
		"and on a slower one":       {"\x1b", 200 * ms, "OD", "esc? withdrawn left"},
		"an arrow cut later":        {"\x1b[", 900 * ms, "D", "left"},
		"a reply on a slow link":    {"\x1b", 200 * ms, "_Gq\x1b\\", "esc? withdrawn reply:_Gq"},
		"Escape and then a key":     {"\x1b", 80 * ms, "q", "esc? esc q"},
		"Escape and then an arrow":  {"\x1b", 80 * ms, "\x1b[D", "esc? esc left"},
		"Escape and then a bracket": {"\x1b", 310 * ms, "[", "esc? esc ["},
		"Alt+] and then a key":      {"\x1b]", 310 * ms, "w", "w"},
		"a string that never ends":  {"\x1b_Gq", 1100 * ms, "w", "w"},
		"a paste that never ends":   {pasteStart + "q", 1100 * ms, "w", "w"},
	} {
		synctest.Test(t, func(t *testing.T) {
			reader, terminal := io.Pipe()
			go func() {
				io.WriteString(terminal, test.first) //nolint:errcheck // the events show it
				time.Sleep(test.gap)
				io.WriteString(terminal, test.second) //nolint:errcheck // likewise
				terminal.Close()
			}()
			var events []Event
			err := Read(reader, func(e Event) { events = append(events, e) })
			if got := describe(events); got != test.want || err == nil {
				t.Errorf("%s: got %q and %v, want %q", name, got, err, test.want)
			}
		})
	}
}

func TestNumbersOfAReply(t *testing.T) {
	reply := decode("\x1b[?62;;4c")[0]
	if got := reply.Numbers("[?", "c"); !slices.Equal(got, []int{62, 0, 4}) {
		t.Errorf("got %v", got)
	}
	if reply.Numbers("[", "c") != nil || reply.Numbers("[?", "u") != nil || (Event{}).Numbers("", "") != nil {
		t.Error("another event has numbers")
	}
}

func FuzzDecoder(f *testing.F) {
	for _, sample := range samples {
		f.Add(sample.input, uint(len(sample.input)/2))
	}
	f.Fuzz(func(t *testing.T, input string, cut uint) {
		var events []Event
		d := Decoder{Emit: func(e Event) {
			events = append(events, e)
			if strings.ContainsFunc(e.Text, unicode.IsControl) {
				t.Errorf("an event types %q", e.Text)
			}
		}}
		cut %= uint(len(input) + 1)
		d.Feed([]byte(input[:cut]))
		d.Feed([]byte(input[cut:]))
		if len(d.pending) > maxLength+3*len(pasteEnd) {
			t.Errorf("%d bytes are kept", len(d.pending))
		}
		d.Flush()
		if whole := decode(input); !slices.Equal(events, whole) {
			t.Errorf("whole: %s\nsplit: %s", describe(whole), describe(events))
		}
		d.Feed([]byte{ctrlC})
		if !events[len(events)-1].Is(Interrupt) {
			t.Error("Ctrl-C does not get through afterwards")
		}
	})
}
