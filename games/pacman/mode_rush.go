package pacman

import (
	"math"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/games/internal/kit"
)

var rushMode = kit.Mode{
	Mode: engine.Mode{
		Name: "rush", About: "Five minutes in a maze that keeps changing",
		Seats: mostSeats, Keyboard: mostSeats, FewestSeats: 1, Together: true, FixedMaps: true,
		Goal: "Score all that you can in five minutes.",
		Help: []string{
			"Clear one half of the maze, and a fruit appears in the other. Eat it to refill the empty half with new corridors.",
			"Every 15 seconds that you stay alive, the speed and the worth of a dot rise. A death sets both back.",
			"Ghosts score 200, 400, 800, 1600 and then 3200 each. Eat the next power pellet in time and the chain runs on. Two players share score and lives.",
		},
		Legend: legendOf(mostSeats, "dot: 10 to 80", "power pellet", "fruit: refills a half"),
	},
	New: newRush,
}

const (
	rushTicks = 5 * 60 * second // of play: the clock stands still in a freeze

	gears     = 8           // speeds, each with its own fruit
	gearTicks = 15 * second // alive, for each

	chainGraceTicks = 3 * second // after a fright, in which a pellet still carries the chain on
	countdownTicks  = 10 * second
	graphStepTicks  = 5 * second
)

// rush is a game with a clock, a speed that rises, and a maze whose halves are
// replaced in turn.
type rush struct {
	game
	designs []layout
	halves  [2]half

	gear, topGear int // from 1
	lifeBegan     int // the tick
	refills       int
	history       [rushTicks/graphStepTicks + 1]int // the score at each step
}

// rushLevel returns the figures of a gear.
func rushLevel(gear int, d difficulty) level {
	speed := 80 + 5*(gear-1)
	return level{
		speeds:    speeds{player: speed, playerFright: speed + 10, ghost: speed - 5, ghostFright: 50, tunnel: 45},
		fright:    6*second - (gear-1)*second*2/5,
		waves:     waves{7 * second, 20 * second, 5 * second, 20 * second, 5 * second, 20 * second, 5 * second},
		doorTicks: d.doorTicks / 2,
		dotPoints: dotPoints * gear,
		fruit:     fruit(gear - 1),
		style:     (gear - 1) / 2,
	}.atPace(d.ghostPace)
}

func newRush(setup engine.Setup) engine.Game {
	r := &rush{game: newGame(setup, mostSeats, rules{
		steer: (*world).headForTarget, hasTargets: true, endless: true, needsFruit: true, gulpTicks: second / 3,
		startingLives: 5, lifeScore: 50_000, extraLives: math.MaxInt,
	})}
	r.maze, r.designs = newRushMaze()
	r.food = grid.New[food](r.maze.size)
	first := r.rng.IntN(len(r.designs))
	for side := range r.halves {
		r.build(side, first)
	}
	r.shiftTo(1)
	r.startLife(false)
	return r
}

// Update implements [engine.Game].
func (r *rush) Update(inputs []engine.Input, cues *engine.Cues) {
	if r.Phase == over {
		return
	}
	r.beginTick(inputs)
	switch r.Phase {
	case ready:
		r.getReady(cues)
	case playing:
		r.play(inputs, cues)
	case gulping:
		r.gulp()
	case dying:
		if r.die(cues) {
			r.lifeBegan = r.tick
			r.shiftTo(1)
			r.startLife(true)
		}
	case timeUp:
		r.celebrate()
	}
}

func (r *rush) play(inputs []engine.Input, cues *engine.Cues) {
	r.passTime()
	for seat, in := range inputs {
		if !r.players[seat].absent {
			r.walk(seat, in)
			r.eat(seat, cues)
		}
	}
	r.moveGhosts(1)
	r.meetGhosts(cues)
	r.runClock(cues)
	r.wail(r.gear-1, cues)
}

func (r *rush) eat(seat int, cues *engine.Cues) {
	for side := range r.fruits {
		if r.eatFruit(seat, &r.fruits[side], cues) {
			r.refill(side, cues)
		}
	}
	eaten := r.eatDot(seat, cues)
	if eaten == pellet {
		r.chainTicks = r.fright + chainGraceTicks
	}
	if eaten != nothing {
		r.countDot(r.players[seat].pos.Cell(), cues)
	}
}

func (r *rush) shiftTo(gear int) {
	r.gear, r.topGear = gear, max(gear, r.topGear)
	*r.level = rushLevel(gear, r.difficulty)
}

// runClock follows each tick of play.
func (r *rush) runClock(cues *engine.Cues) {
	left := rushTicks - r.tick
	if r.tick%graphStepTicks == 0 {
		r.history[r.tick/graphStepTicks] = r.points
	}
	switch {
	case r.lives == 0:
	case left == 0:
		cues.Play(clearSound)
		r.Enter(timeUp)
	case r.Phase == dying:
	case r.gear < gears && r.tick-r.lifeBegan == r.gear*gearTicks:
		r.shiftTo(r.gear + 1)
		cues.Play(fasterSound)
	case left <= countdownTicks && left%second == 0:
		cues.Play(countdownSound)
	}
}

// celebrate ends a game that has lasted its five minutes.
func (r *rush) celebrate() {
	if r.PhaseAge < clearTicks {
		return
	}
	for seat := range r.seats {
		r.seats[seat].Won = !r.players[seat].absent
	}
	r.Enter(over)
}

// Status implements [engine.Game].
func (r *rush) Status() engine.Status { return r.status(r.refills + 1) }

// Report implements [engine.Reporter].
func (r *rush) Report(seat int) engine.Report {
	report := engine.Report{Stats: append(r.runStats(seat), stage.Stat{Label: "TOP SPEED", Value: r.topGear})}
	if r.seats[seat].Won {
		report.Headline = "YOU LASTED"
	}
	score := r.seats[seat].Score
	for _, points := range r.history[:(r.tick+graphStepTicks-1)/graphStepTicks] {
		report.Graph = append(report.Graph, max(points-(r.points-score), 0)) // less what came before this player
	}
	report.Graph = append(report.Graph, score)
	return report
}
