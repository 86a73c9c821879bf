package pacman

import (
	"fmt"
	"testing"

	"arcade/engine/grid"
	"arcade/games/internal/rig"
)

// releases returns some measure at the moment when each waiting ghost leaves.
// Freed ghosts are kept in the house, out of the player's way.
func (r *scene) releases(measure func() int) (got [3]int) {
	for i := range got {
		r.Until(func() bool {
			for _, gh := range r.ghosts[:i+1] {
				r.ghosts[gh.who].Pos, r.ghosts[gh.who].errand = r.maze.homes[gh.who].seat, leaving
			}
			return r.ghosts[i+1].errand != waiting
		})
		got[i] = measure()
	}
	return got
}

func TestRedStartsOutsideAndTheOthersBob(t *testing.T) {
	r := play(t, arcadeMode, yard)
	rig.Want(t, "red", r.ghosts[red].Pos, at(5, 1).Center())
	r.stand()
	seen := map[grid.Dir]bool{}
	for range second {
		r.Run(1)
		rig.Want(t, "cell of orange", r.ghosts[orange].Pos.Cell(), at(7, 3))
		seen[r.ghosts[orange].Dir] = true
	}
	rig.Want(t, "bobs up and down", seen[grid.Up] && seen[grid.Down], true)
}

func TestGhostsLeaveInTurnAsDotsAreEaten(t *testing.T) {
	for level, dots := range map[int][3]int{1: {0, 30, 30 + 60}, 2: {0, 0, 50}, 3: {0, 0, 0}} {
		r := play(t, arcadeMode, fullStreet).onLevel(level)
		rig.Want(t, fmt.Sprint("level ", level), r.releases(r.tour().dotsEaten), dots)
	}
}

func TestOneSharedCountAfterADeath(t *testing.T) {
	r := play(t, arcadeMode, fullStreet).onLevel(3)
	r.startLife(true)
	rig.Want(t, "dots", r.releases(r.tour().dotsEaten), [3]int{7, 17, 32})
}

func TestEatingNothingFreesTheNextGhost(t *testing.T) {
	for level, seconds := range map[int]int{4: 4, 5: 3} {
		r := play(t, arcadeMode, fullStreet).onLevel(level)
		r.startLife(true)
		r.stand()
		wait := seconds * second
		rig.Want(t, fmt.Sprint("level ", level), r.releases(func() int { return r.tick }), [3]int{wait, 2 * wait, 3 * wait})
	}
}

func TestGhostLeavesToTheLeftUnlessTheModeChanged(t *testing.T) {
	for changed, way := range map[bool]grid.Dir{false: grid.Left, true: grid.Right} {
		r := play(t, arcadeMode, yard)
		r.stand()
		gh := &r.ghosts[pink]
		gh.reverse = changed
		r.Until(gh.hunting)
		rig.Want(t, "comes out at", gh.Pos, at(5, 1).Center())
		r.Run(5)
		rig.Want(t, "way", gh.Dir, way)
	}
}

func TestGhostsOfTheOtherModesLeaveByTheClock(t *testing.T) {
	for level, seconds := range map[int]int{1: 6, 3: 4, 9: 2} {
		r := play(t, pincerMode, fullStreet).onLevel(level)
		rig.Want(t, "ticks until red leaves", r.Until(func() bool { return r.ghosts[red].errand != waiting }), seconds*second)
		wait := seconds * second
		rig.Want(t, fmt.Sprint("level ", level), r.releases(func() int { return r.tick }), [3]int{2 * wait, 3 * wait, 4 * wait})
	}
}
