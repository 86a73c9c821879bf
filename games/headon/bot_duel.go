package headon

import (
	"math/rand/v2"

	"arcade/engine"
	"arcade/engine/grid"
)

// duelBot plays both roles of a duel.
type duelBot struct {
	duel   *duel
	seat   int
	driver *bot
	chaser *chaserBot
}

// Bot implements [engine.Game].
func (d *duel) Bot(seat int, skill engine.Skill, rng *rand.Rand) engine.Bot {
	driving := talents[skill]
	if skill == engine.Easy {
		// Careful but slow, so that a beginner who has yet to speed up can win.
		driving = talents[engine.Normal]
		driving.paces = []pace{cruising}
	}
	return d.newBot(seat, driving, tempers[skill], rng)
}

func (d *duel) newBot(seat int, driving talent, chasing temper, rng *rand.Rand) *duelBot {
	return &duelBot{d, seat, newBot(&d.circuit, driving, rng), &chaserBot{circuit: &d.circuit, temper: chasing, rng: rng}}
}

// Think implements [engine.Bot].
func (b *duelBot) Think() engine.Input {
	if b.duel.driver == b.seat {
		return b.driver.Think()
	}
	return b.chaser.Think()
}

// temper is how keenly a bot steers the chaser.
type temper struct {
	follows int  // the driver at this many gaps in a hundred
	delay   int  // ticks that it takes to notice the driver's lane change
	paces   bool // speeds up and brakes, to be the last to choose a lane
	favours pace // when no pace is better than another
}

var tempers = [...]temper{
	engine.Easy:   {follows: 25, delay: humanDelay, favours: cruising},
	engine.Normal: {follows: 80, delay: humanDelay, favours: cruising},
	engine.Hard:   {follows: 100, delay: humanDelay / 2, paces: true, favours: cruising},
}

const (
	paceEvery   = engine.Second / 3 // ticks between a chaser bot's choices of pace
	paceHorizon = 2 * engine.Second
)

// chaserBot steers toward the lane in which it last saw the driver. It asks
// at the last moment, since a request can't be taken back.
type chaserBot struct {
	circuit *circuit
	temper  temper
	rng     *rand.Rand

	seen    [humanDelay + 1]int // the driver's lane in the last few ticks, as a ring
	watched int                 // ticks since the start of this race
	awake   bool                // it will follow at the next gap
	pace    pace
	pedal   grid.Dir // the arrow held for the pace
}

// Think implements [engine.Bot].
func (b *chaserBot) Think() engine.Input {
	if b.circuit.Phase != racing {
		b.watched, b.pace, b.pedal = 0, cruising, grid.None
		return engine.Input{}
	}
	r := &b.circuit.race
	own := &r.chasers.cars[0]
	b.seen[b.watched%len(b.seen)] = r.player.lane
	lane := b.seen[max(b.watched-b.temper.delay, 0)%len(b.seen)]
	b.watched++

	next, to := r.track.cells.At(own.nextCell()), sideOf(lane-own.lane)
	if !next.atGap() {
		b.awake = b.rng.IntN(100) < b.temper.follows
	}
	arriving := own.ToCenter()%grid.Unit < r.chaserSpeed()
	if b.awake && arriving && next.opens(to) && own.crossed == 0 && r.chaserControls.queued == 0 {
		return b.steer(own.toward(to))
	}
	if b.watched%paceEvery == 0 {
		return b.keepPace(b.bestPace(), own.heading)
	}
	return engine.Input{Hold: b.pedal}
}

// steer presses a sideways arrow. If that was the pedal before the last
// corner, it can't also be held.
func (b *chaserBot) steer(arrow grid.Dir) engine.Input {
	if arrow == b.pedal {
		b.pace, b.pedal = cruising, grid.None
	}
	return engine.Input{Press: arrow, Hold: b.pedal}
}

func (b *chaserBot) keepPace(p pace, heading grid.Dir) engine.Input {
	if p == b.pace {
		return engine.Input{Hold: b.pedal}
	}
	b.pace, b.pedal = p, pedalFor(p, heading)
	return engine.Input{Press: b.pedal, Hold: b.pedal}
}

// bestPace returns the pace at which the most of the driver's choices at the
// next gap end in a crash. In a tie, chance decides, with a lean to its favourite.
func (b *chaserBot) bestPace() pace {
	const chance = 4
	if !b.temper.paces {
		return b.temper.favours
	}
	best, most := cruising, 0
	for _, p := range [...]pace{cruising, speeding, braking} {
		hits := 0
		for lanes := -lanesPerGap; lanes <= lanesPerGap; lanes++ {
			if b.wouldHit(p, lanes) {
				hits++
			}
		}
		luck := b.rng.IntN(chance)
		if p == b.temper.favours && p != cruising {
			luck = chance - 1
		}
		if worth := hits*chance + luck; worth > most {
			best, most = p, worth
		}
	}
	return best
}

// wouldHit drives a copy of the race in which the chaser keeps a pace, and the
// driver keeps theirs and crosses some lanes.
func (b *chaserBot) wouldHit(p pace, lanes int) bool {
	const stride = 2 // ticks, in which no car gets through another
	r := b.circuit.race
	if r.possible(lanes) != lanes {
		return false
	}
	r.controls = controls{chosen: r.controls.pace(), burst: 1, queued: lanes}
	r.chasers.speed, r.steered = paceChaser(r.chasers.speed, p), false
	for range paceHorizon / stride {
		r.roll(stride)
		if r.hitBy() != nil {
			return true
		}
	}
	return false
}
