package pacman

import (
	stdmaps "maps"
	"slices"

	"arcade/engine/grid"
	"arcade/games/internal/kit"
	"arcade/maps"
)

const (
	minHouseWidth = 3 // a cell for each ghost that starts inside
	minHeadStart  = 4 // steps from the player's start to the porch
)

// checker judges one map.
type checker struct {
	layout
	kit.Checker
}

// checkMap returns all that would spoil a game on a map.
func checkMap(m *maps.Map) []maps.Fault {
	c := checker{readLayout(m), kit.NewChecker(m, string(slices.Sorted(stdmaps.Keys(legend))))}
	start, hasStart := c.FindOne(startChar, "start for the player")
	c.FindOne(fruitChar, "place for the fruit")
	if c.dots == 0 {
		c.Fault(grid.Point{}, "there is nothing to eat; mark dots with %q", dotChar)
	}
	c.checkHouse()
	c.checkDoor()
	if hasStart {
		reach := grid.NewField(c.size)
		reach.Spread(c.open, grid.Unreached, start)
		c.checkTunnels(reach)
		c.checkPorch(reach, start)
		c.checkReachable(reach)
	}
	return c.Faults
}

// checkHouse wants one rectangle with a wall all round.
func (c *checker) checkHouse() {
	house := c.Find(houseChar)
	if len(house) == 0 {
		c.Fault(grid.Point{}, "there is no ghost house; fill a walled rectangle with %q", houseChar)
		return
	}
	first, last := house[0], house[len(house)-1]
	size := last.Sub(first).Add(grid.Point{X: 1, Y: 1})
	astray := func(cell grid.Point) bool { return !cell.Sub(first).In(size) }
	if len(house) != size.X*size.Y || slices.ContainsFunc(house, astray) {
		c.Fault(first, "the ghost house must be one rectangle of %q", houseChar)
		return
	}
	if size.X < minHouseWidth {
		c.Fault(first, "the ghost house must be at least %d cells wide", minHouseWidth)
	}
	for y := first.Y - 1; y <= last.Y+1; y++ {
		for x := first.X - 1; x <= last.X+1; x++ {
			cell := grid.Point{X: x, Y: y}
			switch {
			case !cell.In(c.size):
				c.Fault(first, "the ghost house touches the edge of the map; it needs a wall all round")
				return
			case c.open(cell):
				c.Fault(cell, "a gap in the wall of the ghost house")
			}
		}
	}
}

// checkDoor wants one run of cells in the top wall of the house.
func (c *checker) checkDoor() {
	doors := c.Find(doorChar)
	house := c.Find(houseChar)
	if len(doors) == 0 && len(house) > 0 {
		c.Fault(house[0], "the ghost house has no door; put %q in its top wall", doorChar)
	}
	for i, cell := range doors {
		switch {
		case c.tiles.At(cell.Step(grid.Down)) != indoors:
			c.Fault(cell, "a door must be in the top wall of the ghost house")
		case !c.open(cell.Step(grid.Up)):
			c.Fault(cell, "the door is blocked; it needs a corridor above it")
		case i > 0 && doors[i-1].Step(grid.Right) != cell:
			c.Fault(cell, "a second door; the ghost house must have exactly one")
		}
	}
}

// checkTunnels wants each corridor that leaves the map to come back opposite.
func (c *checker) checkTunnels(reach *grid.Field) {
	for cell := range c.tiles.All() {
		for _, d := range grid.Dirs() {
			if !cell.Step(d).In(c.size) && reach.At(cell) != grid.Unreached && !c.leads(cell, d) {
				c.Fault(cell, "a tunnel with no other end; close it, or open the opposite edge")
				break
			}
		}
	}
}

func (c *checker) checkPorch(reach *grid.Field, start grid.Point) {
	for _, cell := range c.Find(doorChar) {
		porch := cell.Step(grid.Up)
		switch {
		case !c.open(porch): // checkDoor has said so
		case reach.At(porch) == grid.Unreached:
			c.Fault(cell, "the ghosts can't reach the player from this door")
			return
		case reach.At(porch) < minHeadStart:
			c.Fault(start, "the player must start at least %d steps from the front of the ghosts' door", minHeadStart)
			return
		}
	}
}

// checkReachable reports each pocket that holds something to eat, once.
func (c *checker) checkReachable(reach *grid.Field) {
	pocket, reported := grid.NewField(c.size), grid.New[bool](c.size)
	for cell, food := range c.food.All() {
		if food == nothing || reach.At(cell) != grid.Unreached || reported.At(cell) {
			continue
		}
		c.Fault(cell, "the player can't reach the dots here")
		pocket.Spread(c.open, grid.Unreached, cell)
		for _, p := range pocket.Reached() {
			reported.Set(p, true)
		}
	}
	for _, cell := range c.Find(fruitChar) {
		if reach.At(cell) == grid.Unreached {
			c.Fault(cell, "the player can't reach the fruit")
		}
	}
}
