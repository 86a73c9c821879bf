package headon

import (
	"testing"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/games/internal/rig"
)

// aloneOn returns a race on a named track that has started, with no chasers.
func aloneOn(t *testing.T, track string, player grid.Point) *scene {
	r := onLevel(t, classicMode.Name, 1, track).started()
	r.race.chasers.count = 0
	r.put(player)
	return r
}

func (r *scene) reach(cell grid.Point) int {
	return r.Until(func() bool { return r.race.player.Pos.Cell() == cell })
}

// On dunes, the outer lane has a boost pad at (8, 18).
func TestBoostIsFastWhateverTheKeysAndThenEnds(t *testing.T) {
	r := aloneOn(t, "dunes", at(7, 18))
	r.reach(at(8, 18))
	r.Inputs[0] = engine.Input{Press: grid.Left, Hold: grid.Left}
	rig.Want(t, "ticks for 22 cells at 23 a second", r.reach(at(8+boostCells, 18)), 58)
	rig.Want(t, "speed afterwards", r.race.playerSpeed(), cruiseSpeed/2)
	rig.Want(t, "sounds", r.Heard(boostSound), 1)
}

func TestBoostedCarRamsAChaserThatLaterDrivesOn(t *testing.T) {
	r := aloneOn(t, "dunes", at(7, 18))
	chaser := r.addChaser(at(16, 18))
	r.Until(func() bool { return r.run.rams == 1 })
	rig.Want(t, "hint", hint(r.Rig, 0).Name, boostLesson)
	stalledAt := chaser.Pos
	r.Press(grid.Up)
	waited := r.Until(func() bool { return chaser.Pos != stalledAt })
	rig.Want(t, "seconds stalled", waited/engine.Second, 4)
	rig.Want(t, "phase", r.Phase, racing)
	rig.Want(t, "sounds", r.Heard(ramSound), 1)
}

func TestChaserBeyondTheBoostIsDeadly(t *testing.T) {
	r := aloneOn(t, "dunes", at(7, 18))
	r.addChaser(at(38, 8))
	r.Until(func() bool { return r.Phase == crashed })
	rig.Want(t, "rams", r.run.rams, 0)
}

// On alpine, the outer lane has oil at (1, 11) and a gap from (1, 14).
func TestOilSkidsThePlayerPastAGapUnlessBraking(t *testing.T) {
	for pedal, lane := range map[grid.Dir]int{grid.None: 0, grid.Down: 0, grid.Up: 1} {
		r := aloneOn(t, "alpine", at(1, 8))
		rig.Want(t, "hint", hint(r.Rig, 0).Name, oilLesson)
		r.Press(grid.Right)
		r.Inputs[0] = engine.Input{Press: pedal, Hold: pedal}
		r.Until(func() bool { return r.race.player.Pos.Cell().Y == 17 })
		rig.Want(t, "lane", r.race.player.lane, lane)
		rig.Want(t, "grips", r.run.grips, lane)
		rig.Want(t, "skids heard", r.Heard(skidSound), 1-lane)
	}
}

// On volcano, a chaser meets the oil at (1, 14) just before a gap.
func TestChaserSkidsPastAGap(t *testing.T) {
	for from, lane := range map[grid.Point]int{at(1, 15): 0, at(1, 13): 1} {
		r := aloneOn(t, "volcano", at(25, 18))
		r.race.chasers.gaps = allGaps
		chaser := r.addChaser(from)
		r.Until(func() bool { return chaser.Pos.Cell().Y == 9 })
		rig.Want(t, "lane", chaser.lane, lane)
	}
}

func TestBotsBrakeOnOil(t *testing.T) {
	for skill := range engine.Hard + 1 {
		r := aloneOn(t, "alpine", at(27, 1))
		r.botPlays(skill, 1, func() bool { return r.Phase == cleared })
		rig.Want(t, "skids", r.Heard(skidSound), 0)
		rig.Want(t, "has crossed oil", r.run.grips > 0, true)
	}
}
