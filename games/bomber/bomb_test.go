package bomber

import (
	"testing"

	"arcade/engine/grid"
	"arcade/games/internal/rig"
)

func TestFuseIs160TicksAndFlamesLast30(t *testing.T) {
	s := sketch(t, modeSurvival, "1..")
	s.Action()
	s.Run(159)
	s.wantRows("o..")
	s.Run(1)
	s.wantRows("***")
	s.Run(29)
	s.wantRows("***")
	s.Run(1)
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
	s.Run(1)
	s.wantRows(
		"........",
		".....#..",
		".....*..",
		".*****:+",
		".....*..")
	s.Run(crumbleTicks)
	rig.Want(t, "the broken brick", s.terrain.At(at(7, 4)), floor)
}

func TestABrickStopsEveryBlastOfTheTickInWhichItFalls(t *testing.T) {
	s := sketch(t, modeSurvival, "..++")
	s.plant(0, at(1, 1), 1)
	s.plant(0, at(2, 1), 1)
	s.Run(1)
	s.wantRows("**:+")
}

func TestAFallenBrickDoesNotStopTheNextTicksBlast(t *testing.T) {
	s := sketch(t, modeSurvival, "..++")
	s.plant(0, at(1, 1), 1)
	s.plant(0, at(2, 1), 2)
	s.Run(2)
	s.wantRows("***:")
}

func TestAFlameCutsAFuseToTenTicks(t *testing.T) {
	s := sketch(t, modeSurvival, ".......")
	s.plant(0, at(1, 1), 1)
	s.plant(1, at(5, 1), fuseTicks)
	s.Run(10)
	s.wantRows("****o..")
	s.Run(1)
	s.wantRows("*******")
}

func TestOneBombToACellAndThreeToAPlayer(t *testing.T) {
	s := sketch(t, modeSurvival, "1....")
	for range 4 {
		s.Action()
		s.Action()
		s.Hold(grid.Right, slowestStride)
	}
	s.wantRows("ooo..")
	rig.Want(t, "bombs", len(s.bombs), 3)
}

func TestABombBlocksOnceItsOccupantHasSteppedOff(t *testing.T) {
	s := sketch(t, modeSurvival, "1..")
	s.Action()
	s.Hold(grid.Right, 5)
	s.Hold(grid.Left, 5)
	s.wantAt(1, 1)
	s.Hold(grid.Right, slowestStride)
	s.Hold(grid.Left, slowestStride)
	s.wantAt(2, 1)
}

func TestFlamesKillWhoeverWalksIntoThem(t *testing.T) {
	s := sketch(t, modeSurvival, "1.", "#.")
	s.plant(1, at(2, 2), 1)
	s.Hold(grid.Right, 7)
	rig.Want(t, "alive outside the cell", s.players[0].alive, true)
	s.Hold(grid.Right, 1)
	rig.Want(t, "alive inside it", s.players[0].alive, false)
}
