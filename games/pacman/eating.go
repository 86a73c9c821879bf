package pacman

import (
	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
)

const (
	dotPoints                        = 10
	pelletPoints                     = 50
	firstGhostPoints, topGhostPoints = 200, 3200

	forGood = rushTicks // the ticks of a fruit that waits until it is eaten
)

func doublingPoints(chain int) int { return firstGhostPoints << min(chain, 4) }
func risingPoints(chain int) int   { return min(firstGhostPoints+100*chain, topGhostPoints) }

// bonus is a fruit in the maze.
type bonus struct {
	fruit fruit
	cell  grid.Point
	ticks int // left on show
}

func (g *game) fruitShows() bool {
	return g.fruits[leftSide].ticks > 0 || g.fruits[rightSide].ticks > 0
}

func (g *game) fruitAt(cell grid.Point) bool {
	for _, b := range g.fruits {
		if b.ticks > 0 && b.cell == cell {
			return true
		}
	}
	return false
}

// eatDot takes the dot, pellet or sleeper in a player's cell, and returns which it was.
func (g *game) eatDot(seat int, cues *engine.Cues) food {
	p := &g.players[seat]
	cell := p.pos.Cell()
	f := g.food.At(cell)
	if f == nothing {
		return nothing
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
	return f
}

// eatPellet starts a chain of ghosts, unless there is time left to carry one on.
func (g *game) eatPellet(seat int, cues *engine.Cues) {
	if g.chainTicks == 0 {
		g.chain, g.chainPoints = 0, 0
	}
	t := &g.tallies[seat]
	t.pellets++
	t.carriedChain = t.carriedChain || g.chain > 0
	g.score(seat, pelletPoints*g.level.dotPoints/dotPoints, cues)
	cues.Play(pelletSound)
}

// eatFruit eats a fruit if a player touches it, and reports whether he did.
func (g *game) eatFruit(seat int, b *bonus, cues *engine.Cues) bool {
	at := b.cell.Center()
	if b.ticks == 0 || !at.Near(g.players[seat].pos, touch, g.maze.size) {
		return false
	}
	b.ticks = 0
	g.tallies[seat].fruit++
	g.score(seat, fruitPoints[b.fruit], cues)
	g.popups.Add(g.tick, at, fruitPoints[b.fruit], stage.Pink)
	g.burst = burst{at, stage.Pink, burstTicks}
	cues.Play(fruitSound)
	return true
}

func (g *game) eatGhosts(seat, count int, cues *engine.Cues) {
	g.prize = 0
	for range count {
		g.prize += g.ghostPoints(g.chain)
		g.chain++
	}
	t := &g.tallies[seat]
	t.ghosts, t.bestChain = t.ghosts+count, max(t.bestChain, g.chain)
	g.seats[seat].Kills += count
	g.chainPoints += g.prize
	g.score(seat, g.prize, cues)
	g.burst = burst{g.players[seat].pos, stage.Cyan, burstTicks}
}

// score gives the points that one player has won to all who are playing.
func (g *game) score(winner, points int, cues *engine.Cues) {
	earned := (g.points + points) / g.lifeScore
	if earned > g.points/g.lifeScore && earned <= g.extraLives && g.lives < g.mostLives {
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
