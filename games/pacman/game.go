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
	tour    []tourMaze
	pellets bool

	kit.PhaseTimer[phase]
	tick int // ticks of play, freezes left out

	food       grid.Grid[food]
	fruitTicks int // left for the fruit on show
	streak     int // ghosts eaten since the last pellet
	prize      int // what the last gulp scored
	popups     kit.Popups

	lives int
	seat  [1]engine.SeatStatus
}

func newGame(setup engine.Setup) *game {
	g := &game{pellets: !setup.Has(noPellets), lives: startingLives}
	g.world = world{level: new(level), mode: mode(setup.Mode), pace: paces[setup.Difficulty], rng: setup.Rand()}
	for _, m := range setup.Maps {
		c := tourMaze{maze: newMaze(m, threeInside)}
		c.left = grid.New[food](c.size)
		if g.mode == pincerMode {
			c.plan = newPincerPlan(c.maze, !setup.Has(noTurnback))
		}
		g.tour = append(g.tour, c)
	}
	g.startLevel(1)
	return g
}

func (g *game) startLevel(number int) {
	c := g.tour[(number-1)/levelsPerMaze%len(g.tour)]
	g.maze, g.food, g.plan = c.maze, c.left, c.plan
	*g.level = newLevel(number, g.mode)
	g.layFood()
	g.startLife(false)
}

func (g *game) startLife(afterDeath bool) {
	g.lineUp(afterDeath)
	g.fruitTicks, g.popups = 0, kit.Popups{}
	g.Enter(ready)
}

// Update implements [engine.Game].
func (g *game) Update(inputs []engine.Input, cues *engine.Cues) {
	in := inputs[0]
	g.CountTick()
	g.player.listen(in)
	switch g.Phase {
	case ready:
		g.getReady(cues)
	case playing:
		g.play(in, cues)
	case gulping:
		if g.PhaseAge == g.gulpTicks() {
			g.Enter(playing)
		}
	case dying:
		g.die(cues)
	case cleared:
		if g.PhaseAge == clearTicks {
			g.startLevel(g.level.number + 1)
		}
	}
}

func (g *game) getReady(cues *engine.Cues) {
	if g.PhaseAge == 1 {
		cues.Play(readySound)
	}
	// He faces the way he will go, and the wish stays until he has gone.
	g.player.tryTurn(g.maze, g.player.wish)
	if g.PhaseAge == kit.ReadyTicks {
		g.Enter(playing)
	}
}

// play is one tick of the chase. Eating comes before meeting, so the last dot
// or a pellet saves a player whom a ghost reaches on the same tick.
func (g *game) play(in engine.Input, cues *engine.Cues) {
	g.tick++
	g.runClocks(1)
	g.player.steer(g.maze, in)
	g.movePlayer(1)
	g.eatFruit(cues)
	g.eatDot(cues)
	if g.dotsLeft == 0 {
		cues.Play(clearSound)
		g.Enter(cleared)
		return
	}
	g.moveGhosts(1)
	eaten, caught := g.meet(touch)
	switch {
	case caught:
		g.lives--
		g.seat[0].Deaths++
		cues.Play(caughtSound)
		g.Enter(dying)
	case eaten > 0:
		g.eatGhosts(eaten, cues)
		g.Enter(gulping)
	default:
		g.wail(cues)
	}
}

func (g *game) gulpTicks() int {
	if g.mode == arcadeMode {
		return arcadeGulpTicks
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
// siren that rises as the dots run out.
func (g *game) wail(cues *engine.Cues) {
	const sirenSteps, semitonesPerStep = 5, 2
	switch {
	case slices.ContainsFunc(g.ghosts[:], func(gh ghost) bool { return gh.eaten() }):
		cues.Hold(engine.Everyone, eyesSound, 0)
	case g.fright > 0:
		cues.Hold(engine.Everyone, frightSound, 0)
	default:
		cues.Hold(engine.Everyone, sirenSound, g.dotsEaten()*sirenSteps/g.maze.dots*semitonesPerStep)
	}
}

// Status implements [engine.Game].
func (g *game) Status() engine.Status {
	return engine.Status{
		Over:  g.Phase == over,
		Level: g.level.number,
		Hush:  g.Phase != playing && g.Phase != gulping,
		Seats: g.seat[:],
	}
}
