package kit

import "arcade/engine/grid"

// Sketch is a map that a generator is drawing.
//
// Players share maps by their seeds, so neither this file nor blocks.go may
// change what it draws, or how many random numbers it takes.
type Sketch struct{ grid.Grid[byte] }

// NewSketch returns a sketch that is all one character.
func NewSketch(size grid.Point, char byte) Sketch {
	s := Sketch{grid.New[byte](size)}
	s.Fill(char)
	return s
}

// Box fills the rectangle from one corner to the other, both included.
func (s Sketch) Box(topLeft, bottomRight grid.Point, char byte) {
	for y := topLeft.Y; y <= bottomRight.Y; y++ {
		for x := topLeft.X; x <= bottomRight.X; x++ {
			s.Set(XY(x, y), char)
		}
	}
}

// Rows returns the sketch as the rows of a map.
func (s Sketch) Rows() []string {
	rows, row := make([]string, s.Size().Y), make([]byte, s.Size().X)
	for y := range rows {
		for x := range row {
			row[x] = s.At(XY(x, y))
		}
		rows[y] = string(row)
	}
	return rows
}

// XY returns the cell in a column and a row.
func XY(x, y int) grid.Point { return grid.Point{X: x, Y: y} }

// FlipX returns a cell's mirror image, left for right, on a grid of some size.
func FlipX(cell, size grid.Point) grid.Point { return XY(size.X-1-cell.X, cell.Y) }

// FlipY returns a cell's mirror image, top for bottom.
func FlipY(cell, size grid.Point) grid.Point { return XY(cell.X, size.Y-1-cell.Y) }

// FromEdges returns how far a cell is from the nearer side, and from the
// nearer of top and bottom. A pattern made from that is symmetric.
func FromEdges(cell, size grid.Point) grid.Point {
	return XY(min(cell.X, size.X-1-cell.X), min(cell.Y, size.Y-1-cell.Y))
}
