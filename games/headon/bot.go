package headon

import (
	"math/rand/v2"

	"arcade/engine"
)

// talent is how well a bot drives.
type talent struct {
	legs      int // how many it looks ahead
	beam      int // how many futures it keeps in mind
	widest    int // and how many at a second try, if those all crash
	paces     []pace
	hurry     int  // what a tick is worth to it
	delay     int  // ticks that it takes to notice a chaser's lane change
	misjudges int  // the chasers' speed, by up to this many percent
	wary      bool // allows for a duel's chaser that doesn't follow
}

const humanDelay = engine.Second / 4

var talents = [...]talent{
	engine.Easy:   {legs: 1, beam: 1, widest: 1, paces: []pace{cruising, speeding}, delay: humanDelay, misjudges: 15},
	engine.Normal: {legs: 2, beam: 3, widest: 3, paces: []pace{cruising, speeding}, delay: humanDelay, misjudges: 6},
	engine.Hard:   {legs: 5, beam: 4, widest: 24, paces: []pace{braking, cruising, speeding}, hurry: 1, wary: true},
}

// bot drives from gap to gap. Just before each it searches for a leg to drive
// next, and then presses the keys for it.
type bot struct {
	circuit *circuit
	talent  talent
	rng     *rand.Rand
	search  search

	leg     leg
	driving bool
	seen    [humanDelay + 1]pack // the chasers in the last few ticks, as a ring
	watched int                  // ticks since the start of this race
}

// Bot implements [engine.Game].
func (c *circuit) Bot(_ int, skill engine.Skill, rng *rand.Rand) engine.Bot {
	return newBot(c, talents[skill], rng)
}

func newBot(c *circuit, t talent, rng *rand.Rand) *bot {
	return &bot{circuit: c, talent: t, rng: rng, search: newSearch(t, &c.dots, rng)}
}

// Think implements [engine.Bot].
func (b *bot) Think() engine.Input {
	r := &b.circuit.race
	if b.circuit.Phase != ready && b.circuit.Phase != racing {
		b.driving, b.watched = false, 0
		return engine.Input{}
	}
	b.seen[b.watched%len(b.seen)] = r.chasers
	if !b.driving || b.leg.done(r) {
		b.search.wary = b.talent.wary && r.steered
		b.leg, b.driving = b.search.best(b.imagine()), true
	}
	b.watched++
	return b.leg.keys(r)
}

// imagine returns the race as the bot believes it to be.
func (b *bot) imagine() race {
	r := b.circuit.race
	delay := min(b.talent.delay, b.watched)
	r.chasers = b.seen[(b.watched-delay)%len(b.seen)]
	r.chasers.gaps = noGaps
	r.chasers.drive(r.track, delay*r.chasers.speed, r.player.lane)
	r.chasers.gaps = b.circuit.race.chasers.gaps
	// Nobody knows what a duel's chaser will do. It may follow, at the pace it has.
	r.chasers.speed, r.steered, r.chaserControls = r.chaserSpeed(), false, controls{}
	percent := b.rng.IntN(2*b.talent.misjudges+1) - b.talent.misjudges
	r.chasers.speed += r.chasers.speed * percent / 100
	return r
}
