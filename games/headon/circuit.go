package headon

import (
	"strings"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/games/internal/kit"
)

// phase is what a game is busy with.
type phase uint8

const (
	ready phase = iota
	racing
	cleared
	crashed
	flagged // the race has been stopped with both cars whole
	parade  // the lap of honour after a grand prix
	judging // a table of results shows
	over
)

const (
	clearTicks = engine.Second
	crashTicks = 3 * engine.Second / 2
)

// course is a track with all that is made for it before play begins.
type course struct {
	track   *track
	name    string
	theme   theme
	scenery grid.Grid[stage.Tile]
	dots    dots
}

// circuit is what every mode has: a race on a track with dots.
type circuit struct {
	course     // this level's
	tour       []course
	rules      rules
	difficulty engine.Skill

	kit.PhaseTimer[phase]
	tick  int
	level int // or a duel's round

	race      race
	impact    grid.Pos // of the last crash
	crashedAt int      // its tick, or zero while the cars are whole
	popups    kit.Popups
}

func newCircuit(setup engine.Setup, r rules) circuit {
	c := circuit{rules: r, difficulty: setup.Difficulty}
	for _, m := range setup.Maps {
		t, look := &surveyMap(m).track, themeOf(m)
		c.tour = append(c.tour, course{t, strings.ToUpper(m.Name), look, newScenery(t, look), newDots(t)})
	}
	c.course = c.tour[0]
	return c
}

// startRace puts the cars on their starts, and counts down.
func (c *circuit) startRace() {
	c.race, c.crashedAt = c.rules.lineUp(c.track, c.level, c.difficulty), 0
	c.Enter(ready)
}

func (c *circuit) countDown(in engine.Input, cues *engine.Cues) {
	if c.race.wait == kit.ReadyTicks {
		cues.Play(readySound)
	}
	c.race.step(in)
	if c.race.wait == 0 {
		c.Enter(racing)
	}
}

// drive plays one tick of the race, which may end it, and returns the points
// for what the player drove over.
func (c *circuit) drive(in engine.Input, run *tally, cues *engine.Cues) (points int) {
	before := c.race
	c.race.step(in)
	run.noteDriving(&before, &c.race)
	soundRace(&before, &c.race, cues)
	found := c.collect(cues)
	if found != nothing {
		run.dots++
	}

	// A clear is tested first, so it wins over a crash in the same tick.
	chaser := c.race.hitBy()
	if found != nothing && c.dots.left == 0 {
		run.clears++
		cues.Play(clearSound)
		c.Enter(cleared)
	} else if chaser != nil {
		player := c.race.player.Pos
		c.impact = grid.Pos{X: (player.X + chaser.Pos.X) / 2, Y: (player.Y + chaser.Pos.Y) / 2}
		c.crashedAt = c.tick
		cues.Play(crashSound)
		c.Enter(crashed)
	}
	return found.points()
}

// soundRace cues the engine, and what has changed in one tick.
func soundRace(before, now *race, cues *engine.Cues) {
	cues.Hold(engine.Everyone, engineSound, enginePitch(now))
	switch {
	case now.rams > before.rams:
		cues.Play(ramSound)
	case now.boost > before.boost:
		cues.Play(boostSound)
	case now.player.skid > before.player.skid:
		cues.Play(skidSound)
	}
	if now.player.lane != before.player.lane {
		cues.Play(swerveSound)
	} else if now.controls.queued != before.controls.queued {
		cues.Play(signalSound)
	}
	if now.oncoming() && !before.oncoming() {
		cues.Play(hornSound)
	}
}

func (c *circuit) collect(cues *engine.Cues) prize {
	at := c.race.player.Pos.Cell()
	found := c.dots.take(c.track, at)
	switch found {
	case dot:
		cues.Play(dotSound)
	case diamond:
		cues.Play(diamondSound)
		c.popups.Add(c.tick, at.Center(), found.points(), diamondColor)
	}
	return found
}
