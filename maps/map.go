// Package maps reads the text format that all games' maps share, and holds
// the built-in ones.
//
// A map is a few "key: value" lines, then the grid as it looks:
//
//	game: pacman
//	name: Tiny
//
//	#####
//	#P..#
//	#####
//
// This package knows nothing of what the characters mean. Each game says so,
// and reports what is wrong with a map as a list of [Fault].
package maps

import (
	"fmt"
	"strings"
	"unicode"
)

// Map is a map as read from its file.
type Map struct {
	Game  string // the game's ID, in lower case
	Name  string // may be empty
	About string // may be empty

	Author string // may be empty
	Best   Best   // the author's score on this very grid, if there is one

	// Rows is the grid: printable ASCII, padded with spaces to one width.
	Rows []string

	// Warnings are what is amiss with the file, though it could be read.
	Warnings []Fault

	// Where the grid starts in the file, counted from zero.
	top, left int
	gameLine  int // the line of the game key, counted from zero
}

// Width returns the number of cells in a row.
func (m *Map) Width() int { return len(m.Rows[0]) }

// Height returns the number of rows.
func (m *Map) Height() int { return len(m.Rows) }

// Fault is something wrong with a map, and where in its file.
type Fault struct {
	Line, Column int // from 1
	Message      string
}

// Error gives the place and the message.
func (f Fault) Error() string {
	return fmt.Sprintf("line %d, column %d: %s", f.Line, f.Column, f.Message)
}

// FaultAt returns a fault at the cell in column x and row y of the grid.
func (m *Map) FaultAt(x, y int, format string, args ...any) Fault {
	return Fault{m.top + y + 1, m.left + x + 1, fmt.Sprintf(format, args...)}
}

// GameFault returns a fault at the line that names the map's game.
func (m *Map) GameFault(message string) Fault {
	return Fault{m.gameLine + 1, 1, message}
}

// Unknown returns a fault for each cell that is not one of the legend's characters.
func (m *Map) Unknown(legend string) []Fault {
	var faults []Fault
	for y, row := range m.Rows {
		for x, char := range row {
			if !strings.ContainsRune(legend, char) {
				faults = append(faults, m.FaultAt(x, y, "unknown character %s; a %s map is made of %q", show(char), m.Game, legend))
			}
		}
	}
	return faults
}

// show quotes a character as itself, or names one that can't be seen.
func show(char rune) string {
	switch {
	case char == '\t':
		return "tab"
	case !unicode.IsPrint(char) || unicode.IsMark(char):
		return fmt.Sprintf("%U", char)
	}
	return "'" + string(char) + "'"
}
