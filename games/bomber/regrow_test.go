package bomber

import (
	"testing"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/games/internal/rig"
)

// clearRow takes the bricks out of a row.
func clearRow(s *scene, y int) {
	for x := range s.size.X {
		if s.isBrick(at(x, y)) {
			s.build(at(x, y), floor)
		}
	}
}

func TestAClearedLineBlinksForThreeSecondsAndGrowsBack(t *testing.T) {
	s := builtin(t, modeSurvival, 1)
	clearRow(s, 5)
	for y := 1; y < 14; y++ {
		s.build(at(7, y), floor)
	}
	s.Run(3 * engine.Second)
	rig.Want(t, "blinking", s.tile(at(2, 5), true).Picture, picSprout)
	rig.Want(t, "bricks in the row", s.rowBricks[5], 0)
	s.Run(1)
	rig.Want(t, "bricks in the row", s.rowBricks[5], 13)
	rig.Want(t, "bricks in the column, which the row has crossed", s.columnBricks[7], 1)
}

func TestWhatKeepsALineFromGrowingBack(t *testing.T) {
	for name, hinder := range map[string]func(*scene){
		"a player on it":     func(s *scene) { s.players[0].pos = at(3, 5).Center() },
		"a player beside it": func(s *scene) { s.build(at(1, 4), floor); s.players[0].pos = at(1, 4).Center() },
		"a bomb":             func(s *scene) { s.plant(0, at(9, 5), 10*engine.Second) },
		"a last brick":       func(s *scene) { s.build(at(9, 5), brick) },
	} {
		t.Run(name, func(t *testing.T) {
			s := builtin(t, modeSurvival, 1)
			clearRow(s, 5)
			s.Run(regrowTicks - 1)
			hinder(s)
			s.Run(2 * regrowTicks)
			rig.Want(t, "tile", s.tile(at(5, 5), true).Picture, picShade)
		})
	}
}

func TestARowOfPillarsNeverGrowsBack(t *testing.T) {
	s := builtin(t, modeSurvival, 1)
	clearRow(s, 6)
	s.Run(2 * regrowTicks)
	rig.Want(t, "bricks", s.rowBricks[6], 0)
}

func TestRegrowthLeavesTheCornersFree(t *testing.T) {
	s := builtin(t, modeSurvival, 1)
	clearRow(s, 1)
	s.players[0].pos, s.players[2].pos = at(1, 3).Center(), at(13, 3).Center()
	s.Run(regrowTicks + 1)
	s.wantRows("...+++++++...")
}

func TestRegrowthNeverShutsAnyoneIntoAHole(t *testing.T) {
	s := builtin(t, modeSurvival, 1)
	clearRow(s, 5)
	for _, cell := range []grid.Point{at(7, 6), at(7, 7)} {
		s.build(cell, floor)
		s.players[0].pos = cell.Center()
	}
	s.Run(3 * regrowTicks)
	rig.Want(t, "bricks", s.rowBricks[5], 0)
}
