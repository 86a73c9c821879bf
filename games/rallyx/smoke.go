package rallyx

import (
	"slices"

	"arcade/engine"
	"arcade/engine/grid"
)

const (
	screenPuffs = 3
	puffTicks   = 2 * engine.Second
	smokeCost   = engine.Second // of fuel
	spinTicks   = 3 * engine.Second / 2
)

// puff is one cell of smoke.
type puff struct {
	cell grid.Point
	team team // that laid it
	seat int  // of the car that did
	left int  // ticks
}

// startSmoke begins a smoke screen, if the car can lay one. The first puff
// falls at once, and the others on the next cells that the car leaves.
func (r *race) startSmoke(c *car) bool {
	if c.fuel == 0 || c.puffsOwed > 0 {
		return false
	}
	c.fuel, c.puffsOwed = max(c.fuel-smokeCost, 0), screenPuffs
	here := c.Pos.Cell()
	if c.behind == here.Step(c.Dir) {
		// It has reversed, so the cell that it left last now lies ahead.
		c.behind = here.Step(c.Dir.Opposite())
		if !r.open(c.behind) {
			c.behind = here
		}
	}
	r.layPuff(c)
	return true
}

// layPuff drops a puff behind a car, if it owes one.
func (r *race) layPuff(c *car) {
	if c.puffsOwed == 0 {
		return
	}
	c.puffsOwed--
	i := r.puffAt(c.behind, c.team)
	if i >= 0 {
		r.puffs[i].left = puffTicks
	} else {
		r.puffs = append(r.puffs, puff{c.behind, c.team, c.seat, puffTicks})
	}
}

// puffAt returns the index of a team's puff on a cell, or -1.
func (r *race) puffAt(cell grid.Point, t team) int {
	return slices.IndexFunc(r.puffs, func(p puff) bool { return p.cell == cell && p.team == t })
}

// driftSmoke spins each car that is in its prey's smoke, and ages the puffs.
func (r *race) driftSmoke(cues *engine.Cues) {
	for i := range r.cars {
		c := &r.cars[i]
		in := r.puffAt(c.Pos.Cell(), c.team.prey())
		if c.wrecked || c.dazed || in < 0 {
			continue
		}
		r.cars[r.puffs[in].seat].log.spins++
		c.spin, c.dazed, c.veer = spinTicks, true, 0
		r.playNear(c.Pos, soundSpin, cues)
	}
	for i := range r.puffs {
		r.puffs[i].left--
	}
	r.puffs = slices.DeleteFunc(r.puffs, func(p puff) bool { return p.left == 0 })
}

// spinOn runs a tick of a spin, which ends facing the way that the car came.
func (c *car) spinOn() {
	c.spin--
	if c.spin == 0 {
		c.Dir, c.recoiling = c.Dir.Opposite(), true
	}
}
