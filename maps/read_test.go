package maps

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"
)

const tiny = `game: pacman
name: Tiny 迷路
about: A hint: go left.

 ####
.P..#
 ##
`

var tinyRows = []string{" ####", ".P..#", " ##  "}

func mustRead(t *testing.T, text string) *Map {
	t.Helper()
	m, err := Read(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func faultsOf(err error) (faults []Fault) {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, err := range joined.Unwrap() {
			if fault, ok := errors.AsType[Fault](err); ok {
				faults = append(faults, fault)
			}
		}
	}
	return faults
}

func TestMapsAsPeopleSaveThem(t *testing.T) {
	eachLineEnd := func(end string) string { return strings.ReplaceAll(tiny, "\n", end) }
	utf16 := func(order unicode.Endianness) string {
		text, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(eachLineEnd("\r\n"))
		return text
	}
	for name, text := range map[string]string{
		"clean":               tiny,
		"CRLF":                eachLineEnd("\r\n"),
		"CR":                  eachLineEnd("\r"),
		"CRLF made twice":     eachLineEnd("\r\r\n"),
		"BOM":                 "\ufeff" + tiny,
		"UTF-16LE":            utf16(unicode.LittleEndian),
		"UTF-16BE":            utf16(unicode.BigEndian),
		"no final newline":    strings.TrimSuffix(tiny, "\n"),
		"trailing spaces":     eachLineEnd("  \t\n"),
		"indented":            "   " + eachLineEnd("\n   "),
		"blank lines":         "\n \n" + strings.Replace(tiny, "\n\n", "\n\n \n\n", 1) + "\n \n",
		"no blank line":       strings.Replace(tiny, "\n\n", "\n", 1),
		"letter case":         strings.NewReplacer("game: pacman", "GAME: PacMan", "name:", "Name:").Replace(tiny),
		"spaces round colon":  strings.NewReplacer("game: ", "game:", "name: ", "name  :\t").Replace(tiny),
		"Windows-1252 spaces": strings.ReplaceAll(tiny, " ", "\xa0"),
		"no-break spaces":     strings.NewReplacer("\n ", "\n\u00a0", "game: ", "game\u00a0:\u00a0").Replace(tiny),
		"comment and format":  "// mine\nformat: 1\n" + tiny,
		"tab indent":          "\t" + eachLineEnd("\n\t"),
		"title":               "My first maze\n=============\n\n" + tiny,
		"title with a colon":  "Maze: the sequel\n" + tiny,
		"heading":             "# 1\n" + tiny,
		"heading over grid":   strings.Replace(tiny, "\n\n", "\n\n## The grid\n", 1),
		"note among keys":     strings.Replace(tiny, "name:", "; shown in the menu\nname:", 1),
		"code fence":          "Try this:\n```text\n" + tiny + "```\nHave fun!\n",
		"fence round grid":    strings.Replace(tiny, "\n\n", "\n```\n", 1) + "```",
		"tilde fence":         "~~~\n" + tiny + "~~~\n",
		"front matter":        "---\n" + strings.NewReplacer("\n\n", "\n---\n", "pacman", "'pacman'").Replace(tiny),
		"TOML front matter":   "+++\n" + strings.NewReplacer("\n\n", "\n+++\n", "name: Tiny 迷路", `name = "Tiny 迷路"`).Replace(tiny),
		"rule under keys":     strings.Replace(tiny, "\n\n", "\n---\n", 1),
		"equals and title":    strings.NewReplacer("game: pacman", "Game = Pac-Man", "about: ", "About=").Replace(tiny),
		"comment after":       tiny + "// 2\n",
		"notes after":         tiny + "\n# drawn on the train\nTodo: more dots\n電車で描いた\n",
		"key after":           strings.Replace(tiny, "name: Tiny 迷路\n", "", 1) + "\nname: Tiny 迷路",
		"full width":          strings.NewReplacer("game: pacman", "ｇａｍｅ：ｐａｃｍａｎ", "name: T", "name：Ｔ", "\n ", "\n　", "#", "＃", ".P..", "。Ｐ．．").Replace(tiny),
		"zero-width space":    strings.Replace(tiny, "P", "P\u200b", 1),
	} {
		t.Run(name, func(t *testing.T) {
			m := mustRead(t, text)
			got := Map{Game: m.Game, Name: m.Name, About: m.About, Rows: m.Rows}
			want := Map{Game: "pacman", Name: "Tiny 迷路", About: "A hint: go left.", Rows: tinyRows}
			if !reflect.DeepEqual(got, want) || m.Width() != 5 || m.Height() != 3 {
				t.Errorf("got %+v", got)
			}
		})
	}
}

func TestBlankRowInsideTheGridIsKept(t *testing.T) {
	if m := mustRead(t, "game: x\n##\n\n##"); !slices.Equal(m.Rows, []string{"##", "  ", "##"}) {
		t.Errorf("got %q", m.Rows)
	}
}

func TestRowsThatLookLikeNotesAreKept(t *testing.T) {
	for _, rows := range [][]string{
		{"~~~", "~ ~", "~~~"},
		{"-----", "|...|", "-----"},
		{"# oP ", "#####", "# FH "},
		{"P:..", "####", "oP:."},
		{"P  ==", "#####"},
		{"wwgg", "#..#", "ggww"},
		{"wall", "lawn"},
		{"/../", "////"},
		{"#######", "###ab# "}, // a slip of the finger, for the game to report
	} {
		if m := mustRead(t, "game: x\n"+strings.Join(rows, "\n")); !slices.Equal(m.Rows, rows) {
			t.Errorf("%q reads as %q", rows, m.Rows)
		}
	}
}

func TestFileThatIsNotUTF8IsReadWithAWarning(t *testing.T) {
	m := mustRead(t, "game: x\nname: Caf\xe9\n#")
	if m.Name != "Caf\ufffd" || len(m.Warnings) != 1 || !strings.HasPrefix(m.Warnings[0].Error(), "line 2, column 10: the file is not UTF-8") {
		t.Errorf("got %q with %v", m.Name, m.Warnings)
	}
}

func TestSplitKeepsWhatIsRoundAnyGrid(t *testing.T) {
	const above, below = "Caf\xe9 level\r\n\r\n", "\r\n// the end"
	f, err := Split(strings.NewReader(above + "  ╔═╗\r\n  ║·\r\n" + below))
	if err != nil || f.Game != "" || f.Above != above || f.Below != below || !slices.Equal(f.Rows, []string{"╔═╗", "║· "}) {
		t.Errorf("got %+v, %v", f, err)
	}
}

func TestJoinSetsApartANoteAsWideAsTheNewGrid(t *testing.T) {
	f, _ := Split(strings.NewReader("game: x\nabove\n###\nbelow"))
	if text, top := f.Join([]string{"#####"}); text != "game: x\nabove\n\n#####\n\nbelow" || top != 3 {
		t.Errorf("got %q, with %d lines above", text, top)
	}
}

func TestFaultsNameTheirPlace(t *testing.T) {
	wide := strings.Repeat("#", MaxSide+1)
	for text, want := range map[string][]Fault{
		"":                              {{1, 1, "the file is empty"}},
		"A title alone":                 {{1, 1, "game: NAME"}},
		"// a comment":                  {{1, 1, "game: NAME"}, {1, 1, "no grid"}},
		"###":                           {{1, 1, "game: NAME"}},
		"game:\n#":                      {{1, 1, "game: NAME"}},
		"game: x\nname: y\n":            {{3, 1, "no grid"}},
		"game: x\nsize: 3\nGame: y\n#":  {{2, 1, `unknown key "size"`}, {3, 1, "twice"}},
		"game: x\nformat: 2\nnew: 1\n█": {{2, 1, `format "2"`}},
		"game: x\n\n##\n#\t#\n  #█\n":   {{4, 2, "character tab"}, {5, 4, "'█'"}},
		"game: x\r\n\r\n\u00a0#\x1b#":   {{3, 3, "U+001B"}},
		"game: x\nname: a\x1b[2Jb\n#":   {{2, 1, "control character"}},
		"game: x\n  #\n  " + wide:       {{3, 259, "257 cells; the limit is 256x256"}},
		"game: x" + rowsOf("#", 257):    {{258, 1, "257 rows; the limit is 256x256"}},
	} {
		_, err := Read(strings.NewReader(text))
		if !slices.EqualFunc(faultsOf(err), want, func(got, want Fault) bool {
			return got.Line == want.Line && got.Column == want.Column && strings.Contains(got.Message, want.Message)
		}) {
			t.Errorf("%.40q gave:\n%v\nwant %v", text, err, want)
		}
	}
}

func rowsOf(row string, count int) string { return strings.Repeat("\n"+row, count) }

func TestGamesFaultsPointIntoTheFile(t *testing.T) {
	m := mustRead(t, "\nname: y\ngame: x\n\n  ###\n  #?#\n")
	if got := m.GameFault("100% wrong").Error(); got != "line 3, column 1: 100% wrong" {
		t.Errorf("GameFault gave %q", got)
	}
	if got := m.Unknown("#"); len(got) != 1 || got[0].Line != 6 || got[0].Column != 4 {
		t.Errorf("Unknown gave %v", got)
	}
}

func TestLargestMapAndFileAreRead(t *testing.T) {
	text := "game: x" + rowsOf(strings.Repeat("#", MaxSide), MaxSide)
	m := mustRead(t, text+strings.Repeat("\n", maxBytes-len(text)))
	if m.Width() != MaxSide || m.Height() != MaxSide {
		t.Errorf("the size is %dx%d", m.Width(), m.Height())
	}
}

func TestWrongKindOfFileGetsAShortAnswer(t *testing.T) {
	_, err := Read(strings.NewReader("game: x\n" + strings.Repeat("key: value\n", 50000) + "#"))
	if count := len(faultsOf(err)); count != maxKeyFaults {
		t.Errorf("got %d faults", count)
	}
}

// endless reads like /dev/zero, and counts what was taken.
type endless struct{ taken int }

func (e *endless) Read(p []byte) (int, error) {
	e.taken += len(p)
	return len(p), nil
}

func TestEndlessInputIsRefused(t *testing.T) {
	var zeros endless
	if _, err := Read(&zeros); err == nil || !strings.Contains(err.Error(), "1 MB") || zeros.taken > maxBytes+1 {
		t.Errorf("got %v after %d bytes", err, zeros.taken)
	}
}

func TestReadErrorIsPassedOn(t *testing.T) {
	if _, err := Read(iotest.ErrReader(iotest.ErrTimeout)); !errors.Is(err, iotest.ErrTimeout) {
		t.Errorf("got %v", err)
	}
}

// FuzzRead holds that any input gives a well-formed map or placed faults, and
// that neither can steer a terminal.
func FuzzRead(f *testing.F) {
	for _, seed := range []string{tiny, "\xff\xfeg\x00", "game: x\r\n\r\n  #\x00\r\n", "game: x\nab\n ##", "A title\n---\nGame = 'x'\n---\n```\n\t＃。\n```\n# the end\xe9", "// c\nformat: 2\ngame:\u202e\n\v\n#"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		m, err := Read(strings.NewReader(text))
		if err != nil {
			if len(faultsOf(err)) == 0 && len(text) <= maxBytes {
				t.Fatalf("%v has no place", err)
			}
			for _, fault := range faultsOf(err) {
				if fault.Line < 1 || fault.Column < 1 || strings.ContainsFunc(fault.Message, isControl) {
					t.Fatalf("bad fault %q", fault)
				}
			}
			return
		}
		if m.Game == "" || min(m.Width(), m.Height()) < 1 || max(m.Width(), m.Height()) > MaxSide ||
			strings.ContainsFunc(m.Game+m.Name+m.About+m.Author+m.Best.Mode+m.Best.Difficulty, isControl) {
			t.Fatalf("bad map %+v", m)
		}
		for _, row := range m.Rows {
			if len(row) != m.Width() || strings.ContainsFunc(row, func(r rune) bool { return r < ' ' || r > '~' }) {
				t.Fatalf("bad row %q", row)
			}
		}
		// This is how the editor saves a map.
		file, _ := Split(strings.NewReader(text))
		saved, _ := file.Join(m.Rows)
		if again := mustRead(t, saved); !slices.Equal(again.Rows, m.Rows) {
			t.Fatalf("%q reads back as %q", m.Rows, again.Rows)
		}
	})
}
