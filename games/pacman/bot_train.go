package pacman

import (
	"slices"

	"arcade/engine/grid"
)

// A bot does not copy its train into a forecast. It reckons in steps along the
// trail instead, with some to spare.
const (
	spareSteps   = 2
	ticksPerStep = 10 // at the slowest
)

func (t *train) cellOf(f follower) grid.Point {
	return t.step((f.along + grid.Unit/2) / grid.Unit).Pos.Cell()
}

func (t *train) countIn(cell grid.Point) (count int) {
	for _, f := range t.followers {
		if t.cellOf(f) == cell {
			count++
		}
	}
	return count
}

// hitsTrain reports whether the bot's own train would be in the cell that its
// path reaches at a depth.
func (b *forecastBot) hitsTrain(w *world, depth int) bool {
	t, cell := &b.game.trains[b.seat], b.trail[depth]
	harmlessTicks := max(t.stunned, b.player().shield)
	if len(t.followers) == 0 || w.fright > 0 || harmlessTicks > (depth+1)*ticksPerStep {
		return false
	}
	tail, head := t.followers[0].along/grid.Unit, t.head()/grid.Unit
	if t.stunned == 0 && b.game.fright == 0 {
		tail += depth - spareSteps
	}
	head += (depth+1)*catchUpPercent/100 + spareSteps
	for step := max(tail, 0); step <= min(head, t.steps); step++ {
		if t.step(step).Pos.Cell() == cell {
			return true
		}
	}
	// Beyond the trail's end, the train follows the path itself.
	return slices.Contains(b.trail[min(max(tail-t.steps, 0), depth):depth], cell)
}
