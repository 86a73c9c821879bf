// Package grid is the geometry that games on a grid share: cells, directions,
// figures that move between cells, and distances through a maze.
//
// Everything is an integer, so a game plays the same on every machine. A
// [Point] names a cell. A [Pos] is finer, with [Unit] steps to a cell:
//
//	car := grid.Mover{Pos: start.Center(), Dir: grid.Left}
//	car.Travel(4500, size, func(at grid.Point) grid.Dir { // 4.5 cells a second
//		if walls.At(at.Step(car.Dir)) {
//			return grid.None
//		}
//		return car.Dir
//	})
package grid

// Dir is one of the four directions, or None.
type Dir uint8

// The directions, in anticlockwise order.
const (
	None Dir = iota
	Up
	Left
	Down
	Right
)

// Dirs returns the four directions: up, left, down, right.
func Dirs() [4]Dir { return [4]Dir{Up, Left, Down, Right} }

var deltas = [...]Point{Up: {0, -1}, Left: {-1, 0}, Down: {0, 1}, Right: {1, 0}}

// Delta returns the move of one cell in direction d.
func (d Dir) Delta() Point { return deltas[d] }

// TurnLeft returns the direction a quarter turn anticlockwise from d.
func (d Dir) TurnLeft() Dir { return [...]Dir{None, Left, Down, Right, Up}[d] }

// TurnRight returns the direction a quarter turn clockwise from d.
func (d Dir) TurnRight() Dir { return [...]Dir{None, Right, Up, Left, Down}[d] }

// Opposite returns the direction that undoes d.
func (d Dir) Opposite() Dir { return [...]Dir{None, Down, Right, Up, Left}[d] }

// Horizontal reports whether d is Left or Right.
func (d Dir) Horizontal() bool { return d == Left || d == Right }

// String returns the direction's name in lower case.
func (d Dir) String() string { return [...]string{"none", "up", "left", "down", "right"}[d] }

// Point is a cell, counted from the top left, or a size in cells.
type Point struct{ X, Y int }

// Add returns p moved by q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns the move from q to p.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul returns p scaled by n.
func (p Point) Mul(n int) Point { return Point{p.X * n, p.Y * n} }

// Step returns the cell next to p in direction d.
func (p Point) Step(d Dir) Point { return p.Add(deltas[d]) }

// In reports whether p lies on a grid of the given size.
func (p Point) In(size Point) bool { return uint(p.X) < uint(size.X) && uint(p.Y) < uint(size.Y) }

// Wrap brings a cell that has left a grid back in on the far side.
func (p Point) Wrap(size Point) Point {
	if p.In(size) {
		return p
	}
	return Point{mod(p.X, size.X), mod(p.Y, size.Y)}
}

// Manhattan returns the number of steps from p to q with nothing in the way.
func (p Point) Manhattan(q Point) int { return abs(p.X-q.X) + abs(p.Y-q.Y) }

// Center returns the position in the middle of cell p.
func (p Point) Center() Pos { return Pos{p.X * Unit, p.Y * Unit} }

func abs(n int) int { return max(n, -n) }

// mod is the remainder that is never negative.
func mod(n, m int) int { return (n%m + m) % m }
