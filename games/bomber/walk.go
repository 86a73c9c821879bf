package bomber

import (
	"arcade/engine"
	"arcade/engine/grid"
	"arcade/games/internal/kit"
)

// cornerHelp is how far a walker must lean into a cell to be helped round its corner.
const cornerHelp = grid.Unit / 4

// walk moves a player for one tick. A step never runs past a cell's centre, so
// each cell takes a whole number of ticks and no turning is missed.
func (g *game) walk(p *player, in engine.Input, cues *engine.Cues) {
	if p.curse == reversed {
		in = reverse(in)
	}
	p.legs.listen(in)
	w := walker{g, p, cues}
	var dir grid.Dir
	switch {
	case p.sliding:
		dir = w.slide(in)
	case !p.carried || kit.Wanted(in) != grid.None || p.legs.busy():
		dir = w.step(in)
	}
	p.walking = dir != grid.None
	speed := beltSpeed
	if p.walking {
		p.face = dir
		speed = (grid.Unit+p.stride()-1)/p.stride() + g.surfaces.At(p.cell()).push(dir)
	} else {
		dir = g.drift(p)
	}
	if dir != grid.None {
		p.pos = p.pos.Move(dir, min(speed, grid.Mover{Pos: p.pos, Dir: dir}.ToCenter()))
		g.warp(p, cues)
	}
	p.carried = !p.walking && dir != grid.None
	p.sliding = p.walking && (g.isIce(p.cell()) || p.sliding && !p.pos.Centered())
}

// open reports whether a cell can be stepped into. Nothing checks the cell that
// a walker is in, so a bomb blocks only once its occupant has stepped off.
func (g *game) open(cell grid.Point) bool { return g.isFloor(cell) && !g.mined.At(cell) }

// openTo reports whether a player can step into a cell. A rider keeps to the rim.
func (g *game) openTo(p *player, cell grid.Point) bool {
	if p.riding {
		return cell.In(g.size) && g.onEdge(cell)
	}
	return g.open(cell)
}

// toCenter returns the way to the middle of the player's own cell.
func (p *player) toCenter() grid.Dir { return toward(p.pos, p.cell().Center()) }

// route returns the way to move now in order to go in the wanted direction,
// which off the middle of a cell may be sideways, or None if there is no way.
func (g *game) route(p *player, want grid.Dir) grid.Dir {
	cell, inward := p.cell(), p.toCenter()
	switch {
	case want == grid.None || want == inward:
		return want
	case inward == grid.None || want == inward.Opposite():
		if g.openTo(p, cell.Step(want)) {
			return want
		}
	case g.openTo(p, cell.Step(want)):
		return inward
	default:
		outward := inward.Opposite()
		lean := grid.Mover{Pos: p.pos, Dir: inward}.ToCenter()
		next := cell.Step(outward)
		if lean >= cornerHelp && g.openTo(p, next) && g.openTo(p, next.Step(want)) {
			return outward
		}
	}
	return grid.None
}

// finishStep returns the way on to the next cell centre, or the way back if a
// bomb has come between. On a centre it returns None.
func (g *game) finishStep(p *player) grid.Dir {
	inward := p.toCenter()
	if p.face == inward.Opposite() && g.openTo(p, p.cell().Step(p.face)) {
		return p.face
	}
	return inward
}
