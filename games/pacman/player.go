package pacman

import (
	"arcade/engine"
	"arcade/engine/grid"
)

// player is Pac-Man. Unlike a ghost he can turn anywhere in a cell, and so is
// not always on a corridor's centre line.
type player struct {
	pos    grid.Pos
	dir    grid.Dir
	wish   grid.Dir // pressed and not yet taken
	held   grid.Dir // the key that was down on the last tick
	stall  int      // ticks that he stands still to swallow
	stride int      // distance since the last turn, which also works the mouth
	shield int      // ticks for which ghosts can't catch him
	absent bool     // his seat is vacant
}

// newPlayer returns a player on his mark. The second mirrors the first.
func newPlayer(seat int, z *maze) player {
	return player{pos: z.onSide(seat, z.start).Center(), dir: [mostSeats]grid.Dir{grid.Left, grid.Right}[seat]}
}

// listen notes the newest direction asked for.
func (p *player) listen(in engine.Input) {
	switch {
	case in.Press != grid.None:
		p.wish = in.Press
	case in.Hold != p.held && p.wish == grid.None:
		p.wish = in.Hold
	}
	p.held = in.Hold
}

// steer turns as wished if the maze allows. A held key takes every turning
// that it can, and at a wall a second held key will do.
func (p *player) steer(z *maze, in engine.Input) {
	if p.tryTurn(z, p.wish) {
		p.wish = grid.None
	}
	// Waiting for a cell keeps a held key from undoing the turn just made.
	if p.wish == grid.None && p.stride > grid.Unit && in.Hold != p.dir.Opposite() {
		p.tryTurn(z, in.Hold)
	}
	if p.stopped(z) && !p.tryTurn(z, in.Hold) {
		p.tryTurn(z, in.AlsoHold)
	}
}

func (p *player) tryTurn(z *maze, d grid.Dir) bool {
	reverses := d == p.dir.Opposite() && !p.pos.Centered()
	if !reverses && !z.leads(p.pos.Cell(), d) {
		return false
	}
	if d != p.dir {
		p.dir, p.stride = d, 0
	}
	return true
}

func (p *player) stopped(z *maze) bool { return p.pos.Centered() && !z.leads(p.pos.Cell(), p.dir) }

// move goes less than a cell ahead. After a turn made off centre he also slides
// sideways onto the new corridor's line at full speed, which cuts the corner.
func (p *player) move(z *maze, distance int) {
	cell := p.pos.Cell()
	to := approach(p.pos, cell.Center(), distance)
	if z.leads(cell, p.dir) {
		ahead := p.pos.Move(p.dir, distance)
		if p.dir.Horizontal() {
			to.X = ahead.X
		} else {
			to.Y = ahead.Y
		}
	}
	if to != p.pos {
		p.pos = to.Wrap(z.size)
		p.stride += distance
	}
}

// approach moves each coordinate up to a distance toward a goal.
func approach(from, goal grid.Pos, distance int) grid.Pos {
	return grid.Pos{
		X: min(max(goal.X, from.X-distance), from.X+distance),
		Y: min(max(goal.Y, from.Y-distance), from.Y+distance),
	}
}
