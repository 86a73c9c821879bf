package bomber

import (
	"math/rand/v2"
	"slices"

	"arcade/engine/grid"
	"arcade/games/internal/kit"
	"arcade/maps"
)

// The characters of a map.
const (
	wallChar   = '#'
	brickChar  = '+'
	startChars = "1234"
	legend     = "#+. " + startChars + beltChars + string(iceChar) + holeChars
)

// terrain is what a cell is made of. All that is outside the arena is wall.
type terrain uint8

const (
	wall  terrain = iota
	block         // a wall that fell in sudden death
	brick
	rubble // a crumbling brick, which bars walkers but not blasts
	floor
)

func (t terrain) hard() bool { return t == wall || t == block }

// arena is the ground that a game is played on.
type arena struct {
	name    string
	rows    []string // of its map
	scenery *scenery
	size    grid.Point
	starts  [seats]grid.Point
	plan    grid.Grid[terrain] // as the map has it
	terrain grid.Grid[terrain] // as it is now

	surfaces grid.Grid[surface]
	holes    []grid.Point

	// The bricks standing in each row and column, which spares regrowth a
	// scan of the whole arena.
	rowBricks, columnBricks []int
}

func newArena(m *maps.Map) arena {
	size := kit.MapSize(m)
	a := arena{
		name: m.Name, rows: m.Rows, scenery: sceneryOf(m), surfaces: grid.New[surface](size),
		size: size, plan: grid.New[terrain](size), terrain: grid.New[terrain](size),
		rowBricks: make([]int, size.Y), columnBricks: make([]int, size.X),
	}
	for cell := range a.plan.All() {
		char := m.Rows[cell.Y][cell.X]
		switch char {
		case wallChar:
		case brickChar:
			a.plan.Set(cell, brick)
		default:
			a.plan.Set(cell, floor)
			a.surfaces.Set(cell, surfaceOf(char))
			seat := int(char - startChars[0])
			if seat < seats {
				a.starts[seat] = cell
			}
		}
	}
	a.holes = kit.Find(m, holeChars)
	a.rebuild()
	return a
}

// rebuild makes the arena as the map has it.
func (a *arena) rebuild() {
	for cell, t := range a.plan.All() {
		a.build(cell, t)
	}
}

// thinBricks takes away about a quarter of the bricks, the same for all four corners.
func (a *arena) thinBricks(rng *rand.Rand) {
	var gaps [31]bool
	for i := range gaps {
		gaps[i] = rng.IntN(4) == 0
	}
	for cell := range a.plan.All() {
		from := kit.FromEdges(cell, a.size)
		if a.isBrick(cell) && gaps[(7*min(from.X, from.Y)+max(from.X, from.Y))%len(gaps)] {
			a.build(cell, floor)
		}
	}
}

// build changes the terrain of a cell.
func (a *arena) build(cell grid.Point, t terrain) {
	if a.isBrick(cell) {
		a.rowBricks[cell.Y]--
		a.columnBricks[cell.X]--
	}
	if t == brick {
		a.rowBricks[cell.Y]++
		a.columnBricks[cell.X]++
	}
	a.terrain.Set(cell, t)
}

func (a *arena) onEdge(cell grid.Point) bool {
	return cell.X == 0 || cell.Y == 0 || cell.X == a.size.X-1 || cell.Y == a.size.Y-1
}

func (a *arena) isBrick(cell grid.Point) bool { return a.terrain.At(cell) == brick }

func (a *arena) isFloor(cell grid.Point) bool { return a.terrain.At(cell) == floor }

// isSoft reports whether a cell can be walked on, now or after some digging.
func (a *arena) isSoft(cell grid.Point) bool { return !a.terrain.At(cell).hard() }

// charge is a blast waiting to happen.
type charge struct {
	cell  grid.Point
	reach int
	thru  bool // it goes on through bricks
}

// arm returns how many cells a blast reaches in one direction: it stops before
// a wall, and on the first cell for which isBrick holds.
func (a *arena) arm(c charge, dir grid.Dir, isBrick func(grid.Point) bool) int {
	cell := c.cell
	for length := range c.reach {
		cell = cell.Step(dir)
		if !a.isSoft(cell) {
			return length
		}
		if !c.thru && isBrick(cell) {
			return length + 1
		}
	}
	return c.reach
}

// covers reports whether a blast would reach a cell if it went off now.
func (a *arena) covers(c charge, cell grid.Point) bool {
	distance := c.cell.Manhattan(cell)
	if distance > c.reach || c.cell.X != cell.X && c.cell.Y != cell.Y {
		return false
	}
	return distance == 0 || a.arm(c, toward(c.cell.Center(), cell.Center()), a.isBrick) >= distance
}

// hasShelter reports whether someone at a cell can drop a bomb nearby and walk
// out of its blast in time. It overwrites the field.
func (a *arena) hasShelter(from grid.Point, field *grid.Field) bool {
	// Any two cells this near the same one are within a fuse's walk of each other.
	const nearby = fuseTicks / slowestStride / 2
	field.Spread(a.isFloor, nearby, from)
	for _, bombCell := range field.Reached() {
		for _, shelter := range field.Reached() {
			if !a.covers(charge{cell: bombCell, reach: survivalGear.reach}, shelter) {
				return true
			}
		}
	}
	return false
}

// canHideFrom reports whether bricks and walls leave someone at a cell a way
// out of a blast, within a fuse's walk. It overwrites the field.
func (a *arena) canHideFrom(c charge, from grid.Point, field *grid.Field) bool {
	field.Spread(a.isFloor, fuseTicks/slowestStride, from)
	return slices.ContainsFunc(field.Reached(), func(cell grid.Point) bool { return !a.covers(c, cell) })
}

// toward returns the direction from one position to another in its row or
// column, or None if they are the same.
func toward(from, to grid.Pos) grid.Dir {
	switch {
	case to.X < from.X:
		return grid.Left
	case to.X > from.X:
		return grid.Right
	case to.Y < from.Y:
		return grid.Up
	case to.Y > from.Y:
		return grid.Down
	}
	return grid.None
}
