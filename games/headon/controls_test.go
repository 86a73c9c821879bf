package headon

import (
	"fmt"
	"testing"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/games/internal/rig"
)

// The slowest keyboard waits this long to repeat a key, and then repeats it this often.
const repeatDelay, repeatGap = 2 * engine.Second / 3, engine.Second / 10

func TestArrowsAlongTheHeadingDoubleAndHalveTheSpeed(t *testing.T) {
	for arrow, column := range map[grid.Dir]int{grid.Left: 15, grid.Right: 30} {
		r := alone(t, classicMode.Name, at(35, 1))
		r.hold(arrow, engine.Second)
		rig.Want(t, "place after a second of "+arrow.String(), r.race.player.Pos, at(column, 1).Center())
	}
}

func TestReleaseEndsTheSpeedAtOnce(t *testing.T) {
	r := alone(t, classicMode.Name, at(35, 1))
	r.hold(grid.Left, 20)
	r.Run(1)
	rig.Want(t, "pace", r.race.controls.pace(), cruising)
}

func TestEveryPressCounts(t *testing.T) {
	for gait, ticks := range map[engine.Gait]int{engine.Stick: tapTicks, engine.Steps: burstTicks} {
		r := alone(t, classicMode.Name, at(37, 1))
		r.Inputs[0].Gait = gait
		for range 2 {
			r.Press(grid.Left)
			r.Run(ticks - 1)
			rig.Want(t, "pace at the end of a burst", r.race.controls.pace(), speeding)
		}
		r.Run(1)
		rig.Want(t, "pace after it", r.race.controls.pace(), cruising)
	}
}

func TestBrakeCutsABurstShort(t *testing.T) {
	r := alone(t, classicMode.Name, at(35, 1))
	r.Inputs[0].Gait = engine.Steps
	r.Press(grid.Left, grid.Right)
	rig.Want(t, "pace", r.race.controls.pace(), braking)
}

func TestKeyHeldForSpeedKeepsItsMeaningRoundACorner(t *testing.T) {
	r := alone(t, classicMode.Name, at(8, 3))
	r.hold(grid.Left, engine.Second)
	rig.Want(t, "place", r.race.player.Pos, at(3, 18).Center())
}

func TestRepeatingKeyKeepsTheSpeedWithoutABreak(t *testing.T) {
	// From column 5 the corner comes before the first repeat.
	for _, column := range []int{35, 5} {
		for _, delay := range []int{engine.Second / 4, repeatDelay} {
			r := alone(t, classicMode.Name, at(column, 3))
			r.Inputs[0].Gait = engine.Steps
			for tick := range 2 * engine.Second {
				in := engine.Input{MayRepeat: tick >= delay && tick < delay+repeatGap}
				if tick == 0 || tick == delay {
					in.Press = grid.Left
				} else if tick >= delay+repeatGap {
					in.Hold = grid.Left
				}
				r.Send(in, 1)
				if r.race.controls.pace() != speeding || r.race.player.lane != 1 {
					t.Fatalf("column %d, delay %d, tick %d: pace %d in lane %d", column, delay, tick, r.race.controls.pace(), r.race.player.lane)
				}
			}
			r.Run(tapTicks)
			rig.Want(t, "pace once the repeats stop", r.race.controls.pace(), cruising)
		}
	}
}

func TestSameArrowTappedAfterACornerHasItsNewMeaning(t *testing.T) {
	r := alone(t, classicMode.Name, at(3, 1))
	r.Inputs[0].Gait = engine.Steps
	r.Press(grid.Down)
	r.Run(3 * cellTicks)
	r.Send(engine.Input{Press: grid.Down, MayRepeat: true}, repeatGap)
	rig.Want(t, "pace while in doubt", r.race.controls.pace(), cruising)
	r.Run(1)
	rig.Want(t, "lanes asked for", r.race.controls.asked(), 1)
	rig.Want(t, "pace", r.race.controls.pace(), speeding)
}

func TestLaneChanges(t *testing.T) {
	up, left, down, right := grid.Up, grid.Left, grid.Down, grid.Right
	for _, c := range []struct {
		name     string
		from     grid.Point
		taps     []grid.Dir
		wantLane int
	}{
		{"none unasked", at(24, 5), nil, 2},
		{"none before the gap", at(36, 1), []grid.Dir{down}, 0},
		{"inward at the top", at(24, 5), []grid.Dir{down}, 3},
		{"outward at the top", at(24, 5), []grid.Dir{up}, 1},
		{"inward at the left", at(5, 7), []grid.Dir{right}, 3},
		{"inward at the bottom", at(15, 18), []grid.Dir{up}, 3},
		{"inward at the right", at(34, 16), []grid.Dir{left}, 3},
		{"meaning kept round a corner", at(7, 5), []grid.Dir{down}, 3},
		{"two presses cross two", at(24, 1), []grid.Dir{down, down}, 2},
		{"three presses cross two", at(24, 1), []grid.Dir{down, down, down}, 2},
		{"the newest wins", at(24, 5), []grid.Dir{down, down, up}, 1},
		{"none beyond the outermost", at(24, 1), []grid.Dir{up}, 0},
		{"none beyond the innermost", at(24, 7), []grid.Dir{down, down}, 4},
		{"a late press takes the gap's second cell", at(19, 1), []grid.Dir{down}, 1},
	} {
		t.Run(c.name, func(t *testing.T) {
			r := alone(t, classicMode.Name, c.from)
			r.Press(c.taps...)
			r.Run(12*cellTicks - len(c.taps))
			rig.Want(t, "lane", r.track.cells.At(r.race.player.Pos.Cell()).lane, c.wantLane)
		})
	}
}

func TestPressDuringReadyIsKept(t *testing.T) {
	r := onLevel(t, classicMode.Name, 1)
	r.Press(grid.Down)
	r.started().Run(2 * cellTicks)
	rig.Want(t, "place", r.race.player.Pos, at(19, 3).Center())
}

func TestHeldKeyCrossesTwoLanesAndNoMore(t *testing.T) {
	r := alone(t, classicMode.Name, at(22, 1))
	r.hold(grid.Down, engine.Second)
	rig.Want(t, "lane", r.race.player.lane, 2)
	r.Run(1)
	rig.Want(t, "lanes asked for after the release", r.race.controls.asked(), 0)
}

func TestSlowTapInAGapCrossesOneLane(t *testing.T) {
	r := alone(t, classicMode.Name, at(20, 1))
	r.Send(engine.Input{Press: grid.Left, Hold: grid.Left}, 1)
	r.Send(engine.Input{Press: grid.Down, Hold: grid.Down, AlsoHold: grid.Left}, 1)
	r.Send(engine.Input{Hold: grid.Down, AlsoHold: grid.Left}, longHoldTicks-1)
	rig.Want(t, "pace", r.race.controls.pace(), speeding)
	rig.Want(t, "lane", r.race.player.lane, 1)
}

func TestOnlyArcadeLimitsASpeedingCarToOneLane(t *testing.T) {
	for _, c := range []struct {
		mode     string
		pedal    grid.Dir
		wantLane int
	}{{classicMode.Name, grid.Left, 2}, {arcadeMode.Name, grid.Left, 1}, {arcadeMode.Name, grid.None, 2}} {
		r := alone(t, c.mode, at(23, 1))
		r.Press(grid.Down, grid.Down)
		r.hold(c.pedal, engine.Second)
		rig.Want(t, fmt.Sprint("lane for ", c), r.race.player.lane, c.wantLane)
	}
}
