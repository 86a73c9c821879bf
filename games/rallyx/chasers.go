package rallyx

import (
	"arcade/engine"
	"arcade/engine/grid"
)

const (
	mostChasers = 8
	headStart   = engine.Second     // before the first chaser leaves its garage
	chaserGap   = engine.Second / 2 // between each chaser and the next
)

// chaserSkill is how the chasers drive at one difficulty.
type chaserSkill struct {
	percent  int  // of the player's speed
	scent    int  // steps within which they know the shortest path to the player
	blunders int  // percentage of cells that they leave by a random exit
	growth   int  // of the pack, in chasers for every two stages
	ambushes bool // every other chaser goes round to meet the player
}

var chaserSkills = [...]chaserSkill{
	engine.Easy:   {percent: 102, scent: 4, blunders: 25, growth: 1},
	engine.Normal: {percent: 106, scent: 30, blunders: 10, growth: 2},
	engine.Hard:   {percent: 112, scent: 90, blunders: 0, growth: 4, ambushes: true},
}

// pack is what the chasers of a solo game share.
type pack struct {
	chaserSkill
	trail  *grid.Field // steps to the player
	ambush *grid.Field // the same, by any way but from behind
	quarry grid.Point  // where the player was when the trail was measured
}

func (g *solo) chasers() []car { return g.cars[soloSeat+1:] }

// size returns how many chasers a stage has.
func (s chaserSkill) size(level int) int { return min(1+(level-1)*s.growth/2, mostChasers) }

// garageChasers grows the pack, and gives each chaser its start on this stage's course.
func (g *solo) garageChasers(count int) {
	for len(g.chasers()) < count {
		g.cars = append(g.cars, car{team: red, topSpeed: fullSpeed * g.pack.percent / 100, tank: g.rules.tank})
	}
	for i := range g.chasers() {
		g.chasers()[i].start = g.startOn(g.garages[i%len(g.garages)])
	}
}

func (g *solo) parkChasers() {
	for i := range g.chasers() {
		g.chasers()[i].wait = headStart + i*chaserGap
	}
	g.pack.quarry = grid.Point{} // always a wall, so the trail is measured anew
}

// chase runs one tick of the chasers. They burn no fuel.
func (g *solo) chase() {
	if g.parkedStage() && g.player().fuel > 0 {
		return
	}
	cell := g.player().Pos.Cell()
	if cell != g.pack.quarry {
		g.pack.quarry = cell
		g.pack.trail.Spread(g.clear, g.pack.scent, cell)
		if g.pack.ambushes {
			behind := g.player().behind
			g.pack.ambush.Spread(func(p grid.Point) bool { return p != behind && g.clear(p) }, g.pack.scent, cell)
		}
	}
	for i := range g.chasers() {
		c := &g.chasers()[i]
		if c.wait > 0 {
			c.wait--
			continue
		}
		trail := g.pack.trail
		if g.pack.ambushes && i%2 == 1 {
			trail = g.pack.ambush
		}
		g.move(c, func(at grid.Point) grid.Dir { return g.pursue(c, at, trail) })
	}
}

// pursue returns the way that a chaser leaves a cell centre: round rocks, and
// along the trail, or as the crow flies where there is none.
func (g *solo) pursue(c *car, at grid.Point, trail *grid.Field) grid.Dir {
	const anyExit = 100
	blunder := g.rng.IntN(100) < g.pack.blunders
	return g.cheapestWayOn(at, c.Dir, func(d grid.Dir) int {
		if blunder {
			return g.rng.IntN(anyExit)
		}
		next := at.Step(d)
		steps := min(trail.At(next), g.pack.scent+next.Manhattan(g.pack.quarry))
		return steps + g.crowding(c, next)
	})
}

// crowding returns how many steps of detour a chaser would take rather than
// follow others into a cell. It makes the pack fan out and close in.
func (g *solo) crowding(c *car, cell grid.Point) (steps int) {
	const detour = 6
	for i := range g.chasers() {
		other := &g.chasers()[i]
		if other != c && (other.Pos.Cell() == cell || other.behind == cell) {
			steps += detour
		}
	}
	return steps
}

// caught reports whether a chaser touches the player. One that is parked or
// spinning is as deadly as any.
func (g *solo) caught() bool {
	for i := range g.chasers() {
		if g.chasers()[i].touches(g.player(), g.size) {
			return true
		}
	}
	return false
}
