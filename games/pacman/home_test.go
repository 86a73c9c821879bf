package pacman

import (
	"strings"
	"testing"

	"arcade/engine/grid"
	"arcade/games/internal/rig"
)

// estate returns a maze with a ring road round a block of 7 by 5 cells.
func estate(block string) string {
	rows := []string{"###########", "#.........#"}
	for row := range strings.FieldsSeq(block) {
		rows = append(rows, "#."+row+".#")
	}
	return strings.Join(append(rows, "#.........#", "#.#######.#", "#.#######.#", "#....P....#", "###########"), "\n")
}

func TestGhostsLeaveAndReviveInAnyHouse(t *testing.T) {
	for name, c := range map[string]struct {
		block   string
		porches int
	}{
		"door on the left":  {"####### #HHHHH# -HHHHH# -HHHHH# #######", 1},
		"door on the right": {"####### #####H# #####H- #####H# #######", 1},
		"door below":        {"####### ####### ####### #HHHHH# #-#####", 1},
		"four doors":        {"###-### #HHHHH# -HHHHH- #HHHHH# ###-###", 4},
		"two houses":        {"#-###-# #H###H# #H###H# ####### #######", 2},
		"one cell":          {"###-### ###H### ####### ####### #######", 1},
		"a horseshoe":       {"#--#### #HH##H# #H###H# #HHHHH# #######", 1},
	} {
		t.Run(name, func(t *testing.T) {
			r := play(t, arcadeMode, estate(c.block))
			r.stand()
			r.players[0].pos = at(5, 8).Center() // in a wall, out of the ghosts' reach
			porches := map[grid.Pos]bool{}
			runUntil := func(gh *ghost, e errand) {
				r.Until(func() bool {
					rig.Want(t, "in a wall", r.maze.tiles.At(gh.Pos.Cell()) == wall, false)
					return gh.errand == e
				})
			}
			for who := range r.ghosts {
				gh := &r.ghosts[who]
				runUntil(gh, roaming)
				r.Run(second)
				gh.beEaten()
				runUntil(gh, leaving)
				rig.Want(t, "revives on", r.maze.tiles.At(gh.Pos.Cell()), indoors)
				runUntil(gh, roaming)
				porches[gh.Pos] = true
			}
			rig.Want(t, "porches used", len(porches), c.porches)
		})
	}
}

func TestUnmarkedFruitGoesBehindTheHouse(t *testing.T) {
	rig.Want(t, "in the yard", play(t, arcadeMode, strings.Replace(yard, "F", ".", 1)).maze.fruit, at(5, 5))
	sideDoor := estate("####### ####### -HHHHH# ####### #######")
	rig.Want(t, "with a door at the side", play(t, arcadeMode, sideDoor).maze.fruit, at(9, 4))
}
