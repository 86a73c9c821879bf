package kit

import "arcade/engine/grid"

// HasLoop reports whether the open cells that can be reached from a start let
// one drive in a circle. Without that, there is no way round a pursuer.
func HasLoop(size grid.Point, open func(grid.Point) bool, start grid.Point) bool {
	reach := grid.NewField(size)
	reach.Spread(open, grid.Unreached, start)
	links := 0
	for _, cell := range reach.Reached() {
		for _, dir := range []grid.Dir{grid.Right, grid.Down} {
			if open(cell.Step(dir).Wrap(size)) {
				links++
			}
		}
	}
	// A maze with no loop has one link fewer than it has cells.
	return links >= len(reach.Reached())
}
