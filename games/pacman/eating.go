package pacman

import (
	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
)

const (
	dotPoints        = 10
	pelletPoints     = 50
	firstGhostPoints = 200 // doubles with each further ghost of a chain
	mostDoublings    = 4
	extraLifeScore   = 10_000

	minFruitTicks, maxFruitTicks = 9 * second, 10 * second
	forGood                      = rushTicks // the ticks of a fruit that waits until it is eaten
)

var fruitDots = [...]int{70, 170} // eaten when a fruit appears

// bonus is a fruit in the maze.
type bonus struct {
	fruit fruit
	cell  grid.Point
	ticks int // left on show
}

func (g *game) layFood() {
	for cell, f := range g.maze.food.All() {
		if f == pellet && !g.pellets {
			f = dot
		}
		g.food.Set(cell, f)
	}
	g.dotsLeft = g.maze.dots
}

func (g *game) dotsEaten() int { return g.maze.dots - g.dotsLeft }

func (g *game) fruitAt(cell grid.Point) bool {
	for _, b := range g.fruits {
		if b.ticks > 0 && b.cell == cell {
			return true
		}
	}
	return false
}

func (g *game) eatDot(seat int, cues *engine.Cues) {
	p := &g.players[seat]
	cell := p.pos.Cell()
	f := g.food.At(cell)
	if f == nothing {
		return
	}
	g.food.Set(cell, nothing)
	g.swallow(p, f)
	if f == pellet {
		g.eatPellet(seat, cues)
	} else {
		g.tallies[seat].dots++
		g.score(seat, g.level.dotPoints, cues)
		cues.Play([...]engine.Sound{biteSound, chewSound}[g.dotsLeft%2])
	}
	if g.rush != nil {
		g.countRushDot(cell, cues)
	} else if g.challenge == "" {
		g.offerFruit()
	}
}

func (g *game) offerFruit() {
	for _, dots := range fruitDots {
		if g.dotsEaten() == g.maze.scaled(dots) {
			g.fruits[0] = bonus{g.level.fruit, g.maze.fruit, minFruitTicks + g.rng.IntN(maxFruitTicks-minFruitTicks+1)}
		}
	}
}

// eatPellet starts a chain of ghosts, or in the rush mode may carry one on.
func (g *game) eatPellet(seat int, cues *engine.Cues) {
	if g.chainTicks == 0 {
		g.chain = 0
	}
	if g.rush != nil {
		g.chainTicks = g.fright + chainGraceTicks
	}
	t := &g.tallies[seat]
	t.pellets++
	t.carriedChain = t.carriedChain || g.chain > 0
	g.score(seat, pelletPoints*g.level.dotPoints/dotPoints, cues)
	cues.Play(pelletSound)
}

func (g *game) eatFruit(seat int, cues *engine.Cues) {
	for side := range g.fruits {
		b := &g.fruits[side]
		at := b.cell.Center()
		if b.ticks == 0 || !at.Near(g.players[seat].pos, touch, g.maze.size) {
			continue
		}
		b.ticks = 0
		g.tallies[seat].fruit++
		g.score(seat, fruitPoints[b.fruit], cues)
		g.popups.Add(g.tick, at, fruitPoints[b.fruit], stage.Pink)
		g.burst = burst{at, stage.Pink, burstTicks}
		cues.Play(fruitSound)
		if g.rush != nil {
			g.refill(side, cues)
		} else if g.challenge == harvestChallenge {
			g.growHarvest()
		}
	}
}

func (g *game) eatGhosts(seat, count int, cues *engine.Cues) {
	g.prize = 0
	for range count {
		g.prize += firstGhostPoints << min(g.chain, mostDoublings)
		g.chain++
	}
	t := &g.tallies[seat]
	t.ghosts, t.bestChain = t.ghosts+count, max(t.bestChain, g.chain)
	g.seats[seat].Kills += count
	g.score(seat, g.prize, cues)
	g.burst = burst{g.players[seat].pos, stage.Cyan, burstTicks}
	cues.Play(gulpSound)
}

// score gives the points that one player has won to all who are playing.
func (g *game) score(winner, points int, cues *engine.Cues) {
	if g.extraLives(g.points+points) > g.extraLives(g.points) {
		g.lives++
		cues.Play(extraLifeSound)
	}
	g.points += points
	g.tallies[winner].points += points
	for seat := range g.seats {
		if !g.players[seat].absent {
			g.seats[seat].Score += points
		}
	}
}

// extraLives returns how many a score has earned.
func (g *game) extraLives(points int) int {
	if g.rush != nil {
		return points / rushLifeScore
	}
	return min(points/extraLifeScore, 1)
}
