package headon

import "arcade/engine"

const arcadeMode = "arcade"

// One chaser leaves diamonds for a while, after a rest.
const (
	sowTicks                  = 3 * engine.Second / 2
	shortestRest, longestRest = 6 * engine.Second, 12 * engine.Second
)

func arcadeRules(*track) rules {
	return rules{lives: 3, lanesSpeeding: 1, chaserGaps: allGaps, mostChasers: len(chaserChars), fasterAfter: 1, diamonds: true}
}

// sowing is a spell in which a chaser turns the dots it passes into diamonds.
type sowing struct {
	chaser int
	wait   int // ticks until it starts; it runs while this is negative
}

func (g *game) planSowing() {
	g.sowing = sowing{g.rng.IntN(g.race.chasers.count), shortestRest + g.rng.IntN(longestRest-shortestRest)}
}

func (g *game) sowDiamonds() {
	g.sowing.wait--
	at := g.race.chasers.cars[g.sowing.chaser].Pos.Cell()
	switch {
	case g.sowing.wait < -sowTicks:
		g.planSowing()
	case g.sowing.wait < 0 && g.dots.At(at) == dot:
		g.dots.Set(at, diamond)
	}
}
