package rallyx

import (
	"strings"

	"arcade/engine/grid"
	"arcade/games/internal/kit"
	"arcade/maps"
)

// The characters of a map.
const (
	wallChar   = '#'
	treesChar  = 'T'
	waterChar  = '~'
	roadChars  = " ."
	pitChars   = "123" // the three starts of each team
	playerChar = 'P'
	garageChar = 'C'
	legend     = string(wallChar) + string(treesChar) + string(waterChar) + roadChars +
		pitChars + string(playerChar) + string(garageChar)
)

// terrain is what a cell is made of. Trees and water are walls in all but looks.
type terrain uint8

const (
	wall terrain = iota
	trees
	water
	road
	rock // lies on the road: a car can drive into it, once
)

// course is the maze.
type course struct {
	name    string
	size    grid.Point
	ground  grid.Grid[terrain]
	scenery *scenery

	roadCells []grid.Point // plain road: those in use this stage, then the free ones
	pits      [teamCount][]grid.Point
	soloStart []grid.Point // a checked map has exactly one
	garages   []grid.Point
}

// newTour returns the courses that the stages are run on in turn.
func newTour(sources []*maps.Map) (tour []course) {
	for _, m := range sources {
		c := newCourse(m)
		c.name, c.scenery = strings.ToUpper(m.Name), newScenery(c.ground, themeOf(m))
		c.roadCells = kit.Find(m, roadChars)
		c.soloStart, c.garages = kit.Find(m, string(playerChar)), kit.Find(m, string(garageChar))
		for i := range c.pits {
			c.pits[i] = kit.Find(m, string(pitChars[i]))
		}
		tour = append(tour, c)
	}
	return tour
}

// newCourse returns a map's ground alone.
func newCourse(m *maps.Map) course {
	c := course{size: kit.MapSize(m), ground: grid.New[terrain](kit.MapSize(m))}
	for cell := range c.ground.All() {
		switch m.Rows[cell.Y][cell.X] {
		case wallChar:
			c.ground.Set(cell, wall)
		case treesChar:
			c.ground.Set(cell, trees)
		case waterChar:
			c.ground.Set(cell, water)
		default:
			c.ground.Set(cell, road)
		}
	}
	return c
}

// open reports whether a car can enter a cell.
func (c *course) open(cell grid.Point) bool { return c.ground.At(cell) >= road }

// clear reports whether a car can enter a cell and live.
func (c *course) clear(cell grid.Point) bool { return c.ground.At(cell) == road }

// longestRun returns the direction with the most road straight ahead of a cell.
func (c *course) longestRun(from grid.Point) grid.Dir {
	best, longest := grid.Up, 0
	for _, d := range grid.Dirs() {
		run := 0
		for cell := from.Step(d); c.open(cell); cell = cell.Step(d) {
			run++
		}
		if run > longest {
			best, longest = d, run
		}
	}
	return best
}

// startOn returns the place of a car that starts on a cell.
func (c *course) startOn(cell grid.Point) grid.Mover {
	return grid.Mover{Pos: cell.Center(), Dir: c.longestRun(cell)}
}

// inLine reports whether something is found within some steps straight on from
// a cell, with no wall between.
func (c *course) inLine(cell grid.Point, d grid.Dir, steps int, found func(grid.Point) bool) bool {
	for range steps {
		cell = cell.Step(d)
		if !c.open(cell) {
			return false
		}
		if found(cell) {
			return true
		}
	}
	return false
}

// onward returns the ways on from a cell that are not back.
func onward(heading grid.Dir) [3]grid.Dir {
	return [...]grid.Dir{heading, heading.TurnLeft(), heading.TurnRight()}
}

// cheapestWayOn returns the clear exit of a cell, other than back, with the
// lowest cost. It turns back only in a dead end.
func (c *course) cheapestWayOn(at grid.Point, heading grid.Dir, cost func(grid.Dir) int) grid.Dir {
	best, lowest := heading.Opposite(), 0
	for _, d := range onward(heading) {
		if !c.clear(at.Step(d)) {
			continue
		}
		price := cost(d)
		if best == heading.Opposite() || price < lowest {
			best, lowest = d, price
		}
	}
	return best
}
