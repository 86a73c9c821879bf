package pacman

import (
	stdmaps "maps"
	"slices"

	"arcade/engine/grid"
	"arcade/games/internal/kit"
	"arcade/maps"
)

// minHeadStart is the least number of steps from the player's start to a porch.
const minHeadStart = 4

// checker judges one map.
type checker struct {
	layout
	kit.Checker
}

// checkMap returns all that would spoil a game on a map.
func checkMap(m *maps.Map) []maps.Fault {
	c := checker{readLayout(m), kit.NewChecker(m, string(slices.Sorted(stdmaps.Keys(legend))))}
	start, hasStart := c.FindOne(startChar, "start for the player")
	if len(c.Find(fruitChar)) > 0 { // with none, the game chooses
		c.FindOne(fruitChar, "place for the fruit")
	}
	if c.dots == 0 {
		c.Fault(grid.Point{}, "there is nothing to eat; mark dots with %q", dotChar)
	}
	c.checkHouse()
	if hasStart {
		reach := grid.NewField(c.size)
		reach.Spread(c.open, grid.Unreached, start)
		c.checkTunnels(reach)
		c.checkPorch(reach, start)
		c.checkReachable(reach)
	}
	return c.Faults
}

// checkHouse wants a house of any shape, with a wall all round and a door in it.
func (c *checker) checkHouse() {
	var house []grid.Point
	for cell, made := range c.tiles.All() {
		if made == indoors {
			house = append(house, cell)
		}
	}
	doors := c.Find(doorChar)
	if len(house) == 0 {
		c.Fault(grid.Point{}, "there is no ghost house; fill a walled room with %q", houseChar)
		return
	}
	if i := slices.IndexFunc(house, c.onEdge); i >= 0 {
		c.Fault(house[i], "the ghost house touches the edge of the map; it needs a wall all round")
	}
	for cell := range c.tiles.All() {
		if c.isGap(cell) {
			c.Fault(cell, "a gap in the ghost house; fill it with %q or %q", wallChar, houseChar)
		}
	}
	if len(doors) == 0 {
		c.Fault(house[0], "the ghost house has no door; put %q in one of its walls", doorChar)
	}
	for _, cell := range doors {
		c.checkDoor(cell)
	}
}

// sideOfHouse returns the direction in which the house lies next to a cell, or None.
func (c *checker) sideOfHouse(cell grid.Point) grid.Dir {
	for _, d := range grid.Dirs() {
		if c.tiles.At(cell.Step(d)) == indoors {
			return d
		}
	}
	return grid.None
}

func (c *checker) isGap(cell grid.Point) bool {
	return c.open(cell) && c.sideOfHouse(cell) != grid.None
}

// checkDoor wants the house behind a door and a corridor in front. It blames the
// door only where no cell beside it is at fault.
func (c *checker) checkDoor(cell grid.Point) {
	if c.wayOut(cell) != grid.None {
		return
	}
	if in := c.sideOfHouse(cell); in != grid.None {
		front := cell.Step(in.Opposite())
		if !front.In(c.size) || c.tiles.At(front) != wall {
			c.Fault(cell, "this door leads to no corridor")
		} else if c.known(front) {
			c.Fault(front, "this wall blocks the door of the ghost house; make it a corridor")
		}
		return
	}
	for _, in := range grid.Dirs() {
		behind := cell.Step(in)
		meantAsHouse := c.open(cell.Step(in.Opposite())) && c.sideOfHouse(behind) != grid.None
		switch {
		case !meantAsHouse:
		case c.open(behind) || !c.known(behind):
			return // has a fault of its own
		case c.tiles.At(behind) == wall:
			c.Fault(behind, "this wall stands between the ghost house and its door; make it %q", houseChar)
			return
		}
	}
	c.Fault(cell, "a door must be in a wall of the ghost house, with %q behind it", houseChar)
}

// known reports whether a cell holds a character of the legend.
func (c *checker) known(cell grid.Point) bool {
	_, ok := legend[rune(c.Map.Rows[cell.Y][cell.X])]
	return ok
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
		porch := cell.Step(c.wayOut(cell))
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
