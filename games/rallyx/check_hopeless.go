package rallyx

import (
	"arcade/games/internal/kit"
	"arcade/maps"
)

// warnMap reports a course on which the chasers can't be got round.
func warnMap(m *maps.Map) []maps.Fault {
	c, start := newCourse(m), kit.Find(m, string(playerChar))[0]
	if kit.HasLoop(c.size, c.open, start) {
		return nil
	}
	return []maps.Fault{m.FaultAt(start.X, start.Y, "the road has no loop, so every chase ends in a dead end")}
}
