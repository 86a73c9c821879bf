package headon

import (
	"math/rand/v2"

	"arcade/engine"
	"arcade/engine/grid"
)

// talent is how well a bot drives.
type talent struct {
	legs, beam int // how many gaps it looks ahead, and how many futures it keeps in mind
	paces      []pace
	foresees   bool // that chasers will change lanes
	delay      int  // ticks that it takes to notice a chaser's lane change
	misjudges  int  // the chasers' speed, by up to this many percent
}

const humanDelay = engine.Second / 4

var talents = [...]talent{
	engine.Easy:   {legs: 1, beam: 1, paces: []pace{cruising}, delay: humanDelay},
	engine.Normal: {legs: 2, beam: 2, paces: []pace{cruising, speeding}, foresees: true, delay: humanDelay, misjudges: 15},
	engine.Hard:   {legs: 4, beam: 3, paces: []pace{braking, cruising, speeding}, foresees: true},
}

// bot drives from gap to gap. Just before each it searches for a leg to drive
// next, and then presses the keys for it.
type bot struct {
	game   *game
	talent talent
	rng    *rand.Rand
	search search

	leg     leg
	driving bool
	seen    [humanDelay + 1]pack // the chasers in the last few ticks, as a ring
	watched int                  // ticks since the start of this race
}

// Bot implements [engine.Game].
func (g *game) Bot(_ int, skill engine.Skill, rng *rand.Rand) engine.Bot {
	return &bot{game: g, talent: talents[skill], rng: rng, search: newSearch(talents[skill], &g.dots, rng)}
}

// Think implements [engine.Bot].
func (b *bot) Think() engine.Input {
	r := &b.game.race
	if b.game.phase != racing {
		b.driving, b.watched = false, 0
		return engine.Input{}
	}
	b.seen[b.watched%len(b.seen)] = r.chasers
	if !b.driving || b.leg.done(r) {
		b.leg, b.driving = b.search.best(b.imagine()), true
	}
	b.watched++
	return b.leg.keys(r)
}

// imagine returns the race as the bot believes it to be.
func (b *bot) imagine() race {
	r := b.game.race
	delay := min(b.talent.delay, b.watched)
	r.chasers = b.seen[(b.watched-delay)%len(b.seen)]
	r.chasers.gaps = noGaps
	r.chasers.drive(r.track, delay*r.chasers.speed, r.player.lane)
	if b.talent.foresees {
		r.chasers.gaps = b.game.race.chasers.gaps
	}
	percent := b.rng.IntN(2*b.talent.misjudges+1) - b.talent.misjudges
	r.chasers.speed += r.chasers.speed * percent / 100
	return r
}

// longestLeg bounds the cost of a search on a track with far-flung gaps.
const longestLeg = 7 * engine.Second

// leg is a plan from just before one gap to just before the next: the lanes
// to cross, and the pace to keep.
type leg struct {
	lanes int
	pace  pace

	from  grid.Point
	ticks int
	pedal grid.Dir // the arrow held for the pace
}

// keys returns the next tick's input: first the pace, then the lanes.
func (l *leg) keys(r *race) engine.Input {
	var press grid.Dir
	switch heading := r.player.heading; {
	case l.ticks == 0 && l.pace == speeding:
		press, l.pedal = heading, heading
	case l.ticks == 0 && l.pace == braking:
		press, l.pedal = heading.Opposite(), heading.Opposite()
	case l.ticks > 0 && l.ticks <= max(l.lanes, -l.lanes):
		press = toward(sideOf(l.lanes), heading)
	}
	l.ticks++
	return engine.Input{Press: press, Hold: l.pedal}
}

// done reports whether the next gap is one cell ahead, or the leg is too long.
func (l *leg) done(r *race) bool {
	at := r.player.Pos.Cell()
	if at == l.from || r.player.crossing() {
		return false
	}
	here := r.track.cells.At(at)
	next := r.track.cells.At(at.Step(here.ahead))
	return next.gapIn && !here.gapIn || next.gapOut && !here.gapOut || l.ticks >= longestLeg
}
