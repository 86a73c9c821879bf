package pacman

import (
	"math"
	"math/rand/v2"
	"slices"

	"arcade/engine"
	"arcade/engine/grid"
)

// foresight is how well a forecastBot sees what is coming.
type foresight struct {
	horizon      int  // cells along a path
	paths        int  // tried for each first move
	escapeCells  int  // more paths are tried where those are fatal, up to this many cells in all
	delay        int  // ticks before it notices what the ghosts do
	knowsTargets bool // of the arcade ghosts
}

var foresights = [...]foresight{
	engine.Normal: {horizon: 7, paths: 3, escapeCells: 30, delay: 14},
	engine.Hard:   {horizon: 20, paths: 8, escapeCells: 300, knowsTargets: true},
}

const (
	strideTicks = 2         // simulated at once
	wideBerth   = grid.Unit // in place of touch, to allow for those coarser steps
)

// What an event is worth for each cell of the path that is still to go, so
// that sooner is better, and for a death, later.
const (
	dotWorth   = 10
	fruitWorth = 60
	ghostWorth = 60
	clearWorth = 1_000
	deathWorth = -100_000
)

// turnBackCost keeps a bot from dithering between two paths of like worth.
const turnBackCost = 60

// forecastBot is the normal and the hard bot. It plays paths ahead on a copy
// of the world, and starts on the best.
type forecastBot struct {
	scout
	foresight
	rng     *rand.Rand
	assumed rules // the game's, with ghosts that steer as the bot expects

	seen      []world      // the last few ticks, round and round
	worlds    []world      // at each cell of the path being tried
	trail     []grid.Point // those cells
	cellsLeft int
}

func newForecastBot(s scout, sight foresight, rng *rand.Rand) *forecastBot {
	return &forecastBot{
		scout: s, foresight: sight, rng: rng,
		seen:   make([]world, sight.delay+1),
		worlds: make([]world, sight.horizon+1),
		trail:  make([]grid.Point, sight.horizon),
	}
}

// Think implements [engine.Bot].
func (b *forecastBot) Think() engine.Input {
	b.look()
	if !b.due() {
		return b.bombIfTrapped()
	}
	b.findGoal(b.horizon)
	b.imagine(&b.worlds[0])
	return b.choose(turnBackCost, -deathWorth/2, func(d grid.Dir) int {
		b.cellsLeft = b.escapeCells
		return -b.try(0, d, b.paths)
	})
}

// look remembers this tick. A freeze gives the bot time to catch up.
func (b *forecastBot) look() {
	b.seen[b.game.tick%len(b.seen)] = b.game.world
	if !b.decided {
		for i := range b.seen {
			b.seen[i] = b.game.world
		}
	}
}

// imagine makes the bot's picture of the present. It throws its own dice, never
// the game's, and expects the worst of ghosts whose minds it can't read.
func (b *forecastBot) imagine(w *world) {
	g := b.game
	*w = b.seen[(g.tick+1)%len(b.seen)]
	b.assumed = *g.rules
	w.rng, w.rules = b.rng, &b.assumed
	if !b.knowsTargets || !w.hasTargets {
		b.assumed.steer = (*world).headForPrey
	}
	w.players, w.dotsLeft, w.slowed = g.players, g.dotsLeft, 0
	for range b.delay / strideTicks {
		w.runClocks(strideTicks)
		w.moveGhosts(strideTicks)
	}
}

// try returns the worth of the best of some paths that go on in a direction.
func (b *forecastBot) try(depth int, d grid.Dir, paths int) int {
	b.cellsLeft--
	w := &b.worlds[depth+1]
	*w = b.worlds[depth]
	worth, ends := b.cross(w, depth, d)
	worth *= b.horizon - depth
	cell := w.players[b.seat].pos.Cell()
	switch {
	case ends:
		return worth
	case depth+1 == b.horizon:
		return worth - b.toGoal.At(cell)
	}

	// The paths are shared among the exits, those toward the goal first.
	ways := w.maze.exits(cell, d.Opposite())
	slices.SortStableFunc(ways.all(), func(one, other grid.Dir) int {
		return b.toGoal.At(w.maze.next(cell, one)) - b.toGoal.At(w.maze.next(cell, other))
	})
	best := math.MinInt
	for i, way := range ways.all() {
		share := (paths + ways.count - 1 - i) / ways.count
		if i == 0 || share > 0 || best < deathWorth/2 && b.cellsLeft > 0 {
			best = max(best, b.try(depth+1, way, share))
		}
	}
	return worth + best
}

// cross plays on until the player is in the next cell. It returns the worth of
// what happened on the way, and whether the level or his life has ended.
func (b *forecastBot) cross(w *world, depth int, d grid.Dir) (worth int, ends bool) {
	p := &w.players[b.seat]
	from := p.pos.Cell()
	p.tryTurn(w.maze, d)
	for arrived := false; !arrived; {
		w.runClocks(strideTicks)
		w.movePlayer(p, strideTicks)
		cell := p.pos.Cell()
		if cell != from {
			worth += b.enter(w, depth, cell)
			arrived = true
			if b.hitsTrain(w, depth) {
				return deathWorth, true
			}
		}
		if w.isCleared() {
			return clearWorth, true
		}
		w.moveGhosts(strideTicks)
		eaten, caught := w.meet(p, wideBerth)
		if caught {
			return deathWorth, true
		}
		worth += eaten * ghostWorth
	}
	return worth, false
}

// enter eats what the path has not yet eaten in a cell.
func (b *forecastBot) enter(w *world, depth int, cell grid.Point) (worth int) {
	b.trail[depth] = cell
	food := b.game.food.At(cell)
	if slices.Contains(b.trail[:depth], cell) {
		return 0
	}
	switch {
	case food == dot || food == sleeper:
		w.swallow(&w.players[b.seat], food)
		worth = dotWorth
	case food == pellet:
		w.swallow(&w.players[b.seat], pellet) // worth only the ghosts that it catches, so it is not wasted
	case b.game.fruitAt(cell):
		worth = fruitWorth
	}
	if b.game.fright > 0 && w.fright > 0 {
		worth += b.game.trains[b.seat].countIn(cell) * ghostWorth
	}
	return worth
}

func (w *world) headForPrey(gh *ghost, at grid.Point) grid.Dir {
	return w.pursue(gh, at, w.prey(gh).pos.Cell())
}
