package bomber

import (
	"slices"

	"arcade/engine"
	"arcade/engine/grid"
)

const (
	flameTicks   = 30
	crumbleTicks = flameTicks
)

// flame is the fire in one cell.
type flame struct {
	until int // the first tick on which it is out
	owner int
	links dirSet // the neighbours that it joins
}

// chain counts the bombs that set each other off. It is only drawn.
type chain struct {
	bombs int
	last  grid.Point // where the latest burst
	at    int        // and when
	large grid.Point // where it grew large enough to shake the view
	grown int        // and when; zero if none has
}

// add counts a bomb that a flame has set off.
func (c *chain) add(cell grid.Point, now int) {
	const largeChain = 3
	if now > c.at+shortFuseTicks {
		c.bombs = 1 // the one that lit it
	}
	c.bombs, c.last, c.at = c.bombs+1, cell, now
	if c.bombs == largeChain {
		c.large, c.grown = cell, now
	}
}

// dirSet is a set of directions.
type dirSet uint8

const allDirs dirSet = 1<<grid.Up | 1<<grid.Left | 1<<grid.Down | 1<<grid.Right

func only(dir grid.Dir) dirSet { return 1 << dir }

func (g *game) burning(cell grid.Point) bool { return g.tick < g.flames.At(cell).until }

func (g *game) explodeBombs(cues *engine.Cues) {
	before := len(g.bombs)
	for i := range g.bombs {
		b := &g.bombs[i]
		if b.due <= g.tick {
			g.explode(b, cues)
		}
	}
	g.removeBombs(func(b *bomb) bool { return b.due <= g.tick })
	if len(g.bombs) < before {
		cues.Play(soundBlast)
	}
	for i := range g.bombs {
		b := &g.bombs[i]
		if g.burning(b.cell) {
			b.cutFuse(g.tick)
		}
	}
}

func (g *game) explode(b *bomb, cues *engine.Cues) {
	if b.owner != nobody && g.tick >= g.players[b.owner].sparedUntil {
		g.players[b.owner].tally.dodges++ // until a death says otherwise
	}
	if g.burning(b.cell) {
		g.chain.add(b.cell, g.tick)
	}
	g.ignite(b.cell, b.owner, allDirs)
	for _, dir := range grid.Dirs() {
		cell := b.cell
		for left := g.arm(b.charge, dir, g.stopsBlast); left > 0; left-- {
			cell = cell.Step(dir)
			if g.isBrick(cell) {
				g.breakBrick(cell, b.owner, cues)
			}
			links := only(dir.Opposite())
			if left > 1 {
				links |= only(dir)
			}
			if b.thru || !g.stopsBlast(cell) {
				g.ignite(cell, b.owner, links)
			}
		}
	}
}

// breakBrick starts a brick crumbling, and hurts any monster that is inside it.
func (g *game) breakBrick(cell grid.Point, owner int, cues *engine.Cues) {
	g.build(cell, rubble)
	g.brokenAt.Set(cell, g.tick)
	g.crumbling = append(g.crumbling, cell)
	if owner != nobody {
		g.players[owner].tally.bricks++
	}
	for m := range g.livingMonsters() {
		if m.cell() == cell {
			g.hitMonster(m, owner, cues)
		}
	}
}

// stopsBlast holds for a brick throughout the tick in which it falls, so the
// order of that tick's bombs makes no difference.
func (g *game) stopsBlast(cell grid.Point) bool {
	return g.isBrick(cell) || g.brokenAt.At(cell) == g.tick
}

func (g *game) ignite(cell grid.Point, owner int, links dirSet) {
	if g.burning(cell) {
		links |= g.flames.At(cell).links
	}
	g.flames.Set(cell, flame{g.tick + flameTicks, owner, links})
	if !g.rules.cooperative {
		g.items.Set(cell, noItem)
	}
}

// clearRubble turns the bricks that have finished crumbling into floor.
func (g *game) clearRubble() {
	g.crumbling = slices.DeleteFunc(g.crumbling, func(cell grid.Point) bool {
		if g.tick < g.brokenAt.At(cell)+crumbleTicks {
			return false
		}
		if g.terrain.At(cell) == rubble { // unless a block fell on it
			g.build(cell, floor)
			g.items.Set(cell, g.itemUnder(cell))
		}
		return true
	})
}
