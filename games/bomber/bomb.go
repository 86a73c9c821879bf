package bomber

import (
	"math"

	"arcade/engine"
	"arcade/engine/grid"
)

const (
	fuseTicks      = 160
	zapFuseTicks   = 5 * engine.Second
	shortFuseTicks = 10 // what a flame or ZAP leaves of a fuse
	slideTicks     = 6  // for a kicked bomb to cross a cell

	dudReach = 2
	never    = math.MaxInt32 // when a dud is due
)

type bomb struct {
	charge
	owner  int // a seat, or nobody
	laidAt int
	due    int
	zap    bool // its owner can fire it

	slide   grid.Dir // the way it was kicked, while it moves
	slideAt int      // when it left the last cell

	ride    int      // the ticks for which a belt has carried it past the middle of its cell; negative before that
	rideDir grid.Dir // the way that it was carried
}

func (b *bomb) cutFuse(now int) { b.due = min(b.due, now+shortFuseTicks) }

// act is the action key. It throws a bomb that is underfoot if the player has
// the glove, or else fires ZAP if that is armed, or else drops a bomb.
func (g *game) act(p *player, cues *engine.Cues) {
	switch {
	case p.gear.glove && g.mined.At(p.cell()):
		g.throw(p, cues)
	case g.zapArmed(p):
		for i := range g.bombs {
			b := &g.bombs[i]
			if b.owner == p.seat && b.zap {
				b.cutFuse(g.tick)
			}
		}
		p.tally.firings++
		cues.Play(soundZap)
	case g.canLay(p):
		g.dropBomb(p, cues)
	}
}

func (g *game) dropBomb(p *player, cues *engine.Cues) {
	b := p.newBomb(p.cell(), g.tick)
	g.lay(b)
	p.tally.bombs++
	// A newcomer's first key would otherwise be certain death.
	if b.cell == g.starts[p.seat] && !g.canHideFrom(b.charge, b.cell, g.field) {
		p.sparedUntil = b.due + flameTicks
	}
	cues.Play(soundBomb)
}

func (g *game) lay(b bomb) {
	g.bombs = append(g.bombs, b)
	g.mined.Set(b.cell, true)
}

// newBomb returns the bomb that a player would lay in a cell at a tick.
func (p *player) newBomb(cell grid.Point, now int) bomb {
	b := bomb{charge: charge{cell, p.gear.reach, p.gear.thru}, owner: p.seat, laidAt: now, due: now + fuseTicks}
	if p.gear.zap {
		b.zap, b.due = true, now+zapFuseTicks
	}
	return b
}

func (g *game) canLay(p *player) bool {
	return g.bombsLeft(p) > 0 && !g.mined.At(p.cell()) && !g.isHole(p.cell()) && p.curse != noBombs
}

func (g *game) bombsLeft(p *player) int {
	left := p.gear.bombs
	for i := range g.bombs {
		if g.bombs[i].owner == p.seat {
			left--
		}
	}
	for i := range g.flights {
		if g.flights[i].item == noItem && g.flights[i].bomb.owner == p.seat {
			left--
		}
	}
	return left
}

// zapArmed reports whether a player has ZAP bombs waiting and stands
// clear of them all. That lets one key both lay and fire, and keeps a double
// tap from being suicide.
func (g *game) zapArmed(p *player) bool {
	armed := false
	for _, b := range g.bombs {
		if b.owner == p.seat && b.zap {
			if g.covers(b.charge, p.cell()) {
				return false
			}
			armed = armed || b.due > g.tick+shortFuseTicks
		}
	}
	return armed
}

// kick sets the bomb next to a player sliding, if the player has KICK or the bomb lies on ice.
func (g *game) kick(p *player, dir grid.Dir, cues *engine.Cues) {
	if !g.canKick(p, dir) {
		return
	}
	for i := range g.bombs {
		b := &g.bombs[i]
		if b.cell == p.cell().Step(dir) && b.slide == grid.None {
			b.slide, b.slideAt = dir, g.tick-slideTicks
			p.tally.kicks++
			cues.Play(soundKick)
		}
	}
}

func (g *game) canKick(p *player, dir grid.Dir) bool {
	next := p.cell().Step(dir)
	return p.alive && (p.gear.kick || g.isIce(next)) && g.mined.At(next) && g.canSlideTo(next.Step(dir))
}

// hasRoom reports whether a bomb or an item could come to lie in a cell.
func (g *game) hasRoom(cell grid.Point) bool {
	return g.open(cell) && g.items.At(cell) == noItem && !g.isHole(cell)
}

func (g *game) canSlideTo(cell grid.Point) bool { return g.hasRoom(cell) && !g.occupied(cell) }

func (g *game) moveBomb(b *bomb, dir grid.Dir) {
	g.mined.Set(b.cell, false)
	b.cell = b.cell.Step(dir)
	g.mined.Set(b.cell, true)
}

func (g *game) slideBombs() {
	for i := range g.bombs {
		b := &g.bombs[i]
		if b.slide == grid.None || g.tick < b.slideAt+slideTicks {
			continue
		}
		if !g.canSlideTo(b.cell.Step(b.slide)) {
			b.slide = grid.None
			continue
		}
		g.moveBomb(b, b.slide)
		b.slideAt = g.tick
	}
}

// removeBombs takes away the bombs for which gone holds.
func (g *game) removeBombs(gone func(*bomb) bool) {
	kept := g.bombs[:0]
	for i := range g.bombs {
		b := &g.bombs[i]
		if gone(b) {
			g.mined.Set(b.cell, false)
		} else {
			kept = append(kept, *b)
		}
	}
	g.bombs = kept
}
