package grid

import "math"

// Unreached is the distance of a cell that a [Field] did not get to. It is
// larger than any real distance, and small enough to add to.
const Unreached = math.MaxInt32 / 4

// Field holds walking distances through a maze whose edges wrap round. It
// reuses its memory, and a search costs only as much as the cells it reaches.
type Field struct {
	distance Grid[int32] // one more than the distance; zero where unreached
	reached  []Point
}

// NewField returns an empty field for mazes of the given size.
func NewField(size Point) *Field {
	return &Field{distance: New[int32](size), reached: make([]Point, 0, size.X*size.Y)}
}

// Spread measures the distance from the nearest source to every open cell up
// to limit steps away. Pass Unreached for no limit.
func (f *Field) Spread(open func(Point) bool, limit int, sources ...Point) {
	for _, p := range f.reached {
		f.distance.Set(p, 0)
	}
	f.reached = f.reached[:0]
	for _, p := range sources {
		if f.distance.At(p) == 0 {
			f.reach(p, 1)
		}
	}
	// The list of reached cells is also the queue of a breadth-first search.
	for i := 0; i < len(f.reached); i++ { //nolint:intrange // the list grows
		from := f.reached[i]
		steps := f.distance.At(from)
		if int(steps) > limit {
			return
		}
		for _, d := range Dirs() {
			if p := from.Step(d).Wrap(f.distance.size); f.distance.At(p) == 0 && open(p) {
				f.reach(p, steps+1)
			}
		}
	}
}

func (f *Field) reach(p Point, stored int32) {
	f.distance.Set(p, stored)
	f.reached = append(f.reached, p)
}

// At returns the number of steps from p to the nearest source, or Unreached.
func (f *Field) At(p Point) int {
	if stored := f.distance.At(p); stored > 0 {
		return int(stored - 1)
	}
	return Unreached
}

// Reached returns the cells reached, nearest first, until the next Spread.
func (f *Field) Reached() []Point { return f.reached }

// Downhill returns the first step of a shortest path from p to a source, or
// None on a source or with no path. Ties go up, left, down, right.
func (f *Field) Downhill(p Point) Dir {
	best, shortest := None, f.At(p)
	for _, d := range Dirs() {
		if steps := f.At(p.Step(d).Wrap(f.distance.size)); steps < shortest {
			best, shortest = d, steps
		}
	}
	return best
}
