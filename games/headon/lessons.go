package headon

import (
	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/games/internal/kit"
)

// The lessons' names, which players' settings hold.
const (
	laneLesson     = "lane"
	oncomingLesson = "oncoming"
	paceLesson     = "pace"
	doubleLesson   = "two-lanes"
	lureLesson     = "lure"
	chaseLesson    = "chase"
	boostLesson    = "boost"
	oilLesson      = "oil"
)

// What a player does in one game to show that a lesson is known.
const (
	laneChangesToLearn = 4
	dodgesToLearn      = 6
	pacedTicksToLearn  = 2 * engine.Second
	ramsToLearn        = 2
	gripsToLearn       = 2
	cutOffsToLearn     = 3
)

// These name the way to steer, which changes at every corner.
var (
	laneHints = [...]string{
		grid.Up:    "Steer UP: you change lane at the next gap",
		grid.Left:  "Steer LEFT: you change lane at the next gap",
		grid.Down:  "Steer DOWN: you change lane at the next gap",
		grid.Right: "Steer RIGHT: you change lane at the next gap",
	}
	oncomingHints = [...]string{
		grid.Up:    "Chaser in your lane! Steer UP before a gap",
		grid.Left:  "Chaser in your lane! Steer LEFT before a gap",
		grid.Down:  "Chaser in your lane! Steer DOWN before a gap",
		grid.Right: "Chaser in your lane! Steer RIGHT before a gap",
	}
	chaseHints = [...]string{
		grid.Up:    "Chaser: steer UP for their lane, before a gap",
		grid.Left:  "Chaser: steer LEFT for their lane, before a gap",
		grid.Down:  "Chaser: steer DOWN for their lane, before a gap",
		grid.Right: "Chaser: steer RIGHT for their lane, before a gap",
	}
)

// teachDriver offers the hints for whoever drives for the dots. The finer
// points wait until lanes are understood.
func (c *circuit) teachDriver(s *stage.Stage, run *tally) {
	r := &c.race
	isRacing, asked := c.Phase == racing, r.possible(r.controls.asked()) != 0
	way := r.player.toward(c.bestSide())
	knowsLanes := run.laneChanges >= laneChangesToLearn

	nearOil := c.track.cells.At(r.player.Pos.Cell()).toOil > 0
	kit.Teach(s, boostLesson, "Boost! Ram a chaser while you glow", isRacing && r.boost > 0, run.rams >= ramsToLearn)
	kit.Teach(s, oilLesson, "Oil! Brake over it, or skid past the next gap", isRacing && nearOil, run.grips >= gripsToLearn)

	inDanger := isRacing && r.oncoming() && !asked
	kit.Teach(s, oncomingLesson, oncomingHints[way], inDanger, run.dodges >= dodgesToLearn)

	laneHint := laneHints[way]
	switch {
	case c.Phase == crashed:
		laneHint = "Lanes change only at the gaps, so steer early"
	case asked:
		laneHint = "Good: the arrow marks the gap that you will take"
	}
	timeToChange := run.laneChanges == 0 || asked || c.dots.inLane[r.player.lane] == 0
	due := c.Phase == ready || isRacing && timeToChange || c.Phase == crashed
	kit.Teach(s, laneLesson, laneHint, due && c.dots.left > 0, knowsLanes)

	outwitted := c.Phase == crashed && knowsLanes && !r.steered && r.chasers.gaps != noGaps
	kit.Teach(s, lureLesson, "At a gap a chaser moves one lane toward yours", outwitted, run.clears > 0)
	kit.Teach(s, paceLesson, "Steer forward to speed up, and back to brake", isRacing && knowsLanes, run.pacedTicks >= pacedTicksToLearn)
	kit.Teach(s, doubleLesson, "Steer sideways twice to cross two lanes", isRacing && knowsLanes, run.doubles > 0)
}

// bestSide returns the side to advise: a lane that the track has, for choice
// one with no chaser in it, and then the one with more dots.
func (c *circuit) bestSide() side {
	worth := func(s side) int {
		lane := c.race.player.lane + int(s)
		switch {
		case c.race.possible(int(s)) == 0:
			return -2
		case c.race.chasers.inLane(lane):
			return -1
		}
		return c.dots.inLane[lane]
	}
	if worth(outward) > worth(inward) {
		return outward
	}
	return inward
}

// teachChaser offers the hint for whoever steers a duel's chaser.
func (c *circuit) teachChaser(s *stage.Stage, run *tally) {
	chaser := &c.race.chasers.cars[0]
	hint := "Chaser: you are in their lane. Stay with them"
	if to := sideOf(c.race.player.lane - chaser.lane); to != 0 {
		hint = chaseHints[chaser.toward(to)]
	}
	kit.Teach(s, chaseLesson, hint, c.Phase == ready || c.Phase == racing, run.cutOffs >= cutOffsToLearn)
}
