package bomber

import (
	"errors"
	"strings"
	"testing"

	"arcade/engine/grid"
	"arcade/games/internal/conform"
	"arcade/games/internal/kit"
	"arcade/maps"
)

func TestMaps(t *testing.T) {
	conform.Maps{Pinned: "1eca3f5057113e4d", Designed: fairToAllStarts, Mode: "battle"}.Run(t, Spec())
}

// fairToAllStarts wants an arena that both mirrors leave as it is, or a quarter turn.
func fairToAllStarts(m *maps.Map) error {
	size := kit.MapSize(m)
	unchangedBy := func(move func(cell, size grid.Point) grid.Point) bool {
		for cell := range grid.New[bool](size).All() {
			image := move(cell, size)
			here, there := m.Rows[cell.Y][cell.X], m.Rows[image.Y][image.X]
			if here != there && !strings.Contains(startChars, string(here)) {
				return false
			}
		}
		return true
	}
	turn := func(cell, size grid.Point) grid.Point { return kit.XY(size.Y-1-cell.Y, cell.X) }
	if unchangedBy(kit.FlipX) && unchangedBy(kit.FlipY) || size.X == size.Y && unchangedBy(turn) {
		return conform.DeadEnd(m, ".+"+startChars)
	}
	return errors.New("the quarters differ")
}
