package bomber

import (
	"slices"

	"arcade/engine"
	"arcade/engine/grid"
)

// This file is the courtesy of bots: whom they leave alone.

const (
	turnTicks     = engine.Second
	sportingRange = 2 // steps beyond its reach within which a bomb needs minding
)

// Where there are truces, bots of every skill give a person who has just died time to
// get out of their corner.
const (
	truceTicks = respawnTicks + 10*engine.Second
	truceRange = 6 // steps from the corner
)

// hasTruce reports whether bots leave a player alone.
func (g *game) hasTruce(p *player) bool {
	justDied := p.Person != 0 && p.Deaths > 0 && g.tick < p.diedAt+truceTicks
	return g.rules.truces && justDied && (!p.alive || p.cell().Manhattan(g.starts[p.seat]) <= truceRange)
}

// trespass returns how far a cell lies inside the corner of someone with a
// truce, or zero. A bot drops no bomb there, and walks out.
func (g *game) trespass(bot *player, cell grid.Point) (depth int) {
	for p := range g.seated() {
		if p != bot && g.hasTruce(p) {
			depth = max(depth, truceRange+1-cell.Manhattan(g.starts[p.seat]))
		}
	}
	return depth
}

// isTarget reports whether a bot goes after a player.
func (g *game) isTarget(bot, p *player) bool { return p.alive && p.team != bot.team && !g.hasTruce(p) }

// bounces reports whether a step would take a bot into a hole so soon after its
// last warp that no eye could follow it. It does that only to save its life.
func (g *game) bounces(bot *player, dir grid.Dir) bool {
	const settleTicks = 2 * engine.Second
	return dir != grid.None && g.isHole(bot.cell().Step(dir)) && g.tick < bot.warpedAt+settleTicks
}

// mayBomb reports whether a bot can drop a bomb where it stands, and neither
// break a truce nor surprise a team-mate.
func (g *game) mayBomb(bot *player) bool {
	blast := bot.newBomb(bot.cell(), g.tick).charge
	for p := range g.living() {
		if p == bot || p.team != bot.team {
			continue
		}
		// Bots that are close take turns, or two bombs at once could trap them both.
		theirTurn := (p.seat < bot.seat) == (g.tick/turnTicks%2 == 0)
		if p.Person == 0 && theirTurn && p.cell().Manhattan(bot.cell()) <= threatRange {
			return false
		}
		if p.Person != 0 && g.covers(blast, p.cell()) {
			return false
		}
	}
	return g.canLay(bot) && g.trespass(bot, bot.cell()) == 0
}

// trapsMate reports whether a bomb would leave a team-mate with no sure way out.
func (b *planner) trapsMate(mine bomb) bool {
	g := b.g
	for mate := range g.living() {
		if mate == b.me || mate.team != b.me.team || mate.cell().Manhattan(mine.cell) > bombRange {
			continue
		}
		b.forecast.predict(mate, g.tick+mate.stride(), b.seen, mine)
		if g.hasMonsters() {
			b.menace.reckon(&b.forecast, b.seen, b.dread)
			b.forecast.menace = b.menace.cells
		}
		b.search.runFree(&b.forecast, mate.cell(), firstShelter)
		b.forecast.menace = grid.Grid[steps]{}
		if !b.search.survives() {
			return true
		}
	}
	return false
}

// coversTarget reports whether a bomb's blast would reach anyone whom its owner is after.
func (g *game) coversTarget(b bomb) bool {
	for p := range g.living() {
		if g.isTarget(&g.players[b.owner], p) && g.covers(b.charge, p.cell()) {
			return true
		}
	}
	return false
}

// coversMate reports whether a bomb's blast would reach a team-mate of its owner.
func (g *game) coversMate(b bomb) bool {
	for p := range g.living() {
		if p.seat != b.owner && p.team == g.players[b.owner].team && g.covers(b.charge, p.cell()) {
			return true
		}
	}
	return false
}

// gangsUp reports whether a bomb would come close to a person in a battle who
// has another close by already.
func (g *game) gangsUp(mine bomb) bool {
	for p := range g.living() {
		nearby := func(b bomb) bool { return b.cell.Manhattan(p.cell()) <= b.reach+sportingRange }
		if g.rules.oneLife && p.Person != 0 && p.seat != mine.owner && nearby(mine) && slices.ContainsFunc(g.bombs, nearby) {
			return true
		}
	}
	return false
}
