package bomber

import (
	"math/rand/v2"
	"slices"

	"arcade/engine"
	"arcade/engine/grid"
)

// What makes a cell worth walking to, beside a bot's manner. A step there costs stepCost.
const (
	refugeWorth  = 40 // for each cell nearer to the end of the spiral
	lootWorth    = 14 // for each brick that a bomb there would break, where bricks hide gear
	whimWorth    = 12 // at most: a liking of its own, so that bots don't mirror each other
	footingCost  = 15 // for a belt, ice or a hole, which are poor places to wait in
	tiredCost    = 90
	trespassCost = 40 // for each cell inside a corner that has a truce
	crowdCost    = 20 // for each cell inside a team-mate's elbowRoom
	exitWorth    = 400
)

const (
	tiredTicks   = 2 * engine.Second
	uneaseTicks  = 4 * engine.Second // a cell loses worth from this long before its block lands
	refugeAt     = roundTicks - 7*engine.Second
	scentLimit   = 26 // steps from its quarry beyond which a bot goes by the crow's flight
	keptDistance = 1  // it would rather be beside a rival than on one
	elbowRoom    = 4  // steps
)

// goals is a planning bot's sense of where it would like to be.
type goals struct {
	g        *game
	me       *player
	forecast *forecast
	manner   manner

	quarry []grid.Point // the rivals, or as time runs out the last free cell
	scent  *grid.Field  // the distance to the quarry, through bricks
	cells  grid.Grid[appraisal]
}

// appraisal is what a bot remembers of a cell.
type appraisal struct {
	edition    int // of the forecast for which worth holds
	worth      int
	tiredUntil int
	whim       int
}

func newGoals(g *game, me *player, f *forecast, rng *rand.Rand) goals {
	o := goals{
		g: g, me: me, forecast: f, manner: plainManner,
		quarry: make([]grid.Point, 0, mostMonsters), scent: grid.NewField(g.room), cells: grid.New[appraisal](g.room),
	}
	for cell := range o.cells.All() {
		o.cells.Set(cell, appraisal{whim: rng.IntN(whimWorth)})
	}
	return o
}

func (o *goals) seeksRefuge() bool { return len(o.g.spiral.cells) > 0 && o.g.played >= refugeAt }

// survey finds the quarry. It comes before any call of worth in a tick.
func (o *goals) survey() {
	g := o.g
	o.quarry = o.quarry[:0]
	for p := range g.living() {
		if g.isTarget(o.me, p) {
			o.quarry = append(o.quarry, p.cell())
		}
	}
	o.surveyStage()
	if o.seeksRefuge() {
		o.quarry = append(o.quarry[:0], g.spiral.cells[len(g.spiral.cells)-1])
	}
	o.scent.Spread(g.isSoft, scentLimit, o.quarry...)
}

// tireOf sends the bot away from a cell in which it found nothing to do.
func (o *goals) tireOf(cell grid.Point) {
	if !o.seeksRefuge() {
		a := o.cells.At(cell)
		a.tiredUntil = o.g.tick + tiredTicks
		o.cells.Set(cell, a)
	}
}

// worth returns how much the bot would like to be in a cell.
func (o *goals) worth(cell grid.Point) int {
	a := o.cells.At(cell)
	if a.edition == o.forecast.edition {
		return a.worth
	}
	bricks := o.bricksHit(cell)
	a.edition, a.worth = o.forecast.edition, a.whim+bricks*o.manner.brickWorth
	switch {
	case o.seeksRefuge():
		a.worth -= o.distance(cell) * refugeWorth
	case o.me.curse != noCurse: // it wants to touch a rival
		a.worth -= o.distance(cell) * 2 * plainManner.approachWorth
	default:
		a.worth -= max(o.distance(cell), 2*keptDistance-o.distance(cell)) * o.manner.approachWorth
		_, strayed := o.manner.haunt(o.g, o.me, cell)
		a.worth -= strayed * strayCost
	}
	if o.g.surfaces.At(cell) != (surface{}) {
		a.worth -= footingCost
	}
	if slices.Contains(o.g.rules.loot, itemBomb) {
		a.worth += bricks * lootWorth
	}
	a.worth -= max(uneaseTicks-o.g.blockIn(cell), 0)
	if o.g.gains(o.me, cell) || o.g.rules.cooperative && o.g.items.At(cell) != noItem {
		a.worth += o.manner.itemWorth
	}
	if o.leaving() && cell == o.g.exit {
		a.worth += exitWorth
	}
	for p := range o.g.living() {
		if p != o.me && p.team == o.me.team && !o.g.exitOpen {
			a.worth -= max(elbowRoom-p.cell().Manhattan(cell), 0) * crowdCost
		}
	}
	a.worth -= o.g.trespass(o.me, cell) * trespassCost
	if o.g.tick < a.tiredUntil {
		a.worth -= tiredCost
	}
	o.cells.Set(cell, a)
	return a.worth
}

// gains reports whether a cell holds an item that would add to a player's gear.
func (g *game) gains(p *player, cell grid.Point) bool { return p.gear.with(g.items.At(cell)) != p.gear }

func (o *goals) distance(cell grid.Point) int {
	steps := o.scent.At(cell)
	if steps != grid.Unreached || len(o.quarry) == 0 {
		return min(steps, scentLimit)
	}
	nearest := grid.Unreached
	for _, quarry := range o.quarry {
		nearest = min(nearest, cell.Manhattan(quarry))
	}
	return scentLimit + nearest
}

// bricksHit counts the directions in which a bomb in a cell would break a
// brick that no other is about to.
func (o *goals) bricksHit(cell grid.Point) (count int) {
	blast := charge{cell: cell, reach: o.me.gear.reach}
	for _, dir := range grid.Dirs() {
		end := cell.Add(dir.Delta().Mul(o.g.arm(blast, dir, o.g.isBrick)))
		if o.g.isBrick(end) && o.forecast.at(end).breaksAt == 0 {
			count++
		}
	}
	return count
}
