package rallyx

import (
	"math/rand/v2"
	"slices"

	"arcade/engine"
	"arcade/engine/grid"
)

// temper is what sets the normal bot apart from the hard one.
type temper struct {
	late      bool // sees the other cars where they were a cell ago
	wary      int  // steps within which it minds a hunter
	turnBack  int  // steps that a way back must save to be worth reversing
	smokeGap  int  // steps within which a hunter behind gets smoke
	lapses    int  // percentage of cells at which it has yet to notice a hunter
	preyWorth int  // against flagWorth
	flanks    bool // meets its prey from the front, and above all one that a team-mate chases
	flagRange int  // steps within which a flag tempts it, unless it is its team's collector
}

const flagWorth = 100

var tempers = [...]temper{
	engine.Normal: {late: true, wary: 6, turnBack: 8, smokeGap: 3, lapses: 60, preyWorth: 250, flagRange: 5},
	engine.Hard:   {flanks: true, wary: 14, turnBack: 3, smokeGap: 3, preyWorth: 200, flagRange: 9},
}

// pathBot is the normal and the hard bot. At each cell it charts what it can
// see, and has its scout find the best prize that it can reach before a hunter.
type pathBot struct {
	*race
	temper
	nerves int // of its manner
	seat   int
	rng    *rand.Rand
	scout  scout

	seen       []car // the cars as the bot believes them to be
	seenAt     int   // the tick of that look
	alarmed    bool  // has noticed a hunter, and won't overlook it again
	reversedAt int
	rocksSeen  []bool
	rocksLevel int
}

func newPathBot(r *race, seat int, t temper, rng *rand.Rand) *pathBot {
	return &pathBot{race: r, temper: t, seat: seat, rng: rng, scout: newScout(&r.course, r.room()), seen: make([]car, 0, cap(r.cars))}
}

// Think implements [engine.Bot].
func (b *pathBot) Think() engine.Input {
	at, now := b.nextTurn(b.seat)
	if !now {
		return engine.Input{}
	}
	const stale = engine.Second / 2
	if !b.late || b.tick-b.seenAt > stale {
		b.look()
	}
	c := &b.cars[b.seat]
	b.scout.begin()
	b.chartRocks(at)
	b.chartSmoke(c, at)
	b.chartCars(c)
	b.chartFlags(at)
	b.scout.measureThreat(b.wariness())
	b.alarmed = b.scout.threatens(at)
	way := b.scout.bestWay(at, c.Dir, b.reluctance(), c.speed())
	if way == c.Dir.Opposite() {
		b.reversedAt = b.tick
	}
	if b.late {
		b.look()
	}
	return engine.Input{Press: way, Action: b.scout.pursued(at, way, b.smokeGap) || b.panics(c, b.nerves)}
}

// wariness returns the steps within which the bot minds a hunter. One whose job
// is to hunt takes more risks, or it would spend the race running away.
func (b *pathBot) wariness() int {
	const bold = 8
	if b.collects() {
		return b.wary
	}
	return min(b.wary, bold)
}

// reluctance returns the steps that a way back must save. Having just reversed,
// the bot sticks to its choice, or two like prizes would make it dither.
func (b *pathBot) reluctance() int {
	const resolveTicks, resolve = 2 * engine.Second, 40
	if b.tick-b.reversedAt < resolveTicks {
		return resolve
	}
	return b.turnBack
}

func (b *pathBot) look() { b.seen, b.seenAt = append(b.seen[:0], b.cars...), b.tick }

// inSight reports whether a cell is on the screen of a car at another.
func inSight(from, cell grid.Point) bool {
	return cell.Sub(from).Add(grid.Point{X: sight.X / 2, Y: sight.Y / 2}).In(sight)
}

// chartRocks notes the rocks that have come into sight during this stage.
// They are not on the radar, so the bot knows of no others.
func (b *pathBot) chartRocks(at grid.Point) {
	if b.rocksLevel != b.level {
		b.rocksLevel, b.rocksSeen = b.level, make([]bool, len(b.rocks))
	}
	for i, cell := range b.rocks {
		b.rocksSeen[i] = b.rocksSeen[i] || inSight(at, cell)
		if b.rocksSeen[i] {
			b.scout.block(cell)
			b.scout.screen(cell)
		}
	}
}

func (b *pathBot) chartSmoke(c *car, at grid.Point) {
	const thinning = engine.Second / 2 // too near its end to hide behind
	for _, p := range b.puffs {
		switch {
		case !inSight(at, p.cell):
		case p.team == c.team && p.left > thinning:
			b.scout.screen(p.cell)
		case p.team == c.team.prey() && !b.late && p.left*c.speed() > at.Manhattan(p.cell)*grid.Unit:
			b.scout.block(p.cell)
		}
	}
}

func (b *pathBot) chartCars(c *car) {
	const soon = engine.Second / 2
	heedless := c.shield > 2*soon || !b.alarmed && b.rng.IntN(100) < b.lapses
	for i := range b.seen {
		other := &b.seen[i]
		switch {
		case other.wrecked:
		case other.team == c.team.prey() && other.shield < soon:
			b.chartPrey(other)
		case other.team != c.team.hunter():
		case other.spin > soon || other.wait > soon:
			// A car that stands between two cells is a danger in both.
			b.scout.block(other.Pos.Move(other.Dir, touchReach-grid.Unit/2).Cell())
			b.scout.block(other.Pos.Move(other.Dir, grid.Unit/2-touchReach).Cell())
		case !heedless:
			b.scout.addHunter(other.Pos.Cell(), other.speed())
		}
	}
}

// chartPrey aims a little ahead of a car, and prizes one that can't get away.
func (b *pathBot) chartPrey(prey *car) {
	worth, lead := b.preyWorth, 1
	if b.collects() {
		worth = flagWorth / 4 // or all nine cars would chase in a ring, and leave the last flag standing
	}
	switch {
	case prey.spin > 0 || prey.fuel == 0:
		worth, lead = 2*worth, 0
	case b.flanks:
		// At equal speeds a tail never catches up, and only gets smoke.
		const longestLead = 6
		b.scout.block(prey.behind)
		lead = min(prey.Pos.Cell().Manhattan(b.cars[b.seat].Pos.Cell())/2, longestLead)
		if b.mateIsNearer(prey) {
			worth *= 3
		}
	}
	b.scout.addPrize(b.aheadOf(prey, lead), worth, grid.Unreached)
}

// aheadOf returns where a car will be in some steps, or at a wall before then.
func (b *pathBot) aheadOf(c *car, steps int) grid.Point {
	cell := c.Pos.Cell()
	for ; steps > 0 && b.open(cell.Step(c.Dir)); steps-- {
		cell = cell.Step(c.Dir)
	}
	return cell
}

// mateIsNearer reports whether a team-mate is close to a prey, and closer than the bot.
func (b *pathBot) mateIsNearer(prey *car) bool {
	const chasing = 10
	own, target := &b.cars[b.seat], prey.Pos.Cell()
	within := min(chasing, own.Pos.Cell().Manhattan(target))
	return slices.ContainsFunc(b.seen, func(mate car) bool {
		return mate.team == own.team && !mate.wrecked && mate.Pos.Cell().Manhattan(target) < within
	})
}

// collects reports whether the bot's job is to fetch flags from all over the
// course. A team leaves that to its people, or else to the car in its first slot.
// With nothing to hunt, every car does it.
func (b *pathBot) collects() bool {
	c := &b.cars[b.seat]
	if c.driver.Person != 0 || !b.hasPrey(c.team) {
		return true
	}
	return !slices.ContainsFunc(b.cars, func(mate car) bool {
		return mate.team == c.team && !mate.vacant && (mate.driver.Person != 0 || mate.slot < c.slot)
	})
}

// hasPrey reports whether the team that t hunts has any driver.
func (r *race) hasPrey(t team) bool {
	return slices.ContainsFunc(r.cars, func(c car) bool { return c.team == t.prey() && !c.vacant })
}

// chartFlags prizes the flags, and above all those that no team-mate will get to first.
func (b *pathBot) chartFlags(at grid.Point) {
	const leftToMate, special = 4, 2
	mine, within := b.cars[b.seat].team, b.flagRange
	if b.collects() {
		within = grid.Unreached
	}
	for _, f := range b.flags {
		worth, steps := flagWorth, at.Manhattan(f.cell)
		if steps > within {
			continue
		}
		if f.kind != plainFlag {
			worth *= special
		}
		for i := range b.seen {
			mate := &b.seen[i]
			nearer := mate.Pos.Cell().Manhattan(f.cell) < min(steps, b.flagRange)
			if i != b.seat && mate.team == mine && !mate.wrecked && nearer {
				worth = flagWorth / leftToMate
			}
		}
		b.scout.addPrize(f.cell, worth, within)
	}
}
