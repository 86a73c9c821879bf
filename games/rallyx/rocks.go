package rallyx

import "arcade/engine/grid"

const (
	fewestRocks = 3 // on stage 1; each stage adds one
	mostRocks   = 12
)

func (g *solo) clearRocks() {
	for _, cell := range g.rocks {
		g.ground.Set(cell, road)
	}
	g.rocks = g.rocks[:0]
}

func (g *solo) scatterRocks() {
	for range min(fewestRocks+g.level-1, mostRocks) {
		if cell, ok := g.pickRoadCell(len(g.flags)+len(g.rocks), g.suitsRock); ok {
			g.ground.Set(cell, rock)
			g.rocks = append(g.rocks, cell)
		}
	}
}

// suitsRock reports whether a rock on a cell would be fair: it leaves room
// round the start and the flags, and there is a short way round it, so that it
// can't cut the course in two.
func (g *solo) suitsRock(cell grid.Point) bool {
	const startRoom, room, longestDetour = 8, 2, 30
	if g.nearDriver(cell, startRoom) || anyWithin(g.roadCells[:len(g.flags)+len(g.rocks)], cell, room) {
		return false
	}
	detour, measured := g.pack.trail, false // the chasers measure it anew before they move
	for _, d := range grid.Dirs() {
		side := cell.Step(d)
		switch {
		case !g.clear(side):
		case !measured:
			detour.Spread(func(p grid.Point) bool { return p != cell && g.clear(p) }, longestDetour, side)
			measured = true
		case detour.At(side) == grid.Unreached:
			return false
		}
	}
	return true
}
