package workshop

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"arcade/docs/example/snake"
	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/store"
	"arcade/games/bomber"
	"arcade/games/headon"
	"arcade/games/pacman"
	"arcade/games/rallyx"
)

var games = catalog.New(bomber.Spec(), rallyx.Spec(), headon.Spec(), pacman.Spec(), snake.Spec())

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func at(x, y int) grid.Point { return grid.Point{X: x, Y: y} }

// file writes a file in an empty home, and returns its path.
func file(t *testing.T, text string) string {
	t.Helper()
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	path := filepath.Join(t.TempDir(), "mine.txt")
	if err := os.WriteFile(path, []byte(text), 0o640); err != nil {
		t.Fatal(err)
	}
	return path
}

func open(t *testing.T, text string) *Document { return must(Open(games, file(t, text))).Document }

// arena opens a Bomber map, whose rows are given with spaces between them.
func arena(t *testing.T, rows string) *Document {
	return open(t, "game: bomber\n"+strings.ReplaceAll(rows, " ", "\n"))
}

func (d *Document) tile(char byte) engine.MapTile { return d.Tiles[TileOf(d.Tiles, char)] }

func wantRows(t *testing.T, d *Document, want string) {
	t.Helper()
	if got := strings.Join(d.Rows(), " "); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestPainting(t *testing.T) {
	const empty = "..... ..... ..... ....."
	for name, c := range map[string]struct {
		before string
		mirror Mirror
		cells  []grid.Point
		char   byte
		after  string
	}{
		"a line has no diagonal step": {empty, NoMirror, Line(at(4, 2), at(0, 0)), '#', "##... .###. ...## ....."},
		"box":                         {empty, NoMirror, Box(at(3, 3), at(1, 0)), '+', ".+++. .+.+. .+.+. .+++."},
		"block":                       {empty, NoMirror, Block(at(1, 2), at(2, 1)), '+', "..... .++.. .++.. ....."},
		"left-right":                  {empty, LeftRight, Line(at(0, 0), at(0, 1)), '#', "#...# #...# ..... ....."},
		"top-bottom":                  {empty, TopBottom, Line(at(0, 0), at(1, 0)), '#', "##... ..... ..... ##..."},
		"four ways":                   {empty, FourWays, Line(at(1, 0), at(1, 0)), '#', ".#.#. ..... ..... .#.#."},
		"half turn":                   {empty, HalfTurn, Line(at(0, 0), at(1, 0)), '#', "##... ..... ..... ...##"},
		"a start moves, unmirrored":   {"1.. ...", FourWays, Line(at(0, 1), at(2, 1)), '1', "... ..1"},
		"a mirror covers no start":    {"..2 ...", LeftRight, Line(at(0, 0), at(0, 1)), '#', "#.2 #.#"},
	} {
		t.Run(name, func(t *testing.T) {
			d := arena(t, c.before)
			d.Mirror = c.mirror
			d.Paint(c.cells, d.tile(c.char))
			wantRows(t, d, c.after)
		})
	}
}

func TestFillStopsAtOtherTiles(t *testing.T) {
	d := arena(t, "..#.#.. .#...#.")
	d.Fill(at(0, 0), d.tile('+'))
	wantRows(t, d, "++#.#.. +#...#.")
	d.Undo()
	d.Mirror = LeftRight
	d.Fill(at(0, 0), d.tile('+'))
	wantRows(t, d, "++#.#++ +#...#+")
}

func TestAStrokeIsOneStepAndADraggedStartLeavesNoTrail(t *testing.T) {
	d := arena(t, "1++++")
	for x := 1; x < 4; x++ {
		d.Paint([]grid.Point{at(x, 0)}, d.tile('1'))
	}
	wantRows(t, d, ".++1+")
	d.Undo()
	wantRows(t, d, "1++++")
}

func TestResizingKeepsTheOuterWall(t *testing.T) {
	for _, c := range []struct {
		mirror Mirror
		size   grid.Point
		after  string
	}{
		{NoMirror, at(7, 4), "####### #1+2..# #.....# #######"},
		{NoMirror, at(3, 3), "### #1# ###"},
		{LeftRight, at(7, 3), "####### #1+..2# #######"},
		{LeftRight, at(4, 3), "#### #12# ####"},
	} {
		d := arena(t, "##### #1+2# #####")
		d.Mirror = c.mirror
		if err := d.Resize(c.size); err != nil {
			t.Fatal(err)
		}
		wantRows(t, d, c.after)
	}
	if err := arena(t, "#").Resize(at(257, 5)); err == nil || !strings.Contains(err.Error(), "256x256") {
		t.Errorf("got %v", err)
	}
}

// untidy is a file with all that saving has to keep.
const untidy = "\ufeff# Caf\xe9\r\nGame = Pac-Man\r\n// mine\r\n\r\n  #####  \r\n  ＃P.o#\r\n  ###\r\n\r\n// the end"

func TestAnyEditsFollowedByUndoRestoreTheFile(t *testing.T) {
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		_ = flag.Set("rapid.seed", "1") // it is a number
	}
	texts := []string{untidy}
	for _, game := range games {
		texts = append(texts, must(store.MapSource(game, catalog.MapSet{Name: game.MapNames[0]})))
	}
	path := file(t, "")
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.SampledFrom(texts).Draw(t, "file")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		d := must(Open(games, path)).Document
		original := slices.Clone(d.Rows())
		for range rapid.IntRange(1, 30).Draw(t, "edits") {
			editAtRandom(t, d)
		}
		edited, undone := d.Text(), 0
		if err := d.Save(); err != nil {
			t.Fatal(err)
		}
		for d.Undo() {
			undone++
		}
		if err := d.Save(); err != nil || !slices.Equal(d.Rows(), original) || must(readFile(path)) != text {
			t.Fatalf("%v: undoing gave\n%s", err, d.Text())
		}
		for range undone {
			d.Redo()
		}
		if d.Text() != edited {
			t.Fatalf("redoing gave\n%s", d.Text())
		}
	})
}

func editAtRandom(t *rapid.T, d *Document) {
	point := func(first int, last grid.Point) grid.Point {
		return at(rapid.IntRange(first, last.X).Draw(t, "x"), rapid.IntRange(first, last.Y).Draw(t, "y"))
	}
	cell := func() grid.Point { return point(0, d.Rows().Size().Sub(at(1, 1))) }
	tile := rapid.SampledFrom(d.Tiles).Draw(t, "tile")
	edits := []func(){
		func() { d.Paint(Line(cell(), cell()), tile) },
		func() { d.Paint(Box(cell(), cell()), tile) },
		func() { d.Paint(Block(cell(), cell()), tile) },
		func() { d.Fill(cell(), tile) },
		func() { _ = d.Resize(point(0, at(40, 40))) }, // a size of zero is refused
		func() { d.Mirror = d.Mirror.Next() },
		func() { d.Undo() },
		func() { d.Redo() },
		func() { d.Verdict() },
		d.Lift,
	}
	edits[rapid.IntRange(0, len(edits)-1).Draw(t, "edit")]()
}

func TestFlawsAreAtTheirCells(t *testing.T) {
	d := open(t, "A title\r\ngame: bomber\r\n\r\n  #######\r\n  #1...2#\r\n  #.#.#.#\r\n  #3...4#\r\n  #######\r\n")
	if verdict := d.Verdict(); verdict.Map == nil || len(verdict.Flaws) > 0 {
		t.Fatalf("got %v", verdict.Flaws)
	}
	d.Paint([]grid.Point{at(6, 2)}, d.tile('.'))
	if verdict := d.Verdict(); verdict.Map != nil || len(verdict.Flaws) != 1 || verdict.Flaws[0].Cell != at(6, 2) {
		t.Errorf("got %v", verdict.Flaws)
	}
}

func TestAGameThatDeclaresNoPaletteGetsOneFromItsMaps(t *testing.T) {
	var got []string
	for _, tile := range must(games.Find("snake")).Tiles() {
		got = append(got, string(tile.Char)+" "+tile.Meaning)
	}
	if want := []string{"# wall", ". ground", "S head"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
