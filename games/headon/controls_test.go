package headon

import (
	"fmt"
	"testing"

	"arcade/engine"
	"arcade/engine/grid"
)

func TestArrowsAlongTheHeadingDoubleAndHalveTheSpeed(t *testing.T) {
	for arrow, column := range map[grid.Dir]int{grid.Left: 15, grid.Right: 30} {
		r := alone(t, classicMode, at(35, 1))
		r.hold(arrow, engine.Second)
		expect(t, "place after a second of "+arrow.String(), r.race.player.Pos, at(column, 1).Center())
	}
}

func TestReleaseEndsTheSpeedAtOnce(t *testing.T) {
	r := alone(t, classicMode, at(35, 1))
	r.hold(grid.Left, 20)
	r.wait(1)
	expect(t, "pace", r.race.controls.pace(), cruising)
}

func TestEveryPressCounts(t *testing.T) {
	for gait, ticks := range map[engine.Gait]int{engine.Stick: tapTicks, engine.Steps: burstTicks} {
		r := alone(t, classicMode, at(37, 1))
		r.gait = gait
		for range 2 {
			r.tap(grid.Left)
			r.wait(ticks - 1)
			expect(t, "pace at the end of a burst", r.race.controls.pace(), speeding)
		}
		r.wait(1)
		expect(t, "pace after it", r.race.controls.pace(), cruising)
	}
}

func TestBrakeCutsABurstShort(t *testing.T) {
	r := alone(t, classicMode, at(35, 1))
	r.gait = engine.Steps
	r.tap(grid.Left, grid.Right)
	expect(t, "pace", r.race.controls.pace(), braking)
}

func TestKeyHeldForSpeedKeepsItsMeaningRoundACorner(t *testing.T) {
	r := alone(t, classicMode, at(8, 3))
	r.hold(grid.Left, engine.Second)
	expect(t, "place", r.race.player.Pos, at(3, 18).Center())
}

func TestRepeatingKeyKeepsTheSpeedWithoutABreak(t *testing.T) {
	// From column 5 the corner comes before the first repeat.
	for _, column := range []int{35, 5} {
		for _, delay := range []int{engine.Second / 4, repeatDelay} {
			r := alone(t, classicMode, at(column, 3))
			r.gait = engine.Steps
			for tick := range 2 * engine.Second {
				var in engine.Input
				if tick == 0 || tick == delay {
					in.Press = grid.Left
				} else if tick >= delay+repeatGap {
					in.Hold = grid.Left
				}
				r.send(in, 1)
				if r.race.controls.pace() != speeding || r.race.player.lane != 1 {
					t.Fatalf("column %d, delay %d, tick %d: pace %d in lane %d", column, delay, tick, r.race.controls.pace(), r.race.player.lane)
				}
			}
			r.wait(tapTicks)
			expect(t, "pace once the repeats stop", r.race.controls.pace(), cruising)
		}
	}
}

func TestSameArrowTappedAfterACornerHasItsNewMeaning(t *testing.T) {
	r := alone(t, classicMode, at(3, 1))
	r.gait = engine.Steps
	r.tap(grid.Down)
	r.wait(3 * cellTicks)
	r.tap(grid.Down)
	r.wait(repeatGap + 1)
	expect(t, "lanes asked for", r.race.controls.asked(), 1)
	expect(t, "pace", r.race.controls.pace(), speeding)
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
			r := alone(t, classicMode, c.from)
			r.tap(c.taps...)
			r.wait(12*cellTicks - len(c.taps))
			expect(t, "lane", r.track.cells.At(r.race.player.Pos.Cell()).lane, c.wantLane)
		})
	}
}

func TestPressDuringReadyIsKept(t *testing.T) {
	r := newRig(t, classicMode, 1)
	r.tap(grid.Down)
	r.started().wait(2 * cellTicks)
	expect(t, "place", r.race.player.Pos, at(19, 3).Center())
}

func TestHeldKeyCrossesTwoLanesAndNoMore(t *testing.T) {
	r := alone(t, classicMode, at(22, 1))
	r.hold(grid.Down, engine.Second)
	expect(t, "lane", r.race.player.lane, 2)
	r.wait(1)
	expect(t, "lanes asked for after the release", r.race.controls.asked(), 0)
}

func TestSlowTapInAGapCrossesOneLane(t *testing.T) {
	r := alone(t, classicMode, at(20, 1))
	r.send(engine.Input{Press: grid.Left, Hold: grid.Left}, 1)
	r.send(engine.Input{Press: grid.Down, Hold: grid.Down, AlsoHold: grid.Left}, 1)
	r.send(engine.Input{Hold: grid.Down, AlsoHold: grid.Left}, longHoldTicks-1)
	expect(t, "pace", r.race.controls.pace(), speeding)
	expect(t, "lane", r.race.player.lane, 1)
}

func TestOnlyArcadeLimitsASpeedingCarToOneLane(t *testing.T) {
	for _, c := range []struct {
		mode     string
		pedal    grid.Dir
		wantLane int
	}{{classicMode, grid.Left, 2}, {arcadeMode, grid.Left, 1}, {arcadeMode, grid.None, 2}} {
		r := alone(t, c.mode, at(23, 1))
		r.tap(grid.Down, grid.Down)
		r.hold(c.pedal, engine.Second)
		expect(t, fmt.Sprint("lane for ", c), r.race.player.lane, c.wantLane)
	}
}
