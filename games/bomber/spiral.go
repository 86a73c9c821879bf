package bomber

import (
	"cmp"

	"arcade/engine"
	"arcade/engine/grid"
)

const (
	suddenDeathAt = 90 * engine.Second
	shadowTicks   = engine.Second // a block's shadow shows this long before it lands
)

// spiral is the order in which blocks fall in sudden death: clockwise and
// inward from the top left, paced so that the last lands as the round ends.
type spiral struct {
	cells   []grid.Point
	landsAt grid.Grid[int32] // in ticks of play
	fallen  int
}

func newSpiral(a *arena) spiral {
	s := spiral{landsAt: grid.New[int32](a.size)}
	cell, dir := grid.Point{X: -1}, grid.Right
	// Each side is one shorter than the last that ran the same way.
	for side, next := a.size.X, a.size.Y-1; side > 0; side, next = next, side-1 {
		for range side {
			cell = cell.Step(dir)
			if a.isSoft(cell) {
				s.cells = append(s.cells, cell)
			}
		}
		dir = dir.TurnRight()
	}
	for i, cell := range s.cells {
		s.landsAt.Set(cell, int32(suddenDeathAt+(i+1)*(roundTicks-suddenDeathAt)/len(s.cells)))
	}
	return s
}

// blockIn returns the ticks until a block lands on a cell, if one ever will.
func (g *game) blockIn(cell grid.Point) int {
	return int(cmp.Or(g.spiral.landsAt.At(cell), never)) - g.played
}

// dropBlocks lands the blocks that are due. No shield stops one.
func (g *game) dropBlocks(cues *engine.Cues) {
	if g.played == suddenDeathAt-shadowTicks {
		cues.Play(soundHurry)
	}
	s := &g.spiral
	before := s.fallen
	for ; s.fallen < len(s.cells) && g.blockIn(s.cells[s.fallen]) <= 0; s.fallen++ {
		g.build(s.cells[s.fallen], block)
		g.items.Set(s.cells[s.fallen], noItem)
	}
	if s.fallen == before {
		return
	}
	cues.Play(soundBlock)
	g.removeBombs(func(b *bomb) bool { return !g.isSoft(b.cell) })
	for p := range g.living() {
		if !g.isSoft(p.cell()) {
			g.kill(p, killer{seat: nobody, name: "A FALLING BLOCK"}, cues)
		}
	}
}
