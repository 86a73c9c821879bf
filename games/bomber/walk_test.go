package bomber

import (
	"slices"
	"testing"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/games/internal/rig"
)

// lanes starts a game in which the first player walks with a gait.
func lanes(t *testing.T, gait engine.Gait) *scene {
	s := sketch(t, modeSurvival,
		"...........",
		".#.#.#.#.#.",
		"1..........",
		".#.#.#.#.#.")
	s.Inputs[0].Gait = gait
	return s
}

func TestWalkingIsFourCellsASecond(t *testing.T) {
	s := lanes(t, engine.Stick)
	s.Hold(grid.Right, engine.Second)
	s.wantAt(5, 3)
}

func TestStickStopsOnRelease(t *testing.T) {
	s := lanes(t, engine.Stick)
	s.Hold(grid.Right, 5)
	s.Run(engine.Second)
	rig.Want(t, "position", s.players[0].pos, at(1, 3).Center().Move(grid.Right, grid.Unit/3))
}

func TestStickIsHelpedRoundCorners(t *testing.T) {
	for _, ticks := range []int{20, 27, 36, 40} {
		s := lanes(t, engine.Stick)
		s.Hold(grid.Right, ticks)
		s.Hold(grid.Up, engine.Second)
		s.wantAt(3, 1)
	}
	s := lanes(t, engine.Stick)
	s.Hold(grid.Right, slowestStride)
	s.Hold(grid.Up, engine.Second)
	s.wantAt(2, 3) // square on to a pillar there is no corner to round
}

func TestStickWithTwoKeysSlidesRoundTheCorner(t *testing.T) {
	s := lanes(t, engine.Stick)
	s.Hold(grid.Right, 9)
	s.Inputs[0].AlsoHold = grid.Right
	s.Hold(grid.Up, 4*slowestStride-9)
	s.wantAt(3, 1)
}

func TestStepsWalkOneCellForEachPress(t *testing.T) {
	s := lanes(t, engine.Steps)
	s.Press(grid.Right)
	s.Run(engine.Second)
	s.wantAt(2, 3)
	s.Press(grid.Right, grid.Up, grid.Up)
	s.Run(engine.Second)
	s.wantAt(3, 1)
	s.Press(grid.Right, grid.Left)
	s.Run(engine.Second)
	s.wantAt(3, 1)
}

func TestStepsQueueAtMostTwoPresses(t *testing.T) {
	s := lanes(t, engine.Steps)
	s.Press(slices.Repeat([]grid.Dir{grid.Right}, 10)...)
	s.Run(2 * engine.Second)
	s.wantAt(4, 3)
}

func TestStepsTakeANewDirectionAheadOfABacklog(t *testing.T) {
	for rights := 45; rights <= 60; rights++ {
		s := sketch(t, modeSurvival, ".........", "1........")
		s.Inputs[0].Gait = engine.Steps
		s.Press(slices.Repeat([]grid.Dir{grid.Right}, rights)...)
		s.Press(grid.Up)
		s.Run(engine.Second)
		s.wantAt(1+(rights+slowestStride-1)/slowestStride, 1)
	}
}

func TestStepsRunWithoutGapsAndStopOnTheNextCentre(t *testing.T) {
	s := lanes(t, engine.Steps)
	s.Inputs[0].Hold = grid.Right
	s.Press(grid.Right, grid.Right, grid.Right) // the first repeats look like presses
	s.Hold(grid.Right, engine.Second-3)
	s.wantAt(5, 3)
	s.Hold(grid.Right, 1)
	s.Run(engine.Second)
	s.wantAt(6, 3)
}

func TestStepsForgiveARunnersEarlyOrLateTurn(t *testing.T) {
	for ticks := 10; ticks <= 37; ticks++ {
		s := lanes(t, engine.Steps)
		s.Hold(grid.Right, ticks)
		s.Press(grid.Up)
		s.Run(engine.Second)
		s.wantAt(3, 2)
	}
}

func TestStepsTurnARunnerBackAtOnce(t *testing.T) {
	s := lanes(t, engine.Steps)
	s.Hold(grid.Right, slowestStride+4)
	s.Press(grid.Left)
	s.Run(3)
	s.wantAt(2, 3)
}

func TestDroppingABombDoesNotBreakARun(t *testing.T) {
	s := lanes(t, engine.Steps)
	s.Hold(grid.Right, 20)
	s.Inputs[0].Action = true
	s.Hold(grid.Right, 40)
	s.wantAt(5, 3)
	rig.Want(t, "a bomb behind", s.mined.At(at(2, 3)), true)
}

func TestGlideGoesOnUntilAWall(t *testing.T) {
	s := lanes(t, engine.Glide)
	s.Press(grid.Right)
	s.Run(3 * engine.Second)
	s.wantAt(11, 3)
	s.Press(grid.Left)
	s.Run(slowestStride - 1)
	s.wantAt(10, 3)
}

func TestGlideKeepsATurnUntilItCanBeTakenAndTheNewestWins(t *testing.T) {
	s := lanes(t, engine.Glide)
	s.Press(grid.Right)
	s.Run(10)
	s.Press(grid.Down, grid.Up)
	s.Run(2 * engine.Second)
	s.wantAt(3, 1)
}

func TestGlideStopsAtTheOppositeKey(t *testing.T) {
	s := lanes(t, engine.Glide)
	s.Press(grid.Right)
	s.Run(25)
	s.Press(grid.Left)
	s.Run(engine.Second)
	s.wantAt(3, 3)
}

func TestAStepIsTakenBackIfABombComesBetween(t *testing.T) {
	for _, gait := range []engine.Gait{engine.Steps, engine.Glide} {
		s := lanes(t, gait)
		s.Press(grid.Right)
		s.Run(3)
		s.plant(1, at(2, 3), fuseTicks)
		s.Run(engine.Second)
		s.wantAt(1, 3)
	}
}
