package bomber

import (
	"arcade/engine"
	"arcade/engine/grid"
)

const (
	curseTicks   = 10 * engine.Second
	handOnTicks  = engine.Second // before a curse can move again, or it would bounce straight back
	leakTicks    = engine.Second // between the bombs that fall from a leaky player
	cursedStride = 23
)

// curse is what a skull does to whoever has it.
type curse uint8

const (
	noCurse curse = iota
	slow
	reversed
	noBombs
	leaky
)

var curseNames = [...]string{slow: "SLOW", reversed: "REVERSED", noBombs: "NO BOMBS", leaky: "LEAKY"}

// stride returns the ticks that a player takes to walk a cell.
func (p *player) stride() int {
	if p.curse == slow {
		return cursedStride
	}
	return p.gear.stride
}

// reverse swaps each arrow of an input for its opposite.
func reverse(in engine.Input) engine.Input {
	in.Press, in.Hold, in.AlsoHold = in.Press.Opposite(), in.Hold.Opposite(), in.AlsoHold.Opposite()
	return in
}

func (g *game) curse(p *player, c curse, until int, cues *engine.Cues) {
	p.curse, p.cursedAt, p.cursedUntil = c, g.tick, until
	cues.Play(soundCurse)
}

// workCurses lets each curse act, wear off, or pass to whoever its bearer touches.
func (g *game) workCurses(cues *engine.Cues) {
	for p := range g.living() {
		if g.tick >= p.cursedUntil {
			p.curse = noCurse
		}
		age := g.tick - p.cursedAt
		if p.curse == noCurse || age < handOnTicks {
			continue
		}
		if p.curse == leaky && age%leakTicks == 0 && g.canLay(p) {
			g.dropBomb(p, cues)
		}
		for other := range g.living() {
			if other.curse == noCurse && grid.Point(p.pos).Manhattan(grid.Point(other.pos)) < touchReach {
				g.curse(other, p.curse, p.cursedUntil, cues)
				p.curse = noCurse
				p.tally.cursesPassed++
				break
			}
		}
	}
}
