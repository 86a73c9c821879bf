package workshop

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"arcade/engine"
	"arcade/engine/internal/rules/catalog"
	"arcade/maps"
)

// mostSymbols is more than any program's maps are made of.
const mostSymbols = 64

// Import is a grid from another program, and what its symbols are taken to mean.
type Import struct {
	Game    *catalog.Game
	Tiles   []engine.MapTile // the game's palette
	Symbols []Symbol         // the commonest first

	cells [][]string
	file  *maps.File
	home  Home
}

// Symbol is what stands for one kind of cell: a character, or a number in a list.
type Symbol struct {
	Text string
	Tile int // its meaning, as a place in the palette

	usage     usage
	wallShape bool // it is one of several that each stand for a shape of wall
}

// Count returns the number of cells that hold the symbol.
func (s Symbol) Count() int { return s.usage.count }

// newImport guesses what the symbols mean, and the game too if none is named.
func newImport(games catalog.Catalog, named *catalog.Game, file *maps.File, source Home) (*Import, error) {
	im := &Import{cells: splitCells(file.Rows), file: file}
	im.home = Home{folder: source.folder, stem: source.stem}
	usages := measure(im.cells)
	shapes := wallShapes(usages)
	for text, usage := range usages {
		im.Symbols = append(im.Symbols, Symbol{Text: text, usage: usage, wallShape: shapes[text]})
	}
	if len(im.Symbols) > mostSymbols {
		return nil, fmt.Errorf("this is no map: it has %d different characters", len(im.Symbols))
	}
	slices.SortFunc(im.Symbols, func(a, b Symbol) int { return cmp.Or(b.Count()-a.Count(), strings.Compare(a.Text, b.Text)) })
	if named == nil {
		named = slices.MaxFunc(games, func(a, b *catalog.Game) int { return cmp.Compare(im.guess(a), im.guess(b)) })
	}
	im.SetGame(named)
	return im, nil
}

// SetGame changes the game, and guesses the meanings afresh.
func (im *Import) SetGame(game *catalog.Game) { im.guess(game) }

// Rows returns the grid in the game's characters.
func (im *Import) Rows() Grid {
	chars := map[string]byte{}
	for _, symbol := range im.Symbols {
		chars[symbol.Text] = im.Tiles[symbol.Tile].Char
	}
	rows := make(Grid, len(im.cells))
	for y, cells := range im.cells {
		row := make([]byte, len(cells))
		for x, text := range cells {
			row[x] = chars[text]
		}
		rows[y] = string(row)
	}
	return rows
}

// Document returns the map as it is now understood. It has no path, so the
// file that it came from is never written.
func (im *Import) Document() (*Document, error) {
	home := im.home
	home.stem += "-" + im.Game.ID
	return newDocument(im.Game, compose(im.Game, im.file, im.Rows()), home)
}

var keptLine = regexp.MustCompile(`(?i)^\s*($|//|(name|about|author)\s*[:=])`)

// compose returns a file for a grid, with the words that stood round the one
// in another file. They become comments, unless they name the game already.
func compose(game *catalog.Game, file *maps.File, rows Grid) string {
	above, below := file.Above, file.Below
	if file.Game != game.ID {
		above, below = "game: "+game.ID+"\n"+commentOut(above), commentOut(below)
	}
	return strings.TrimRight(above, "\r\n") + "\n\n" + strings.Join(rows, "\n") + "\n" + below
}

func commentOut(text string) string {
	var out strings.Builder
	for _, line := range strings.FieldsFunc(text, isLineEnd) {
		if !keptLine.MatchString(line) {
			line = "// " + line
		}
		out.WriteString(line + "\n")
	}
	return out.String()
}
