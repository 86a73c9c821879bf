package bomber

import (
	"math/rand/v2"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/games/internal/kit"
	"arcade/maps"
)

// generator makes arenas that look the same from all four starts. Players
// share them by their seeds, so what it draws must never change.
var generator = &engine.Generator{
	Size: kit.XY(15, 15), Smallest: kit.XY(9, 9), Largest: kit.XY(maps.MaxSide, maps.MaxSide),
	Rows: generateArena,
}

const (
	floorChar = '.'

	// cornerReach is how far from both edges together a start's pocket goes.
	// The cells one step further are bricks, which shut it in.
	cornerReach = 4
)

// arenaSketch is drawn four cells at a time, one in each player's quarter.
type arenaSketch struct {
	kit.Sketch
	rng      *rand.Rand
	pinwheel bool // the quarters are turned; otherwise they are mirrored
}

func generateArena(rng *rand.Rand, size grid.Point) []string {
	s := arenaSketch{Sketch: kit.NewSketch(size, brickChar), rng: rng}
	s.pinwheel = size.X == size.Y && rng.IntN(2) == 0
	s.drawPillars()
	s.drawWalls()
	s.drawClearing()
	s.thinBricks()
	s.drawCorners()
	return s.Rows()
}

// images returns a cell, and the same cell of the other three quarters.
func (s arenaSketch) images(cell grid.Point) [4]grid.Point {
	size := s.Size()
	beside, below := kit.FlipX(cell, size), kit.FlipY(cell, size)
	opposite := kit.FlipY(beside, size)
	if s.pinwheel {
		return [4]grid.Point{cell, opposite, kit.XY(below.Y, below.X), kit.XY(beside.Y, beside.X)}
	}
	return [4]grid.Point{cell, opposite, beside, below}
}

func (s arenaSketch) setAll(cell grid.Point, char byte) {
	for _, image := range s.images(cell) {
		s.Set(image, char)
	}
}

// anyCell returns a random cell of the top left quarter, inside the border.
func (s arenaSketch) anyCell() grid.Point {
	quarter := s.quarter()
	return kit.XY(1+s.rng.IntN(quarter.X), 1+s.rng.IntN(quarter.Y))
}

// quarter returns the size of a quarter, which is also where the middle is.
func (s arenaSketch) quarter() grid.Point { return kit.XY((s.Size().X-1)/2, (s.Size().Y-1)/2) }

func (s arenaSketch) drawPillars() {
	for cell := range s.All() {
		if from := kit.FromEdges(cell, s.Size()); from.X == 0 || from.Y == 0 || from.X%2 == 0 && from.Y%2 == 0 {
			s.Set(cell, wallChar)
		}
	}
}

// drawWalls joins some pillars to the next, which makes alleys and yards.
func (s arenaSketch) drawWalls() {
	const cellsToAWall, triesForAWall = 16, 4
	wanted := s.rng.IntN(s.quarter().X*s.quarter().Y/cellsToAWall + 2)
	detour := grid.NewField(s.Size())
	for tries := wanted * triesForAWall; tries > 0 && wanted > 0; tries-- {
		cell := s.anyCell()
		if (cell.X+cell.Y)%2 == 0 || cell.X+cell.Y <= cornerReach+1 || s.At(cell) == wallChar {
			continue
		}
		s.setAll(cell, wallChar)
		if s.leavesWayRound(cell, detour) {
			wanted--
		} else {
			s.setAll(cell, brickChar)
		}
	}
}

func (s arenaSketch) soft(cell grid.Point) bool { return s.At(cell) != wallChar }

// leavesWayRound reports whether a new wall makes no dead end and no long detour.
func (s arenaSketch) leavesWayRound(wall grid.Point, detour *grid.Field) bool {
	const longestDetour = 10
	sides := s.softBeside(wall)
	if len(sides) != 2 {
		return false
	}
	detour.Spread(s.soft, longestDetour, sides[0])
	return detour.At(sides[1]) != grid.Unreached && len(s.softBeside(sides[0])) > 1 && len(s.softBeside(sides[1])) > 1
}

func (s arenaSketch) softBeside(cell grid.Point) (cells []grid.Point) {
	for _, dir := range grid.Dirs() {
		if s.soft(cell.Step(dir)) {
			cells = append(cells, cell.Step(dir))
		}
	}
	return cells
}

// drawClearing takes the bricks from a shape round the middle, and
// at times the pillars from the very middle too.
func (s arenaSketch) drawClearing() {
	middle := s.quarter()
	radius := 1 + s.rng.IntN(min(middle.X, middle.Y)/2)
	shapes := []func(x, y int) bool{
		func(x, y int) bool { return max(x, y) <= radius },                   // a square
		func(x, y int) bool { return x+y <= radius+1 },                       // a diamond
		func(x, y int) bool { return max(x, y) == radius+1 },                 // a ring
		func(x, y int) bool { return min(x, y) == 0 && x+y <= 2*radius },     // a cross
		func(x, y int) bool { return x+y == 2*radius || x+y == 2*radius+1 },  // a hollow diamond
		func(x, y int) bool { return max(x-y, y-x) <= 1 && x+y <= 2*radius }, // a saltire
	}
	shape, plaza := shapes[s.rng.IntN(len(shapes))], s.rng.IntN(3) == 0
	for cell, char := range s.All() {
		from := middle.Sub(kit.FromEdges(cell, s.Size()))
		if char == brickChar && shape(from.X, from.Y) || plaza && max(from.X, from.Y) <= 1 {
			s.Set(cell, floorChar)
		}
	}
}

// thinBricks clears some junctions, where a bomb can do the most.
func (s arenaSketch) thinBricks() {
	for range s.rng.IntN(s.quarter().X*s.quarter().Y/6 + 1) {
		if cell := s.anyCell(); s.At(kit.XY(cell.X|1, cell.Y|1)) == brickChar {
			s.setAll(kit.XY(cell.X|1, cell.Y|1), floorChar)
		}
	}
}

// drawCorners gives each start a pocket with a corner to hide round.
func (s arenaSketch) drawCorners() {
	for cell, char := range s.All() {
		from := kit.FromEdges(cell, s.Size())
		switch steps := from.X + from.Y; {
		case char == wallChar:
		case steps <= cornerReach:
			s.Set(cell, floorChar)
		case steps == cornerReach+1:
			s.Set(cell, brickChar)
		}
	}
	for seat, start := range s.images(kit.XY(1, 1)) {
		s.Set(start, startChars[seat])
	}
}
