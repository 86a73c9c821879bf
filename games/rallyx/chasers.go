package rallyx

import (
	"arcade/engine"
	"arcade/engine/grid"
	"arcade/games/internal/kit"
)

const (
	mostChasers = 8
	headStart   = engine.Second     // before the first chaser leaves its garage
	chaserGap   = engine.Second / 2 // between each chaser and the next
)

// chaserSkill is how the chasers drive at one difficulty.
type chaserSkill struct {
	percent  int // of the player's speed
	scent    int // steps within which they know the shortest path to the player
	blunders int // percentage of cells that they leave by a random exit
}

var chaserSkills = [...]chaserSkill{
	engine.Easy:   {percent: 102, scent: 4, blunders: 25},
	engine.Normal: {percent: 106, scent: 30, blunders: 10},
	engine.Hard:   {percent: 112, scent: 90, blunders: 0},
}

// pack is what the chasers of a solo game share.
type pack struct {
	chaserSkill
	garages []grid.Point
	trail   *grid.Field // steps to the player
	quarry  grid.Point  // where the player was when the trail was measured
}

func newPack(setup engine.Setup) pack {
	return pack{
		chaserSkill: chaserSkills[setup.Difficulty],
		garages:     kit.Find(setup.Maps[0], string(garageChar)),
		trail:       grid.NewField(kit.MapSize(setup.Maps[0])),
	}
}

func (g *solo) chasers() []car { return g.cars[soloSeat+1:] }

// addChaser grows the pack by one, until it is full.
func (g *solo) addChaser() {
	count := len(g.chasers())
	if count < mostChasers {
		garage := g.pack.garages[count%len(g.pack.garages)]
		g.cars = append(g.cars, g.newCar(red, garage, fullSpeed*g.pack.percent/100, soloTank))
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
	if g.challenge() && g.player().fuel > 0 {
		return
	}
	cell := g.player().Pos.Cell()
	if cell != g.pack.quarry {
		g.pack.quarry = cell
		g.pack.trail.Spread(g.clear, g.pack.scent, cell)
	}
	for i := range g.chasers() {
		c := &g.chasers()[i]
		if c.wait > 0 {
			c.wait--
			continue
		}
		g.move(c, func(at grid.Point) grid.Dir { return g.pursue(c, at) })
	}
}

// pursue returns the way that a chaser leaves a cell centre: round rocks, and
// along the trail, or as the crow flies where there is none.
func (g *solo) pursue(c *car, at grid.Point) grid.Dir {
	const anyExit = 100
	blunder := g.rng.IntN(100) < g.pack.blunders
	return g.cheapestWayOn(at, c.Dir, func(d grid.Dir) int {
		if blunder {
			return g.rng.IntN(anyExit)
		}
		next := at.Step(d)
		steps := min(g.pack.trail.At(next), g.pack.scent+next.Manhattan(g.pack.quarry))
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
