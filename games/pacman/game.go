package pacman

import (
	"slices"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/games/internal/kit"
)

const (
	deathTicks    = 3 * second
	clearTicks    = 3 * second
	longGulpTicks = 3 * second / 2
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
	timeUp
	over
)

// game is the state that all modes share.
type game struct {
	world
	challenge string // its name, if this is one

	kit.PhaseTimer[phase]
	tick int // ticks of play, freezes left out

	food        grid.Grid[food]
	trains      [mostSeats]train // empty in a maze without sleepers
	fruits      [2]bonus         // one for each side of the maze
	glowsUntil  [2]int           // the tick, for each side whose walls are new
	chain       int              // ghosts eaten in a row
	chainPoints int              // that they have scored
	chainTicks  int              // left for a pellet to carry that on
	star        int              // the seat whose gulp or death has frozen play
	prize       int              // what the last gulp scored
	popups      kit.Popups
	burst       burst

	lives, points int // shared by the players
	seats         []engine.SeatStatus
	tallies       [mostSeats]tally
}

// newGame returns a game that has no maze yet.
func newGame(setup engine.Setup, seats int, r rules) game {
	g := game{challenge: setup.Challenge, lives: r.startingLives, seats: make([]engine.SeatStatus, seats)}
	g.world = world{rules: &r, level: new(level), difficulty: difficulties[setup.Difficulty], rng: setup.Rand()}
	g.players[1].absent = true // until an input says otherwise
	return g
}

func (g *game) startLife(afterDeath bool) {
	g.lineUp(afterDeath)
	for seat := range g.trains {
		g.trains[seat].restart(&g.players[seat])
	}
	g.chainTicks, g.popups = 0, kit.Popups{}
	g.Enter(ready)
}

// beginTick is the first step of a tick in any phase.
func (g *game) beginTick(inputs []engine.Input) {
	g.CountTick()
	g.takeSeats(inputs)
	g.burst.ticks = max(g.burst.ticks-1, 0)
	for seat, in := range inputs {
		g.players[seat].listen(in)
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

// passTime is the first step of a tick of play.
func (g *game) passTime() {
	g.tick++
	g.runClocks(1)
	g.chainTicks = max(g.chainTicks-1, 0)
	for i := range g.fruits {
		g.fruits[i].ticks = max(g.fruits[i].ticks-1, 0)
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
			g.loseLife(seat, cues)
			return
		case eaten > 0:
			g.eatGhosts(seat, eaten, cues)
			cues.Play(gulpSound)
			g.star = seat
			g.Enter(gulping)
		}
	}
}

func (g *game) loseLife(seat int, cues *engine.Cues) {
	g.lives--
	g.seats[seat].Deaths++
	cues.Play(caughtSound)
	g.star = seat
	g.Enter(dying)
}

func (g *game) gulp() {
	if g.PhaseAge == g.gulpTicks {
		g.Enter(playing)
	}
}

// die runs a tick of a death, and reports whether it is time for the next life.
func (g *game) die(cues *engine.Cues) bool {
	if g.PhaseAge == shockTicks {
		cues.Play(deathSound)
	}
	if g.PhaseAge == deathTicks && g.lives == 0 {
		g.Enter(over)
	}
	return g.PhaseAge == deathTicks
}

// wail holds the background sound: danger, eyes on their way home, a fright, or a siren.
func (g *game) wail(sirenPitch int, cues *engine.Cues) {
	switch {
	case g.Phase != playing:
	case g.slowed > 0:
		cues.Hold(engine.Everyone, dangerSound, 0)
	case slices.ContainsFunc(g.ghosts[:], func(gh ghost) bool { return gh.eaten() }):
		cues.Hold(engine.Everyone, eyesSound, 0)
	case g.fright > 0:
		cues.Hold(engine.Everyone, frightSound, 0)
	default:
		cues.Hold(engine.Everyone, sirenSound, sirenPitch)
	}
}

func (g *game) status(level int) engine.Status {
	return engine.Status{Over: g.Phase == over, Level: level, Hush: g.Phase != playing && g.Phase != gulping, Seats: g.seats}
}
