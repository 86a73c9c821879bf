package bomber

import (
	"slices"

	"arcade/engine"
	"arcade/engine/grid"
)

const (
	throwCells      = 3
	flightTicks     = engine.Second / 2
	landedFuseTicks = 3 * engine.Second / 2
	mostFlights     = 48
)

// flight is a bomb or an item in the air, where nothing touches it.
type flight struct {
	item    item // noItem for a bomb
	bomb    bomb
	from    grid.Pos
	to      grid.Point
	dir     grid.Dir
	landsAt int
}

// landing returns where a bomb thrown from a cell comes down: in the first cell
// with room from throwCells away, or if there is none, in the furthest before that.
func (g *game) landing(from grid.Point, dir grid.Dir) (to grid.Point, found bool) {
	for cell := from.Step(dir); dir != grid.None && cell.In(g.size); cell = cell.Step(dir) {
		if !g.hasRoom(cell) {
			continue
		}
		to, found = cell, true
		if from.Manhattan(cell) >= throwCells {
			break
		}
	}
	return to, found
}

// thrownTo returns a bomb as it will be on landing in a cell, if it is thrown at a tick.
func (b bomb) thrownTo(cell grid.Point, now int) bomb {
	landsAt := now + flightTicks
	return bomb{charge: charge{cell, b.reach, b.thru}, owner: b.owner, laidAt: landsAt, due: landsAt + landedFuseTicks}
}

// launch sends a bomb from its cell into the air, and reports whether it has anywhere to land.
func (g *game) launch(b bomb, dir grid.Dir, cues *engine.Cues) bool {
	to, found := g.landing(b.cell, dir)
	if found {
		g.flights = append(g.flights, flight{
			bomb: b.thrownTo(to, g.tick), from: b.cell.Center(), to: to, dir: dir, landsAt: g.tick + flightTicks,
		})
		cues.Play(soundThrow)
	}
	return found
}

// throw sends the bomb under a player the way that they face. It is theirs from then on,
// if they have one to spare.
func (g *game) throw(p *player, cues *engine.Cues) {
	b := g.bombs[slices.IndexFunc(g.bombs, func(b bomb) bool { return b.cell == p.cell() })]
	if g.bombsLeft(p) > 0 {
		b.owner = p.seat
	}
	if g.launch(b, p.face, cues) {
		g.removeBombs(func(b *bomb) bool { return b.cell == p.cell() })
		p.tally.throws++
	}
}

// dropItems scatters about half of what a dead player had found.
func (g *game) dropItems(p *player) {
	const tries = 30 // to find a place for each
	for it, count := range p.held {
		for range (count + g.rng.IntN(2)) / 2 {
			for range tries {
				to := grid.Point{X: g.rng.IntN(g.size.X), Y: g.rng.IntN(g.size.Y)}
				if g.hasRoom(to) && len(g.flights) < mostFlights {
					g.flights = append(g.flights, flight{item: item(it), from: p.pos, to: to, landsAt: g.tick + flightTicks})
					break
				}
			}
		}
	}
}

// landFlights sets down what is due. If its place has been taken meanwhile, a
// bomb bounces on, and an item is lost.
func (g *game) landFlights(cues *engine.Cues) {
	for len(g.flights) > 0 && g.flights[0].landsAt <= g.tick {
		f := g.flights[0]
		g.flights = slices.Delete(g.flights, 0, 1)
		switch {
		case f.item == noItem && g.hasRoom(f.to):
			g.lay(f.bomb)
			cues.Play(soundBomb)
		case f.item == noItem:
			g.launch(f.bomb, f.dir, cues)
		case g.hasRoom(f.to):
			g.items.Set(f.to, f.item)
		}
	}
}
