package bomber

import (
	"fmt"

	"arcade/engine/grid"
	"arcade/games/internal/kit"
	"arcade/maps"
)

// checkMap returns all that would spoil a game on a map.
func checkMap(m *maps.Map) []maps.Fault {
	c, a := kit.NewChecker(m, legend), newArena(m)
	for cell, t := range a.plan.All() {
		if t != wall && a.onEdge(cell) {
			c.Fault(cell, "a gap in the border; the edge must be all %q", wallChar)
		}
	}

	for _, char := range []byte(holeChars) {
		holes := c.Find(char)
		if len(holes) == 1 {
			c.Fault(holes[0], "this warp hole leads nowhere; mark its twin with %q too", char)
		}
		for _, extra := range holes[min(len(holes), 2):] {
			c.Fault(extra, "a third warp hole %q; each letter marks one pair", char)
		}
	}

	var starts []grid.Point
	for seat := range seats {
		if start, ok := c.FindOne(startChars[seat], fmt.Sprintf("start for player %d", seat+1)); ok {
			starts = append(starts, start)
		}
	}
	if len(starts) == 0 {
		return c.Faults
	}

	field := grid.NewField(a.size)
	for _, start := range starts {
		if !a.hasShelter(start, field) {
			c.Fault(start, "this start has no escape from a first bomb; clear a path round a corner from it")
		}
	}
	a.spreadThroughHoles(field, starts[0])
	for _, start := range starts {
		if field.At(start) == grid.Unreached {
			c.Fault(start, "walls cut this start off from start %c", m.Rows[starts[0].Y][starts[0].X])
		}
	}
	return c.Faults
}

// spreadThroughHoles makes a field reach all that can be dug or warped to from a cell.
func (a *arena) spreadThroughHoles(field *grid.Field, from grid.Point) {
	sources := []grid.Point{from}
	for known := 0; known < len(sources); {
		known = len(sources)
		field.Spread(a.isSoft, grid.Unreached, sources...)
		for _, hole := range a.holes {
			if field.At(hole) != grid.Unreached && field.At(a.beyond(hole)) == grid.Unreached {
				sources = append(sources, a.beyond(hole))
			}
		}
	}
}
