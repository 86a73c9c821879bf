package catalog

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"arcade/engine/grid"
	"arcade/maps"
)

// RandomName is what a map made from the game's seed is chosen by, and what
// the high scores call all such maps together.
const RandomName = "random"

// Random returns the map set that is made anew from each game's seed. The game
// must have a generator.
func (g *Game) Random() MapSet { return MapSet{Name: RandomName, game: g.ID, random: true} }

// withRandom adds the random map, unless the player has their own of that name.
func (g *Game) withRandom(mapSets []MapSet) []MapSet {
	taken := slices.ContainsFunc(mapSets, func(set MapSet) bool { return sameName(set.Name, RandomName) })
	if g.Generator == nil || taken {
		return mapSets
	}
	return append(mapSets, g.Random())
}

// Generate returns the file of a seed's map. The size is written as 28x21, and
// is the generator's own if it is empty.
func (g *Game) Generate(seed uint64, size string) (string, error) {
	if g.Generator == nil {
		return "", fmt.Errorf("%s has no map generator", g.ID)
	}
	cells := g.Generator.Size
	if size != "" {
		cells = ParseSize(size)
	}
	least, most := g.Generator.Smallest, g.Generator.Largest
	if cells.X < least.X || cells.Y < least.Y || cells.X > most.X || cells.Y > most.Y {
		return "", fmt.Errorf("no %s map can be made of size %q: choose from %dx%d to %dx%d", g.ID, size, least.X, least.Y, most.X, most.Y)
	}
	rows := g.Generator.Make(seed, cells)
	return fmt.Sprintf("game: %s\nname: Random %d\n\n%s\n", g.ID, seed, strings.Join(rows, "\n")), nil
}

var sizeSpellings = strings.NewReplacer("X", "x", "×", "x", "*", "x", " ", "")

// ParseSize reads a size such as 28x21. What is not a number is zero.
func ParseSize(text string) (size grid.Point) {
	width, height, _ := strings.Cut(sizeSpellings.Replace(text), "x")
	size.X, _ = strconv.Atoi(width)
	size.Y, _ = strconv.Atoi(height)
	return size
}

func (g *Game) randomMap(seed uint64) *maps.Map {
	return must(maps.Read(strings.NewReader(must(g.Generate(seed, "")))))
}
