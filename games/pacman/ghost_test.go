package pacman

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/games/internal/kit"
	"arcade/games/internal/rig"
)

func TestSpeedsByLevel(t *testing.T) {
	maze := street(".~~~" + strings.Repeat(" ", 20))
	for levels, speeds := range map[[2]int][5]int{
		{1, 1}:  {80, 90, 75, 50, 40},
		{2, 4}:  {90, 95, 85, 55, 45},
		{5, 20}: {100, 100, 95, 60, 50},
	} {
		for _, level := range levels {
			r := play(t, arcadeMode, maze).onLevel(level).alone()
			gh := r.loose(pink, at(15, 1), grid.Left)
			var got [5]int
			got[0], got[2] = r.speedOf(&r.players[0].pos), r.speedOf(&gh.Pos)
			got[4] = r.speedOf(&r.loose(cyan, at(7, 1), grid.Left).Pos)
			r.fright, gh.frightened = second, true
			got[1], got[3] = r.speedOf(&r.players[0].pos), r.speedOf(&gh.Pos)
			rig.Want(t, fmt.Sprint("level ", level), got, speeds)
		}
	}
	r := play(t, arcadeMode, maze).onLevel(21)
	rig.Want(t, "player on level 21", r.speedOf(&r.players[0].pos), 90)
}

func TestFrightLastsByLevel(t *testing.T) {
	for i, seconds := range []int{6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 0, 1, 0, 0, 0} {
		r := play(t, arcadeMode, emptyStreet).onLevel(i + 1).alone()
		r.swallow(&r.players[0], pellet)
		r.dotsLeft++
		r.stand()
		rig.Want(t, fmt.Sprint("level ", i+1), r.Until(func() bool { return !r.ghosts[red].frightened }), seconds*second)
	}
}

func TestGhostsFlashBeforeTheyRecover(t *testing.T) {
	for _, c := range []struct {
		level, flashes int
		calm           bool
	}{{1, 5, false}, {5, 5, false}, {9, 3, false}, {1, 1, true}} {
		r := play(t, arcadeMode, yard).onLevel(c.level).alone()
		r.swallow(&r.players[0], pellet)
		r.stand()
		flashes, was := 0, false
		for ; r.fright > 0; r.Run(1) {
			sprites := r.Stage(engine.View{Calm: c.calm}).Sprites
			white := slices.ContainsFunc(sprites, func(s stage.Sprite) bool { return s.Picture == flashingPicture })
			if white && !was {
				flashes++
			}
			was = white
		}
		rig.Want(t, fmt.Sprintf("%+v", c), flashes, c.flashes)
	}
}

func TestPelletReversesGhostsAtTheirNextTile(t *testing.T) {
	for _, level := range []int{1, 19} { // with no fright, they only reverse
		r := play(t, arcadeMode, yard).onLevel(level).alone()
		gh := r.loose(pink, at(4, 1), grid.Left)
		r.Run(1)
		r.swallow(&r.players[0], pellet)
		r.Until(func() bool { return gh.Dir == grid.Right })
		rig.Want(t, "cell", gh.Pos.Cell(), at(3, 1))
		rig.Want(t, "frightened", gh.frightened, level == 1)
	}
}

func TestEndOfFrightDoesNotReverse(t *testing.T) {
	r := play(t, arcadeMode, emptyStreet).alone()
	gh := r.loose(pink, at(40, 1), grid.Left)
	r.fright, gh.frightened = 5, true
	r.Run(second)
	rig.Want(t, "direction", gh.Dir, grid.Left)
}

func TestGhostsDoubleInWorthUntilTheNextPellet(t *testing.T) {
	r := play(t, arcadeMode, yard).alone()
	r.stand()
	eat := func(who identity) int {
		before := r.scored()
		r.fright, r.ambush(who).frightened = 6*second, true
		r.Run(1)
		r.untilPhase(playing)
		return r.scored() - before
	}
	rig.Want(t, "points", [4]int{eat(red), eat(pink), eat(cyan), eat(orange)}, [4]int{200, 400, 800, 1600})
	r.place(at(1, 7), grid.Left)
	r.Run(1)
	rig.Want(t, "after a pellet", eat(red), 200)
}

func TestEatingAGhostFreezesPlay(t *testing.T) {
	for m, ticks := range map[*kit.Mode]int{&arcadeMode: 60, &wanderMode: 90, &pincerMode: 90} {
		r := play(t, *m, yard).alone()
		r.fright, r.ambush(red).frightened = second, true
		r.Run(1)
		before := r.world
		rig.Want(t, m.Name, r.untilPhase(playing), ticks)
		rig.Want(t, "world", r.world, before)
	}
}

func TestEyesTakeTheShortestPathHomeAndRevive(t *testing.T) {
	r := play(t, arcadeMode, yard).alone()
	r.stand()
	gh := r.loose(cyan, at(7, 5), grid.Left)
	gh.beEaten()
	// Ten steps by the right side; the way that it faces takes fourteen.
	ticks := r.Until(func() bool { return gh.errand == entering })
	rig.Want(t, "steps", ticks*r.distance(eyesSpeed, 100)/grid.Unit, 10)
	r.fright = 6 * second
	r.Until(func() bool { return !gh.eaten() })
	rig.Want(t, "revives at", gh.Pos, at(3, 3).Center())
	r.Until(gh.hunting)
	rig.Want(t, "deadly during the same fright", r.fright > 0, true)
}

func TestScatterAndChaseAlternate(t *testing.T) {
	for level, wanted := range map[int]waves{
		1: {420, 1200, 420, 1200, 300, 1200, 300},
		4: {420, 1200, 420, 1200, 300, 1033 * 60, 1},
		5: {300, 1200, 300, 1200, 300, 1037 * 60, 1},
	} {
		r := play(t, arcadeMode, yard).onLevel(level)
		var got waves
		for i := range got {
			rig.Want(t, "scattering", r.scattering(), i%2 == 0)
			for r.ghosts[red].reverse = false; !r.ghosts[red].reverse; got[i]++ {
				r.runClocks(1)
			}
		}
		rig.Want(t, fmt.Sprint("level ", level), got, wanted)
		r.runClocks(3600 * second)
		rig.Want(t, "scattering an hour later", r.scattering(), false)
	}
}

func TestWaveClockStopsInFrightAndRestartsAtADeath(t *testing.T) {
	r := play(t, arcadeMode, yard).alone()
	r.stand()
	r.Run(second)
	r.fright = 2 * second
	rig.Want(t, "rest of the scatter", r.Until(func() bool { return !r.scattering() }), (6+2)*second)
	r.startLife(true)
	rig.Want(t, "scattering after a death", r.scattering(), true)
}

func TestGhostTakesTheExitNearestItsTarget(t *testing.T) {
	const crossing = "#######\n#P.F..#\n#.#.#.#\n#.....#\n#.#.#.#\n#.....#\n##-####\n#HHH###\n#######"
	r := play(t, arcadeMode, crossing)
	for _, c := range []struct {
		heading grid.Dir
		target  grid.Point
		way     grid.Dir
	}{
		{grid.Up, at(20, 3), grid.Right},
		{grid.Left, at(20, 3), grid.Up}, // never back, and up before down
		{grid.Up, at(0, 0), grid.Up},    // up before left
		{grid.Down, at(0, 6), grid.Left},
		{grid.Down, at(6, 6), grid.Down},
	} {
		rig.Want(t, fmt.Sprintf("%+v", c), r.pursue(r.loose(red, at(3, 3), c.heading), at(3, 3), c.target), c.way)
	}

	r.maze.tiles.Set(at(3, 3), noUp)
	gh := r.loose(red, at(3, 3), grid.Left)
	rig.Want(t, "on a marked tile", r.pursue(gh, at(3, 3), at(3, -9)), grid.Left)
	gh.frightened = true
	wantEvenly(t, r, gh, grid.Up, grid.Left, grid.Down)
}

// wantEvenly checks that a ghost picks among some ways at random.
func wantEvenly(t *testing.T, r *scene, gh *ghost, ways ...grid.Dir) {
	t.Helper()
	const each = 300
	counts := map[grid.Dir]int{}
	for range each * len(ways) {
		counts[r.chooseWay(gh, gh.Pos.Cell())]++
	}
	rig.Want(t, "ways taken", len(counts), len(ways))
	for _, d := range ways {
		if counts[d] < each*8/10 {
			t.Errorf("%v is rare in %v", d, counts)
		}
	}
}

func TestChaseTargets(t *testing.T) {
	for _, c := range []struct {
		who    identity
		facing grid.Dir
		from   int // the ghost's column; the player is at (30, 1) and red at (26, 1)
		target grid.Point
	}{
		{red, grid.Left, 26, at(30, 1)},
		{pink, grid.Right, 10, at(34, 1)},
		{pink, grid.Down, 10, at(30, 5)},
		{pink, grid.Up, 10, at(26, -3)},
		{cyan, grid.Right, 10, at(38, 1)},
		{cyan, grid.Up, 10, at(30, -3)},
		{orange, grid.Left, 22, at(30, 1)},
		{orange, grid.Left, 23, at(0, 5)},
	} {
		r := play(t, arcadeMode, fullStreet)
		r.wave = 1
		r.place(at(30, 1), c.facing)
		r.loose(red, at(26, 1), grid.Right)
		rig.Want(t, fmt.Sprintf("%+v", c), r.target(r.loose(c.who, at(c.from, 1), grid.Right)), c.target)
	}
}

func TestScatterCorners(t *testing.T) {
	r := play(t, arcadeMode, yard)
	for who, corner := range [...]grid.Point{red: at(8, -4), pink: at(2, -4), cyan: at(10, 9), orange: at(0, 9)} {
		rig.Want(t, fmt.Sprint("ghost ", who), r.target(&r.ghosts[who]), corner)
	}
}

func TestRedBecomesElroy(t *testing.T) {
	for _, c := range []struct{ level, dots, speed int }{
		{1, 20, 75}, {2, 30, 85}, {3, 40, 85}, {5, 40, 95}, {6, 50, 95}, {8, 50, 95}, {9, 60, 95},
		{11, 60, 95}, {12, 80, 95}, {14, 80, 95}, {15, 100, 95}, {18, 100, 95}, {19, 120, 95}, {21, 120, 95},
	} {
		r := play(t, arcadeMode, fullStreet).onLevel(c.level)
		gh := r.loose(red, at(20, 1), grid.Right)
		for left, faster := range map[int]int{c.dots + 1: 0, c.dots: 5, c.dots/2 + 1: 5, c.dots / 2: 10} {
			r.dotsLeft = left
			rig.Want(t, fmt.Sprintf("level %d, %d left", c.level, left), r.ghostSpeed(gh), c.speed+faster)
			rig.Want(t, "chases during scatter", r.target(gh) == r.players[0].pos.Cell(), faster > 0)
		}
	}
}

func TestElroyWaitsForOrangeAfterADeath(t *testing.T) {
	r := play(t, arcadeMode, fullStreet)
	r.dotsLeft = 5
	r.startLife(true)
	rig.Want(t, "with orange inside", r.elroy(&r.ghosts[red]), 0)
	r.loose(orange, at(9, 1), grid.Right)
	rig.Want(t, "with orange out", r.elroy(&r.ghosts[red]), 2)
}
