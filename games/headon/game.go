package headon

import (
	"math/rand/v2"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/games/internal/kit"
)

// phase is what a game is busy with.
type phase uint8

const (
	ready phase = iota
	racing
	cleared
	crashed
	over
)

const (
	clearTicks  = engine.Second
	crashTicks  = 3 * engine.Second / 2
	clearPoints = 1000 // times the level
)

type game struct {
	track      *track
	rules      rules
	difficulty engine.Skill
	rng        *rand.Rand

	kit.PhaseTimer[phase]
	tick  int
	level int
	seat  [1]engine.SeatStatus

	race   race
	dots   dots
	sowing sowing
	impact grid.Pos // of the last crash
	popups kit.Popups
}

func newGame(setup engine.Setup) *game {
	t := surveyMap(setup.Maps[0]).track
	g := &game{track: &t, rules: classicRules(&t), difficulty: setup.Difficulty, rng: setup.Rand(), dots: newDots(&t)}
	if setup.Mode == arcadeMode {
		g.rules = arcadeRules(&t)
	}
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
	g.race = g.rules.lineUp(g.track, g.level, g.difficulty)
	g.planSowing()
	g.Enter(ready)
}

// Update implements [engine.Game].
func (g *game) Update(inputs []engine.Input, cues *engine.Cues) {
	g.tick++
	g.CountTick()
	switch {
	case g.Phase == ready:
		g.countDown(inputs[0], cues)
	case g.Phase == racing:
		g.drive(inputs[0], cues)
	case g.Phase == cleared && g.PhaseAge == clearTicks:
		g.startLevel(g.level + 1)
	case g.Phase == crashed && g.PhaseAge == crashTicks && g.lives() > 0:
		g.lineUp()
	case g.Phase == crashed && g.PhaseAge == crashTicks:
		g.Enter(over)
	}
}

func (g *game) countDown(in engine.Input, cues *engine.Cues) {
	if g.PhaseAge == 1 {
		cues.Play(readySound)
	}
	g.race.step(in)
	if g.race.wait == 0 {
		g.Enter(racing)
	}
}

func (g *game) drive(in engine.Input, cues *engine.Cues) {
	lane, asked := g.race.player.lane, g.race.controls.queued
	g.race.step(in)
	cues.Hold(engine.Everyone, engineSound, enginePitch(g.race.controls.pace()))
	if g.race.player.lane != lane {
		cues.Play(swerveSound)
	} else if g.race.controls.queued != asked {
		cues.Play(signalSound)
	}

	g.collect(cues)
	if g.rules.diamonds {
		g.sowDiamonds()
	}
	// A clear is tested first, so it wins over a crash in the same tick.
	chaser := g.race.hitBy()
	if g.dots.left == 0 {
		g.seat[0].Score += clearPoints * g.level
		cues.Play(clearSound)
		g.Enter(cleared)
	} else if chaser != nil {
		player := g.race.player.Pos
		g.impact = grid.Pos{X: (player.X + chaser.Pos.X) / 2, Y: (player.Y + chaser.Pos.Y) / 2}
		g.seat[0].Deaths++
		cues.Play(crashSound)
		g.Enter(crashed)
	}
}

func (g *game) collect(cues *engine.Cues) {
	at := g.race.player.Pos.Cell()
	found := g.dots.take(g.track, at)
	g.seat[0].Score += found.points()
	switch found {
	case dot:
		cues.Play(dotSound)
	case diamond:
		cues.Play(diamondSound)
		g.popups.Add(g.tick, at.Center(), found.points(), diamondColor)
	}
}

// Status implements [engine.Game].
func (g *game) Status() engine.Status {
	return engine.Status{Over: g.Phase == over, Level: g.level, Hush: g.Phase != racing, Seats: g.seat[:]}
}
