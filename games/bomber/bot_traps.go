package bomber

// The bounds of the hard bot's search, in steps.
const (
	threatRange = 7 // rivals further off are neither feared nor attacked
	prowlSteps  = 2 // how far a rival may walk before dropping the feared bomb
	roomSteps   = 8 // the shelters this near are a player's room
)

// near returns the player in a seat if that is a living rival close by.
func (b *planner) near(seat int) (*player, bool) {
	p := &b.g.players[seat]
	return p, p != b.me && p.alive && p.cell().Manhattan(b.me.cell()) <= threatRange
}

// countTraps assumes the worst of the rivals: it tries every bomb that one
// could soon drop, and marks down each move which that bomb would make fatal.
func (b *planner) countTraps(moves []move) {
	g := b.g
	for seat := range g.players {
		rival, ok := b.near(seat)
		if !ok || g.bombsLeft(rival) == 0 {
			continue
		}
		b.prowl.Spread(g.open, prowlSteps, rival.cell())
		for _, cell := range b.prowl.Reached() {
			if !g.mined.At(cell) {
				// The rival may already be at the edge of its cell.
				delay := max(b.prowl.At(cell)-1, 0) * rival.gear.stride
				b.tryTrap(moves, rival.newBomb(cell, g.tick+1+delay))
			}
		}
	}
}

func (b *planner) tryTrap(moves []move, feared bomb) {
	b.forecast.predict(b.me, b.g.tick, b.seen, feared)
	for i := range moves {
		if m := &moves[i]; m.lifetime > lastStep {
			if b.search.run(&b.forecast, b.me.cell(), m.dir, firstShelter); !b.search.survives() {
				m.traps++
				m.score -= trapCost
			}
		}
	}
}

// corners reports whether a bomb would doom a rival, or take away much of the
// room that one has.
func (b *planner) corners(mine bomb) bool {
	for seat := range b.g.players {
		rival, ok := b.near(seat)
		if !ok {
			continue
		}
		lifeBefore, roomBefore := b.outlookOf(rival)
		life, room := b.outlookOf(rival, mine)
		if life < lifeBefore || room*tuneA < roomBefore*tuneB {
			return true
		}
	}
	return false
}

var tuneA, tuneB = 2, 1

// outlookOf returns the steps that a rival can live and the room it has, if it
// takes a stride to react.
func (b *planner) outlookOf(rival *player, more ...bomb) (lifetime, room int) {
	b.forecast.predict(rival, b.g.tick+rival.gear.stride, b.seen, more...)
	b.search.runFree(&b.forecast, rival.cell())
	return b.search.lifetime(), b.search.shelters(roomSteps)
}
