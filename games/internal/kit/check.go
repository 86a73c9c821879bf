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

// Checker collects the faults of one map.
type Checker struct {
	Map    *maps.Map
	Faults []maps.Fault
}

// NewChecker starts with the characters that are not in the game's legend.
func NewChecker(m *maps.Map, legend string) Checker { return Checker{m, m.Unknown(legend)} }

// Fault notes what is wrong at a cell.
func (c *Checker) Fault(at grid.Point, format string, args ...any) {
	c.Faults = append(c.Faults, c.Map.FaultAt(at.X, at.Y, format, args...))
}

// Find returns the cells that hold a character, in reading order.
func (c *Checker) Find(char byte) []grid.Point { return Find(c.Map, string(char)) }

// FindOne returns the cell of a character that a map must hold exactly once.
// Faults call it by the given name, such as "start for the player".
func (c *Checker) FindOne(char byte, name string) (cell grid.Point, found bool) {
	cells := c.Find(char)
	if len(cells) == 0 {
		c.Fault(grid.Point{}, "there is no %s; mark it with %q", name, char)
		return grid.Point{}, false
	}
	for _, extra := range cells[1:] {
		c.Fault(extra, "a second %s; there must be exactly one %q", name, char)
	}
	return cells[0], true
}
