package pacman

import (
	"math"
	"slices"

	"arcade/engine"
	"arcade/engine/stage"
	"arcade/games/internal/kit"
)

var rushMode = kit.Mode{
	Mode: engine.Mode{
		Name: "rush", About: "Five minutes to lead ghosts in a train, and eat them",
		Seats: mostSeats, Keyboard: mostSeats, FewestSeats: 1, Together: true, FixedMaps: true, ScoresSince: 1,
		Medals: [3][3]int{{320000, 650000, 1300000}, {190000, 380000, 770000}, {33000, 67000, 130000}},
		Goal:   "Score all that you can in five minutes.", Action: "bomb",
		Help: []string{
			"Run over sleeping ghosts, and they follow you in a train. Keep moving, and don't cross it.",
			"Once the train is long, a power pellet comes. Eat it, turn back, and eat them all: each scores 100 more than the last, up to 3200.",
			"Clear over half of one side of the maze, and a fruit appears in the other. Eat it for new corridors and sleepers.",
			"Play slows down just before a crash. A bomb then sends the big ghosts home and lets you through your train, but costs speed.",
			"Staying alive and eating ghosts raise the speed, and the worth of a dot. Two players share score, lives and bombs.",
		},
		Legend: slices.Insert(legendOf(mostSeats, "dot: 10 to 80", "power pellet", "fruit: refills a half"), mostSeats,
			explain(stage.Sprite{Picture: sleeperPicture, Tint: sleeperTint}, "sleeper: wake it"),
			explain(stage.Sprite{Picture: followerPicture, Tint: stage.Pink}, "your train: run"),
		),
	},
	New: newRush,
}

const (
	rushTicks = 5 * 60 * second // of play: the clock stands still in a freeze

	gears     = 8           // speeds, each with its own fruit
	gearTicks = 15 * second // of heat, for each

	chainGraceTicks = 3 * second // after a fright, in which a pellet still carries the chain on
	countdownTicks  = 10 * second
	graphStepTicks  = 5 * second
)

// rushRules are the figures that differ between versions of the rush.
type rushRules struct {
	common  rules
	designs string // of the halves

	firstSpeed, speedStep int        // the player's, in percent
	ghostLag              int        // how much slower a hunting ghost is
	hunters               [gears]int // that may leave the house, in each gear
	heatKept              int        // after a death, in percent

	ripePercent int // of the dots of a half that are left when its fruit appears
	fewestDots  int // in the maze; with fewer, a half refills by itself
	pelletTrain int // followers that it takes for a new half to have its pellet

	startingBombs int
	slowsInDanger bool
}

var latestRushRules = rushRules{
	common: rules{
		steer: (*world).headForTarget, hasTargets: true, endless: true, needsFruit: true, inheritsScore: true,
		gulpTicks: second / 3, ghostPoints: risingPoints,
		startingLives: 4, mostLives: 5, lifeScore: 100_000, extraLives: math.MaxInt,
	},
	designs:    rushHalves,
	firstSpeed: 90, speedStep: 6, ghostLag: 20,
	hunters:     [gears]int{1, 2, 2, 2, 3, 3, 3, 4},
	heatKept:    50,
	ripePercent: 45, fewestDots: 40, pelletTrain: 12,
	startingBombs: 3, slowsInDanger: true,
}

// rush is a game with a clock, a speed that rises, and a maze whose halves are
// replaced in turn.
type rush struct {
	game
	rushRules
	layouts []layout // of the designs
	halves  [2]half

	heat          int // rises by one in a tick alive, and sets the gear
	gear, topGear int // from 1
	shiftedUp     int // the tick
	bombs         int
	sparks        sparks
	refills       int
	history       [rushTicks/graphStepTicks + 1]int // the score at each step
}

func newRush(setup engine.Setup) engine.Game {
	figures := latestRushRules
	if setup.Rules == 0 {
		figures = rushRules0
	}
	r := &rush{game: newGame(setup, mostSeats, figures.common), rushRules: figures}
	for seat := range r.trains {
		r.trains[seat].followers = make([]follower, 0, mostFollowers)
	}
	if setup.Challenge == "" || setup.Challenge == chainChallenge {
		r.buildFirstHalves()
	} else {
		r.arrangePuzzle(setup.Maps[0])
	}
	r.bombs = r.startingBombs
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
			r.heat = r.heat * r.heatKept / 100
			r.bombs = max(r.bombs, r.startingBombs)
			r.shiftTo(r.heatedGear())
			r.startLife(true)
		}
	case timeUp:
		r.celebrate()
	}
}

func (r *rush) play(inputs []engine.Input, cues *engine.Cues) {
	r.passTime()
	for seat, in := range inputs {
		if r.players[seat].absent {
			continue
		}
		if in.Action {
			r.dropBomb(seat, cues)
		}
		r.walk(seat, in)
		r.trains[seat].track(&r.players[seat])
		r.eat(seat, cues)
	}
	r.moveGhosts(1)
	r.moveTrains()
	r.meetGhosts(cues)
	for seat := range inputs {
		r.meetTrains(seat, cues)
	}
	r.watchForDanger()
	r.runClock(cues)
	r.wail(r.gear-1, cues)
}

func (r *rush) eat(seat int, cues *engine.Cues) {
	for side := range r.fruits {
		if r.eatFruit(seat, &r.fruits[side], cues) {
			r.refill(side, cues)
		}
	}
	switch r.eatDot(seat, cues) {
	case nothing:
		return
	case pellet:
		r.chainTicks = r.fright + chainGraceTicks
	case sleeper:
		r.wake(seat, cues)
	}
	r.countDot(r.players[seat].pos.Cell(), cues)
}

func (r *rush) heatedGear() int { return min(1+r.heat/gearTicks, gears) }

// shiftTo takes up the figures of a gear.
func (r *rush) shiftTo(gear int) {
	r.gear, r.topGear = gear, max(gear, r.topGear)
	speed := r.firstSpeed + r.speedStep*(gear-1)
	*r.level = level{
		speeds:    speeds{player: speed, playerFright: speed + 10, ghost: speed - r.ghostLag, ghostFright: 50, tunnel: 45},
		fright:    6*second - (gear-1)*second*2/5,
		waves:     waves{7 * second, 20 * second, 5 * second, 20 * second, 5 * second, 20 * second, 5 * second},
		doorTicks: r.difficulty.doorTicks / 2,
		idlers:    int(ghostCount) - r.hunters[min(gear+r.difficulty.gearsAhead, gears)-1],
		dotPoints: dotPoints * gear,
		fruit:     fruit(gear - 1),
		walls:     heatStyles[gear-1],
	}.atPace(r.difficulty.ghostPace)
}

// runClock follows each tick of play.
func (r *rush) runClock(cues *engine.Cues) {
	left := rushTicks - r.tick
	r.heat = min(r.heat+1, gears*gearTicks)
	if r.tick%graphStepTicks == 0 {
		r.history[r.tick/graphStepTicks] = r.points
	}
	switch {
	case r.lives == 0:
	case left == 0:
		cues.Play(clearSound)
		r.Enter(timeUp)
	case r.Phase == dying:
	case r.heatedGear() < r.gear:
		r.shiftTo(r.heatedGear())
	case r.heatedGear() > r.gear:
		r.shiftTo(r.gear + 1)
		r.shiftedUp = r.tick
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
func (r *rush) Status() engine.Status {
	status := r.status(r.refills + 1)
	status.Hurry = rushTicks-r.tick <= countdownTicks
	return status
}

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
