package workshop

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"arcade/engine/grid"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/store"
)

func TestAGridWithNoHeaderIsRecognised(t *testing.T) {
	for _, game := range games {
		for i, m := range game.BuiltinMaps() {
			im := must(Open(games, file(t, strings.Join(m.Rows, "\n")))).Import
			if im.Game != game || !slices.Equal(im.Rows(), m.Rows) {
				t.Errorf("%s/%s is taken for %s:\n%s", game.ID, game.MapNames[i], im.Game.ID, strings.Join(im.Rows(), "\n"))
			}
		}
	}
}

// byShapes writes a maze as numbers. Those of walls start from first, and tell on which sides a wall goes on.
func byShapes(maze string, first int) string {
	var out strings.Builder
	rows := Grid(strings.Split(maze, "\n"))
	for cell := range grid.New[bool](rows.Size()).All() {
		code := strings.IndexByte(" .o-P", rows.At(cell))
		if code < 0 {
			code = first
			for side, dir := range grid.Dirs() {
				if next := cell.Step(dir); next.In(rows.Size()) && rows.At(next) == '#' {
					code += 1 << side
				}
			}
		}
		fmt.Fprint(&out, code, ",")
		if cell.X == rows.Size().X-1 {
			out.WriteString("\n")
		}
	}
	return out.String()
}

func TestOtherProgramsSymbolsAreGuessed(t *testing.T) {
	maze := strings.NewReplacer("~", " ", "F", " ").Replace(strings.Join(must(games.Find("pacman")).BuiltinMaps()[0].Rows, "\n"))
	arena := strings.Join(games[0].BuiltinMaps()[0].Rows, "\n")
	swap := func(text string, pairs ...string) string { return strings.NewReplacer(pairs...).Replace(text) }
	eachRow := func(text, before, between, after string) string {
		var out strings.Builder
		for row := range strings.SplitSeq(text, "\n") {
			out.WriteString(before + strings.Join(strings.Split(row, ""), between) + after + "\n")
		}
		return out.String()
	}
	keyed := func(text, key string) string {
		var out strings.Builder
		for y, row := range strings.Split(text, "\n") {
			fmt.Fprintf(&out, key+"\r\n", y, row)
		}
		return out.String()
	}
	// Upright walls are 5, corners 7 to 9, and all others 6.
	pairs := []string{"25,", "5,", "23,", "7,", "26,", "8,", "29,", "9,", "32,", "9,"}
	for code := 20; code < 36; code++ {
		pairs = append(pairs, fmt.Sprint(code, ","), "6,")
	}
	oneDigit := strings.NewReplacer(pairs...)
	digits := swap(maze, "#", "1", ".", "2", " ", "0", "o", "3", "P", "5", "H", "0", "-", "0")
	houseless := swap(maze, "H", " ", "-", " ")
	for name, c := range map[string]struct{ text, want string }{
		"signs":               {swap(maze, "#", "%", "H", "G", "o", "*", "-", "=", "P", "<"), maze},
		"signs under our key": {"game: pacman\n" + swap(maze, "#", "X", "o", "O"), maze},
		"blocks":              {swap(maze, "#", "█", ".", "·", "o", "●"), maze},
		"letters":             {"28 20\n" + swap(houseless, "#", "w", ".", "d", " ", "e", "o", "k"), houseless},
		"strings in source":   {"maze = [\n" + eachRow(swap(maze, "#", "|"), `    "`, "", `",`) + "]", maze},
		"spaced out":          {eachRow(maze, "", " ", ""), maze},
		"lists of numbers":    {"game: pacman\n" + eachRow(digits, "[", ", ", "],"), houseless},
		"a line of sizes":     {"3 15 15\n" + swap(arena, "+", "*", ".", " "), swap(arena, ".", " ")},
		"sizes over numbers":  {"game: pacman\n1 28 20\n" + eachRow(digits, "", " ", ""), houseless},
		"keys before rows":    {"[Level]\r\n" + keyed(swap(arena, "#", "*", "+", "-", ".", " "), "Line.%02d = %s"), swap(arena, ".", " ")},
		"keys like ours":      {"game: pacman\n" + keyed(maze, "row%d: %s"), maze},
		"keys in source":      {keyed(maze, `maze[%d] = "%s";`), maze},
		"a legend of numbers": {"0 = floor\n1 = wall\n2 = dot\n\ngame: pacman\n" + digits, houseless},
		"shapes of wall":      {byShapes(swap(maze, "H", " "), 20), swap(maze, "H", " ")},
		"shapes in one digit": {oneDigit.Replace(byShapes(swap(maze, "H", " "), 20)), swap(maze, "H", " ")},
		"no-break spaces":     {swap(maze, " ", "\xa0", "#", "X"), maze},
		"an arena":            {swap(arena, "#", "X", "+", "*", ".", " "), swap(arena, ".", " ")},
	} {
		im := must(Open(games, file(t, c.text))).Import
		if got := strings.Join(im.Rows(), "\n"); got != c.want {
			t.Errorf("%s is taken for %s:\n%s", name, im.Game.ID, got)
		}
	}
}

func TestAnImportIsSavedUnderANewNameWithItsWords(t *testing.T) {
	const text = "Level one, by Kim\nname: First\n\n█████\n█·C·█\n█████\n"
	path := file(t, text)
	im := must(Open(games, path)).Import
	im.SetGame(must(games.Find("pacman")))
	im.Symbols[1].Tile = TileOf(im.Tiles, 'o')
	d := must(im.Document())
	if err := d.SaveAs(d.FreeName()); err != nil {
		t.Fatal(err)
	}
	const want = "game: pacman\n// Level one, by Kim\nname: First\n\n#####\n#oPo#\n#####\n"
	if got := must(readFile(strings.Replace(path, "mine.txt", "mine-pacman.txt", 1))); got != want || must(readFile(path)) != text {
		t.Errorf("got %q", got)
	}
}

func TestAStrayCharacterCanBeMendedInPlace(t *testing.T) {
	text := strings.Replace(must(store.MapSource(games[0], catalog.MapSet{Name: "pit"})), "+", "?", 1)
	if o := must(Open(games, file(t, text))); o.Import == nil || o.Document == nil {
		t.Errorf("got %+v", o)
	}
}

func TestAGridOfNothingButSizesIsStillAGrid(t *testing.T) {
	if cells := splitCells([]string{"1  ", "  2"}); len(cells) != 2 {
		t.Errorf("got %q", cells)
	}
}
