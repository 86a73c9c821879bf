package pacman

import (
	"fmt"
	"testing"

	"arcade/engine"
	"arcade/engine/gametest"
	"arcade/engine/grid"
	"arcade/games/internal/rig"
)

func TestPlayStartsByItselfAfterReady(t *testing.T) {
	r := newScene(t, setUp(t, arcadeMode, yard))
	rig.Want(t, "label", r.Stage(engine.View{}).Labels[0].Text, "READY!")
	rig.Want(t, "ticks", r.untilPhase(playing), 2*second)
}

func TestDeathCostsOneLifeAndKeepsTheDotsEaten(t *testing.T) {
	r := play(t, arcadeMode, yard).alone()
	r.Run(20)
	left := r.dotsLeft
	r.ambush(red)
	r.ambush(pink)
	r.Run(1)
	rig.Want(t, "freeze", r.untilPhase(ready), 3*second)
	rig.Want(t, "lives", r.lives, 2)
	rig.Want(t, "dots left", r.dotsLeft, left)
	rig.Want(t, "eaten cell", r.food.At(at(4, 7)), nothing)
	rig.Want(t, "position", r.players[0].pos, at(5, 7).Center())
}

func TestThirdDeathEndsTheGame(t *testing.T) {
	r := play(t, arcadeMode, yard)
	for range 3 {
		rig.Want(t, "over", r.Status().Over, false)
		r.untilPhase(playing)
		r.ambush(red)
		r.Run(1 + 3*second)
	}
	rig.Want(t, "over", r.Status().Over, true)
	rig.Want(t, "deaths", r.Status().Seats[0].Deaths, 3)
}

func TestOneExtraLifeAtTenThousand(t *testing.T) {
	r := play(t, arcadeMode, yard)
	for _, step := range []struct{ points, lives int }{{9990, 3}, {10, 4}, {10_000, 4}} {
		r.score(0, step.points, new(engine.Cues))
		rig.Want(t, fmt.Sprint("lives at ", r.scored()), r.lives, step.lives)
	}
}

func TestLastDotBeatsACatchOnTheSameTick(t *testing.T) {
	r := play(t, arcadeMode, street(" .")).alone()
	r.place(at(6, 1), grid.Left)
	r.ambush(red)
	r.Run(1)
	rig.Want(t, "phase", r.Phase, cleared)
	rig.Want(t, "freeze", r.untilPhase(ready), 3*second)
	rig.Want(t, "lives", r.lives, 3)
	rig.Want(t, "level", r.Status().Level, 2)
	rig.Want(t, "dot laid again", r.food.At(at(6, 1)), dot)
}

func TestFiguresNeverSwapCells(t *testing.T) {
	for gap := range 40 { // at top speed, meeting before, in and after the tunnel
		setup := setUp(t, arcadeMode, "#########\n#..P...F#\n#.#####.#\n         \n####-####\n###HHH###\n#########")
		setup.Difficulty = engine.Hard
		r := newScene(t, setup).onLevel(19).alone()
		r.place(at(0, 3), grid.Left)
		r.players[0].pos.X += gap * grid.Unit / 20
		r.loose(red, at(7, 3), grid.Right).Pos.X++
		r.Run(second / 2)
		rig.Want(t, fmt.Sprint("phase at gap ", gap), r.Phase, dying)
	}
}

func TestGhostOnTheNextCellHasNotCaught(t *testing.T) {
	r := play(t, arcadeMode, yard).alone()
	r.loose(red, at(6, 7), grid.Left)
	_, caught := r.meet(&r.players[0], touch)
	rig.Want(t, "caught", caught, false)
}

func TestTourChangesMazeEverySecondLevel(t *testing.T) {
	spec := Spec()
	g := newScene(t, gametest.Setup(t, spec, arcadeMode.Name, 1)).tour()
	for i, maze := range []int{0, 0, 1, 1, 2, 2, 3, 3, 0} {
		g.startLevel(i + 1)
		rig.Want(t, fmt.Sprint("maze of level ", i+1), g.maze, g.mazes[maze])
		rig.Want(t, "at most 23 rows", g.maze.size.Y <= 23, true)
	}
	rig.Want(t, "grand maze", newScene(t, gametest.Setup(t, spec, arcadeMode.Name, 1, "grand")).maze.size, at(28, 31))
}

func TestNoPelletsOnEveryLevel(t *testing.T) {
	r := play(t, arcadeMode, yard, noPellets.Name)
	rig.Want(t, "level 1", r.food.At(at(1, 7)), dot)
	rig.Want(t, "level 2", r.onLevel(2).food.At(at(1, 7)), dot)
}

func TestDifficultySetsTheSpeed(t *testing.T) {
	for skill, percent := range map[engine.Skill]int{engine.Easy: 60, engine.Normal: 80, engine.Hard: 92} {
		setup := setUp(t, arcadeMode, emptyStreet)
		setup.Difficulty = skill
		r := newScene(t, setup).onLevel(1)
		rig.Want(t, skill.String(), r.speedOf(&r.players[0].pos), percent)
	}
}

func TestDifficultySetsThePaceOfTheGhostsAndTheirClocks(t *testing.T) {
	for skill, want := range map[engine.Skill][2]int{engine.Easy: {45, 10}, engine.Normal: {75, 6}, engine.Hard: {90, 5}} {
		setup := setUp(t, arcadeMode, fullStreet)
		setup.Difficulty = skill
		r := newScene(t, setup).onLevel(1)
		speed := r.speedOf(&r.loose(red, at(30, 1), grid.Left).Pos)
		rig.Want(t, skill.String()+" speed and seconds of fright", [2]int{speed, r.level.fright / second}, want)
	}
}

func TestReportTellsTheRun(t *testing.T) {
	r := play(t, arcadeMode, yard).alone()
	r.eatAt(at(2, 7))
	r.eatAt(at(1, 7))
	r.ambush(red).frightened = true
	r.Run(3 * second)
	var told string
	for _, stat := range r.Report(0).Stats {
		told += fmt.Sprint(stat.Label, " ", stat.Value, ", ")
	}
	rig.Want(t, "report", told, "LEVEL 1, TIME 2, DOTS 2, FRUIT 0, GHOSTS 1, BEST CHAIN 1, ")
}

func TestFruitAppearsTwiceForNineToTenSeconds(t *testing.T) {
	r := play(t, arcadeMode, fullStreet).alone()
	for _, dots := range []int{70, 170} {
		r.Until(func() bool { return r.fruits[0].ticks > 0 })
		rig.Want(t, "dots eaten", r.tour().dotsEaten(), dots)
		if ticks := r.Until(func() bool { return r.fruits[0].ticks == 0 }); ticks < 9*second || ticks > 10*second {
			t.Errorf("the fruit stayed for %d ticks", ticks)
		}
	}
}

func TestFruitScoresByLevel(t *testing.T) {
	for i, points := range []int{100, 300, 500, 500, 700, 700, 1000, 1000, 2000, 2000, 3000, 3000, 5000, 5000} {
		r := play(t, arcadeMode, yard).onLevel(i + 1).alone()
		r.place(r.maze.fruit, grid.Up)
		r.fruits[0] = bonus{r.level.fruit, r.maze.fruit, second}
		r.Run(2)
		rig.Want(t, fmt.Sprint("level ", i+1), r.scored(), points)
		rig.Want(t, "popup", r.Stage(engine.View{}).Labels[0].Number, points)
	}
}

func TestDotCountsScaleToTheMaze(t *testing.T) {
	z := maze{layout: layout{dots: 122}}
	rig.Want(t, "70 of 244", z.scaled(70), 35)
	rig.Want(t, "none", z.scaled(0), 0)
	z.dots = 3
	rig.Want(t, "some are never none", z.scaled(7), 1)
}
