package pacman

import (
	"arcade/games/internal/kit"
	"arcade/maps"
)

// warnMap reports a maze in which the ghosts can't be got round or eaten.
func warnMap(m *maps.Map) []maps.Fault {
	l, start := readLayout(m), kit.Find(m, string(startChar))[0]
	if len(kit.Find(m, string(pelletChar))) > 0 || kit.HasLoop(l.size, l.open, start) {
		return nil
	}
	return []maps.Fault{m.FaultAt(start.X, start.Y, "the maze has no loop and no power pellet, so every chase ends in a dead end")}
}
