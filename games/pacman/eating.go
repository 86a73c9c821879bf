package pacman

import (
	"arcade/engine"
	"arcade/engine/stage"
)

const (
	firstGhostPoints = 200 // doubles with each further ghost on one pellet
	extraLifeScore   = 10_000

	minFruitTicks, maxFruitTicks = 9 * second, 10 * second
)

var (
	foodPoints = [...]int{dot: 10, pellet: 50}
	fruitDots  = [...]int{70, 170} // eaten when a fruit appears
)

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

func (g *game) eatDot(cues *engine.Cues) {
	cell := g.player.pos.Cell()
	f := g.food.At(cell)
	if f == nothing {
		return
	}
	g.food.Set(cell, nothing)
	g.swallow(f)
	g.score(foodPoints[f], cues)
	if f == pellet {
		g.streak = 0
		cues.Play(pelletSound)
	} else {
		cues.Play([...]engine.Sound{biteSound, chewSound}[g.dotsLeft%2])
	}
	for _, dots := range fruitDots {
		if g.dotsEaten() == g.maze.scaled(dots) {
			g.fruitTicks = minFruitTicks + g.rng.IntN(maxFruitTicks-minFruitTicks+1)
		}
	}
}

func (g *game) eatFruit(cues *engine.Cues) {
	if g.fruitTicks == 0 {
		return
	}
	g.fruitTicks--
	at := g.maze.fruit.Center()
	if at.Near(g.player.pos, touch, g.maze.size) {
		points := fruitPoints[g.level.fruit]
		g.fruitTicks = 0
		g.score(points, cues)
		g.popups.Add(g.tick, at, points, stage.Pink)
		cues.Play(fruitSound)
	}
}

func (g *game) eatGhosts(count int, cues *engine.Cues) {
	g.prize = 0
	for range count {
		g.prize += firstGhostPoints << g.streak
		g.streak++
	}
	g.seat[0].Kills += count
	g.score(g.prize, cues)
	cues.Play(gulpSound)
}

func (g *game) score(points int, cues *engine.Cues) {
	score := &g.seat[0].Score
	if *score < extraLifeScore && *score+points >= extraLifeScore {
		g.lives++
		cues.Play(extraLifeSound)
	}
	*score += points
}
