package bomber

import (
	"math"

	"arcade/engine"
	"arcade/engine/grid"
)

const (
	fuseTicks       = 160
	remoteFuseTicks = 5 * engine.Second
	shortFuseTicks  = 10 // what a flame or the detonator leaves of a fuse
	slideTicks      = 6  // for a kicked bomb to cross a cell

	dudReach = 2
	never    = math.MaxInt32 // when a dud is due
)

type bomb struct {
	charge
	owner  int // a seat, or nobody
	laidAt int
	due    int
	remote bool

	slide   grid.Dir // the way it was kicked, while it moves
	slideAt int      // when it left the last cell
}

func (b *bomb) cutFuse(now int) { b.due = min(b.due, now+shortFuseTicks) }

// act is the action key: it fires the detonator if that is armed, and
// otherwise drops a bomb.
func (g *game) act(p *player, cues *engine.Cues) {
	switch {
	case g.detonatorArmed(p):
		for i := range g.bombs {
			b := &g.bombs[i]
			if b.owner == p.seat && b.remote {
				b.cutFuse(g.tick)
			}
		}
		p.tally.firings++
		cues.Play(soundDetonator)
	case g.canLay(p):
		b := p.newBomb(p.cell(), g.tick)
		g.lay(b)
		p.tally.bombs++
		// A newcomer's first key would otherwise be certain death.
		if b.cell == g.starts[p.seat] && !g.canHideFrom(b.charge, b.cell, g.field) {
			p.sparedUntil = b.due + flameTicks
		}
		cues.Play(soundBomb)
	}
}

func (g *game) lay(b bomb) {
	g.bombs = append(g.bombs, b)
	g.mined.Set(b.cell, true)
}

// newBomb returns the bomb that a player would lay in a cell at a tick.
func (p *player) newBomb(cell grid.Point, now int) bomb {
	b := bomb{charge: charge{cell, p.gear.reach, p.gear.pierce}, owner: p.seat, laidAt: now, due: now + fuseTicks}
	if p.gear.remote {
		b.remote, b.due = true, now+remoteFuseTicks
	}
	return b
}

func (g *game) canLay(p *player) bool { return g.bombsLeft(p) > 0 && !g.mined.At(p.cell()) }

func (g *game) bombsLeft(p *player) int {
	left := p.gear.bombs
	for i := range g.bombs {
		if g.bombs[i].owner == p.seat {
			left--
		}
	}
	return left
}

// detonatorArmed reports whether a player has remote bombs waiting and stands
// clear of them all. That lets one key both lay and fire, and keeps a double
// tap from being suicide.
func (g *game) detonatorArmed(p *player) bool {
	armed := false
	for _, b := range g.bombs {
		if b.owner == p.seat && b.remote {
			if g.covers(b.charge, p.cell()) {
				return false
			}
			armed = armed || b.due > g.tick+shortFuseTicks
		}
	}
	return armed
}

// kick sets the bomb next to a player sliding, if the player has the boot.
func (g *game) kick(p *player, dir grid.Dir, cues *engine.Cues) {
	if !g.canKick(p, dir) {
		return
	}
	for i := range g.bombs {
		b := &g.bombs[i]
		if b.cell == p.cell().Step(dir) && b.slide == grid.None {
			b.slide, b.slideAt = dir, g.tick-slideTicks
			cues.Play(soundKick)
		}
	}
}

func (g *game) canKick(p *player, dir grid.Dir) bool {
	next := p.cell().Step(dir)
	return p.gear.kick && g.mined.At(next) && g.canSlideTo(next.Step(dir))
}

func (g *game) canSlideTo(cell grid.Point) bool {
	return g.open(cell) && g.items.At(cell) == noItem && !g.occupied(cell)
}

func (g *game) slideBombs() {
	for i := range g.bombs {
		b := &g.bombs[i]
		if b.slide == grid.None || g.tick < b.slideAt+slideTicks {
			continue
		}
		next := b.cell.Step(b.slide)
		if !g.canSlideTo(next) {
			b.slide = grid.None
			continue
		}
		g.mined.Set(b.cell, false)
		g.mined.Set(next, true)
		b.cell, b.slideAt = next, g.tick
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
