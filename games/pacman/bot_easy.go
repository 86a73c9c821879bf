package pacman

import "arcade/engine/grid"

// easySight is how many steps away the easy bot notices a ghost.
const easySight = 3

// greedy heads for the nearest dot, unless a ghost is just ahead. It keeps on
// down a corridor otherwise, even one that leads into a trap.
func (b *bot) greedy() grid.Dir {
	b.findGoal(1)
	b.findDanger(&b.game.ghosts, easySight)
	z, back := b.maze, b.game.player.dir.Opposite()
	ways := z.exits(b.cell, grid.None)
	return cheapest(ways.all(), func(d grid.Dir) int {
		const turningBack, perStepNearer = 1 << 17, 1 << 18 // each outweighs what comes before
		next := z.next(b.cell, d)
		cost := b.toGoal.At(next)
		if d == back {
			cost += turningBack
		}
		return cost + max(easySight+1-b.danger.At(next), 0)*perStepNearer
	})
}
