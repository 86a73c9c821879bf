package pacman

import (
	"slices"
	"strings"
	"testing"

	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/games/internal/rig"
)

// hint returns the name of the most urgent lesson that is not yet learned.
func (r *scene) hint() string {
	for _, lesson := range r.Stage(r.View(0)).Lessons {
		rig.Want(r.T, lesson.Name+" fits a line", len(lesson.Text) <= 50, true)
		if !lesson.Learned {
			return lesson.Name
		}
	}
	return ""
}

func TestHintsComeWhenTheyMatter(t *testing.T) {
	r := play(t, arcadeMode, street(".o"+strings.Repeat(" ", 100))).alone()
	rig.Want(t, "at the start", r.hint(), "steer")
	r.Run(openingTicks)
	rig.Want(t, "with nothing about", r.hint(), "")
	r.loose(red, r.players[0].pos.Cell().Sub(at(5, 0)), grid.Right)
	rig.Want(t, "with a ghost ahead", r.hint(), "turn-back")
	r.Press(grid.Right, grid.Left)
	rig.Want(t, "after turning back twice", r.hint(), "")
	r.alone().place(at(9, 1), grid.Left)
	rig.Want(t, "near a pellet", r.hint(), "pellet")
	r.eatAt(at(6, 1))
	rig.Want(t, "in a fright", r.hint(), "blue-ghosts")
}

func TestRushHintsLeadToTheFirstRefill(t *testing.T) {
	r := playRush(t).alone()
	r.tallies[0] = tally{turns: turnsToLearn, pellets: 1, ghosts: 1}
	rig.Want(t, "at the start", r.hint(), "sleepers")
	r.tallies[0].woken = 1
	rig.Want(t, "once one has woken", r.hint(), "halves")
	r.ripen(rightSide)
	rig.Want(t, "with a fruit", r.hint(), "refill")
	r.eatAt(r.maze.fruit)
	rig.Want(t, "after it", r.hint(), "")
}

func TestWhatABotDidTeachesItsSuccessorNothing(t *testing.T) {
	r := play(t, arcadeMode, yard).alone()
	r.eatAt(at(1, 7))
	learned := func(lesson stage.Lesson) bool { return lesson.Learned }
	rig.Want(t, "the bot has learned", slices.ContainsFunc(r.Stage(r.View(0)).Lessons, learned), true)
	r.Join(0)
	r.Run(1)
	rig.Want(t, "the person has learned", slices.ContainsFunc(r.Stage(r.View(0)).Lessons, learned), false)
}
