package pacman

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"arcade/engine"
	"arcade/engine/gametest"
	"arcade/engine/grid"
	"arcade/games/internal/rig"
	"arcade/maps"
)

// playRush starts a rush for one, with READY behind it.
func playRush(t *testing.T) *scene {
	r := newScene(t, gametest.Setup(t, Spec(), rushMode.Name, 1))
	r.Inputs[1].Vacant = true
	r.untilPhase(playing)
	return r
}

// eatAt has the first player eat what is in a cell.
func (r *scene) eatAt(cell grid.Point) {
	r.place(cell, grid.Left)
	r.stand()
	r.Run(1)
}

// ripen eats in one half until its fruit appears, and leaves no train behind.
func (r *scene) ripen(side int) {
	for cell, f := range r.food.All() {
		if f != nothing && r.maze.sideOf(cell) == side && r.fruits[side].ticks == 0 {
			r.eatAt(cell)
			r.trains[0].restart(&r.players[0])
		}
	}
}

// idleInSafety runs the clock with nothing eaten and nobody caught.
func (r *scene) idleInSafety(ticks int) {
	r.players[0] = player{pos: r.maze.start.Center(), dir: grid.Left, shield: 2 * ticks, stall: ticks}
	r.Run(ticks)
	r.players[0].shield = 0
}

func TestAnyTwoHalvesMakeAGoodMaze(t *testing.T) {
	designs := rushDesigns(strings.ReplaceAll(rushHalves, string(sleeperChar), string(dotChar)))
	rig.Want(t, "designs", len(designs), 10)
	for i, one := range designs {
		for j, other := range designs {
			m, seam := &maps.Map{Game: id}, one.Width()/2
			for y, row := range one.Rows {
				m.Rows = append(m.Rows, row[:seam]+other.Rows[y][seam:])
			}
			name := fmt.Sprint("halves ", i, " and ", j)
			rig.Want(t, "faults of "+name, fmt.Sprint(checkMap(m)), "[]")
			z := newMaze(m, fourInside)
			rig.Want(t, "marks of "+name, [2]grid.Point{z.start, z.fruit}, [2]grid.Point{at(12, 15), at(9, 10)})
			for cell := range z.tiles.All() {
				if z.open(cell) && z.exits(cell, grid.None).count < 2 {
					t.Errorf("%s have a dead end at %v", name, cell)
				}
			}
		}
	}
}

func TestFruitInOneHalfRefillsTheOther(t *testing.T) {
	r := playRush(t).alone()
	corridors := func(side int) (cells []grid.Point) {
		for cell := range r.maze.tiles.All() {
			if r.maze.open(cell) && r.maze.sideOf(cell) == side {
				cells = append(cells, cell)
			}
		}
		return cells
	}
	oldLeft, oldRight, dots := corridors(leftSide), corridors(rightSide), r.dotsLeft
	r.ripen(leftSide)
	rig.Want(t, "dots left", r.dotsLeft, dots/2+dots/2*45/100)
	rig.Want(t, "fruit at", r.Sprites(fruitPicture)[0].At, at(18, 10).Center())
	before := r.points
	r.eatAt(at(18, 10))
	rig.Want(t, "points", r.points-before, 100)
	rig.Want(t, "fruit left", len(r.Sprites(fruitPicture)), 0)
	rig.Want(t, "the left is as it was", slices.Equal(corridors(leftSide), oldLeft), false)
	rig.Want(t, "the right is as it was", slices.Equal(corridors(rightSide), oldRight), true)
	rig.Want(t, "has new dots", r.dotsLeft > dots/2+55, true)
	rig.Want(t, "level", r.Status().Level, 2)
}

func TestFruitOutlastsADeath(t *testing.T) {
	r := playRush(t).alone()
	r.ripen(leftSide)
	r.ripen(rightSide)
	r.ambush(red)
	r.untilPhase(ready)
	rig.Want(t, "fruit", len(r.Sprites(fruitPicture)), 2)
}

func TestNewWallsTrapNobody(t *testing.T) {
	r := playRush(t)
	r.players[1].absent = false
	moved := 0
	for range 200 {
		cells := r.maze.homes[red].way.Reached()
		cell := cells[r.rng.IntN(len(cells))]
		r.players[1] = player{pos: cell.Center(), dir: grid.Left}
		gh := r.loose(red, cell, r.maze.exits(cell, grid.None).dirs[0])
		gh.Pos = gh.Pos.Move(gh.Dir, grid.Unit/3)
		r.players[0].shield = shieldTicks
		r.rush().refill(r.maze.sideOf(cell), new(engine.Cues))
		if r.players[1].pos != cell.Center() {
			moved++
		}
		for range second / 4 {
			if err := figuresInPlace(r.game); err != nil {
				t.Fatal(err)
			}
			r.moveGhost(gh, 1)
		}
	}
	rig.Want(t, "some were moved", moved > 20, true)
}

func TestSpeedAndDotsRiseAndADeathHalvesThem(t *testing.T) {
	r := playRush(t)
	for _, want := range [][2]int{{96, 20}, {102, 30}, {108, 40}, {114, 50}, {120, 60}, {126, 70}, {132, 80}, {132, 80}} {
		r.idleInSafety(15 * second)
		r.place(at(15, 15), grid.Left)
		r.food.Set(at(15, 15), dot)
		before := r.points
		rig.Want(t, "speed and dot", [2]int{r.speedOf(&r.players[0].pos), r.points - before}, want)
	}
	r.ambush(red)
	r.untilPhase(ready)
	rig.Want(t, "after a death", [2]int{r.level.speeds.player, r.level.dotPoints}, [2]int{114, 50})
}

func TestChainRunsOnOnlyIfTheNextPelletComesInTime(t *testing.T) {
	r := playRush(t).alone()
	pelletAndGhosts := func(count int) (prizes []int) {
		r.food.Set(r.maze.start, pellet)
		r.eatAt(r.maze.start)
		for range count {
			r.ambush(red).frightened = true
			r.Run(1)
			prizes = append(prizes, r.prize)
			r.untilPhase(playing)
		}
		return prizes
	}
	rig.Want(t, "first pellet", fmt.Sprint(pelletAndGhosts(3)), "[200 300 400]")
	r.idleInSafety(8 * second)
	rig.Want(t, "in time", fmt.Sprint(pelletAndGhosts(3)), "[500 600 700]")
	r.idleInSafety(9 * second)
	rig.Want(t, "too late", fmt.Sprint(pelletAndGhosts(1)), "[200]")
	rig.Want(t, "best chain", r.tallies[0].bestChain, 6)
}

func TestLastingFiveMinutesWinsAndGraphsTheScore(t *testing.T) {
	r := playRush(t)
	r.idleInSafety(60 * second)
	r.score(0, 700, new(engine.Cues))
	r.idleInSafety(240*second - 1)
	rig.Want(t, "phase a tick before the end", r.Phase, playing)
	r.idleInSafety(1)
	rig.Want(t, "phase", r.Phase, timeUp)
	r.untilPhase(over)
	rig.Want(t, "winners", [2]bool{r.seats[0].Won, r.seats[1].Won}, [2]bool{true, false})
	graph := r.Report(0).Graph
	rig.Want(t, "steps", len(graph), 61)
	rig.Want(t, "at 1:00, 1:05 and 5:00", [3]int{graph[12], graph[13], graph[60]}, [3]int{0, 700, 700})
}

func TestSecondPlayerDropsInAndSharesScoreAndLives(t *testing.T) {
	r := playRush(t).alone()
	partner := playerFigures[1].Picture
	rig.Want(t, "figures of a vacant seat", len(r.Sprites(partner)), 0)
	rig.Want(t, "roster", len(r.Stage(r.View(0)).HUD.Roster), 1)
	r.score(0, 500, new(engine.Cues))
	r.stand()

	r.Inputs[1].Vacant = false
	r.Join(1)
	r.Run(1)
	r.players[1].stall = rushTicks
	r.score(1, 30, new(engine.Cues))
	rig.Want(t, "scores", [2]int{r.seats[0].Score, r.seats[1].Score}, [2]int{530, 30})

	r.Until(func() bool {
		r.loose(red, r.players[1].pos.Cell(), grid.Left)
		return r.Phase == dying
	})
	rig.Want(t, "ticks that the shield held", r.tick, shieldTicks)
	rig.Want(t, "lives", r.lives, r.startingLives-1)
	rig.Want(t, "deaths", [2]int{r.seats[0].Deaths, r.seats[1].Deaths}, [2]int{0, 1})
}

func TestGhostsGoForTheNearerPlayer(t *testing.T) {
	r := playRush(t)
	r.players[1], r.wave = newPlayer(1, r.maze), 1
	rig.Want(t, "from the left", r.target(r.loose(red, at(9, 7), grid.Down)), at(12, 15))
	rig.Want(t, "from the right", r.target(r.loose(red, at(18, 7), grid.Down)), at(15, 15))
}

func TestAPersonWhoTakesOverFromABotKeepsTheScore(t *testing.T) {
	for version, want := range []int{0, 700} {
		setup := gametest.Setup(t, Spec(), rushMode.Name, 1)
		setup.Rules = version
		r := newScene(t, setup)
		r.Run(1)
		r.score(0, 700, new(engine.Cues))
		r.Join(0)
		r.Run(1)
		rig.Want(t, fmt.Sprint("score under rules ", version), r.scored(), want)
	}
}

func TestLivesAreCapped(t *testing.T) {
	r := playRush(t)
	for _, want := range []int{5, 5} {
		r.score(0, 100_000, new(engine.Cues))
		rig.Want(t, "lives", r.lives, want)
	}
	r.lives = 2
	r.score(0, 100_000, new(engine.Cues))
	rig.Want(t, "a lost life is won back", r.lives, 3)
}

func TestTheMazeStaysFullAndChainsRunToDozens(t *testing.T) {
	r := withBot(t, gametest.Setup(t, Spec(), rushMode.Name, 1), engine.Hard)
	r.Inputs[1].Vacant = true
	for range 90 * second {
		r.Run(1)
		if r.dotsLeft < 40 {
			t.Fatalf("%d dots at tick %d", r.dotsLeft, r.tick)
		}
	}
	counted := 0
	for _, f := range r.food.All() {
		if f != nothing {
			counted++
		}
	}
	rig.Want(t, "dots in the maze", counted, r.dotsLeft)
	rig.Want(t, "a chain of two dozen", r.tallies[0].bestChain >= 24, true)
}

func TestANewHalfHasAPelletOnlyForALongTrain(t *testing.T) {
	for followers, want := range map[int]bool{11: false, 12: true} {
		r := playRush(t)
		for range followers {
			r.trains[0].join()
		}
		r.rush().refill(leftSide, new(engine.Cues))
		found := false
		for cell, f := range r.food.All() {
			found = found || f == pellet && r.maze.sideOf(cell) == leftSide
		}
		rig.Want(t, fmt.Sprint("pellet for ", followers), found, want)
	}
}
