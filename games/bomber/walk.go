package bomber

import (
	"arcade/engine"
	"arcade/engine/grid"
)

// cornerHelp is how far a walker must lean into a cell to be helped round its corner.
const cornerHelp = grid.Unit / 4

// walk moves a player for one tick. A step never runs past a cell's centre, so
// each cell takes a whole number of ticks and no turning is missed.
func (g *game) walk(p *player, in engine.Input, cues *engine.Cues) {
	p.legs.listen(in)
	w := walker{g, p, cues}
	var dir grid.Dir
	switch in.Gait {
	case engine.Steps:
		dir = w.steps(in)
	case engine.Glide:
		dir = w.glide()
	default:
		dir = w.stick(in)
	}
	p.walking = dir != grid.None
	if p.walking {
		speed := (grid.Unit + p.gear.stride - 1) / p.gear.stride
		p.pos = p.pos.Move(dir, min(speed, grid.Mover{Pos: p.pos, Dir: dir}.ToCenter()))
		p.face = dir
	}
}

// open reports whether a cell can be stepped into. Nothing checks the cell that
// a walker is in, so a bomb blocks only once its occupant has stepped off.
func (g *game) open(cell grid.Point) bool { return g.isFloor(cell) && !g.mined.At(cell) }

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
		if g.open(cell.Step(want)) {
			return want
		}
	case g.open(cell.Step(want)):
		return inward
	default:
		outward := inward.Opposite()
		lean := grid.Mover{Pos: p.pos, Dir: inward}.ToCenter()
		next := cell.Step(outward)
		if lean >= cornerHelp && g.open(next) && g.open(next.Step(want)) {
			return outward
		}
	}
	return grid.None
}

// finishStep returns the way on to the next cell centre, or the way back if a
// bomb has come between. On a centre it returns None.
func (g *game) finishStep(p *player) grid.Dir {
	inward := p.toCenter()
	if p.face == inward.Opposite() && g.open(p.cell().Step(p.face)) {
		return p.face
	}
	return inward
}
