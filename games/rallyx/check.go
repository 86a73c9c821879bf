package rallyx

import (
	"slices"

	"arcade/engine/grid"
	"arcade/games/internal/kit"
	"arcade/maps"
)

// startGap is the fewest steps between the starts of a car and its hunter.
const startGap = 4

// checkMap returns all that would spoil a race on a map, in either mode.
func checkMap(m *maps.Map) []maps.Fault {
	c := newCourse(m)
	_, playerFaults := kit.FindOne(m, playerChar, "start for the solo player")
	faults := slices.Concat(m.Unknown(legend), checkEdge(m, &c), playerFaults)
	for t := range team(teamCount) {
		faults = append(faults, checkCount(m, pitChars[t], "starts in pit "+string(pitChars[t]), teamSize, teamSize)...)
		faults = append(faults, checkApart(m, pitChars[t], pitChars[t.prey()])...)
	}
	faults = append(faults, checkCount(m, garageChar, "garages for the chasers", 1, mostChasers)...)
	faults = append(faults, checkApart(m, garageChar, playerChar)...)
	if spots := len(kit.Find(m, roadChars)); spots < teamFlags {
		faults = append(faults, m.FaultAt(0, 0, "there are %d cells of plain road; the flags need %d", spots, teamFlags))
	}
	if cutOff := checkJoined(m, c.open, "this road is cut off from the rest, so a flag or car on it is unreachable"); len(cutOff) > 0 {
		return append(faults, cutOff...)
	}
	besideGarages := func(p grid.Point) bool { return c.open(p) && m.Rows[p.Y][p.X] != garageChar }
	return append(faults, checkJoined(m, besideGarages, "a chaser parked in its garage would cut this road off")...)
}

func checkEdge(m *maps.Map, c *course) (faults []maps.Fault) {
	for cell := range c.ground.All() {
		onEdge := cell.X == 0 || cell.Y == 0 || cell.X == c.size.X-1 || cell.Y == c.size.Y-1
		if onEdge && c.open(cell) {
			faults = append(faults, m.FaultAt(cell.X, cell.Y, "the road runs off the edge; close it with %q", wallChar))
		}
	}
	return faults
}

func checkCount(m *maps.Map, char byte, name string, least, most int) (faults []maps.Fault) {
	cells := kit.Find(m, string(char))
	if len(cells) < least {
		return []maps.Fault{m.FaultAt(0, 0, "there are %d %s; mark %d with %q", len(cells), name, least, char)}
	}
	for _, extra := range cells[min(most, len(cells)):] {
		faults = append(faults, m.FaultAt(extra.X, extra.Y, "too many %s; the limit is %d", name, most))
	}
	return faults
}

func checkApart(m *maps.Map, hunter, prey byte) (faults []maps.Fault) {
	starts := kit.Find(m, string(prey))
	starts = starts[:min(len(starts), teamSize)] // any more are reported as too many
	for _, cell := range kit.Find(m, string(hunter)) {
		if anyWithin(starts, cell, startGap-1) {
			faults = append(faults, m.FaultAt(cell.X, cell.Y, "%q must start at least %d cells from its prey %q", hunter, startGap, prey))
		}
	}
	return faults
}

// checkJoined reports each stretch of road that is cut off from the largest.
func checkJoined(m *maps.Map, open func(grid.Point) bool, message string) (faults []maps.Fault) {
	var stretches []grid.Point
	largest, most := 0, 0
	field, seen := grid.NewField(kit.MapSize(m)), grid.New[bool](kit.MapSize(m))
	for cell, done := range seen.All() {
		if done || !open(cell) {
			continue
		}
		field.Spread(open, grid.Unreached, cell)
		for _, reached := range field.Reached() {
			seen.Set(reached, true)
		}
		if cells := len(field.Reached()); cells > most {
			largest, most = len(stretches), cells
		}
		stretches = append(stretches, cell)
	}
	for i, cell := range stretches {
		if i != largest {
			faults = append(faults, m.FaultAt(cell.X, cell.Y, "%s", message))
		}
	}
	return faults
}

// anyWithin reports whether any of the cells is at most so many steps from
// another, ignoring walls.
func anyWithin(cells []grid.Point, of grid.Point, steps int) bool {
	return slices.ContainsFunc(cells, func(cell grid.Point) bool { return cell.Manhattan(of) <= steps })
}
