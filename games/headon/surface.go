package headon

import "arcade/engine/grid"

// surface is what covers a cell of road.
type surface uint8

const (
	asphalt surface = iota
	boostPad
	oil
)

// The effects last for distances, so they are the same at every difficulty.
const (
	boostCells    = 22
	skidCells     = 7
	stallDistance = 40 * grid.Unit // that a rammed chaser would have driven

	oilWarning = 14 // cells before oil in which a newcomer is warned

	boostPercent = 230 // of the cruising speed, whatever the keys say
)

// enterCell applies the surface of a cell that the player has just driven into.
// Oil makes the car skid unless its brakes are on.
func (r *race) enterCell(at grid.Point) {
	under := r.track.cells.At(at).surface
	r.boost = max(r.boost-1, 0)
	if under == boostPad {
		r.boost = boostCells
	}
	r.player.skid = skidAfter(r.player.skid, under == oil && r.controls.pace() != braking)
}

// skidAfter returns the cells left of a skid, one cell later.
func skidAfter(skid int, slipped bool) int {
	if slipped {
		return skidCells
	}
	return max(skid-1, 0)
}

// ram stalls each chaser that a boosted player touches. One that is stalled
// already stays so until the player has passed it.
func (r *race) ram() {
	for i := range r.chasers.count {
		c := &r.chasers.cars[i]
		switch {
		case !r.within(c, carLength):
		case c.stall > 0:
			c.stall = max(c.stall, carLength)
		case r.boost > 0:
			c.stall = stallDistance
			r.rams++
		}
	}
}

// oilAhead reports whether oil lies within some cells of a cell, going
// anticlockwise along its lane. The cell itself is the first.
func (t *track) oilAhead(at grid.Point, cells int) bool {
	for range cells {
		if t.cells.At(at).surface == oil {
			return true
		}
		at = t.next(at)
	}
	return false
}

// measureOil sets toOil on the way to each slick that lies before a gap.
func (t *track) measureOil() {
	for slick, here := range t.cells.All() {
		if here.surface != oil || t.cellsToGap(slick) >= skidCells {
			continue
		}
		at := slick
		for distance := 1; distance <= oilWarning; distance++ {
			before := t.cells.At(at)
			if before.toOil == 0 || distance < before.toOil {
				before.toOil = distance
			}
			t.cells.Set(at, before)
			at = at.Step(before.back)
		}
	}
}
