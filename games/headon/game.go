package headon

import (
	"math/rand/v2"

	"arcade/engine"
)

const clearPoints = 1000 // times the level

// game is one player against the chasers, level after level.
type game struct {
	circuit
	rng    *rand.Rand
	sowing sowing
	seat   [1]engine.SeatStatus
	run    tally
}

func newGame(setup engine.Setup) *game {
	rulesFor := classicRules
	if setup.Mode == arcadeMode {
		rulesFor = arcadeRules
	}
	g := &game{circuit: newCircuit(setup, rulesFor), rng: setup.Rand()}
	g.startLevel(1)
	return g
}

func (g *game) lives() int { return g.rules.lives - g.seat[0].Deaths }

func (g *game) startLevel(level int) {
	g.level = level
	g.dots.refill(g.track)
	g.lineUp()
}

func (g *game) lineUp() {
	g.startRace(g.level)
	g.planSowing()
}

// Update implements [engine.Game].
func (g *game) Update(inputs []engine.Input, cues *engine.Cues) {
	g.tick++
	g.CountTick()
	in := inputs[0]
	if in.Person != g.run.person && g.Phase != over {
		g.run = tally{person: in.Person}
	}
	switch {
	case g.Phase == ready:
		g.countDown(in, cues)
	case g.Phase == racing:
		g.play(in, cues)
	case g.Phase == cleared && g.PhaseAge == clearTicks:
		g.startLevel(g.level + 1)
	case g.Phase == crashed && g.PhaseAge == crashTicks && g.lives() > 0:
		g.lineUp()
	case g.Phase == crashed && g.PhaseAge == crashTicks:
		g.Enter(over)
	}
}

func (g *game) play(in engine.Input, cues *engine.Cues) {
	g.seat[0].Score += g.drive(in, &g.run, cues)
	if g.rules.diamonds {
		g.sowDiamonds()
	}
	switch g.Phase {
	case cleared:
		g.seat[0].Score += clearPoints * g.level
	case crashed:
		g.seat[0].Deaths++
	}
}

// Status implements [engine.Game].
func (g *game) Status() engine.Status {
	return engine.Status{Over: g.Phase == over, Level: g.level, Hush: g.Phase != racing, Seats: g.seat[:]}
}
