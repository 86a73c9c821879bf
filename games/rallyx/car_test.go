package rallyx

import (
	"testing"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/games/internal/kit"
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
	for _, mode := range []string{teamsMode, soloMode} {
		r := onTown(t, mode, 1)
		expect(t, "banner", r.draw(0).Banner.Text, "READY!")
		expect(t, "ticks of READY", r.untilPhase(racing), kit.ReadyTicks)
		expect(t, "place at the end of READY", r.cars[0].Mover, r.cars[0].start)
	}
}

func TestCarDrivesStraightOnAtFourAndAHalfCellsASecond(t *testing.T) {
	r := sketch(t, teamsMode, kerb, loneLane, "#                       #")
	r.run(2 * engine.Second)
	expect(t, "place", r.cars[0].Pos, grid.Point{X: 10, Y: 1}.Center())
}

func TestEarlyPressIsKeptUntilItCanBeTaken(t *testing.T) {
	r := sketch(t, teamsMode, sideRoads...)
	r.press(grid.Down)
	r.until("the turn", func() bool { return r.cars[0].Dir != grid.Right })
	expect(t, "heading", r.cars[0].Dir, grid.Down)
	expect(t, "column of the turn", r.cars[0].Pos.X, 6*grid.Unit)
}

func TestNewestPressWins(t *testing.T) {
	r := sketch(t, teamsMode, sideRoads...)
	r.press(grid.Up)
	r.press(grid.Down)
	r.until("the turn", func() bool { return r.cars[0].Dir != grid.Right })
	expect(t, "heading", r.cars[0].Dir, grid.Down)
}

func TestHeldKeysSteer(t *testing.T) {
	for _, in := range []engine.Input{{Hold: grid.Up}, {Hold: grid.Down, AlsoHold: grid.Up}} {
		r := sketch(t, teamsMode, sideRoads...)
		r.inputs[0] = in
		r.until("the turn", func() bool { return r.cars[0].Dir != grid.Right })
		expect(t, "heading", r.cars[0].Dir, grid.Up)
	}
}

func TestPersonReversesAtOnce(t *testing.T) {
	r := sketch(t, teamsMode, kerb, loneLane)
	r.run(20)
	before := r.cars[0].Pos
	r.press(grid.Left)
	expect(t, "place", r.cars[0].Pos, before.Move(grid.Left, fullSpeed))
}

func TestLettingGoOfTheOppositeKeyReversesAgain(t *testing.T) {
	r := sketch(t, teamsMode, kerb, loneLane)
	r.run(engine.Second)
	r.inputs[0] = engine.Input{Press: grid.Left, Hold: grid.Left, AlsoHold: grid.Right}
	r.run(3)
	r.inputs[0] = engine.Input{Hold: grid.Right}
	r.run(1)
	expect(t, "heading", r.cars[0].Dir, grid.Right)
}

func TestWrongTurnAtABendDoesNotBecomeAReversal(t *testing.T) {
	r := sketch(t, teamsMode, "####", "#b #", "## #", "## #", "## #")
	r.inputs[0].Hold = grid.Up
	r.press(grid.Up)
	r.run(3 * cellTicks)
	expect(t, "cell", r.cars[0].Pos.Cell(), grid.Point{X: 2, Y: 3})
}

func TestAtAWallACarTakesARandomOpenSide(t *testing.T) {
	r := sketch(t, teamsMode, "####", "## #", "#b #", "## #")
	var taken [grid.Right + 1]int
	for range 40 {
		r.cars[0].restart()
		r.run(cellTicks + 1)
		taken[r.cars[0].Dir]++
	}
	if taken[grid.Up] < 10 || taken[grid.Down] < 10 || taken[grid.Up]+taken[grid.Down] != 40 {
		t.Errorf("ways taken: %v", taken)
	}
}

func TestCarTurnsBackInADeadEnd(t *testing.T) {
	r := sketch(t, teamsMode, "#####", "#b  #")
	r.run(2*cellTicks + 1)
	expect(t, "heading", r.cars[0].Dir, grid.Left)
}

func TestTankLastsNinetySecondsAndWarnsFirst(t *testing.T) {
	r := sketch(t, teamsMode, kerb, loneLane)
	warned := r.until("the warning", func() bool { return r.heard(soundLowFuel) })
	expect(t, "ticks to the warning", warned, 75*engine.Second)
	expect(t, "notice", r.draw(0).Labels[0].Text, "LOW FUEL")
	expect(t, "ticks to empty", warned+r.until("an empty tank", func() bool { return r.cars[0].fuel == 0 }), 90*engine.Second)
}

func TestEmptyCarDrivesAtHalfSpeedWithNoSmoke(t *testing.T) {
	r := sketch(t, teamsMode, kerb, loneLane)
	r.cars[0].fuel = 0
	r.smoke()
	expect(t, "puffs", len(r.puffs), 0)
	r.run(4*engine.Second - 1)
	expect(t, "place", r.cars[0].Pos, grid.Point{X: 10, Y: 1}.Center())
}

func TestSmokeIsThreePuffsBehindForASecondOfFuel(t *testing.T) {
	r := sketch(t, teamsMode, kerb, loneLane)
	r.inputs[0].Hold = grid.Right
	r.run(40) // to the centre of column 4
	r.smoke()
	r.smoke() // while the screen is being laid, so it costs nothing
	r.run(58)
	expect(t, "fuel", r.cars[0].fuel, teamTank-100-engine.Second)
	expect(t, "column, as the run goes on", r.cars[0].Pos.X, grid.Unit+100*fullSpeed)
	expect(t, "puffs", len(r.puffs), 3)
	for i, p := range r.puffs {
		expect(t, "puff", p.cell, grid.Point{X: 3 + i, Y: 1})
	}
	expect(t, "life of the first puff", 60+r.until("a puff to clear", func() bool { return len(r.puffs) < 3 }), 2*engine.Second)
}

func TestSmokeFallsBehindACarThatHasJustReversed(t *testing.T) {
	r := sketch(t, teamsMode, kerb, loneLane)
	r.run(42)
	r.inputs[0].Action = true
	r.press(grid.Left)
	expect(t, "puff", r.puffs[0].cell, grid.Point{X: 5, Y: 1})
}

func TestSmokeSpinsAHunterWhichThenDrivesBack(t *testing.T) {
	r := sketch(t, teamsMode, kerb, "#    r  b               #")
	hunter := &r.cars[redSeat]
	r.smoke()
	r.until("the spin", func() bool { return hunter.spin > 0 })
	expect(t, "the spin is heard", r.heard(soundSpin), true)
	at := hunter.Pos
	r.inputs[redSeat].Hold = grid.Right
	r.run(spinTicks)
	expect(t, "place after the spin", hunter.Pos, at)
	r.run(engine.Second)
	expect(t, "place a second later", hunter.Pos, at.Move(grid.Left, engine.Second*fullSpeed))
}

func TestSmokeSparesAllButTheHunters(t *testing.T) {
	for layer := range team(teamCount) {
		r := sketch(t, teamsMode, kerb, loneLane)
		r.puffs = append(r.puffs, puff{grid.Point{X: 2, Y: 1}, layer, puffTicks})
		r.run(cellTicks)
		expect(t, "blue spins in the smoke of "+layer.String(), r.cars[0].spin > 0, layer == green)
	}
}
