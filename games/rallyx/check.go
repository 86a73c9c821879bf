package rallyx

import (
	"slices"

	"arcade/engine/grid"
	"arcade/games/internal/kit"
	"arcade/maps"
)

// startGap is the fewest steps between the starts of a car and its hunter.
const startGap = 4

// checker judges one map.
type checker struct {
	course
	kit.Checker
}

// checkMap returns all that would spoil a race on a map, in either mode.
func checkMap(m *maps.Map) []maps.Fault {
	c := checker{newCourse(m), kit.NewChecker(m, legend)}
	c.checkEdge()
	c.FindOne(playerChar, "start for the solo player")
	for t := range team(teamCount) {
		c.checkCount(pitChars[t], "starts in pit "+string(pitChars[t]), teamSize, teamSize)
		c.checkApart(pitChars[t], pitChars[t.prey()])
	}
	c.checkCount(garageChar, "garages for the chasers", 1, mostChasers)
	c.checkApart(garageChar, playerChar)
	roadCells := len(kit.Find(m, roadChars))
	if roadCells < teamFlags {
		c.Fault(grid.Point{}, "there are %d cells of plain road; the flags need %d", roadCells, teamFlags)
	}
	if c.checkJoined(c.open, "this road is cut off from the rest, so a flag or car on it is unreachable") {
		besideGarages := func(p grid.Point) bool { return c.open(p) && m.Rows[p.Y][p.X] != garageChar }
		c.checkJoined(besideGarages, "a chaser parked in its garage would cut this road off")
	}
	return c.Faults
}

func (c *checker) checkEdge() {
	for cell := range c.ground.All() {
		onEdge := cell.X == 0 || cell.Y == 0 || cell.X == c.size.X-1 || cell.Y == c.size.Y-1
		if onEdge && c.open(cell) {
			c.Fault(cell, "the road runs off the edge; close it with %q", wallChar)
		}
	}
}

func (c *checker) checkCount(char byte, name string, least, most int) {
	cells := c.Find(char)
	if len(cells) < least {
		c.Fault(grid.Point{}, "there are %d %s; mark %d with %q", len(cells), name, least, char)
	}
	for _, extra := range cells[min(most, len(cells)):] {
		c.Fault(extra, "too many %s; the limit is %d", name, most)
	}
}

func (c *checker) checkApart(hunter, prey byte) {
	starts := c.Find(prey)
	starts = starts[:min(len(starts), teamSize)] // any more are reported as too many
	for _, cell := range c.Find(hunter) {
		if anyWithin(starts, cell, startGap-1) {
			c.Fault(cell, "%q must start at least %d cells from its prey %q", hunter, startGap, prey)
		}
	}
}

// checkJoined reports each stretch of road that is cut off from the largest.
func (c *checker) checkJoined(open func(grid.Point) bool, message string) (joined bool) {
	var stretches []grid.Point
	largest, most := 0, 0
	field, seen := grid.NewField(c.size), grid.New[bool](c.size)
	for cell, done := range seen.All() {
		if done || !open(cell) {
			continue
		}
		field.Spread(open, grid.Unreached, cell)
		for _, reached := range field.Reached() {
			seen.Set(reached, true)
		}
		cells := len(field.Reached())
		if cells > most {
			largest, most = len(stretches), cells
		}
		stretches = append(stretches, cell)
	}
	for i, cell := range stretches {
		if i != largest {
			c.Fault(cell, "%s", message)
		}
	}
	return len(stretches) <= 1
}

// anyWithin reports whether any of the cells is at most so many steps from
// another, ignoring walls.
func anyWithin(cells []grid.Point, of grid.Point, steps int) bool {
	return slices.ContainsFunc(cells, func(cell grid.Point) bool { return cell.Manhattan(of) <= steps })
}
