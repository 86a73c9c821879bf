package pacman

import (
	"math"
	"slices"

	"arcade/engine"
	"arcade/engine/grid"
)

// The size of a search.
const (
	horizon      = 20  // cells along a path
	pathsPerWay  = 8   // the paths tried for each first move
	escapeNodes  = 300 // more are tried where those are fatal, up to this many cells
	strideTicks  = 2   // simulated at once
	wideBerth    = grid.Unit
	strideBudget = 12 // for crossing one cell; only a player at a wall uses it up
)

// What the events of a path are worth, for each cell of it still to go, so
// that sooner is better.
const (
	dotWorth   = 10
	fruitWorth = 60
	ghostWorth = 60
	clearWorth = 1_000
	deathWorth = -100_000

	turnBackWorth = -60 // once; it keeps the bot from dithering
)

// forecaster is the hard bot. It plays a few dozen paths ahead on a copy of the
// world, with the ghosts following their rules, and starts on the best.
type forecaster struct {
	*bot
	worlds [horizon + 1]world  // at each cell of the path being tried
	trail  [horizon]grid.Point // those cells
	nodes  int                 // cells that may still be spent on finding an escape
}

func (f *forecaster) decide() grid.Dir {
	f.findGoal(horizon)
	// Chance is guessed with the bot's own dice. Ghosts that have no targets
	// to learn are taken to come straight for the player.
	now := &f.worlds[0]
	*now = f.game.world
	now.rng, now.plan = f.rng, nil
	now.feared = now.mode != arcadeMode
	ways := f.maze.exits(f.cell, grid.None)
	return cheapest(ways.all(), func(d grid.Dir) int {
		f.nodes = escapeNodes
		worth := f.try(0, d, pathsPerWay)
		if d == now.player.dir.Opposite() {
			worth += turnBackWorth
		}
		return -worth
	})
}

// try returns the worth of the best of some paths that go on in a direction.
func (f *forecaster) try(depth int, d grid.Dir, paths int) int {
	f.nodes--
	w := &f.worlds[depth+1]
	*w = f.worlds[depth]
	worth, ends := f.cross(w, depth, d)
	worth *= horizon - depth
	cell := w.player.pos.Cell()
	switch {
	case ends:
		return worth
	case depth+1 == horizon:
		return worth - f.toGoal.At(cell)
	}

	// The paths are shared among the exits, those toward the goal first.
	ways := f.maze.exits(cell, d.Opposite())
	slices.SortStableFunc(ways.all(), func(a, b grid.Dir) int {
		return f.toGoal.At(f.maze.next(cell, a)) - f.toGoal.At(f.maze.next(cell, b))
	})
	best := math.MinInt
	for i, way := range ways.all() {
		if share := (paths + ways.count - 1 - i) / ways.count; share > 0 || best < deathWorth/2 && f.nodes > 0 {
			best = max(best, f.try(depth+1, way, share))
		}
	}
	return worth + best
}

// cross plays on until the player is in the next cell, and returns what
// happened on the way, and whether the level or his life has ended.
func (f *forecaster) cross(w *world, depth int, d grid.Dir) (worth int, ends bool) {
	from := w.player.pos.Cell()
	w.player.wish = d
	w.player.steer(w.maze, engine.Input{})
	for range strideBudget {
		w.runClocks(strideTicks)
		w.movePlayer(strideTicks)
		cell := w.player.pos.Cell()
		if cell != from {
			worth += f.enter(w, depth, cell)
		}
		if w.dotsLeft == 0 {
			return clearWorth, true
		}
		w.moveGhosts(strideTicks)
		eaten, caught := w.meet(wideBerth)
		if caught {
			return deathWorth, true
		}
		if worth += eaten * ghostWorth; cell != from {
			break
		}
	}
	return worth, false
}

// enter eats what the path has not yet eaten in a cell.
func (f *forecaster) enter(w *world, depth int, cell grid.Point) (worth int) {
	f.trail[depth] = cell
	if slices.Contains(f.trail[:depth], cell) {
		return 0
	}
	if food := f.game.food.At(cell); food != nothing {
		w.swallow(food)
		return dotWorth
	}
	if f.game.fruitTicks > 0 && cell == w.maze.fruit {
		return fruitWorth
	}
	return 0
}
