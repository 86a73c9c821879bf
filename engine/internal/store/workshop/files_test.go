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
	"arcade/engine/internal/store"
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
	if set := must(games.MapSet(game, "my-pit", store.OwnMapSets(games)...)); filepath.Dir(set.Path) != must(store.OwnMapsFolder()) {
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

func TestAStartPlacedDuringAStrokeKeepsTheStroke(t *testing.T) {
	d := arena(t, "#### #..#")
	dab(d, '+')
	d.Paint([]grid.Point{at(1, 1)}, d.tile('1'))
	wantRows(t, d, "#### #1+#")
}

func TestADraftComparesTheFileByContentAndNotByTime(t *testing.T) {
	for _, c := range []struct {
		name    string
		added   string
		touched time.Duration
		want    error
	}{
		{"changed before the hang-up", "\n// theirs", -time.Hour, ErrChanged},
		{"changed after it", "\n// theirs", time.Hour, ErrChanged},
		{"only touched", "", time.Hour, nil},
	} {
		d := arena(t, "#### #..#")
		theirs, when := d.Text()+c.added, time.Now().Add(c.touched)
		dab(d, '+')
		must(0, errors.Join(os.WriteFile(d.Path, []byte(theirs), 0o600), os.Chtimes(d.Path, when, when)))
		for range 2 { // a second hang-up must not forget what the first knew
			must(0, d.KeepDraft())
			d, _ = must(Open(games, d.Path)).Draft(games)
		}
		if err := d.Save(); !errors.Is(err, c.want) {
			t.Errorf("%s: saving gave %v", c.name, err)
		}
	}
}

// testdata/drafts holds what release d100f69 left of a Bomber map with no name.
func TestADraftOfReleaseD100f69Opens(t *testing.T) {
	d := arena(t, "#### #..#")
	folder := must(store.DataPath(draftsFolder))
	must(0, os.CopyFS(folder, os.DirFS("testdata/drafts")))
	name := must(os.ReadDir(folder))[0].Name()
	draft, _ := must(New(games[0])).Draft(games)
	if draft == nil || draft.Text() != must(readFile(filepath.Join(folder, name))) {
		t.Fatalf("got %+v", draft)
	}

	// As the draft of a file, it can't tell whether that has changed since.
	must(0, os.Rename(filepath.Join(folder, name), filepath.Join(folder, hashOf(d.Path)+".txt")))
	draft, _ = must(Open(games, d.Path)).Draft(games)
	if err := draft.Save(); !errors.Is(err, ErrChanged) {
		t.Errorf("saving gave %v", err)
	}
}
