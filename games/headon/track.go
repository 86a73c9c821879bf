package headon

import "arcade/engine/grid"

// terrain is what a cell of the track is made of.
type terrain uint8

const (
	grass terrain = iota // also all that lies beyond the map
	wall
	scoreBox
	gap
	road
)

// side is a way to change lanes, and what that adds to a lane's number.
type side int

const (
	outward side = -1
	inward  side = 1
)

// sideOf returns the side that a change of so many lanes goes to, or zero.
func sideOf(lanes int) side { return side(min(max(lanes, -1), 1)) }

// cell is one cell of the track. All but its terrain is for road only.
type cell struct {
	terrain       terrain
	surface       surface
	ahead, back   grid.Dir // the ways on: anticlockwise, and clockwise
	gapIn, gapOut bool     // a gap beside it leads to the next lane
	lane          int      // 0 is the outermost

	// toOil counts the cells to oil that would skid the player past a gap, from
	// 1 on the oil itself. It is zero where there is none within oilWarning.
	toOil int
}

func (c cell) atGap() bool { return c.gapIn || c.gapOut }

func (c cell) opens(s side) bool { return s == inward && c.gapIn || s == outward && c.gapOut }

func (c cell) straight() bool { return c.ahead == c.back.Opposite() }

// toward returns the direction of a side, for a car that circles
// anticlockwise with the given heading.
func toward(s side, heading grid.Dir) grid.Dir {
	if s == inward {
		return heading.TurnLeft()
	}
	return heading.TurnRight()
}

// track is the part of a map that never changes: closed lanes, each inside
// the one before, with gaps in the walls between them.
type track struct {
	cells grid.Grid[cell]
	lanes [][]grid.Point // the cells of each, in anticlockwise order
	dots  []grid.Point

	playerStart  grid.Point
	chaserStarts [len(chaserChars)]grid.Point

	boxAt, boxSize grid.Point
	hasBoost       bool
}

// next returns the cell that follows a cell of a lane, going anticlockwise.
func (t *track) next(at grid.Point) grid.Point { return at.Step(t.cells.At(at).ahead) }

// across returns the cell of the next lane that lies across a gap.
func (t *track) across(at grid.Point, s side) grid.Point {
	dir := toward(s, t.cells.At(at).ahead)
	return at.Step(dir).Step(dir)
}

// cellsToGap returns how far the next gap is beyond a cell, going anticlockwise.
func (t *track) cellsToGap(from grid.Point) int {
	cells := 1
	for at := t.next(from); !t.cells.At(at).atGap(); at = t.next(at) {
		cells++
	}
	return cells
}
