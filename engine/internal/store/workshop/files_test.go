package workshop

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"arcade/engine/grid"
	"arcade/engine/internal/rules/catalog"
)

func dab(d *Document, char byte) { d.Paint([]grid.Point{at(2, 1)}, d.tile(char)) }

func TestSavingKeepsAllRoundTheGridAndLeavesNoLitter(t *testing.T) {
	d := open(t, untidy)
	dab(d, 'H')
	if err := d.Save(); err != nil || d.Changed() {
		t.Fatal(err, d.Changed())
	}
	const want = "# Caf\xe9\r\nGame = Pac-Man\r\n// mine\r\n\r\n#####\r\n#PHo#\r\n###  \r\n\r\n// the end"
	if got := must(readFile(d.Path)); got != want {
		t.Errorf("got %q", got)
	}
	if files := must(os.ReadDir(d.Folder())); len(files) != 1 {
		t.Errorf("the folder holds %v", files)
	}
	if mode := must(os.Stat(d.Path)).Mode().Perm(); mode != 0o640 && runtime.GOOS != "windows" {
		t.Errorf("the mode is %o", mode)
	}
}

func TestSavingLosesNobodysWork(t *testing.T) {
	d := arena(t, "#### #..#")
	dab(d, '+')
	const theirs = "game: bomber\n#"
	if err := os.WriteFile(d.Path, []byte(theirs), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := d.Save(); !errors.Is(err, ErrChanged) {
		t.Errorf("saving over another program's change gave %v", err)
	}
	if err := d.SaveAs("mine"); err == nil || must(readFile(d.Path)) != theirs {
		t.Errorf("saving as a file that is there gave %v", err)
	}
	folder := d.Folder()
	if err := d.SaveAs(d.FreeName()); err != nil || d.Path != filepath.Join(folder, "mine-2.txt") {
		t.Errorf("saved as %s: %v", d.Path, err)
	}
}

func TestADraftComesBackUntilItIsSaved(t *testing.T) {
	d := arena(t, "#### #..#")
	dab(d, '+')
	if err := d.KeepDraft(); err != nil {
		t.Fatal(err)
	}
	if other, _ := must(Open(games, d.Path+"2")).Draft(games); other != nil {
		t.Error("the draft is offered for another file")
	}
	draft, _ := must(Open(games, d.Path)).Draft(games)
	wantRows(t, draft, "#### #.+#")
	if !draft.Changed() || draft.Save() != nil || must(readFile(d.Path)) != d.Text() {
		t.Errorf("saving the draft left %q", must(readFile(d.Path)))
	}
	if again, _ := must(Open(games, d.Path)).Draft(games); again != nil {
		t.Error("the draft outlived the save")
	}
}

func TestABuiltInMapIsSavedAsOneOfThePlayersOwn(t *testing.T) {
	file(t, "")
	game := games[0]
	d := must(OpenMapSet(games, game, must(games.MapSet(game, "pit")), 0)).Document
	if err := d.SaveAs(d.FreeName()); err != nil {
		t.Fatal(err)
	}
	if set := must(games.MapSet(game, "my-pit")); filepath.Dir(set.Path) != must(catalog.OwnFolder()) {
		t.Errorf("it is at %s", set.Path)
	}
}

func TestAFileWithNoGridStartsANewMapUnderItsHeader(t *testing.T) {
	o := must(Open(games, file(t, "game: bomber\nname: Mine")))
	d := must(o.Start(o.Game, Blank(o.Game)))
	if !strings.HasPrefix(d.Text(), "game: bomber\nname: Mine\n\n###############\n#.............#\n") || d.Save() != nil {
		t.Errorf("got\n%s", d.Text())
	}
}

func TestWhatCannotBeEditedIsRefused(t *testing.T) {
	var alphabet strings.Builder
	for char := '!'; char <= '~'; char++ {
		alphabet.WriteRune(char)
	}
	for path, want := range map[string]string{
		t.TempDir():                           "not a regular file",
		file(t, "game: bomber\nformat: 2\n#"): `format "2"`,
		file(t, strings.Repeat("#", 257)):     "256x256",
		file(t, alphabet.String()):            "this is no map",
	} {
		if _, err := Open(games, path); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestADraftDoesNotOverwriteWhatWasSavedSince(t *testing.T) {
	d := arena(t, "#### #..#")
	dab(d, '+')
	later := time.Now().Add(time.Minute)
	if err := errors.Join(d.KeepDraft(), os.Chtimes(d.Path, later, later)); err != nil {
		t.Fatal(err)
	}
	if draft, _ := must(Open(games, d.Path)).Draft(games); !errors.Is(draft.Save(), ErrChanged) {
		t.Error("it is saved without asking")
	}
}

func TestAStartPlacedDuringAStrokeKeepsTheStroke(t *testing.T) {
	d := arena(t, "#### #..#")
	dab(d, '+')
	d.Paint([]grid.Point{at(1, 1)}, d.tile('1'))
	wantRows(t, d, "#### #1+#")
}
