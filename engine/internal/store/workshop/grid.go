// Package workshop is the map editor without its screen: a document that is
// painted, undone, checked and saved, its drafts, and the guesswork that brings
// in a grid from another program. All that it knows of a game is in the Spec.
package workshop

import (
	"slices"
	"strings"

	"arcade/engine/grid"
)

// Grid is the rows of a map, all of one width. It is never changed, so the
// grids of a long history share the rows that they have in common.
type Grid []string

// Size returns the grid's width and height.
func (g Grid) Size() grid.Point { return grid.Point{X: len(g[0]), Y: len(g)} }

// At returns the character of a cell, which must be on the grid.
func (g Grid) At(cell grid.Point) byte { return g[cell.Y][cell.X] }

func (g Grid) text() string { return strings.Join(g, "\n") }

// with returns the grid with a character in some cells.
func (g Grid) with(cells []grid.Point, char byte) Grid {
	changed := map[int][]byte{}
	for _, cell := range cells {
		if changed[cell.Y] == nil {
			changed[cell.Y] = []byte(g[cell.Y])
		}
		changed[cell.Y][cell.X] = char
	}
	rows := slices.Clone(g)
	for y, row := range changed {
		rows[y] = string(row)
	}
	return rows
}

func (g Grid) find(char byte) (cells []grid.Point) {
	for y, row := range g {
		for x := range len(row) {
			if row[x] == char {
				cells = append(cells, grid.Point{X: x, Y: y})
			}
		}
	}
	return cells
}

// Line returns the cells of the straightest path from one cell to another. It
// never steps diagonally, since no figure could follow it.
func Line(from, to grid.Point) []grid.Point {
	way := to.Sub(from)
	across, down := max(way.X, -way.X), max(way.Y, -way.Y)
	cells := []grid.Point{from}
	for x, y := 0, 0; x < across || y < down; {
		if (2*x+1)*down < (2*y+1)*across {
			x++
			from.X += way.X / across
		} else {
			y++
			from.Y += way.Y / down
		}
		cells = append(cells, from)
	}
	return cells
}

// Block returns the cells of the rectangle with two opposite corners.
func Block(from, to grid.Point) (cells []grid.Point) {
	for _, start := range Line(from, grid.Point{X: from.X, Y: to.Y}) {
		cells = append(cells, Line(start, grid.Point{X: to.X, Y: start.Y})...)
	}
	return cells
}

// Box returns the outline of that rectangle.
func Box(from, to grid.Point) []grid.Point {
	return slices.DeleteFunc(Block(from, to), func(cell grid.Point) bool {
		return cell.X != from.X && cell.X != to.X && cell.Y != from.Y && cell.Y != to.Y
	})
}

// Patch returns the cells that are joined to one and hold the same character.
func (g Grid) Patch(from grid.Point) []grid.Point {
	cells, seen := []grid.Point{from}, grid.New[bool](g.Size())
	seen.Set(from, true)
	for i := 0; i < len(cells); i++ { // the list grows
		for _, dir := range grid.Dirs() {
			next := cells[i].Step(dir)
			if next.In(g.Size()) && !seen.At(next) && g.At(next) == g.At(from) {
				seen.Set(next, true)
				cells = append(cells, next)
			}
		}
	}
	return cells
}

// Mirror is a symmetry that painting keeps.
type Mirror uint8

// The mirrors, in the order in which they are offered.
const (
	NoMirror Mirror = iota
	LeftRight
	TopBottom
	FourWays
	HalfTurn
	mirrors
)

// String names the mirror.
func (m Mirror) String() string {
	return [...]string{"off", "left-right", "top-bottom", "four ways", "half turn"}[m]
}

// Next returns the mirror that is offered after m.
func (m Mirror) Next() Mirror { return (m + 1) % mirrors }

// Images returns the other cells that are painted along with one.
func (m Mirror) Images(cell, size grid.Point) []grid.Point {
	opposite := size.Sub(cell).Sub(grid.Point{X: 1, Y: 1})
	beside, below := grid.Point{X: opposite.X, Y: cell.Y}, grid.Point{X: cell.X, Y: opposite.Y}
	return [...][]grid.Point{
		LeftRight: {beside}, TopBottom: {below}, FourWays: {beside, below, opposite}, HalfTurn: {opposite},
	}[m]
}

// resized returns the grid at another size. Rows and columns come and go just
// inside the bottom and the right edge, or in the middle where a mirror runs,
// so a map keeps its outer wall and its symmetry.
func (g Grid) resized(size grid.Point, mirror Mirror, wall, floor byte) Grid {
	columns := origins(g.Size().X, size.X, mirror != NoMirror && mirror != TopBottom)
	rows := make(Grid, size.Y)
	for y, oldY := range origins(g.Size().Y, size.Y, mirror != NoMirror && mirror != LeftRight) {
		row := make([]byte, size.X)
		for x, oldX := range columns {
			switch onEdge := x == 0 || y == 0 || x == size.X-1 || y == size.Y-1; {
			case oldX != added && oldY != added:
				row[x] = g[oldY][oldX]
			case onEdge:
				row[x] = wall
			default:
				row[x] = floor
			}
		}
		rows[y] = string(row)
	}
	return rows
}

// added is the origin of a row or column that a resize has made.
const added = -1

// origins returns, for each place after a resize, the one that it had before.
func origins(before, after int, inMiddle bool) []int {
	kept := min(before, after)
	atEnd := min(kept-1, 1)
	if inMiddle {
		atEnd = kept / 2
	}
	places := slices.Repeat([]int{added}, after)
	for i := range kept - atEnd {
		places[i] = i
	}
	for i := 1; i <= atEnd; i++ {
		places[after-i] = before - i
	}
	return places
}
