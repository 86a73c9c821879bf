package pacman

import (
	"cmp"
	"slices"

	"arcade/engine/grid"
)

// firstLimit is how many steps from the player paths are measured at first. It
// covers most of an ordinary maze, and spares the work of all of a huge one.
const firstLimit = 48

// pincerPlan holds the shortest paths to each side of the player that don't
// lead through him.
type pincerPlan struct {
	maze        *maze
	mayTurnBack bool
	prey        grid.Point // the cell that the paths were measured for
	toSide      [grid.Right + 1]*grid.Field
	limit       [grid.Right + 1]int // how far each has been measured
}

func newPincerPlan(z *maze, mayTurnBack bool) *pincerPlan {
	p := &pincerPlan{maze: z, mayTurnBack: mayTurnBack}
	for _, side := range grid.Dirs() {
		p.toSide[side] = grid.NewField(z.size)
	}
	p.follow(z.start)
	return p
}

func (p *pincerPlan) follow(prey grid.Point) {
	p.prey = prey
	for _, side := range grid.Dirs() {
		if p.maze.leads(prey, side) {
			p.measure(side, firstLimit)
		}
	}
}

func (p *pincerPlan) measure(side grid.Dir, limit int) {
	open := func(cell grid.Point) bool { return cell != p.prey && p.maze.open(cell) }
	p.toSide[side].Spread(open, limit, p.maze.next(p.prey, side))
	p.limit[side] = limit
}

// steps returns the length of the path from a cell to a side, or Unreached.
func (p *pincerPlan) steps(from grid.Point, side grid.Dir) int {
	if !p.maze.leads(p.prey, side) || !p.maze.open(from) {
		return grid.Unreached
	}
	if p.toSide[side].At(from) == grid.Unreached && p.limit[side] == firstLimit {
		p.measure(side, grid.Unreached)
	}
	return p.toSide[side].At(from)
}

// bestSide returns the nearest side to a cell that is not taken, or None.
func (p *pincerPlan) bestSide(from grid.Point, taken []grid.Dir) (best grid.Dir, steps int) {
	steps = grid.Unreached
	for _, side := range grid.Dirs() {
		n := p.steps(from, side)
		if n < steps && !slices.Contains(taken, side) {
			best, steps = side, n
		}
	}
	return best, steps
}

// sides shares out the sides of the player among the hunting ghosts, nearest
// ghost first. A ghost that is left over gets None.
func (w *world) sides() (sides [ghostCount]grid.Dir) {
	prey := w.player.pos.Cell()
	if prey != w.plan.prey {
		w.plan.follow(prey)
	}
	var steps [ghostCount]int
	order := [...]identity{red, pink, cyan, orange}
	for _, who := range order {
		_, steps[who] = w.plan.bestSide(w.ghosts[who].Pos.Cell(), nil)
	}
	slices.SortStableFunc(order[:], func(a, b identity) int { return cmp.Compare(steps[a], steps[b]) })
	for _, who := range order {
		gh := &w.ghosts[who]
		if gh.hunting() {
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
	barred := gh.Dir.Opposite()
	if w.plan.mayTurnBack {
		barred = grid.None
	}
	ways := w.maze.exits(at, barred)
	return cheapest(ways.all(), func(d grid.Dir) int {
		next := w.maze.next(at, d)
		if next != w.plan.prey {
			return w.plan.steps(next, side)
		}
		return -1
	})
}
