package bomber

import (
	"testing"

	"arcade/engine/grid"
)

func TestFuseIs160TicksAndFlamesLast30(t *testing.T) {
	s := sketch(t, modeSurvival, "1..")
	s.action()
	s.run(159)
	s.wantRows("o..")
	s.run(1)
	s.wantRows("***")
	s.run(29)
	s.wantRows("***")
	s.run(1)
	s.wantRows("...")
}

func TestBlastReachesFourCellsAndStopsAtWallsAndTheFirstBrick(t *testing.T) {
	s := sketch(t, modeSurvival,
		"1.......",
		".....#..",
		"........",
		"......++",
		"........")
	s.plant(0, at(6, 4), 1)
	s.run(1)
	s.wantRows(
		"........",
		".....#..",
		".....*..",
		".*****:+",
		".....*..")
	s.run(crumbleTicks)
	want(t, "the broken brick", s.terrain.At(at(7, 4)), floor)
}

func TestABrickStopsEveryBlastOfTheTickInWhichItFalls(t *testing.T) {
	s := sketch(t, modeSurvival, "..++")
	s.plant(0, at(1, 1), 1)
	s.plant(0, at(2, 1), 1)
	s.run(1)
	s.wantRows("**:+")
}

func TestAFallenBrickDoesNotStopTheNextTicksBlast(t *testing.T) {
	s := sketch(t, modeSurvival, "..++")
	s.plant(0, at(1, 1), 1)
	s.plant(0, at(2, 1), 2)
	s.run(2)
	s.wantRows("***:")
}

func TestAFlameCutsAFuseToTenTicks(t *testing.T) {
	s := sketch(t, modeSurvival, ".......")
	s.plant(0, at(1, 1), 1)
	s.plant(1, at(5, 1), fuseTicks)
	s.run(10)
	s.wantRows("****o..")
	s.run(1)
	s.wantRows("*******")
}

func TestOneBombToACellAndThreeToAPlayer(t *testing.T) {
	s := sketch(t, modeSurvival, "1....")
	for range 4 {
		s.action()
		s.action()
		s.hold(grid.Right, slowestStride)
	}
	s.wantRows("ooo..")
	want(t, "bombs", len(s.bombs), 3)
}

func TestABombBlocksOnceItsOccupantHasSteppedOff(t *testing.T) {
	s := sketch(t, modeSurvival, "1..")
	s.action()
	s.hold(grid.Right, 5)
	s.hold(grid.Left, 5)
	s.wantAt(1, 1)
	s.hold(grid.Right, slowestStride)
	s.hold(grid.Left, slowestStride)
	s.wantAt(2, 1)
}

func TestFlamesKillWhoeverWalksIntoThem(t *testing.T) {
	s := sketch(t, modeSurvival, "1.", "#.")
	s.plant(1, at(2, 2), 1)
	s.hold(grid.Right, 7)
	want(t, "alive outside the cell", s.players[0].alive, true)
	s.hold(grid.Right, 1)
	want(t, "alive inside it", s.players[0].alive, false)
}
