package rallyx

import (
	"math/rand/v2"

	"arcade/engine"
	"arcade/engine/grid"
)

// mirrorRange is how many cells straight back the easy bot looks for a hunter.
const mirrorRange = 5

// easyBot drives at its nearest prey as the crow flies, or in solo at the
// nearest flag. It knows no paths and never turns back by choice.
type easyBot struct {
	*race
	manner
	seat int
	rng  *rand.Rand
}

// nextTurn returns the cell whose centre a seat's car will leave in the coming
// tick, if any. That is the last moment to choose, so the only one to think.
func (r *race) nextTurn(seat int) (at grid.Point, now bool) {
	c := &r.cars[seat]
	if r.Phase != racing || c.wrecked || c.spin > 0 || !c.Pos.Centered() && c.ToCenter() >= c.speed() {
		return at, false
	}
	return c.Pos.Cell(), true
}

// Think implements [engine.Bot].
func (b *easyBot) Think() engine.Input {
	at, now := b.nextTurn(b.seat)
	if !now {
		return engine.Input{}
	}
	return engine.Input{Press: b.choose(at), Action: b.tailed(at) || b.panics(&b.cars[b.seat], b.nerves)}
}

// choose takes the exit nearest the target. A team's three cars favour ahead,
// left and right: in a tie, and now and then regardless, which spreads them out.
func (b *easyBot) choose(at grid.Point) grid.Dir {
	const whimOdds, anyExit = 5, 100
	c := &b.cars[b.seat]
	favorite := onward(c.Dir)[c.slot]
	target, found := b.target(at)
	whim := !found || b.rng.IntN(whimOdds) == 0
	return b.cheapestWayOn(at, c.Dir, func(d grid.Dir) int {
		cost := 2 * at.Step(d).Manhattan(target)
		switch {
		case whim && !b.hasPrey(c.team):
			return b.rng.IntN(anyExit) // flags stand still, so only chance leads out of a loop
		case whim:
			cost = 0
		}
		if d == favorite {
			cost--
		}
		return cost
	})
}

func (b *easyBot) target(at grid.Point) (target grid.Point, found bool) {
	consider := func(cell grid.Point) {
		if !found || at.Manhattan(cell) < at.Manhattan(target) {
			target, found = cell, true
		}
	}
	for i := range b.cars {
		other := &b.cars[i]
		if other.team == b.cars[b.seat].team.prey() && !other.wrecked {
			consider(other.Pos.Cell())
		}
	}
	if !found || b.flagRange > 0 {
		for _, f := range b.flags {
			consider(f.cell)
		}
	}
	return target, found
}

// tailed reports whether a hunter is close and straight behind, with no wall
// between.
func (b *easyBot) tailed(at grid.Point) bool {
	c := &b.cars[b.seat]
	return b.inLine(at, c.Dir.Opposite(), mirrorRange, func(cell grid.Point) bool { return b.teamOn(cell, c.team.hunter()) })
}
