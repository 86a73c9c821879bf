package pacman

import (
	"slices"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/games/internal/kit"
)

const (
	startingLives = 3
	levelsPerMaze = 2

	deathTicks      = 3 * second
	clearTicks      = 3 * second
	gulpTicks       = 3 * second / 2
	arcadeGulpTicks = second
)

// phase is what the game is doing. Figures move only while it is playing.
type phase uint8

const (
	ready phase = iota
	playing
	gulping // a ghost has just been eaten
	dying
	cleared
	intermission
	timeUp // in the rush mode
	over
)

// tourMaze is a maze of the tour, with the memory that playing it takes.
type tourMaze struct {
	*maze
	left grid.Grid[food]
	plan *pincerPlan
}

type game struct {
	world
	tour      []tourMaze
	rush      *rush // in that mode only, which has no tour
	pellets   bool
	challenge string // its name, if this is one

	kit.PhaseTimer[phase]
	tick int // ticks of play, freezes left out

	food       grid.Grid[food]
	fruits     [2]bonus // the rush mode has one for each side
	chain      int      // ghosts eaten in a row
	chainTicks int      // left for a pellet to carry that on
	star       int      // the seat whose gulp or death has frozen play
	prize      int      // what the last gulp scored
	popups     kit.Popups
	burst      burst

	lives, points int // shared by the players
	seats         []engine.SeatStatus
	tallies       [mostSeats]tally
}

func newGame(setup engine.Setup) *game {
	g := &game{pellets: !setup.Has(noPellets), challenge: setup.Challenge, lives: startingLives}
	g.world = world{level: new(level), mode: mode(setup.Mode), difficulty: difficulties[setup.Difficulty], rng: setup.Rand()}
	g.players[1].absent = true // until an input says otherwise
	if g.mode == rushMode {
		g.seats = make([]engine.SeatStatus, mostSeats)
		g.startRush()
	} else {
		g.seats = make([]engine.SeatStatus, 1)
		g.startTour(setup)
	}
	g.arrangeChallenge()
	return g
}

func (g *game) startTour(setup engine.Setup) {
	seats := fourInside
	if g.mode == arcadeMode {
		seats = threeInside
	}
	for _, m := range setup.Maps {
		c := tourMaze{maze: newMaze(m, seats)}
		c.left = grid.New[food](c.size)
		if g.mode == pincerMode {
			c.plan = newPincerPlan(c.maze, !setup.Has(noTurnback))
		}
		g.tour = append(g.tour, c)
	}
	g.startLevel(1)
}

func (g *game) startLevel(number int) {
	c := g.tour[(number-1)/levelsPerMaze%len(g.tour)]
	g.maze, g.food, g.plan = c.maze, c.left, c.plan
	*g.level = newLevel(number, g.mode, g.difficulty)
	g.layFood()
	g.startLife(false)
}

func (g *game) startLife(afterDeath bool) {
	if g.rush != nil {
		g.rush.lifeBegan = g.tick
		g.shiftTo(1)
	} else {
		g.fruits[0] = bonus{}
	}
	g.lineUp(afterDeath)
	g.chainTicks, g.popups = 0, kit.Popups{}
	g.Enter(ready)
}

// Update implements [engine.Game].
func (g *game) Update(inputs []engine.Input, cues *engine.Cues) {
	if g.Phase == over {
		return
	}
	g.CountTick()
	g.takeSeats(inputs)
	g.burst.ticks = max(g.burst.ticks-1, 0)
	for seat, in := range inputs {
		g.players[seat].listen(in)
	}
	switch g.Phase {
	case ready:
		g.getReady(cues)
	case playing:
		g.play(inputs, cues)
	case gulping:
		if g.PhaseAge == g.gulpTicks() {
			g.Enter(playing)
		}
	case dying:
		g.die(cues)
	case cleared:
		if g.PhaseAge == clearTicks {
			g.leaveLevel()
		}
	case intermission:
		g.watchIntermission(inputs[0], cues)
	case timeUp:
		if g.PhaseAge == clearTicks {
			g.winRush()
		}
	}
}

func (g *game) getReady(cues *engine.Cues) {
	if g.PhaseAge == 1 {
		cues.Play(readySound)
	}
	for seat := range g.players {
		// He faces the way he will go, and the wish stays until he has gone.
		p := &g.players[seat]
		p.tryTurn(g.maze, p.wish)
	}
	if g.PhaseAge == kit.ReadyTicks || g.challenge != "" && g.PhaseAge == challengeReadyTicks {
		g.Enter(playing)
	}
}

func (g *game) leaveLevel() {
	if actAfter(g.level.number) != nil {
		g.Enter(intermission)
		return
	}
	g.startLevel(g.level.number + 1)
}

// play is one tick of the chase. Eating comes before meeting, so the last dot
// or a pellet saves a player whom a ghost reaches on the same tick.
func (g *game) play(inputs []engine.Input, cues *engine.Cues) {
	g.tick++
	g.runClocks(1)
	g.chainTicks = max(g.chainTicks-1, 0)
	for i := range g.fruits {
		g.fruits[i].ticks = max(g.fruits[i].ticks-1, 0)
	}
	for seat, in := range inputs {
		if !g.players[seat].absent {
			g.walk(seat, in)
			g.eatFruit(seat, cues)
			g.eatDot(seat, cues)
		}
	}
	if g.isCleared() {
		cues.Play(clearSound)
		g.Enter(cleared)
		return
	}
	g.moveGhosts(1)
	g.meetGhosts(cues)
	if g.rush != nil {
		g.runRushClock(cues)
	}
	if g.Phase == playing {
		g.wail(cues)
	}
}

func (g *game) walk(seat int, in engine.Input) {
	p, t := &g.players[seat], &g.tallies[seat]
	faced := p.dir
	p.steer(g.maze, in)
	switch p.dir {
	case faced:
	case faced.Opposite():
		t.turnBacks++
	default:
		t.turns++
	}
	g.movePlayer(p, 1)
}

func (g *game) meetGhosts(cues *engine.Cues) {
	for seat := range g.seats {
		eaten, caught := g.meet(&g.players[seat], touch)
		switch {
		case caught:
			g.lives--
			g.seats[seat].Deaths++
			cues.Play(caughtSound)
			g.star = seat
			g.Enter(dying)
			return
		case eaten > 0:
			g.eatGhosts(seat, eaten, cues)
			g.star = seat
			g.Enter(gulping)
		}
	}
}

func (g *game) gulpTicks() int {
	switch g.mode {
	case arcadeMode:
		return arcadeGulpTicks
	case rushMode:
		return rushGulpTicks
	}
	return gulpTicks
}

func (g *game) die(cues *engine.Cues) {
	switch {
	case g.PhaseAge == shockTicks:
		cues.Play(deathSound)
	case g.PhaseAge < deathTicks:
	case g.lives == 0:
		g.Enter(over)
	default:
		g.startLife(true)
	}
}

// wail holds the background sound: eyes on their way home, a fright, or a
// siren that rises as the dots run out, or in the rush mode with the speed.
func (g *game) wail(cues *engine.Cues) {
	const sirenSteps, semitonesPerStep = 5, 2
	switch {
	case slices.ContainsFunc(g.ghosts[:], func(gh ghost) bool { return gh.eaten() }):
		cues.Hold(engine.Everyone, eyesSound, 0)
	case g.fright > 0:
		cues.Hold(engine.Everyone, frightSound, 0)
	case g.rush != nil:
		cues.Hold(engine.Everyone, sirenSound, g.rush.gear-1)
	default:
		cues.Hold(engine.Everyone, sirenSound, g.dotsEaten()*sirenSteps/g.maze.dots*semitonesPerStep)
	}
}

// Status implements [engine.Game].
func (g *game) Status() engine.Status {
	level := g.level.number
	if g.rush != nil {
		level = g.rush.refills + 1
	}
	return engine.Status{
		Over:  g.Phase == over,
		Level: level,
		Hush:  g.Phase != playing && g.Phase != gulping,
		Seats: g.seats,
	}
}
