package headon

import "arcade/engine/grid"

// prize is what lies on a cell, counted in dots.
type prize uint8

const (
	nothing prize = 0
	dot     prize = 1
	diamond prize = 5
)

const dotPoints = 10

func (p prize) points() int { return int(p) * dotPoints }

// dots are the prizes still on the track.
type dots struct {
	grid.Grid[prize]
	left   int
	inLane []int // how many of them each lane has
}

func newDots(t *track) dots {
	return dots{Grid: grid.New[prize](t.cells.Size()), inLane: make([]int, len(t.lanes))}
}

func (d *dots) refill(t *track) {
	clear(d.inLane)
	d.left = 0
	for _, at := range t.dots {
		d.lay(t, at, dot)
	}
}

// lay puts a prize on a cell that is not yet counted.
func (d *dots) lay(t *track, at grid.Point, p prize) {
	d.Set(at, p)
	d.inLane[t.cells.At(at).lane]++
	d.left++
}

// take removes and returns what lies on a cell.
func (d *dots) take(t *track, at grid.Point) prize {
	found := d.At(at)
	if found != nothing {
		d.Set(at, nothing)
		d.inLane[t.cells.At(at).lane]--
		d.left--
	}
	return found
}
