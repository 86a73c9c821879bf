package engine

import (
	"math/rand/v2"

	"arcade/engine/grid"
	"arcade/engine/stage"
)

// MapTile is one character of a game's maps, and how the editor shows it.
type MapTile struct {
	Char    byte
	Meaning string // a word or three, 15 characters at most

	Tile   stage.Tile // fills the cell
	Figure stage.Tile // stands on it, as a player does on a start
	Marked bool       // no picture tells it apart, so Char is written on it

	// Most is how many a map may hold, or zero for any number. The editor
	// mirrors none that has a limit, and moves one whose limit is 1.
	Most int

	// Aliases are the characters that other programs use for the same thing.
	Aliases string
}

// Generator makes maps that pass the game's checks with no warning.
type Generator struct {
	Size              grid.Point // unless the player asks for another
	Smallest, Largest grid.Point // every size between them must work

	// Rows draws a grid. Players share maps by their seeds, so the same
	// random numbers must give the same grid in every release.
	Rows func(rng *rand.Rand, size grid.Point) []string
}

// Make returns the grid of a seed.
func (g *Generator) Make(seed uint64, size grid.Point) []string {
	const mapStream = 0x6d617073
	return g.Rows(rand.New(rand.NewPCG(seed, mapStream)), size)
}
