package pacman

import (
	"arcade/engine"
	"arcade/engine/grid"
)

const (
	rushTicks     = 5 * 60 * second // of play: the clock stands still in a freeze
	rushLives     = 5
	rushLifeScore = 50_000 // another life at each multiple
	rushGulpTicks = second / 3

	gears     = 8           // speeds, each with its own fruit
	gearTicks = 15 * second // alive, for each

	chainGraceTicks = 3 * second // after a fright, in which a pellet still carries the chain on
	countdownTicks  = 10 * second
	graphStepTicks  = 5 * second
)

// rush is what the rush mode adds to a game: a clock, a speed that rises, and
// a maze whose halves are replaced in turn.
type rush struct {
	designs []layout
	halves  [2]half

	gear, topGear int // from 1
	lifeBegan     int // the tick
	refills       int
	history       [rushTicks/graphStepTicks + 1]int // the score at each step
}

// rushLevel returns the figures of a gear.
func rushLevel(gear int, d difficulty) level {
	speed := 80 + 5*(gear-1)
	return level{
		speeds:    speeds{player: speed, playerFright: speed + 10, ghost: speed - 5, ghostFright: 50, tunnel: 45},
		fright:    6*second - (gear-1)*second*2/5,
		waves:     waves{7 * second, 20 * second, 5 * second, 20 * second, 5 * second, 20 * second, 5 * second},
		doorTicks: d.doorTicks / 2,
		dotPoints: dotPoints * gear,
		fruit:     fruit(gear - 1),
		style:     (gear - 1) / 2,
	}.atPace(d.ghostPace)
}

func (g *game) startRush() {
	r := &rush{}
	g.rush, g.lives = r, rushLives
	g.maze, r.designs = newRushMaze()
	g.food = grid.New[food](g.maze.size)
	first := g.rng.IntN(len(r.designs))
	for side := range r.halves {
		g.build(side, first)
	}
	g.startLife(false)
}

func (g *game) shiftTo(gear int) {
	g.rush.gear, g.rush.topGear = gear, max(gear, g.rush.topGear)
	*g.level = rushLevel(gear, g.difficulty)
}

// runRushClock follows each tick of play.
func (g *game) runRushClock(cues *engine.Cues) {
	r, left := g.rush, rushTicks-g.tick
	if g.tick%graphStepTicks == 0 {
		r.history[g.tick/graphStepTicks] = g.points
	}
	switch {
	case g.lives == 0:
	case left == 0:
		cues.Play(clearSound)
		g.Enter(timeUp)
	case g.Phase == dying:
	case r.gear < gears && g.tick-r.lifeBegan == r.gear*gearTicks:
		g.shiftTo(r.gear + 1)
		cues.Play(fasterSound)
	case left <= countdownTicks && left%second == 0:
		cues.Play(countdownSound)
	}
}

// winRush ends a game that has lasted its five minutes.
func (g *game) winRush() {
	for seat := range g.seats {
		g.seats[seat].Won = !g.players[seat].absent
	}
	g.Enter(over)
}

// countRushDot notes a dot eaten. The last of a half puts a fruit in the other.
func (g *game) countRushDot(cell grid.Point, cues *engine.Cues) {
	side := g.maze.sideOf(cell)
	h := &g.rush.halves[side]
	h.dots--
	if h.dots == 0 {
		g.fruits[side] = bonus{g.level.fruit, g.maze.onSide(otherSide(side), g.maze.fruit), forGood}
		cues.Play(ripeSound)
	}
}

// refill gives a half new corridors, of a design that neither half has now.
func (g *game) refill(side int, cues *engine.Cues) {
	r := g.rush
	design := r.halves[side].design
	for design == r.halves[leftSide].design || design == r.halves[rightSide].design {
		design = g.rng.IntN(len(r.designs))
	}
	g.build(side, design)
	g.moveOutOfWalls(side)
	r.halves[side].glowsUntil = g.tick + glowTicks
	r.refills++
	cues.Play(refillSound)
}
