package rallyx

import (
	"testing"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/games/internal/kit"
	"arcade/games/internal/rig"
)

const (
	kerb     = "#########################"
	loneLane = "#b                      #"
)

var sideRoads = []string{
	"#########",
	"#### ####",
	"#b      #",
	"###### ##",
	"#########",
}

func TestPlayStartsByItselfAfterReady(t *testing.T) {
	for _, mode := range []string{teamsMode.Name, soloMode.Name} {
		r := onTown(t, mode, 1)
		rig.Want(t, "banner", r.Stage(r.View(0)).Banner.Text, "READY!")
		rig.Want(t, "ticks of READY", r.untilPhase(racing), kit.ReadyTicks)
		rig.Want(t, "place at the end of READY", r.cars[0].Mover, r.cars[0].start)
	}
}

func TestCarDrivesStraightOnAtFourAndAHalfCellsASecond(t *testing.T) {
	r := sketch(t, teamsMode.Name, kerb, loneLane, "#                       #")
	r.Run(2 * engine.Second)
	rig.Want(t, "place", r.cars[0].Pos, grid.Point{X: 10, Y: 1}.Center())
}

func TestEarlyPressIsKeptUntilItCanBeTaken(t *testing.T) {
	r := sketch(t, teamsMode.Name, sideRoads...)
	r.Press(grid.Down)
	r.Until(func() bool { return r.cars[0].Dir != grid.Right })
	rig.Want(t, "heading", r.cars[0].Dir, grid.Down)
	rig.Want(t, "column of the turn", r.cars[0].Pos.X, 6*grid.Unit)
}

func TestNewestPressWins(t *testing.T) {
	r := sketch(t, teamsMode.Name, sideRoads...)
	r.Press(grid.Up)
	r.Press(grid.Down)
	r.Until(func() bool { return r.cars[0].Dir != grid.Right })
	rig.Want(t, "heading", r.cars[0].Dir, grid.Down)
}

func TestHeldKeysSteer(t *testing.T) {
	for _, in := range []engine.Input{{Hold: grid.Up}, {Hold: grid.Down, AlsoHold: grid.Up}} {
		r := sketch(t, teamsMode.Name, sideRoads...)
		r.Inputs[0] = in
		r.Until(func() bool { return r.cars[0].Dir != grid.Right })
		rig.Want(t, "heading", r.cars[0].Dir, grid.Up)
	}
}

func TestPersonReversesAtOnce(t *testing.T) {
	r := sketch(t, teamsMode.Name, kerb, loneLane)
	r.Run(20)
	before := r.cars[0].Pos
	r.Press(grid.Left)
	rig.Want(t, "place", r.cars[0].Pos, before.Move(grid.Left, fullSpeed))
}

func TestLettingGoOfTheOppositeKeyReversesAgain(t *testing.T) {
	r := sketch(t, teamsMode.Name, kerb, loneLane)
	r.Run(engine.Second)
	r.Inputs[0] = engine.Input{Press: grid.Left, Hold: grid.Left, AlsoHold: grid.Right}
	r.Run(3)
	r.Inputs[0] = engine.Input{Hold: grid.Right}
	r.Run(1)
	rig.Want(t, "heading", r.cars[0].Dir, grid.Right)
}

func TestWrongTurnAtABendDoesNotBecomeAReversal(t *testing.T) {
	r := sketch(t, teamsMode.Name, "####", "#b #", "## #", "## #", "## #")
	r.Inputs[0].Hold = grid.Up
	r.Press(grid.Up)
	r.Run(3 * cellTicks)
	rig.Want(t, "cell", r.cars[0].Pos.Cell(), grid.Point{X: 2, Y: 3})
}

func TestAtAWallACarTakesARandomOpenSide(t *testing.T) {
	r := sketch(t, teamsMode.Name, "####", "## #", "#b #", "## #")
	var taken [grid.Right + 1]int
	for range 40 {
		r.cars[0].restart()
		r.Run(cellTicks + 1)
		taken[r.cars[0].Dir]++
	}
	if taken[grid.Up] < 10 || taken[grid.Down] < 10 || taken[grid.Up]+taken[grid.Down] != 40 {
		t.Errorf("ways taken: %v", taken)
	}
}

func TestCarTurnsBackInADeadEnd(t *testing.T) {
	r := sketch(t, teamsMode.Name, "#####", "#b  #")
	r.Run(2*cellTicks + 1)
	rig.Want(t, "heading", r.cars[0].Dir, grid.Left)
}

func TestTankLastsNinetySecondsAndWarnsFirst(t *testing.T) {
	r := sketch(t, teamsMode.Name, kerb, loneLane)
	warned := r.Until(func() bool { return r.Heard(soundLowFuel) > 0 })
	rig.Want(t, "ticks to the warning", warned, 75*engine.Second)
	rig.Want(t, "notice", r.Stage(r.View(0)).Labels[0].Text, "LOW FUEL")
	rig.Want(t, "ticks to empty", warned+r.Until(func() bool { return r.cars[0].fuel == 0 }), 90*engine.Second)
}

func TestEmptyCarDrivesAtHalfSpeedWithNoSmoke(t *testing.T) {
	r := sketch(t, teamsMode.Name, kerb, loneLane)
	r.cars[0].fuel = 0
	r.Action()
	rig.Want(t, "puffs", len(r.puffs), 0)
	r.Run(4*engine.Second - 1)
	rig.Want(t, "place", r.cars[0].Pos, grid.Point{X: 10, Y: 1}.Center())
}

func TestSmokeIsThreePuffsBehindForASecondOfFuel(t *testing.T) {
	r := sketch(t, teamsMode.Name, kerb, loneLane)
	r.Inputs[0].Hold = grid.Right
	r.Run(40) // to the centre of column 4
	r.Action()
	r.Action() // while the screen is being laid, so it costs nothing
	r.Run(58)
	rig.Want(t, "fuel", r.cars[0].fuel, teamsRules.tank-100-engine.Second)
	rig.Want(t, "column, as the run goes on", r.cars[0].Pos.X, grid.Unit+100*fullSpeed)
	rig.Want(t, "puffs", len(r.puffs), 3)
	for i, p := range r.puffs {
		rig.Want(t, "puff", p.cell, grid.Point{X: 3 + i, Y: 1})
	}
	rig.Want(t, "life of the first puff", 60+r.Until(func() bool { return len(r.puffs) < 3 }), 2*engine.Second)
}

func TestSmokeFallsBehindACarThatHasJustReversed(t *testing.T) {
	r := sketch(t, teamsMode.Name, kerb, loneLane)
	r.Run(42)
	r.Inputs[0].Action = true
	r.Press(grid.Left)
	rig.Want(t, "puff", r.puffs[0].cell, grid.Point{X: 5, Y: 1})
}

func TestSmokeSpinsAHunterWhichThenDrivesBack(t *testing.T) {
	r := sketch(t, teamsMode.Name, kerb, "#    r  b               #")
	hunter := &r.cars[redSeat]
	r.Action()
	r.Until(func() bool { return hunter.spin > 0 })
	rig.Want(t, "the spin is heard", r.Heard(soundSpin) > 0, true)
	at := hunter.Pos
	r.Inputs[redSeat].Hold = grid.Right
	r.Run(spinTicks)
	rig.Want(t, "place after the spin", hunter.Pos, at)
	r.Run(engine.Second)
	rig.Want(t, "place a second later", hunter.Pos, at.Move(grid.Left, engine.Second*fullSpeed))
}

func TestSmokeSparesAllButTheHunters(t *testing.T) {
	for layer := range team(teamCount) {
		r := sketch(t, teamsMode.Name, kerb, loneLane)
		r.puffs = append(r.puffs, puff{grid.Point{X: 2, Y: 1}, layer, layer.seat(0), puffTicks})
		r.Run(cellTicks)
		rig.Want(t, "blue spins in the smoke of "+layer.String(), r.cars[0].spin > 0, layer == green)
	}
}
