package bomber

import (
	"math/rand/v2"

	"arcade/engine"
	"arcade/engine/grid"
)

// easyPause is the ticks between the easy bot's looks round while it stands still.
const easyPause = 8

// easyPeace is how long a person lives before easy bots drift their way.
const easyPeace = 45 * engine.Second

// easyBot wanders, drops a bomb by a brick or a rival without looking for a
// way out, and walks away from bombs. It knows nothing of fuses or chains.
type easyBot struct {
	g      *game
	me     *player
	rng    *rand.Rand
	manner manner
	wakeAt int
}

// Think decides at each cell centre, and walks on between them.
func (b *easyBot) Think() engine.Input {
	g, me := b.g, b.me
	if !me.alive || g.Phase != playing || g.tick < b.wakeAt {
		return engine.Input{}
	}
	if !me.pos.Centered() {
		return engine.Input{Hold: g.finishStep(me)}
	}
	var in engine.Input
	switch {
	case me.gear.glove && g.mined.At(me.cell()):
		in.Action = true
	case b.danger(me.cell()) > 0:
		in.Hold = b.flee()
	case g.zapArmed(me):
		in.Action = true
	case b.tempted():
		in.Action, in.Hold = true, me.face.Opposite()
	default:
		in.Hold = b.wander()
	}
	if in.Hold == grid.None {
		b.wakeAt = g.tick + easyPause
	}
	return in
}

// danger is the danger map: zero for a safe cell, and for one that a blast
// will reach, the more the nearer its bomb is.
func (b *easyBot) danger(cell grid.Point) int {
	g, worst := b.g, 0
	if g.blockIn(cell) < shadowTicks {
		worst = mostReach * (shadowTicks - g.blockIn(cell)) / shadowTicks
	}
	for _, bomb := range g.bombs {
		if g.covers(bomb.charge, cell) {
			worst = max(worst, mostReach+1-bomb.cell.Manhattan(cell))
		}
	}
	if worst == 0 && g.trespass(b.me, cell) > g.trespass(b.me, b.me.cell()) {
		return 1 // so that it goes no deeper into a corner that has a truce
	}
	return worst
}

func (b *easyBot) passable(cell grid.Point) bool { return b.g.open(cell) && !b.g.burning(cell) }

// flee steps to the neighbour in least danger, if that is no worse than here.
func (b *easyBot) flee() grid.Dir {
	here := b.me.cell()
	best, least := grid.None, b.danger(here)+1
	for _, dir := range b.ways() {
		next := here.Step(dir)
		if b.passable(next) && b.danger(next) < least {
			best, least = dir, b.danger(next)
		}
	}
	return best
}

// wander steps to a safe neighbour, and for choice to one with an item or
// toward its goal.
func (b *easyBot) wander() grid.Dir {
	best, here, goal := grid.None, b.me.cell(), b.goal()
	nears := func(dir grid.Dir) bool { return here.Step(dir).Manhattan(goal) < here.Manhattan(goal) }
	for _, dir := range b.ways() {
		next := here.Step(dir)
		if !b.passable(next) || b.danger(next) > 0 || b.g.bounces(b.me, dir) {
			continue
		}
		nearer := dir != b.me.face.Opposite() && nears(dir) && !nears(best)
		if best == grid.None || nearer || b.g.gains(b.me, next) {
			best = dir
		}
	}
	// It watches its own bomb go off rather than pace up and down.
	if best == b.me.face.Opposite() && b.bombOut() {
		return grid.None
	}
	return best
}

// ways returns the directions in random order, but with the way back last.
func (b *easyBot) ways() [4]grid.Dir {
	face := b.me.face
	ways := [4]grid.Dir{face, face.TurnLeft(), face.TurnRight(), face.Opposite()}
	b.rng.Shuffle(len(ways)-1, func(i, j int) { ways[i], ways[j] = ways[j], ways[i] })
	return ways
}

// quarry returns the person who has been left in peace the longest, if that is
// too long. So even easy bots come for a player who only hides.
func (b *easyBot) quarry() (oldest *player) {
	g := b.g
	for p := range g.living() {
		overdue := g.rules.truces && p.Person != 0 && g.isTarget(b.me, p) && g.tick >= p.arrivedAt+easyPeace
		if overdue && (oldest == nil || p.arrivedAt < oldest.arrivedAt) {
			oldest = p
		}
	}
	return oldest
}

// goal returns the cell that the bot drifts toward as the crow flies: that of
// its quarry, its haunt or the nearest thing that lures it, or else its own.
func (b *easyBot) goal() grid.Point {
	g, here := b.g, b.me.cell()
	goal := here
	consider := func(cell grid.Point) {
		if goal == here || here.Manhattan(cell) < here.Manhattan(goal) {
			goal = cell
		}
	}
	haunt, strayed := b.manner.haunt(g, b.me, here)
	switch quarry := b.quarry(); {
	case quarry != nil:
		return quarry.cell()
	case strayed > 0:
		return haunt
	case b.manner.lure == toItems:
		for cell := range g.items.All() {
			if g.gains(b.me, cell) {
				consider(cell)
			}
		}
	case b.manner.lure == toRivals:
		for p := range g.living() {
			if g.isTarget(b.me, p) {
				consider(p.cell())
			}
		}
	}
	return goal
}

func (b *easyBot) bombOut() bool { return b.g.bombsLeft(b.me) < b.me.gear.bombs }

// tempted reports whether the bot has just walked up to a brick or a rival.
// A character who has somewhere to go minds only the bricks in its way.
func (b *easyBot) tempted() bool {
	g, me := b.g, b.me
	if !me.walking || !g.mayBomb(me) {
		return false
	}
	quarry := b.quarry()
	if quarry != nil && g.covers(me.newBomb(me.cell(), g.tick).charge, quarry.cell()) {
		return true
	}
	for p := range g.living() {
		if p != quarry && g.isTarget(me, p) && p.cell().Manhattan(me.cell()) <= me.gear.reach+1 {
			return true
		}
	}
	here, goal := me.cell(), b.goal()
	anyBrick := goal == here || b.manner.lure == noLure || b.manner.lure == toItems
	for _, dir := range grid.Dirs() {
		if g.isBrick(here.Step(dir)) && (anyBrick || here.Step(dir).Manhattan(goal) < here.Manhattan(goal)) {
			return !b.bombOut()
		}
	}
	return false
}
