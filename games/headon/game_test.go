package headon

import (
	"fmt"
	"slices"
	"testing"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/games/internal/kit"
	"arcade/games/internal/rig"
)

func TestClassicTrackIsBuiltByDepth(t *testing.T) {
	r := onLevel(t, classicMode.Name, 1)
	rig.Want(t, "size", r.track.cells.Size(), at(40, 24))
	for p, here := range r.track.cells.All() {
		across, down := min(p.X, 39-p.X), min(p.Y, 23-p.Y)
		depth, along := min(across, down), max(across, down)
		want := wall
		switch {
		case depth > 10:
			want = scoreBox
		case depth%2 == 1:
			want = road
			rig.Want(t, fmt.Sprint("lane at ", p), here.lane, depth/2)
		case depth >= 2 && depth <= 8 && (across == 19 || down == 11):
			want = gap
		}
		rig.Want(t, fmt.Sprint("terrain at ", p), here.terrain, want)
		rig.Want(t, fmt.Sprint("dot at ", p), r.dots.At(p) == dot, want == road && along%2 == 0)
	}
	rig.Want(t, "dots by lane", fmt.Sprint(r.dots.inLane), "[56 48 40 32 24]")
}

func TestCarsStartOnTheirMarks(t *testing.T) {
	r := onLevel(t, classicMode.Name, 3)
	rig.Want(t, "player", r.race.player.Mover, grid.Mover{Pos: at(19, 1).Center(), Dir: grid.Left})
	for i, want := range []grid.Mover{
		{Pos: at(21, 1).Center(), Dir: grid.Right},
		{Pos: at(21, 22).Center(), Dir: grid.Left},
		{Pos: at(9, 13).Center(), Dir: grid.Up},
	} {
		rig.Want(t, "chaser", r.race.chasers.cars[i].Mover, want)
	}
}

func TestPlayStartsByItselfAfterReady(t *testing.T) {
	r := onLevel(t, classicMode.Name, 1)
	r.Run(kit.ReadyTicks)
	rig.Want(t, "place after READY", r.race.player.Pos, at(19, 1).Center())
	r.Run(cellTicks)
	rig.Want(t, "place a moment later", r.race.player.Pos, at(18, 1).Center())
}

func TestCarsTurnCornersAtTenCellsASecond(t *testing.T) {
	r := alone(t, classicMode.Name, at(5, 1))
	chaser := r.addChaser(at(34, 1))
	r.Run(engine.Second)
	rig.Want(t, "player", r.race.player.Mover, grid.Mover{Pos: at(1, 7).Center(), Dir: grid.Down})
	rig.Want(t, "chaser", chaser.Mover, grid.Mover{Pos: at(38, 7).Center(), Dir: grid.Down})
}

func TestDifficultySetsEveryCarsSpeed(t *testing.T) {
	r := onLevel(t, classicMode.Name, 1)
	for difficulty, want := range []int{6_500, 10_000, 12_500} {
		race := r.rules.lineUp(r.track, 1, engine.Skill(difficulty))
		rig.Want(t, "player's speed", race.playerSpeed(), want)
		rig.Want(t, "chasers' speed", race.chasers.speed, want)
	}
}

func TestChaserMovesOneLaneTowardThePlayerAtAGap(t *testing.T) {
	for _, c := range []struct {
		name, mode     string
		player, chaser grid.Point
		wantLane       int
	}{
		{"inward at the top", classicMode.Name, at(12, 14), at(17, 1), 1},
		{"outward at the bottom", classicMode.Name, at(12, 1), at(22, 14), 3},
		{"not when in the player's lane", classicMode.Name, at(12, 18), at(17, 5), 2},
		{"not at a side", classicMode.Name, at(12, 14), at(38, 9), 0},
		{"at a side in arcade", arcadeMode.Name, at(12, 14), at(38, 9), 1},
	} {
		t.Run(c.name, func(t *testing.T) {
			r := alone(t, c.mode, c.player)
			chaser := r.addChaser(c.chaser)
			r.Run(engine.Second)
			rig.Want(t, "lane", r.track.cells.At(chaser.Pos.Cell()).lane, c.wantLane)
		})
	}
}

func TestDotScoresTenOnce(t *testing.T) {
	r := alone(t, classicMode.Name, at(19, 1))
	r.Run(5 * cellTicks)
	rig.Want(t, "score", r.seat[0].Score, 30)
	r.put(at(19, 1))
	r.Run(5 * cellTicks)
	rig.Want(t, "score after a second pass", r.seat[0].Score, 30)
	rig.Want(t, "sounds", r.Heard(dotSound), 3)
}

func TestClearPaysPausesAndAddsAChaser(t *testing.T) {
	r := onLevel(t, classicMode.Name, 2).started()
	r.leaveOnlyDot(at(18, 1))
	r.Until(func() bool { return r.Phase == cleared })
	rig.Want(t, "score", r.seat[0].Score, 10+2000)
	stopped := r.race
	r.Run(engine.Second - 1)
	rig.Want(t, "race during the pause", r.race, stopped)
	r.Run(1)
	rig.Want(t, "level", r.Status().Level, 3)
	rig.Want(t, "chasers", r.race.chasers.count, 3)
	rig.Want(t, "dots", r.dots.left, 200)
}

func TestChasersGrowInNumberAndSpeed(t *testing.T) {
	for _, c := range []struct {
		mode, track         string
		level, count, speed int
	}{
		{classicMode.Name, "classic", 5, 5, 10_000},
		{classicMode.Name, "classic", 6, 5, 10_300},
		{classicMode.Name, "classic", 99, 5, 14_500},
		{classicMode.Name, "dogbone", 4, 3, 10_300},
		{arcadeMode.Name, "classic", 1, 1, 10_000},
		{arcadeMode.Name, "classic", 2, 2, 10_300},
		{arcadeMode.Name, "classic", 5, 3, 11_200},
	} {
		chasers := onLevel(t, c.mode, c.level, c.track).race.chasers
		rig.Want(t, fmt.Sprint("count for ", c), chasers.count, c.count)
		rig.Want(t, fmt.Sprint("speed for ", c), chasers.speed, c.speed)
	}
}

func TestFurtherChasersStartSpreadOut(t *testing.T) {
	cars := onLevel(t, classicMode.Name, maxChasers).race.chasers.all()
	for i, extra := range cars[3:] {
		for _, other := range cars[:3+i] {
			if extra.lane == other.lane || extra.Pos.Cell().Manhattan(other.Pos.Cell()) < 8 {
				t.Errorf("chasers start together at %v and %v", extra.Pos.Cell(), other.Pos.Cell())
			}
		}
	}
}

func TestOneCrashEndsAClassicGame(t *testing.T) {
	r := onLevel(t, classicMode.Name, 1)
	r.Until(func() bool { return r.Status().Over })
	rig.Want(t, "where the cars met", r.impact.Cell(), at(19, 22))
	r.Run(10 * engine.Second)
	rig.Want(t, "deaths", r.seat[0].Deaths, 1)
	rig.Want(t, "still over", r.Status().Over, true)
}

func TestArcadeHasThreeLivesAndKeepsTheDotsEaten(t *testing.T) {
	r := onLevel(t, arcadeMode.Name, 1)
	r.Until(func() bool { return r.Phase == crashed })
	left := r.dots.left
	r.Until(func() bool { return r.Phase == ready })
	rig.Want(t, "dots", r.dots.left, left)
	rig.Want(t, "player", r.race.player.Pos, at(19, 1).Center())
	r.Until(func() bool { return r.Status().Over })
	rig.Want(t, "deaths", r.seat[0].Deaths, 3)
}

func TestTwoChasersAtOnceCostOneLife(t *testing.T) {
	r := alone(t, arcadeMode.Name, at(15, 1))
	r.addChaser(at(5, 1))
	r.addChaser(at(5, 1))
	r.Until(func() bool { return r.Phase == ready })
	rig.Want(t, "lives", r.lives(), 2)
}

func TestClearWinsOverACrashInTheSameTick(t *testing.T) {
	r := alone(t, classicMode.Name, at(19, 1))
	r.leaveOnlyDot(at(18, 1))
	r.addChaser(at(17, 1))
	r.Until(func() bool { return r.Phase != racing })
	rig.Want(t, "touching", r.race.hitBy() != nil, true)
	rig.Want(t, "phase", r.Phase, cleared)
	rig.Want(t, "deaths", r.seat[0].Deaths, 0)
}

func TestFastestCarsCannotPassThroughEachOther(t *testing.T) {
	for x := 2; x < 18; x++ {
		r := onLevel(t, classicMode.Name, 1)
		r.difficulty = engine.Hard
		r.startLevel(99)
		r.started().race.chasers.count = 0
		r.addChaser(at(x, 1))
		r.hold(grid.Left, engine.Second)
		rig.Want(t, fmt.Sprint("deaths from column ", x), r.seat[0].Deaths, 1)
	}
}

func TestCarsThatSwapLanesCollideOnlyIfTheyTouch(t *testing.T) {
	// The chaser comes up column 19. The player goes down it, or beside it.
	for column, deaths := range map[int]int{19: 1, 20: 0} {
		r := alone(t, classicMode.Name, at(column, 1))
		chaser := r.addChaser(at(19, 3))
		chaser.Dir = chaser.cross(r.track.cells.At(at(19, 3)), outward)
		chaser.Pos = chaser.Pos.Move(grid.Up, 1)
		r.Press(grid.Down)
		r.Run(2*cellTicks - 1)
		rig.Want(t, fmt.Sprint("deaths in column ", column), r.seat[0].Deaths, deaths)
	}
}

func TestCarsInNeighbouringLanesPass(t *testing.T) {
	r := alone(t, classicMode.Name, at(16, 1))
	r.addChaser(at(5, 3))
	r.Run(engine.Second)
	rig.Want(t, "phase", r.Phase, racing)
}

func TestOnlyArcadeChasersMakeDiamondsAndOnlyOfDots(t *testing.T) {
	for _, mode := range []string{classicMode.Name, arcadeMode.Name} {
		r := onLevel(t, mode, 1).started()
		r.race.speed, r.race.chasers.gaps = 0, noGaps // the player waits in another lane
		r.put(at(19, 5))
		r.Run(longestRest + sowTicks)
		diamonds := 0
		for p, found := range r.dots.All() {
			if found == diamond {
				diamonds++
				rig.Want(t, "was a dot in the chaser's lane", slices.Contains(r.track.dots, p) && r.track.cells.At(p).lane == 0, true)
			}
		}
		rig.Want(t, mode+" has diamonds", diamonds > 0, mode == arcadeMode.Name)
		rig.Want(t, "the lane keeps some dots", diamonds < 20, true)
	}
}

func TestDiamondIsWorthFiveDots(t *testing.T) {
	r := alone(t, arcadeMode.Name, at(19, 1))
	r.dots.Set(at(18, 1), diamond)
	r.Run(cellTicks)
	rig.Want(t, "score", r.seat[0].Score, 50)
	rig.Want(t, "dots left", r.dots.left, 199)
}
