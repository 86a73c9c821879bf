package headon

import (
	"arcade/engine"
	"arcade/engine/grid"
)

// longestLeg bounds the cost of a search on a track with far-flung gaps.
const longestLeg = 7 * engine.Second

// leg is a plan from just before one gap to just before the next: the lanes
// to cross, and the pace to keep.
type leg struct {
	lanes int
	pace  pace

	from      grid.Point
	ticks     int
	pedal     grid.Dir // the arrow held for the pace
	kept      pace     // that the pedal gives
	keptSince int      // the tick of the leg at which it was pressed
}

// keys returns the next tick's input: first the pace, then the lanes.
func (l *leg) keys(r *race) engine.Input {
	var press grid.Dir
	wanted := l.paceNow(r)
	switch {
	case l.ticks > 0 && l.ticks <= max(l.lanes, -l.lanes):
		press = r.player.toward(sideOf(l.lanes))
	case wanted != l.kept:
		l.pedal, l.kept, l.keptSince = pedalFor(wanted, r.player.heading), wanted, l.ticks
		press = l.pedal
	}
	l.ticks++
	return engine.Input{Press: press, Hold: l.pedal}
}

// paceNow returns the leg's pace, except just before oil, where it brakes.
func (l *leg) paceNow(r *race) pace {
	const brakingCells = 3
	toOil := r.track.cells.At(r.player.Pos.Cell()).toOil
	if toOil > 0 && toOil <= brakingCells {
		return braking
	}
	return l.pace
}

// pedalFor returns the arrow that gives a pace; None for cruising.
func pedalFor(p pace, heading grid.Dir) grid.Dir {
	switch p {
	case speeding:
		return heading
	case braking:
		return heading.Opposite()
	}
	return grid.None
}

// done reports whether the next gap is one cell ahead, or the leg is too long.
func (l *leg) done(r *race) bool {
	at := r.player.Pos.Cell()
	if at == l.from || r.player.crossing() {
		return false
	}
	here := r.track.cells.At(at)
	next := r.track.cells.At(at.Step(here.ahead))
	return next.gapIn && !here.gapIn || next.gapOut && !here.gapOut || l.ticks >= longestLeg
}

// advance drives a race along the leg for a tick or more, and returns how
// many. Once the keys have had their effect and while no chaser is close, it
// goes a cell at a time, which ends just as going tick by tick would.
func (l *leg) advance(r *race) int {
	settled := l.ticks > l.keptSince+tapTicks && l.kept == l.paceNow(r)
	if r.wait == 0 && settled && r.controls.queued == 0 && !r.player.crossing() {
		toNextCell, speed := (r.player.ToCenter()+grid.Unit/2)%grid.Unit, r.playerSpeed()
		ticks := min((toNextCell+speed-1)/speed, longestLeg-l.ticks)
		if ticks > 1 && !r.chaserWithin(carLength+ticks*(speed+r.chasers.speed)) {
			r.roll(ticks)
			l.ticks += ticks
			return ticks
		}
	}
	r.step(l.keys(r))
	return 1
}
