package catalog

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/internal/dev/toy"
)

// generating returns a catalog whose toy makes maps with a wall at a random place.
func generating() Catalog {
	spec := toy.Spec()
	spec.Generator = &engine.Generator{
		Size: grid.Point{X: 99, Y: 1}, Smallest: grid.Point{X: 9, Y: 1}, Largest: grid.Point{X: 200, Y: 2},
		Rows: func(rng *rand.Rand, size grid.Point) []string {
			row := []byte("#" + strings.Repeat(" ", size.X-2) + "#")
			row[rng.IntN(size.X)] = '#'
			return slices.Repeat([]string{string(row)}, size.Y)
		},
	}
	return New(spec)
}

func TestTheRandomMapIsTheOneThatItsSeedPrints(t *testing.T) {
	ownMaps(t, nil)
	games := generating()
	pick := must(games[0].Pick(Choice{}, must(games.MapSet(games[0], "random"))))
	row := func(seed uint64) string { return pick.NewTable(seed).Game.(*toy.Game).Setup.Maps[0].Rows[0] }
	if printed := must(games[0].Generate(7, "")); !strings.HasSuffix(printed, "\n"+row(7)+"\n") || row(7) == row(8) {
		t.Errorf("seed 7 prints\n%sand plays\n%s\nand seed 8\n%s", printed, row(7), row(8))
	}
	if pick.Board().Map != "random" {
		t.Errorf("it is ranked on %v", pick.Board())
	}
}

func TestAPlayersOwnMapCalledRandomWins(t *testing.T) {
	own := ownMaps(t, map[string]string{"random.txt": "game: toy\n\n###\n"})
	games := generating()
	if set := must(games.MapSet(games[0], "random", own...)); set.random || set.Maps[0].Rows[0] != "###" {
		t.Errorf("got %+v", set)
	}
}

func TestASizeThatCannotWorkIsRefusedWithTheRange(t *testing.T) {
	game := generating()[0]
	for _, size := range []string{"8x1", "9x3", "201x1", "-9x1", "9", "big", "9x1x1", "99999999999999999999x1"} {
		if _, err := game.Generate(1, size); err == nil || !strings.HasSuffix(err.Error(), "choose from 9x1 to 200x2") {
			t.Errorf("%s gave %v", size, err)
		}
	}
	for _, size := range []string{"9x2", "9X2", "9 × 2"} {
		if text, err := game.Generate(1, size); err != nil || strings.Count(text, "#\n") != 2 {
			t.Errorf("%s gave %q, %v", size, text, err)
		}
	}
}
