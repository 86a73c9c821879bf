package headon

import (
	"math/rand/v2"

	"arcade/engine"
	"arcade/games/internal/kit"
)

var arcadeMode = kit.Mode{New: newArcade, Mode: engine.Mode{
	Name: "arcade", About: "Three lives, keener chasers, and diamonds", Seats: 1, Tour: tourTracks,
	Medals: [3][3]int{{4600, 9200, 18000}, {3700, 7500, 15000}, {3700, 7500, 15000}},
	Help: []string{
		drivingHelp + " Speeding, you cross only one.",
		"At every gap a chaser moves one lane toward yours. Now and then one turns dots into diamonds.",
		surfaceHelp,
	},
}}

var arcadeRules = rules{lives: 3, lanesSpeeding: 1, chaserGaps: allGaps, chasers: moreAndFaster}

// moreAndFaster makes the chasers faster each level, and adds one until all
// that the map marks are out.
func moreAndFaster(t *track, level int) (count, percent int) {
	return min(level, len(t.chaserStarts)), fasterBy(level - 1)
}

// One chaser leaves diamonds for a while, after a rest.
const (
	sowTicks                  = 3 * engine.Second / 2
	shortestRest, longestRest = 6 * engine.Second, 12 * engine.Second
)

// arcade is a game in which the chasers leave diamonds.
type arcade struct {
	*game
	rng    *rand.Rand
	sowing sowing
}

// sowing is a spell in which a chaser turns the dots it passes into diamonds.
type sowing struct {
	chaser int
	wait   int // ticks until it starts; it runs while this is negative
}

func newArcade(setup engine.Setup) engine.Game {
	g := &arcade{game: newGame(setup, arcadeRules), rng: setup.Rand()}
	g.planSowing()
	return g
}

// Update implements [engine.Game].
func (g *arcade) Update(inputs []engine.Input, cues *engine.Cues) {
	in := inputs[0]
	g.beginTick(in)
	switch g.Phase {
	case ready:
		g.countDown(in, cues)
	case racing:
		g.play(in, cues)
		g.sowDiamonds()
	case cleared, crashed:
		g.awaitNextRace()
		if g.Phase == ready {
			g.planSowing()
		}
	}
}

func (g *arcade) planSowing() {
	g.sowing = sowing{g.rng.IntN(g.race.chasers.count), shortestRest + g.rng.IntN(longestRest-shortestRest)}
}

func (g *arcade) sowDiamonds() {
	g.sowing.wait--
	at := g.race.chasers.cars[g.sowing.chaser].Pos.Cell()
	switch {
	case g.sowing.wait < -sowTicks:
		g.planSowing()
	case g.sowing.wait < 0 && g.dots.At(at) == dot:
		g.dots.Set(at, diamond)
	}
}
