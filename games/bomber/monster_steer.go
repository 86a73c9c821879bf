package bomber

import (
	"math/rand/v2"
	"slices"

	"arcade/engine"
	"arcade/engine/grid"
)

// How far monsters notice things, in cells.
const (
	boarSight  = 7
	hareSight  = 3
	toadSmell  = 4
	ghostSense = 8
	crabSense  = 5
	slimeSense = 4 // on hard only
)

const (
	pawTicks      = 42                // a boar gives warning before it charges
	dazedTicks    = 2 * engine.Second // and stands after it has run into something
	digestTicks   = 6 * engine.Second
	tooHotToTaste = 50 // a toad leaves alone a bomb with less fuse than this
)

// steer returns the way on for a monster at the centre of a cell, or None to stand.
func (g *game) steer(m *monster, cues *engine.Cues) grid.Dir {
	swept := g.sweep(m)
	if swept != grid.None {
		return swept
	}
	switch m.kind {
	case boar:
		return g.steerBoar(m, cues)
	case hare:
		return g.steerHare(m)
	case toad:
		return g.steerToad(m, cues)
	case ghost:
		if g.rng.IntN(2) == 0 {
			return g.chase(m, ghostSense)
		}
	case crab:
		if m.roused {
			return g.chase(m, crabSense)
		}
	case hunter:
		return g.chase(m, grid.Unreached)
	case slime:
		if g.difficulty == engine.Hard {
			return g.chase(m, slimeSense)
		}
	}
	return g.roam(m)
}

func (g *game) roam(m *monster) grid.Dir {
	return wander(g.rng, m.Dir, func(dir grid.Dir) bool { return g.admits(m, m.cell().Step(dir)) })
}

// wander returns one of the ways that are open, by chance. Straight on is
// likeliest, and back is the last resort.
func wander(rng *rand.Rand, heading grid.Dir, open func(grid.Dir) bool) grid.Dir {
	way, count := grid.None, 0
	for _, dir := range [...]grid.Dir{heading, heading, heading.TurnLeft(), heading.TurnRight()} {
		if !open(dir) {
			continue
		}
		count++
		if rng.IntN(count) == 0 {
			way = dir
		}
	}
	if way == grid.None && open(heading.Opposite()) {
		return heading.Opposite()
	}
	return way
}

// chase takes the shortest path to a player who is within some steps.
func (g *game) chase(m *monster, steps int) grid.Dir {
	p := g.prey(m.cell())
	if p == nil {
		return g.roam(m)
	}
	return g.headFor(m, p.cell(), steps)
}

// headFor takes the shortest path to a cell, or roams if it is more than some steps long.
func (g *game) headFor(m *monster, goal grid.Point, steps int) grid.Dir {
	g.field.Spread(func(cell grid.Point) bool { return g.admits(m, cell) }, steps-1, goal)
	dir := g.field.Downhill(m.cell())
	if dir == grid.None || !g.admits(m, m.cell().Step(dir)) {
		return g.roam(m)
	}
	return dir
}

// sees reports whether only floor lies between two cells in a row or column,
// at most some cells apart.
func (g *game) sees(from, to grid.Point, sight int) bool {
	return from != to && g.covers(charge{cell: from, reach: sight}, to)
}

// steerBoar charges at a player in sight, straight on until it hits something.
func (g *game) steerBoar(m *monster, cues *engine.Cues) grid.Dir {
	here := m.cell()
	if m.roused {
		if g.admits(m, here.Step(m.Dir)) {
			return m.Dir
		}
		m.roused, m.restUntil = false, g.tick+dazedTicks
		return grid.None
	}
	for p := range g.living() {
		if g.invincible(p) || !g.sees(here, p.cell(), boarSight) {
			continue
		}
		dir := toward(m.Pos, p.cell().Center())
		if g.admits(m, here.Step(dir)) {
			m.roused, m.Dir, m.restUntil = true, dir, g.tick+g.slowed(pawTicks)
			cues.Play(soundSnort)
			return grid.None
		}
	}
	return g.roam(m)
}

// steerHare bolts when it sees a bomb, and never goes toward one.
func (g *game) steerHare(m *monster) grid.Dir {
	here := m.cell()
	var feared dirSet
	for _, b := range g.bombs {
		if g.sees(here, b.cell, hareSight) {
			feared |= only(toward(m.Pos, b.cell.Center()))
		}
	}
	m.roused = feared != 0
	return wander(g.rng, m.Dir, func(dir grid.Dir) bool {
		return feared&only(dir) == 0 && g.admits(m, here.Step(dir))
	})
}

// steerToad goes for a fresh bomb, swallows it, and sleeps it off.
func (g *game) steerToad(m *monster, cues *engine.Cues) grid.Dir {
	here := m.cell()
	m.roused = false
	tasty := slices.IndexFunc(g.bombs, func(b bomb) bool {
		return b.due-g.tick >= tooHotToTaste && b.cell.Manhattan(here) <= toadSmell
	})
	switch {
	case tasty < 0:
		return g.roam(m)
	case g.bombs[tasty].cell != here:
		return g.headFor(m, g.bombs[tasty].cell, toadSmell)
	}
	g.removeBombs(func(b *bomb) bool { return b.cell == here })
	m.roused, m.restUntil = true, g.tick+digestTicks
	cues.Play(soundGulp)
	return grid.None
}
