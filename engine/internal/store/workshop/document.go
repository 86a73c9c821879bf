package workshop

import (
	"fmt"
	"slices"
	"strings"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/internal/rules/catalog"
	"arcade/maps"
)

// Document is a map that is being edited.
type Document struct {
	Game   *catalog.Game
	Tiles  []engine.MapTile // the game's palette
	Mirror Mirror
	Home

	Title, Author string

	rows       Grid
	undo, redo []Grid
	stroking   bool // the last change is one that the next may be part of
	brush      byte // the tile of that stroke

	opened  string               // the text that it was made from
	file    *maps.File           // and its parts
	bests   map[string]maps.Best // by the grid that each was made on, so that undoing brings one back
	verdict *Verdict             // of the rows as they are; nil until it is asked for
}

// newDocument takes up a text, whose grid must be plain ASCII.
func newDocument(game *catalog.Game, text string, home Home) (*Document, error) {
	file, err := maps.Split(strings.NewReader(text))
	if err != nil {
		return nil, err
	}
	if len(file.Rows) == 0 || !isASCII(file.Rows) {
		return nil, fmt.Errorf("there is no grid of a %s map in it", game.ID)
	}
	return &Document{
		Game: game, Tiles: game.Tiles(), Home: home, Title: file.Name, Author: file.Author,
		rows: file.Rows, opened: text, file: file, bests: map[string]maps.Best{Grid(file.Rows).text(): file.Best},
	}, nil
}

func isASCII(rows []string) bool {
	return !strings.ContainsFunc(strings.Join(rows, ""), func(char rune) bool { return char < ' ' || char > '~' })
}

// Rows returns the grid as it is now.
func (d *Document) Rows() Grid { return d.rows }

// Text returns the file that saving would write. All round the grid but the
// credits is as it was typed, and if nothing has changed, so is the whole.
func (d *Document) Text() string {
	if slices.Equal(d.rows, d.file.Rows) && d.Title == d.file.Name && d.Author == d.file.Author && d.Best() == d.file.Best {
		return d.opened
	}
	text, _ := d.join()
	return text
}

// join writes the file afresh, and says how many lines stand above its grid.
func (d *Document) join() (text string, linesAbove int) {
	file := *d.file
	file.Rows, file.Name, file.Author, file.Best = d.rows, d.Title, d.Author, d.Best()
	return file.Join(d.rows)
}

// Best returns the score to beat on the grid as it is now.
func (d *Document) Best() maps.Best { return d.bests[d.rows.text()] }

// SetBest gives the grid as it is now a score to beat.
func (d *Document) SetBest(best maps.Best) { d.bests[d.rows.text()] = best }

// Credits gives the title, the author and the score to beat in a line.
func (d *Document) Credits() string {
	return catalog.Credits(&maps.Map{Name: d.Title, Author: d.Author, Best: d.Best()})
}

// Floor returns the tile that erasing leaves.
func (d *Document) Floor() engine.MapTile { return d.Tiles[min(1, len(d.Tiles)-1)] }

// TileOf returns the place of a character in a palette, or -1.
func TileOf(tiles []engine.MapTile, char byte) int {
	return slices.IndexFunc(tiles, func(tile engine.MapTile) bool { return tile.Char == char })
}

// Painted returns the grid as it would be with a tile in some cells.
func (d *Document) Painted(cells []grid.Point, tile engine.MapTile) Grid {
	return d.painted(d.rows, cells, tile)
}

func (d *Document) painted(rows Grid, cells []grid.Point, tile engine.MapTile) Grid {
	if tile.Most == 1 {
		return rows.with(rows.find(tile.Char), d.Floor().Char).with(cells[len(cells)-1:], tile.Char)
	}
	var images []grid.Point
	for _, cell := range cells {
		images = append(images, d.images(cell, tile)...)
	}
	return rows.with(slices.Concat(cells, images), tile.Char)
}

// images returns where the mirror repeats a tile. It neither copies nor covers
// those of which a map has only so many, such as starts.
func (d *Document) images(cell grid.Point, tile engine.MapTile) []grid.Point {
	return slices.DeleteFunc(d.Mirror.Images(cell, d.rows.Size()), func(image grid.Point) bool {
		under := TileOf(d.Tiles, d.rows.At(image))
		return tile.Most > 0 || under >= 0 && d.Tiles[under].Most > 0
	})
}

// Paint puts a tile in some cells. All painting with one tile, up to the next
// Lift, is one step to undo.
func (d *Document) Paint(cells []grid.Point, tile engine.MapTile) {
	if tile.Char != d.brush {
		d.Lift()
	}
	d.brush = tile.Char
	rows := d.rows
	if d.stroking && tile.Most == 1 {
		rows = d.undo[len(d.undo)-1] // so that a start that is dragged leaves no trail
	}
	d.change(d.painted(rows, cells, tile))
}

// Lift ends a stroke.
func (d *Document) Lift() { d.stroking = false }

// Fill puts a tile in the patch round a cell, and in those round its images.
func (d *Document) Fill(from grid.Point, tile engine.MapTile) {
	if tile.Most > 0 {
		d.step(d.Painted([]grid.Point{from}, tile))
		return
	}
	cells := d.rows.Patch(from)
	for _, image := range d.images(from, tile) {
		if d.rows.At(image) == d.rows.At(from) {
			cells = append(cells, d.rows.Patch(image)...)
		}
	}
	d.step(d.rows.with(cells, tile.Char))
}

// Resize changes the size of the grid.
func (d *Document) Resize(size grid.Point) error {
	if min(size.X, size.Y) < 1 || max(size.X, size.Y) > maps.MaxSide {
		return fmt.Errorf("give a size from 1x1 to %dx%d", maps.MaxSide, maps.MaxSide)
	}
	d.step(d.rows.resized(size, d.Mirror, d.Tiles[0].Char, d.Floor().Char))
	return nil
}

// step makes a change that is undone by itself.
func (d *Document) step(rows Grid) {
	d.Lift()
	d.change(rows)
	d.Lift()
}

func (d *Document) change(rows Grid) {
	if slices.Equal(rows, d.rows) {
		return
	}
	if !d.stroking {
		d.undo = append(d.undo, d.rows)
	}
	d.rows, d.redo, d.stroking, d.verdict = rows, nil, true, nil
}

// Undo takes back the last step, and reports whether there was one.
func (d *Document) Undo() bool { return d.travel(&d.undo, &d.redo) }

// Redo repeats the last step that was undone, and reports whether there was one.
func (d *Document) Redo() bool { return d.travel(&d.redo, &d.undo) }

func (d *Document) travel(from, to *[]Grid) bool {
	d.Lift()
	last := len(*from) - 1
	if last < 0 {
		return false
	}
	*to = append(*to, d.rows)
	d.rows, d.verdict = (*from)[last], nil
	*from = (*from)[:last]
	return true
}
