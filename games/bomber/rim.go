package bomber

import (
	"arcade/engine"
	"arcade/engine/grid"
)

// This file is the option by which the dead of a battle ride round the rim.

var ridersOption = engine.Option{
	Name: "riders", About: "The dead throw bombs from the rim, and a kill brings them back.", Preset: true,
	Help: "The dead ride the rim until the blocks fall. A kill with a bomb thrown from there brings them back.",
}

var riderGear = gear{bombs: 1, reach: 2, stride: fastestStride}

// rimOpen reports whether the dead may ride, which they do until the blocks fall.
func (b *battle) rimOpen() bool { return b.riders && b.Phase == playing && b.played < suddenDeathAt }

// ride moves the dead along the rim, and throws their bombs in.
func (b *battle) ride(inputs []engine.Input, cues *engine.Cues) {
	for p := range b.seated() {
		switch {
		case p.alive || !b.rimOpen():
			p.riding = false
		case p.riding:
			if inputs[p.seat].Action && b.bombsLeft(p) > 0 && b.launch(p.newBomb(p.cell(), b.tick), b.inward(p.cell()), cues) {
				p.tally.lobs++
			}
			b.walk(p, inputs[p.seat], cues)
			b.comeBack(p, cues)
		case b.tick >= p.diedAt+respawnTicks && b.bombsLeft(p) == p.gear.bombs:
			b.place(p, b.nearestRim(p.cell()))
			p.riding, p.gear = true, riderGear
		}
	}
}

// comeBack puts a rider whose bomb has just killed a rival in that rival's place.
func (b *battle) comeBack(rider *player, cues *engine.Cues) {
	for victim := range b.seated() {
		if victim.diedAt == b.tick && victim.killer.seat == rider.seat && victim.team != rider.team {
			b.spawn(rider)
			rider.pos, rider.safeUntil = victim.cell().Center(), b.tick+invincibleTicks
			cues.Play(soundRespawn)
			return
		}
	}
}

// inward returns the way into the arena from a cell of the rim, or None at a corner.
func (a *arena) inward(cell grid.Point) grid.Dir {
	for _, dir := range grid.Dirs() {
		if next := cell.Step(dir); next.In(a.size) && !a.onEdge(next) {
			return dir
		}
	}
	return grid.None
}

// nearestRim returns the nearer of the rim's cells to the left and right of a cell.
func (a *arena) nearestRim(cell grid.Point) grid.Point {
	if 2*cell.X < a.size.X {
		return grid.Point{Y: cell.Y}
	}
	return grid.Point{X: a.size.X - 1, Y: cell.Y}
}
