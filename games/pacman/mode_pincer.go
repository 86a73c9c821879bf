package pacman

import (
	"cmp"
	"slices"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/games/internal/kit"
)

const turnbackHelp = "A ghost may turn back at any time."

var noTurnback = engine.Option{
	Name: "no-turnback", About: "Ghosts can't turn back in a corridor",
	Help: "A ghost turns back only in a dead end, so you can follow one.", Omits: turnbackHelp,
}

var pincerMode = kit.Mode{
	Mode: engine.Mode{
		Name: "pincer", About: "The ghosts close in from every side", Seats: 1, Options: []engine.Option{noPellets, noTurnback},
		Medals: [3][3]int{{6400, 12000, 25000}, {4100, 8300, 16000}, {2800, 5600, 11000}},
		Help: []string{
			steeringHelp, pelletHelp,
			"The ghosts work together: each takes the shortest way to a different side of you. Draw them into one bunch, and keep near junctions.",
			turnbackHelp,
		},
	},
	New: newPincer,
}

// pincer is a tour whose ghosts share a plan.
type pincer struct {
	*tour
	plans []*pincerPlan // for each maze
}

func newPincer(setup engine.Setup) engine.Game {
	g := &pincer{}
	g.tour = newTour(setup, rules{steer: g.closeIn, gulpTicks: longGulpTicks})
	for _, z := range g.mazes {
		g.plans = append(g.plans, newPincerPlan(z, !setup.Has(noTurnback.Name)))
	}
	return g
}

func (g *pincer) plan() *pincerPlan { return g.plans[slices.Index(g.mazes, g.maze)] }

// searchCells bounds the search from each side of the player. It covers all of
// any maze that fits a screen, and spares the work of all of a huge one.
const searchCells = 1500

// trailSteps is how far the player goes before the ghosts beyond that search
// learn of it. Telling them takes a search of the whole maze.
const trailSteps = 20

// pincerPlan holds the shortest paths to each side of the player that don't
// lead through him.
type pincerPlan struct {
	maze        *maze
	mayTurnBack bool
	prey        grid.Point // the cell that the paths were measured for
	toSide      [grid.Right + 1]*grid.Field
	toTrail     *grid.Field // to where he lately was, from everywhere
}

func newPincerPlan(z *maze, mayTurnBack bool) *pincerPlan {
	p := &pincerPlan{maze: z, mayTurnBack: mayTurnBack, toTrail: grid.NewField(z.size)}
	for _, side := range grid.Dirs() {
		p.toSide[side] = grid.NewField(z.size)
	}
	p.follow(z.start)
	return p
}

func (p *pincerPlan) follow(prey grid.Point) {
	p.prey = prey
	for _, side := range grid.Dirs() {
		field := p.toSide[side]
		open := func(cell grid.Point) bool {
			return len(field.Reached()) < searchCells && cell != prey && p.maze.open(cell)
		}
		if p.maze.leads(prey, side) {
			field.Spread(open, grid.Unreached, p.maze.next(prey, side))
		}
	}
}

// steps returns the length of the path from a cell to a side, or Unreached.
func (p *pincerPlan) steps(from grid.Point, side grid.Dir) int {
	if !p.maze.leads(p.prey, side) {
		return grid.Unreached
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
func (p *pincerPlan) sides(w *world) (sides [ghostCount]grid.Dir) {
	prey := w.players[0].pos.Cell()
	if prey != p.prey {
		p.follow(prey)
	}
	var steps [ghostCount]int
	order := [...]identity{red, pink, cyan, orange}
	for _, who := range order {
		_, steps[who] = p.bestSide(w.ghosts[who].Pos.Cell(), nil)
	}
	slices.SortStableFunc(order[:], func(a, b identity) int { return cmp.Compare(steps[a], steps[b]) })
	for _, who := range order {
		gh := &w.ghosts[who]
		if gh.hunting() {
			sides[who], _ = p.bestSide(gh.Pos.Cell(), sides[:])
		}
	}
	return sides
}

// closeIn steers a ghost to its side of the player,
// and from there onto him. One that is beyond the search follows his trail.
func (g *pincer) closeIn(w *world, gh *ghost, at grid.Point) grid.Dir {
	p := g.plan()
	side := p.sides(w)[gh.who]
	barred := gh.Dir.Opposite()
	if p.mayTurnBack {
		barred = grid.None
	}
	ways := w.maze.exits(at, barred)
	if p.beyondSearch(at) {
		if p.toTrail.At(p.prey) > trailSteps {
			p.toTrail.Spread(w.maze.open, grid.Unreached, p.prey)
		}
		return cheapest(ways.all(), func(d grid.Dir) int { return p.toTrail.At(w.maze.next(at, d)) })
	}
	if side == grid.None {
		return w.wander(gh, at)
	}
	return cheapest(ways.all(), func(d grid.Dir) int {
		next := w.maze.next(at, d)
		if next != p.prey {
			return p.steps(next, side)
		}
		return -1
	})
}

func (p *pincerPlan) beyondSearch(cell grid.Point) bool {
	side, _ := p.bestSide(cell, nil)
	return side == grid.None && cell != p.prey
}
