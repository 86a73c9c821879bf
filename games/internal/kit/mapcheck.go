package kit

import (
	"strings"

	"arcade/engine/grid"
	"arcade/maps"
)

// MapSize returns the size of a map in cells.
func MapSize(m *maps.Map) grid.Point { return grid.Point{X: m.Width(), Y: m.Height()} }

// Find returns the cells that hold any of the characters, in reading order.
func Find(m *maps.Map, chars string) []grid.Point {
	var cells []grid.Point
	for y, row := range m.Rows {
		for x, char := range row {
			if strings.ContainsRune(chars, char) {
				cells = append(cells, grid.Point{X: x, Y: y})
			}
		}
	}
	return cells
}

// FindOne returns the cell of a character that a map must hold exactly once,
// or faults that call it by the given name, such as "start for the player".
func FindOne(m *maps.Map, char byte, name string) (grid.Point, []maps.Fault) {
	cells := Find(m, string(char))
	if len(cells) == 0 {
		return grid.Point{}, []maps.Fault{m.FaultAt(0, 0, "there is no %s; mark it with %q", name, char)}
	}
	var faults []maps.Fault
	for _, extra := range cells[1:] {
		faults = append(faults, m.FaultAt(extra.X, extra.Y, "a second %s; there must be exactly one %q", name, char))
	}
	return cells[0], faults
}
