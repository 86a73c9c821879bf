package maps

import (
	"os"
	"strings"
	"testing"
)

const box = "game: bomber\n\n###\n#1#\n###\n"

func mustSplit(t *testing.T, text string) *File {
	t.Helper()
	file, err := Split(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestTheFirstMapWithCreditsStillOpens(t *testing.T) {
	text, err := os.ReadFile("testdata/credits-v1.txt")
	if err != nil {
		t.Fatal(err)
	}
	m := mustRead(t, string(text))
	if m.Name != "Yard" || m.Author != "Zoë" || m.Best != (Best{1200, "battle", "hard"}) || len(m.Warnings) > 0 || m.Height() != 5 {
		t.Errorf("got %+v", m)
	}
}

func TestJoinWritesTheCreditsThatHaveChanged(t *testing.T) {
	file := mustSplit(t, "Author = Kim\r\ngame: bomber\r\nabout: Small\r\nNAME: Old\r\n\r\n#1#\r\n// the end")
	if text, _ := file.Join(file.Rows); file.Author != "Kim" || !strings.HasPrefix(text, "Author = Kim\r\n") {
		t.Errorf("unchanged, it is %q by %q", text, file.Author)
	}
	file.Name, file.Author, file.Best = "New", "Ann\nLee", Best{90, "battle", "easy"}
	text, linesAbove := file.Join(file.Rows)
	want := "game: bomber\r\nname: New\r\nabout: Small\r\n\r\n#1#\r\nauthor: Ann Lee\r\nbest: 90 in battle on easy, grid " + checksum(file.Rows) + "\r\n// the end"
	if text != want || linesAbove != 4 {
		t.Errorf("got %q after %d lines", text, linesAbove)
	}
}

func TestABestScoreDoesNotSurviveAnEditOfTheGrid(t *testing.T) {
	file := mustSplit(t, box)
	file.Best = Best{90, "battle", "easy"}
	signed, _ := file.Join(file.Rows)
	if m := mustRead(t, strings.ReplaceAll(signed, "\n", " \r\n  ")); m.Best != file.Best {
		t.Errorf("indented, it has %+v", m.Best)
	}
	if m := mustRead(t, strings.Replace(signed, "#1#", "#2#", 1)); m.Best != (Best{}) || len(m.Warnings) != 1 {
		t.Errorf("after a text editor it has %+v, and warns %v", m.Best, m.Warnings)
	}
	if text, _ := mustSplit(t, signed).Join([]string{"#2#"}); strings.Contains(text, "best") {
		t.Errorf("with another grid it is %q", text)
	}
}

// These could be read before author and best were keys.
func TestNotesThatLookLikeCreditsAreNoFaults(t *testing.T) {
	for text, author := range map[string]string{
		"Author: Kim\nDrawn: May\n=======\n" + box:    "Kim",
		box + "Author: Kim\nAuthor: Ann\n":            "Kim",
		box + "Author: \x1b[2J\n":                     "",
		box + "Best: played with friends, at night\n": "",
	} {
		m := mustRead(t, text)
		file := mustSplit(t, text)
		if saved, _ := file.Join(file.Rows); m.Author != author || m.Height() != 3 || len(m.Warnings) > 0 || saved != text {
			t.Errorf("%q gives %+v, and is saved as %q", text, m, saved)
		}
	}
}
