package bomber

import (
	"math"
	"math/rand/v2"
	"slices"

	"arcade/engine"
	"arcade/engine/grid"
)

// temper is what sets the skills of planning bots apart.
type temper struct {
	reaction  int  // ticks before it notices a rival's bomb
	foresight int  // ticks ahead that it heeds falling blocks
	dread     int  // ticks ahead that it heeds where monsters could get to
	cunning   bool // it searches for traps, its rivals' and its own
	sporting  bool // it leaves a person one bomb to mind at a time
}

var tempers = [...]temper{
	engine.Easy:   {reaction: 48, dread: 20}, // only in the quest, where easyBot would get nowhere
	engine.Normal: {reaction: 24, foresight: shadowTicks, dread: engine.Second, sporting: true},
	engine.Hard:   {foresight: fuseTicks + 2*flameTicks, dread: fuseTicks + flameTicks, cunning: true},
}

// The weights that moves are compared by. A cell's worth is in the same units.
const (
	stepCost     = 10 // for each step to the best cell in reach
	exposureCost = 12 // for each step to the nearest shelter
	turnBackCost = 3
	skullCost    = 120
	bounceCost   = 200
)

// restlessTicks is how long a bot goes without a bomb before any brick will do.
const restlessTicks = 6 * engine.Second

// planner is the normal and the hard bot. At each cell centre it forecasts the
// blasts, discards the moves that can't be survived, and takes the one that
// leads soonest to a good place. It drops a bomb only if such a move is left.
type planner struct {
	temper
	g   *game
	me  *player
	rng *rand.Rand

	seen     []bomb // those that it has noticed
	forecast forecast
	search   search
	goals    goals
	prowl    *grid.Field // where a rival can soon be
	menace   *menace

	throwing  bool // it has just dropped a bomb, to throw it
	wakeAt    int  // when a wait ends
	planned   int  // the tick of the last plan
	idled     int  // waits in a row with nothing to wait for
	bombedAt  int  // the tick of its last bomb
	boldUntil int  // till then it fears no traps
}

func newPlanner(g *game, seat int, skill engine.Skill, rng *rand.Rand) *planner {
	b := &planner{
		temper: tempers[skill], g: g, me: &g.players[seat], rng: rng,
		seen:     make([]bomb, 0, 2*cap(g.bombs)),
		forecast: newForecast(g, tempers[skill].foresight),
		search:   newSearch(g.room),
		menace:   newMenace(g),
	}
	b.goals = newGoals(g, b.me, &b.forecast, rng)
	if b.cunning {
		b.prowl = grid.NewField(g.room)
	}
	return b
}

// move is a step or a wait, and what the bot makes of it.
type move struct {
	dir      grid.Dir
	lifetime int // in steps
	exposure int // the steps to the nearest shelter
	traps    int
	score    int
}

func (m move) survivable() bool { return m.lifetime > lastStep }

func (m move) better(other move) bool {
	if m.lifetime != other.lifetime {
		return m.lifetime > other.lifetime
	}
	return m.score > other.score
}

// Think plans at each cell centre, and walks on between them.
func (b *planner) Think() engine.Input {
	g, me := b.g, b.me
	switch {
	case !me.alive || g.Phase != playing:
		b.wakeAt = g.tick + b.rng.IntN(b.reaction+1) // nobody is off the mark at once
		return engine.Input{}
	case b.throwing:
		b.throwing = false
		return engine.Input{Action: true}
	case me.carried && !me.pos.Centered(): // it waits on a belt by walking against it
		return engine.Input{Hold: me.toCenter()}
	case !me.pos.Centered():
		return engine.Input{Hold: g.finishStep(me)}
	case g.tick < b.wakeAt && !me.sliding && !b.startled():
		return engine.Input{}
	}
	in := b.plan()
	b.planned, b.wakeAt = g.tick, 0
	if in.Hold == grid.None {
		b.wakeAt = g.tick + me.stride()
	} else {
		b.idled = 0
	}
	return in
}

// startled reports whether a bomb has come near, which ends the hard bot's wait.
func (b *planner) startled() bool {
	return b.cunning && slices.ContainsFunc(b.g.bombs, func(fresh bomb) bool {
		return fresh.owner != b.me.seat && max(fresh.laidAt, fresh.slideAt) > b.planned &&
			fresh.cell.Manhattan(b.me.cell()) <= threatRange
	})
}

func (b *planner) plan() engine.Input {
	g, me := b.g, b.me
	b.look()
	b.goals.survey()
	best := b.bestMove()
	switch {
	case me.gear.glove && g.mined.At(me.cell()):
		return engine.Input{Hold: best.dir, Action: !best.survivable()}
	case g.zapArmed(me):
		if fired, ok := b.considerFiring(best); ok {
			return engine.Input{Hold: fired.dir, Action: true}
		}
	case g.mayBomb(me):
		if dir, ok := b.considerThrow(); ok {
			b.bombedAt, b.throwing = g.tick, true
			return engine.Input{Hold: dir, Action: true}
		}
		if escape, ok := b.considerBomb(best); ok {
			b.bombedAt = g.tick
			return engine.Input{Hold: escape.dir, Action: true}
		}
		if (best.dir == grid.None || me.sliding) && g.bombsLeft(me) == me.gear.bombs {
			b.loseInterest()
		}
	}
	if !best.survivable() {
		for _, dir := range grid.Dirs() {
			if g.canKick(me, dir) {
				return engine.Input{Hold: dir}
			}
		}
	}
	return engine.Input{Hold: best.dir}
}

// loseInterest moves on a bot that stands with nothing to do. Wary bots can
// each find every move too risky, so sooner or later one takes a chance.
func (b *planner) loseInterest() {
	const patience = 6 // waits, at the least
	b.goals.tireOf(b.me.cell())
	b.idled++
	if b.idled > patience+b.rng.IntN(patience) {
		b.boldUntil = b.g.tick + engine.Second
	}
}

// look notes the bombs that the bot has had time to notice. One that slides is
// counted both where it is and where it will be when it bursts.
func (b *planner) look() {
	g := b.g
	b.seen = b.seen[:0]
	b.seeThrows()
	for i := range g.flights {
		f := &g.flights[i]
		if f.item == noItem && (f.bomb.owner == b.me.seat || g.tick >= f.landsAt-flightTicks+b.reaction) {
			b.seen = append(b.seen, f.bomb)
		}
	}
	for _, bomb := range g.bombs {
		if bomb.owner != b.me.seat && g.tick < bomb.laidAt+b.reaction {
			continue
		}
		b.seen = append(b.seen, bomb)
		if bomb.slide == grid.None {
			continue
		}
		for at := bomb.slideAt + slideTicks; at <= bomb.due && g.canSlideTo(bomb.cell.Step(bomb.slide)); at += slideTicks {
			bomb.cell = bomb.cell.Step(bomb.slide)
		}
		b.seen = append(b.seen, bomb)
	}
}

// bestMove compares the five moves among the bombs seen.
func (b *planner) bestMove() move {
	g, me := b.g, b.me
	moves := [...]move{{dir: grid.None}, {dir: grid.Up}, {dir: grid.Left}, {dir: grid.Down}, {dir: grid.Right}}
	b.forecast.predict(me, g.tick, b.seen)
	for i := range moves {
		m := &moves[i]
		if m.dir == grid.None && b.canWait() || m.dir != grid.None && g.open(me.cell().Step(m.dir)) {
			b.search.run(&b.forecast, me.cell(), m.dir, everywhere)
			b.appraise(m)
		}
	}
	if g.hasMonsters() {
		b.heedMonsters(moves[:])
	}
	if b.cunning && g.tick >= b.boldUntil {
		b.countTraps(moves[:])
		b.stalk(moves[:])
	}
	// Starting at random settles ties with no bias to any corner.
	best, first := moves[0], b.rng.IntN(len(moves))
	for i := range moves {
		m := moves[(first+i)%len(moves)]
		if m.better(best) {
			best = m
		}
	}
	return best
}

func (b *planner) canWait() bool { return !b.me.sliding || !b.g.slidesOn(b.me.cell(), b.me.face) }

// appraise scores the move just searched by the cells that it can settle in.
func (b *planner) appraise(m *move) {
	best := math.MinInt32 / 2
	m.lifetime, m.exposure = b.search.lifetime(), lastStep
	for _, cell := range b.search.cells {
		step, ok := b.search.settles(cell)
		if !ok {
			continue
		}
		m.exposure = min(m.exposure, step)
		if b.g.isIce(cell) && b.forecast.safe(cell) == always {
			step = b.search.arrival(cell) // it can do its work there in passing
		}
		best = max(best, b.goals.worth(cell)-step*stepCost)
	}
	if m.survivable() && b.forecast.safe(b.me.cell().Step(m.dir)) == always {
		m.exposure = 1 // even on ice or a belt, where it takes longer to settle
	}
	m.score = best - m.exposure*exposureCost
	if m.dir == b.me.face.Opposite() {
		m.score -= turnBackCost
	}
	if b.g.items.At(b.me.cell().Step(m.dir)) == itemSkull {
		m.score -= skullCost
	}
	if b.g.bounces(b.me, m.dir) {
		m.score -= bounceCost
	}
}

// considerBomb returns the move to make after dropping a bomb, if the bomb is
// of use and leaves a way out.
func (b *planner) considerBomb(without move) (move, bool) {
	g, me := b.g, b.me
	b.forecast.predict(me, g.tick, b.seen)
	sheltered := b.forecast.safe(me.cell()) == always
	// A last bomb is kept for the best place, unless that keeps slipping away.
	spare := without.dir == grid.None || me.sliding || g.bombsLeft(me) > 1 || g.tick > b.bombedAt+restlessTicks
	digs := sheltered && spare && g.beltAt(me.cell()) == grid.None && b.goals.bricksHit(me.cell()) > 0
	mine := me.newBomb(me.cell(), g.tick+1)
	attacks := (sheltered || b.cunning) && (g.coversTarget(mine) || b.catchesMonster(mine))
	useful := digs || attacks || b.cunning && (b.dooms(mine) || b.cramps(mine))
	if !useful || b.trapsMate(mine) || b.sporting && g.gangsUp(mine) {
		return move{}, false
	}
	b.seen = append(b.seen, mine)
	with := b.bestMove()
	if b.goals.seeksRefuge() { // nobody outlives the last block
		return with, with.lifetime >= without.lifetime && with.traps == 0
	}
	// A long way out past other bombs hangs on timing that anyone can upset.
	const shortWay = 4
	return with, with.survivable() && with.traps == 0 && (with.exposure <= shortWay || b.bombsNear() == 1)
}

// considerThrow returns a wall or brick to throw a bomb over, if there is time
// for that and the bomb would threaten someone behind it.
func (b *planner) considerThrow() (grid.Dir, bool) {
	g, me := b.g, b.me
	if !me.gear.glove || !b.canWait() {
		return grid.None, false
	}
	for _, dir := range grid.Dirs() {
		to, found := g.landing(me.cell(), dir)
		if !found || g.isFloor(me.cell().Step(dir)) {
			continue
		}
		thrown := me.newBomb(me.cell(), g.tick).thrownTo(to, g.tick)
		b.forecast.predict(me, g.tick, b.seen, thrown)
		if b.forecast.safe(me.cell()) == always && !g.coversMate(thrown) && (g.coversTarget(thrown) || b.catchesMonster(thrown)) {
			return dir, true
		}
	}
	return grid.None, false
}

// bombsNear counts the bombs seen that are close enough to matter.
func (b *planner) bombsNear() (count int) {
	for i := range b.seen {
		if b.seen[i].cell.Manhattan(b.me.cell()) <= bombRange {
			count++
		}
	}
	return count
}

// considerFiring returns the move to make after using ZAP, if that
// is safe and there is no better moment to wait for.
func (b *planner) considerFiring(without move) (move, bool) {
	g, worthIt := b.g, false
	for i := range b.seen {
		bomb := &b.seen[i]
		if bomb.owner == b.me.seat && bomb.zap {
			worthIt = worthIt || g.coversTarget(*bomb) || g.tick-bomb.laidAt > engine.Second
			if g.coversMate(*bomb) {
				return move{}, false
			}
			bomb.cutFuse(g.tick + 1)
		}
	}
	if !worthIt {
		return move{}, false
	}
	with := b.bestMove()
	return with, with.lifetime >= without.lifetime
}
