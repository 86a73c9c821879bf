package rallyx

import (
	"slices"

	"arcade/engine/grid"
)

// flagPoints is the worth of a run's first flag, and what each adds to the next.
const flagPoints = 100

type flagKind uint8

const (
	plainFlag   flagKind = iota
	specialFlag          // S doubles the later flags
	luckyFlag            // L pays for the fuel left
)

type flag struct {
	cell     grid.Point
	kind     flagKind
	raisedAt int // the tick; zero if it stood from the start of the stage
}

// plantFlag adds a flag at random, away from the others and from the seats'
// cars if the course has the room.
func (r *race) plantFlag(raisedAt int) {
	const gap = 5
	cell, _ := r.pickRoadCell(r.planted, func(cell grid.Point) bool {
		return !anyWithin(r.roadCells[:r.planted], cell, gap) && !r.nearDriver(cell, gap)
	})
	r.flags = append(r.flags, flag{cell: cell, raisedAt: raisedAt})
	r.planted++
}

// flagsLeft counts those that stand and those still to go up.
func (r *race) flagsLeft() int { return len(r.flags) + r.reserve }

// pickRoadCell picks a random road cell, other than the first few that are in use, and
// puts it after them. If a few tries find none that suits, it says so.
func (r *race) pickRoadCell(inUse int, suits func(grid.Point) bool) (cell grid.Point, suited bool) {
	const tries = 20
	free := r.roadCells[inUse:]
	for try := 0; try < tries && !suited && len(free) > 0; try++ {
		pick := r.rng.IntN(len(free))
		free[0], free[pick] = free[pick], free[0]
		cell, suited = free[0], suits(free[0])
	}
	return cell, suited
}

// nearDriver reports whether a cell is within some steps of a seat's car.
func (r *race) nearDriver(cell grid.Point, steps int) bool {
	for seat := range r.seats {
		if r.cars[seat].Pos.Cell().Manhattan(cell) <= steps {
			return true
		}
	}
	return false
}

// takeFlag gives a car the flag in its cell, if there is one.
func (r *race) takeFlag(c *car) (taken flag, ok bool) {
	cell := c.Pos.Cell()
	i := slices.IndexFunc(r.flags, func(f flag) bool { return f.cell == cell })
	if i < 0 || c.wrecked {
		return flag{}, false
	}
	taken = r.flags[i]
	r.flags = slices.Delete(r.flags, i, i+1)
	c.run.flags++
	c.tally.flags++
	c.log.flags++
	c.log.bestRun = max(c.log.bestRun, c.run.flags)
	r.lastFlag = cell
	return taken, true
}

// award scores points for a car, and shows them where they were won.
func (r *race) award(c *car, points int, at grid.Pos) {
	c.driver.Score += points
	c.earned += points
	r.popups.Add(r.tick, at, points, c.team.color().Light())
}
