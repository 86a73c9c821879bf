package pacman

import (
	"arcade/engine"
	"arcade/engine/grid"
)

// greedySight is how many steps from its next cell the easy bot notices a ghost.
const greedySight = 3

// greedyBot is the easy bot. It takes the turning toward the nearest dot, and
// turns away only from a ghost that is a few steps off.
type greedyBot struct{ scout }

// Think implements [engine.Bot].
func (b *greedyBot) Think() engine.Input {
	if !b.due() {
		return b.bombIfTrapped()
	}
	b.findGoal(1)
	danger := b.findDanger()
	// Each outweighs all that come before it, in the largest maze too.
	const turningBack, stepNearerDanger = 1 << 17, 1 << 18
	return b.choose(turningBack, greedySight*stepNearerDanger, func(d grid.Dir) int {
		next := b.game.maze.next(b.cell, d)
		return b.toGoal.At(next) + max(greedySight+1-danger.At(next), 0)*stepNearerDanger
	})
}

// findDanger returns the steps to a ghost that hunts or follows, as far as the bot sees.
func (b *greedyBot) findDanger() *grid.Field {
	hunters := make([]grid.Point, 0, ghostCount+mostFollowers)
	for i := range b.game.ghosts {
		gh := &b.game.ghosts[i]
		if gh.hunting() {
			hunters = append(hunters, gh.Pos.Cell())
		}
	}
	t := &b.game.trains[b.seat]
	for _, f := range t.followers {
		if b.game.fright == 0 && t.stunned == 0 {
			hunters = append(hunters, t.cellOf(f))
		}
	}
	b.nearby.Spread(b.game.maze.open, greedySight, hunters...)
	return b.nearby
}
