package pacman

import (
	"strings"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
)

const (
	levelsPerMaze = 2

	minFruitTicks, maxFruitTicks = 9 * second, 10 * second
)

var fruitDots = [...]int{70, 170} // eaten when a fruit appears

var noPellets = engine.Option{
	Name: "no-pellets", About: "Plain dots in place of the power pellets",
	Help:  "Nothing frightens the ghosts in this game, so keep a way out open.",
	Omits: strings.Join([]string{pelletHelp, pelletMeaning, blueMeaning, flashingMeaning, eyesMeaning}, "\n"),
}

// tour is a game of levels for one player, in one maze after another.
type tour struct {
	game
	mazes   []*maze
	foods   []grid.Grid[food] // for each maze, so that a new level allocates nothing
	pellets bool
}

func newTour(setup engine.Setup, r rules) *tour {
	r.startingLives, r.mostLives = 3, 4
	r.lifeScore, r.extraLives = 10_000, 1
	r.ghostPoints = doublingPoints
	t := &tour{game: newGame(setup, 1, r), pellets: !setup.Has(noPellets.Name)}
	seats := fourInside
	if r.redLeads {
		seats = threeInside
	}
	for _, m := range setup.Maps {
		z := newMaze(m, seats)
		t.mazes, t.foods = append(t.mazes, z), append(t.foods, grid.New[food](z.size))
	}
	t.startLevel(1)
	t.arrangeChallenge()
	return t
}

func (t *tour) startLevel(number int) {
	i := (number - 1) / levelsPerMaze % len(t.mazes)
	t.maze, t.food, t.dotsLeft = t.mazes[i], t.foods[i], t.mazes[i].dots
	for cell, f := range t.maze.food.All() {
		if f == pellet && !t.pellets {
			f = dot
		}
		t.food.Set(cell, f)
	}
	*t.level = newLevel(number, t.redLeads, t.difficulty)
	t.fruits[0] = bonus{}
	t.startLife(false)
}

// Update implements [engine.Game].
func (t *tour) Update(inputs []engine.Input, cues *engine.Cues) {
	if t.Phase == over {
		return
	}
	t.beginTick(inputs)
	switch t.Phase {
	case ready:
		t.getReady(cues)
	case playing:
		t.play(inputs[0], cues)
	case gulping:
		t.gulp()
	case dying:
		if t.die(cues) {
			t.fruits[0] = bonus{}
			t.startLife(true)
		}
	case cleared:
		t.celebrate()
	case intermission:
		t.watchIntermission(inputs[0], cues)
	}
}

// play is one tick of the chase. Eating comes before meeting, so the last dot
// or a pellet saves a player whom a ghost reaches on the same tick.
func (t *tour) play(in engine.Input, cues *engine.Cues) {
	const sirenSteps, semitonesPerStep = 5, 2 // it rises as the dots run out
	t.passTime()
	t.walk(0, in)
	if t.eatFruit(0, &t.fruits[0], cues) && t.challenge == harvestChallenge {
		t.growHarvest()
	}
	if t.eatDot(0, cues) != nothing && t.challenge == "" {
		t.offerFruit()
	}
	if t.isCleared() {
		cues.Play(clearSound)
		t.Enter(cleared)
		return
	}
	t.moveGhosts(1)
	t.meetGhosts(cues)
	t.wail(t.dotsEaten()*sirenSteps/t.maze.dots*semitonesPerStep, cues)
}

func (t *tour) dotsEaten() int { return t.maze.dots - t.dotsLeft }

func (t *tour) offerFruit() {
	for _, dots := range fruitDots {
		if t.dotsEaten() == t.maze.scaled(dots) {
			t.fruits[0] = bonus{t.level.fruit, t.maze.fruit, minFruitTicks + t.rng.IntN(maxFruitTicks-minFruitTicks+1)}
		}
	}
}

func (t *tour) celebrate() {
	switch {
	case t.PhaseAge < clearTicks:
	case actAfter(t.level.number) != nil:
		t.Enter(intermission)
	default:
		t.startLevel(t.level.number + 1)
	}
}

// Status implements [engine.Game].
func (t *tour) Status() engine.Status { return t.status(t.level.number) }

// Report implements [engine.Reporter].
func (t *tour) Report(seat int) engine.Report {
	return engine.Report{Stats: append([]stage.Stat{{Label: "LEVEL", Value: t.level.number}}, t.runStats(seat)...)}
}
