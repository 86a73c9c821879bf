package pacman

import (
	"cmp"
	"slices"

	"arcade/engine/grid"
)

// pincerPlan holds the shortest paths to each side of the player that don't
// lead through him.
type pincerPlan struct {
	mayTurnBack bool
	prey        grid.Point // the cell that the paths were measured for
	toSide      [grid.Right + 1]*grid.Field
}

func newPincerPlan(z *maze, mayTurnBack bool) *pincerPlan {
	p := &pincerPlan{mayTurnBack: mayTurnBack}
	for _, side := range grid.Dirs() {
		p.toSide[side] = grid.NewField(z.size)
	}
	p.measure(z, z.start)
	return p
}

func (p *pincerPlan) measure(z *maze, prey grid.Point) {
	p.prey = prey
	open := func(cell grid.Point) bool { return cell != prey && z.open(cell) }
	for _, side := range grid.Dirs() {
		if z.leads(prey, side) {
			p.toSide[side].Spread(open, grid.Unreached, z.next(prey, side))
		} else {
			p.toSide[side].Spread(open, 0) // from nowhere, so nothing is reached
		}
	}
}

// bestSide returns the nearest side to a cell that is not taken, or None.
func (p *pincerPlan) bestSide(from grid.Point, taken []grid.Dir) (best grid.Dir, steps int) {
	steps = grid.Unreached
	for _, side := range grid.Dirs() {
		if n := p.toSide[side].At(from); n < steps && !slices.Contains(taken, side) {
			best, steps = side, n
		}
	}
	return best, steps
}

// sides shares out the sides of the player among the hunting ghosts, nearest
// ghost first. A ghost that is left over gets None.
func (w *world) sides() (sides [ghostCount]grid.Dir) {
	if prey := w.player.pos.Cell(); prey != w.plan.prey {
		w.plan.measure(w.maze, prey)
	}
	var steps [ghostCount]int
	order := [...]identity{red, pink, cyan, orange}
	for _, who := range order {
		_, steps[who] = w.plan.bestSide(w.ghosts[who].Pos.Cell(), nil)
	}
	slices.SortStableFunc(order[:], func(a, b identity) int { return cmp.Compare(steps[a], steps[b]) })
	for _, who := range order {
		if gh := &w.ghosts[who]; gh.hunting() {
			sides[who], _ = w.plan.bestSide(gh.Pos.Cell(), sides[:])
		}
	}
	return sides
}

// pincer is how a ghost steers in the pincer mode: to its side of the player,
// and from there onto him.
func (w *world) pincer(gh *ghost, at grid.Point) grid.Dir {
	side := w.sides()[gh.who]
	if side == grid.None {
		return w.wander(gh, at)
	}
	barred, path := gh.Dir.Opposite(), w.plan.toSide[side]
	if w.plan.mayTurnBack {
		barred = grid.None
	}
	ways := w.maze.exits(at, barred)
	return cheapest(ways.all(), func(d grid.Dir) int {
		if next := w.maze.next(at, d); next != w.plan.prey {
			return path.At(next)
		}
		return -1
	})
}
