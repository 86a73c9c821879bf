package headon

import "arcade/engine"

const clearPoints = 1000 // times the level

// game is one player against the chasers, level after level.
type game struct {
	circuit
	seat     [1]engine.SeatStatus
	livesWon int
	run      tally
}

func newGame(setup engine.Setup, r rules) *game {
	g := &game{circuit: newCircuit(setup, r)}
	g.startLevel(1)
	return g
}

func (g *game) lives() int { return g.rules.lives + g.livesWon - g.seat[0].Deaths }

func (g *game) startLevel(level int) {
	g.level = level
	g.course = g.tour[(level-1)%len(g.tour)]
	g.dots.refill(g.track)
	g.startRace()
}

// Update implements [engine.Game].
func (g *game) Update(inputs []engine.Input, cues *engine.Cues) {
	in := inputs[0]
	g.beginTick(in)
	switch g.Phase {
	case ready:
		g.countDown(in, cues)
	case racing:
		g.play(in, cues)
	case cleared, crashed:
		g.awaitNextRace()
	}
}

func (g *game) beginTick(in engine.Input) {
	g.tick++
	g.CountTick()
	if in.Person != g.run.person && g.Phase != over {
		g.run = tally{person: in.Person}
	}
}

// awaitNextRace ends the pause after a clear or a crash, when it is time.
func (g *game) awaitNextRace() {
	switch {
	case g.Phase == cleared && g.PhaseAge == clearTicks:
		g.startLevel(g.level + 1)
	case g.Phase == crashed && g.PhaseAge == crashTicks && g.lives() > 0:
		g.startRace()
	case g.Phase == crashed && g.PhaseAge == crashTicks:
		g.Enter(over)
	}
}

func (g *game) play(in engine.Input, cues *engine.Cues) {
	g.seat[0].Score += g.drive(in, &g.run, cues)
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
