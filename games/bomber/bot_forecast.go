package bomber

import (
	"math"

	"arcade/engine/grid"
)

// steps is a set of moments to come, counted in a walker's strides: bit n is
// the time that the walker spends in the cell reached after n steps or waits.
// The top bit stands for all the time after that.
type steps uint64

const (
	lastStep       = 63
	always   steps = math.MaxUint64
	forever  steps = 1 << lastStep
)

// outlook is what a forecast says of one cell.
type outlook struct {
	edition  int   // of the forecast that wrote it; an older one counts as blank
	burns    steps // when it is in flames
	barred   steps // when a bomb keeps it from being entered
	breaksAt int   // when its brick falls; zero if it doesn't
}

// forecast is the danger map of the planning bots: when each cell will burn,
// chains included, if nobody drops a bomb other than those it is given.
type forecast struct {
	g       *game
	cells   grid.Grid[outlook]
	edition int
	pending []bomb
	menace  grid.Grid[steps] // when monsters could be where; empty unless they are heeded

	// The walker that it is made for.
	seat      int
	stride    int
	start     int // the tick of step zero
	foresight int // how many ticks ahead the walker heeds falling blocks
}

// zapGrace is how long a walker expects to get away with being in the
// blast of a bomb that a rival can fire at any time.
const zapGrace = 40

func newForecast(g *game, foresight int) forecast {
	return forecast{g: g, cells: grid.New[outlook](g.room), pending: make([]bomb, 0, 8*cap(g.bombs)), foresight: foresight}
}

func (f *forecast) at(cell grid.Point) outlook {
	o := f.cells.At(cell)
	if o.edition == f.edition {
		return o
	}
	return outlook{edition: f.edition}
}

// between returns the steps that overlap the ticks from first to last.
func (f *forecast) between(first, last int) steps {
	half := f.stride / 2
	if last+half < f.start {
		return 0
	}
	step := func(tick int) int { return min(max(tick-f.start+half, 0)/f.stride, lastStep) }
	return always << step(first) & (always >> (lastStep - step(last)))
}

// safe returns the steps during which a cell can be stood in.
func (f *forecast) safe(cell grid.Point) steps {
	g, deadly := f.g, f.at(cell).burns|f.menace.At(cell)
	until := g.flames.At(cell).until
	if until > g.tick+1 {
		deadly |= f.between(g.tick, until-1)
	}
	if g.blockIn(cell) <= f.foresight {
		deadly |= f.between(g.tick+g.blockIn(cell), math.MaxInt32)
	}
	return ^deadly
}

// predict sets off the bombs, earliest first, for a walker who is on a cell
// centre at the tick start.
func (f *forecast) predict(walker *player, start int, bombs []bomb, more ...bomb) {
	f.edition++
	f.seat, f.stride, f.start = walker.seat, walker.stride(), start
	f.pending = append(append(f.pending[:0], bombs...), more...)
	for i := range len(f.pending) {
		f.addRide(f.pending[i])
	}
	for i := range f.pending {
		b := &f.pending[i]
		if f.g.flames.At(b.cell).until > max(b.laidAt, f.g.tick) {
			b.cutFuse(max(b.laidAt, f.g.tick))
		}
	}
	for len(f.pending) > 0 {
		first, last := 0, len(f.pending)-1
		for i := range f.pending {
			if f.pending[i].due < f.pending[first].due {
				first = i
			}
		}
		b := f.pending[first]
		f.pending[first], f.pending = f.pending[last], f.pending[:last]
		f.explode(&b)
	}
}

// addRide counts a bomb in every cell that belts could carry it to, since
// anyone who stands in its way stops it there.
func (f *forecast) addRide(b bomb) {
	g := f.g
	ticks := min(b.due-max(b.laidAt, g.tick), zapFuseTicks) + b.ride + beltTicks/2
	for ; ticks >= beltTicks && g.beltAt(b.cell) != grid.None; ticks -= beltTicks {
		b.cell = b.cell.Step(g.beltAt(b.cell))
		if !g.isFloor(b.cell) {
			return
		}
		f.pending = append(f.pending, b)
	}
}

func (f *forecast) explode(b *bomb) {
	from := b.due
	if b.zap && b.owner != f.seat && f.g.players[b.owner].alive {
		from = min(from, max(b.laidAt, f.g.tick)+zapGrace)
	}
	burns := f.between(from, b.due+flameTicks-1)

	o := f.at(b.cell)
	o.barred |= f.between(b.laidAt, b.due)
	f.cells.Set(b.cell, o)
	f.burn(b.cell, b.due, burns)

	brickStands := func(cell grid.Point) bool {
		if !f.g.isBrick(cell) {
			return false
		}
		breaksAt := f.at(cell).breaksAt
		return breaksAt == 0 || breaksAt == b.due
	}
	for _, dir := range grid.Dirs() {
		cell := b.cell
		for range f.g.arm(b.charge, dir, brickStands) {
			cell = cell.Step(dir)
			f.burn(cell, b.due, burns)
		}
	}
}

// burn notes that a blast reaches a cell at a tick.
func (f *forecast) burn(cell grid.Point, tick int, burns steps) {
	o := f.at(cell)
	o.burns |= burns
	if o.breaksAt == 0 && f.g.isBrick(cell) {
		o.breaksAt = tick
	}
	f.cells.Set(cell, o)
	for i := range f.pending {
		b := &f.pending[i]
		if b.cell == cell && b.laidAt < tick+flameTicks {
			b.cutFuse(max(tick, b.laidAt))
		}
	}
}
