package pacman

import (
	"arcade/engine/grid"
)

const (
	reactionTicks = 12 // the normal bot sees the ghosts as they were this long ago

	// In steps.
	warySight  = 12
	waryRoom   = 7 // a way is good enough if it is clear this far
	waryMargin = 2 // the lead that it wants over a ghost in a race for a cell
)

// wary weighs each way by how far it could run there before a ghost could cut
// it off. Among the ways with room enough it takes the one nearest to food.
// It doesn't know how ghosts think, and so can be trapped.
func (b *bot) wary() grid.Dir {
	g := b.game
	b.findGoal(1)
	b.findDanger(&b.seen[(g.tick+1)%reactionTicks], warySight+waryMargin)
	ways := b.maze.exits(b.cell, grid.None)
	return cheapest(ways.all(), func(d grid.Dir) int {
		const turningBack, perStepShort = 3, 1 << 18
		next := b.maze.next(b.cell, d)
		room, toFood := b.survey(next)
		cost := min(toFood, warySight+1+b.toGoal.At(next))
		if d == g.player.dir.Opposite() {
			cost += turningBack
		}
		return cost + max(waryRoom-room, 0)*perStepShort - min(b.danger.At(next), 1)
	})
}

// survey looks down the way that starts with a cell next to the player. It
// returns how many steps are safe, and how many lead to something to eat.
func (b *bot) survey(first grid.Point) (room, toFood int) {
	g := b.game
	b.route.Spread(func(cell grid.Point) bool { return cell != b.cell && b.maze.open(cell) && b.danger.At(cell) > 0 }, warySight, first)
	toFood = grid.Unreached
	for _, cell := range b.route.Reached() {
		steps := b.route.At(cell) + 1
		if steps+waryMargin > b.danger.At(cell) {
			continue
		}
		room = steps
		switch {
		case g.food.At(cell) == pellet && g.level.fright > 0:
			return warySight, min(toFood, steps)
		case g.food.At(cell) == dot:
			toFood = min(toFood, steps)
		case b.prizeAt(cell):
			toFood = min(toFood, steps-warySight)
		}
	}
	return room, toFood
}

// prizeAt reports whether a cell holds the fruit or a ghost that is safe to eat.
func (b *bot) prizeAt(cell grid.Point) bool {
	g := b.game
	for i := range g.ghosts {
		if gh := &g.ghosts[i]; gh.frightened && g.fright > second && gh.Pos.Cell() == cell {
			return true
		}
	}
	return g.fruitTicks > 0 && cell == g.maze.fruit
}
