package bomber

import "arcade/engine/grid"

// This file is the hard bot's cunning: the traps that it fears and sets.

// The bounds of the search, in steps.
const (
	threatRange = 7 // rivals further off are neither feared nor attacked
	bombRange   = 9 // bombs further off are not expected to cut a way out
	prowlSteps  = 2 // how far a rival may walk before springing a trap
	roomSteps   = 8 // the shelters this near are a player's room
)

const (
	trapCost       = 150 // for each way in which a rival could make a move fatal
	stalkWorth     = 60  // for a move after which a bomb would doom a rival
	crampedPercent = 80  // a bomb is of use if it leaves a rival less of its room
)

// near reports whether a player is a rival close by.
func (b *planner) near(p *player) bool {
	return b.g.isTarget(b.me, p) && p.cell().Manhattan(b.me.cell()) <= threatRange
}

// countTraps assumes the worst of the rivals: it tries what each could soon
// do, and marks down the moves which that would make fatal.
func (b *planner) countTraps(moves []move) {
	g := b.g
	atOnce := make([]bomb, 0, seats)
	for rival := range g.living() {
		if b.near(rival) && g.bombsLeft(rival) > 0 {
			b.tryBombsOf(rival, moves)
			atOnce = append(atOnce, rival.newBomb(rival.cell(), g.tick+1))
		}
	}
	if len(atOnce) > 1 {
		b.tryTrap(moves, atOnce...)
	}
	for _, waiting := range b.seen {
		if !waiting.zap || waiting.owner == b.me.seat {
			continue
		}
		for wait := range prowlSteps + 1 {
			fired := waiting
			fired.cutFuse(g.tick + 1 + wait*b.me.stride())
			b.tryTrap(moves, fired)
		}
	}
}

// tryBombsOf tries a bomb in each cell that a rival can soon reach. One who has
// two may drop the first before setting out.
func (b *planner) tryBombsOf(rival *player, moves []move) {
	g := b.g
	b.prowl.Spread(g.open, prowlSteps, rival.cell())
	for _, cell := range b.prowl.Reached() {
		// The rival may already be at the edge of its cell.
		walk := b.prowl.At(cell)
		rivalBomb := rival.newBomb(cell, g.tick+1+max(walk-1, 0)*rival.stride())
		switch {
		case g.mined.At(cell):
		case walk == prowlSteps && g.bombsLeft(rival) > 1:
			b.tryTrap(moves, rival.newBomb(rival.cell(), g.tick+1), rivalBomb)
		default:
			b.tryTrap(moves, rivalBomb)
		}
	}
}

func (b *planner) tryTrap(moves []move, rivalBombs ...bomb) {
	b.forecast.predict(b.me, b.g.tick, b.seen, rivalBombs...)
	for i := range moves {
		m := &moves[i]
		if m.survivable() {
			b.search.run(&b.forecast, b.me.cell(), m.dir, firstShelter)
			if !b.search.survives() {
				m.traps++
				m.score -= trapCost
			}
		}
	}
}

// stalk marks up the safe steps after which a bomb would doom a rival.
func (b *planner) stalk(moves []move) {
	g, me := b.g, b.me
	if g.bombsLeft(me) == 0 {
		return
	}
	for i := range moves {
		m := &moves[i]
		if m.dir != grid.None && m.lifetime > 1 && m.traps == 0 &&
			b.dooms(me.newBomb(me.cell().Step(m.dir), g.tick+me.stride())) {
			m.score += stalkWorth
		}
	}
}

// dooms reports whether a bomb would cut a rival's life short.
func (b *planner) dooms(mine bomb) bool {
	for rival := range b.g.living() {
		if !b.near(rival) || b.escapeOf(rival, firstShelter, mine).survives() {
			continue
		}
		with := b.search.lifetime()
		if with < b.escapeOf(rival, firstShelter).lifetime() {
			return true
		}
	}
	return false
}

// cramps reports whether a bomb would take away much of a rival's room.
func (b *planner) cramps(mine bomb) bool {
	for rival := range b.g.living() {
		if b.near(rival) {
			before := b.escapeOf(rival, everywhere).shelters(roomSteps)
			if 100*b.escapeOf(rival, everywhere, mine).shelters(roomSteps) < crampedPercent*before {
				return true
			}
		}
	}
	return false
}

// escapeOf searches for a rival who takes a stride to react. The result holds
// until the next search.
func (b *planner) escapeOf(rival *player, how extent, more ...bomb) *search {
	b.forecast.predict(rival, b.g.tick+rival.stride(), b.seen, more...)
	b.search.runFree(&b.forecast, rival.cell(), how)
	return &b.search
}
