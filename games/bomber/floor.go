package bomber

import (
	"strings"

	"arcade/engine"
	"arcade/engine/grid"
)

// The characters of the floors that do something.
const (
	beltChars = "^<v>" // in the order of grid.Dirs
	iceChar   = '~'
	holeChars = "JKLM" // a map has each twice, or not at all
)

const (
	beltTicks = engine.Second / 2 // to carry something across a cell
	beltSpeed = grid.Unit / beltTicks
)

// surface is what a cell's floor does. The zero surface does nothing.
type surface struct {
	belt grid.Dir // the way that it carries
	ice  bool
	hole uint8 // the pair of warp holes that it is one of, from 1
}

func surfaceOf(char byte) surface {
	return surface{
		belt: grid.Dir(1 + strings.IndexByte(beltChars, char)),
		ice:  char == iceChar,
		hole: uint8(1 + strings.IndexByte(holeChars, char)),
	}
}

// push returns what a surface adds to the speed of someone who walks in a direction.
func (s surface) push(dir grid.Dir) int {
	switch s.belt {
	case dir:
		return beltSpeed
	case dir.Opposite():
		return -beltSpeed
	}
	return 0
}

func (a *arena) isIce(cell grid.Point) bool { return a.surfaces.At(cell).ice }

func (a *arena) isHole(cell grid.Point) bool { return a.surfaces.At(cell).hole != 0 }

func (a *arena) beltAt(cell grid.Point) grid.Dir { return a.surfaces.At(cell).belt }

// beyond returns where someone who steps into a cell ends up: at the other
// hole of its pair, unless a block has filled that, or else in the cell itself.
func (a *arena) beyond(cell grid.Point) grid.Point {
	if !a.isHole(cell) {
		return cell
	}
	for _, other := range a.holes {
		if other != cell && a.surfaces.At(other) == a.surfaces.At(cell) && a.isFloor(other) {
			return other
		}
	}
	return cell
}

// warp takes a player who has reached the middle of a hole to the other of its pair.
func (g *game) warp(p *player, cues *engine.Cues) {
	out := g.beyond(p.cell())
	if p.pos.Centered() && out != p.cell() {
		p.pos, p.warpedAt, p.warpedTo = out.Center(), g.tick, out
		cues.Play(soundWarp)
	}
}

// drift returns the way that belts move a player who does not walk. The last
// belt of a run sets them down in the middle of the cell after it.
func (g *game) drift(p *player) grid.Dir {
	belt, inward := g.beltAt(p.cell()), p.toCenter()
	inLane := inward == grid.None || inward == belt.Opposite()
	switch {
	case belt != grid.None && inLane && g.open(p.cell().Step(belt)):
		return belt
	case belt != grid.None || p.carried:
		return inward
	}
	return grid.None
}

// slide returns the way on for a player on ice, who can turn only in the middle
// of a cell, and can stop only against something or on firm ground.
func (w walker) slide(in engine.Input) grid.Dir {
	p, heading := w.p, w.p.face
	if in.Gait == engine.Stick && in.Press != grid.None {
		p.legs.nextTurn = in.Press // so that a tap between two cells counts
	}
	if !p.pos.Centered() {
		return w.g.finishStep(p)
	}
	if in.Gait == engine.Stick {
		in.Press, p.legs.nextTurn = p.legs.nextTurn, grid.None
	}
	p.legs.running = true // for the help that a runner gets with an early turn
	dir := w.step(in)
	if dir == grid.None && w.g.slidesOn(p.cell(), heading) {
		return heading
	}
	return dir
}

// slidesOn reports whether ice keeps someone with a heading from stopping in a cell.
func (g *game) slidesOn(cell grid.Point, heading grid.Dir) bool {
	return g.isIce(cell) && g.open(cell.Step(heading))
}

// carryBombs moves the bombs that lie on belts. A bomb changes cell as it
// crosses the line between two, so it always bursts where it is seen.
func (g *game) carryBombs() {
	for i := range g.bombs {
		b := &g.bombs[i]
		belt := g.beltAt(b.cell)
		held := belt == grid.None || b.slide != grid.None || !g.canSlideTo(b.cell.Step(belt))
		switch {
		case b.ride < 0:
			b.ride++
		case held:
			b.ride = max(b.ride-1, 0)
		case b.ride < beltTicks/2-1:
			b.ride, b.rideDir = b.ride+1, belt
		default:
			g.moveBomb(b, belt)
			b.ride = -beltTicks / 2
		}
	}
}

// sweep returns the way that the floor sends a monster, or None if it may choose.
func (g *game) sweep(m *monster) grid.Dir {
	dir := g.beltAt(m.cell())
	if g.isIce(m.cell()) {
		dir = m.Dir
	}
	charging := m.kind == boar && m.roused
	if dir == grid.None || charging || !g.admits(m, m.cell().Step(dir)) {
		return grid.None
	}
	return dir
}
