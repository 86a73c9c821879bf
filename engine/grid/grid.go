package grid

import "iter"

// Grid holds one value for each cell of a rectangle. Copies share their cells.
type Grid[T any] struct {
	size  Point
	cells []T
}

// New returns a grid of zero values.
func New[T any](size Point) Grid[T] {
	return Grid[T]{size, make([]T, size.X*size.Y)}
}

// Size returns the grid's width and height.
func (g Grid[T]) Size() Point { return g.size }

// At returns the value of cell p. Outside the grid it is the zero value, so a
// game that makes its zero tile a wall needs no bounds checks.
func (g Grid[T]) At(p Point) T {
	if !p.In(g.size) {
		var outside T
		return outside
	}
	return g.cells[p.Y*g.size.X+p.X]
}

// Set changes cell p, which must be on the grid.
func (g Grid[T]) Set(p Point, value T) { g.cells[p.Y*g.size.X+p.X] = value }

// Fill gives every cell the same value.
func (g Grid[T]) Fill(value T) {
	for i := range g.cells {
		g.cells[i] = value
	}
}

// CopyFrom makes g equal to another grid of the same size.
func (g Grid[T]) CopyFrom(other Grid[T]) { copy(g.cells, other.cells) }

// All yields every cell and its value in reading order.
func (g Grid[T]) All() iter.Seq2[Point, T] {
	return func(yield func(Point, T) bool) {
		for y := range g.size.Y {
			for x, value := range g.cells[y*g.size.X : (y+1)*g.size.X] {
				if !yield(Point{x, y}, value) {
					return
				}
			}
		}
	}
}
