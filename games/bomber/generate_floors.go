package bomber

import (
	"math/rand/v2"
	"strings"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/games/internal/kit"
	"arcade/maps"
)

// Floors are generated only on request, so that a seed's plain map stays what it was.
var floorsOption = engine.Option{Name: "floors", About: "Adds belts, ice or warp holes to a map that has none."}

// arenasOf returns the arenas of a setup's maps.
func arenasOf(setup engine.Setup) (arenas []arena) {
	for _, m := range setup.Maps {
		if setup.Has(floorsOption.Name) && sceneryOf(m) == &stadium {
			m = withFloors(m, setup.Rand())
		}
		arenas = append(arenas, newArena(m))
	}
	return arenas
}

// withFloors returns a copy of a map with a ring of belts or of ice, or two pairs
// of warp holes, or a ring and holes. They lie alike for all four corners. Stored
// replays depend on what it draws, so that must never change.
func withFloors(m *maps.Map, rng *rand.Rand) *maps.Map {
	size := kit.MapSize(m)
	s := kit.NewSketch(size, floorChar)
	free := func(cell grid.Point) bool { return strings.IndexByte("+. ", s.At(cell)) >= 0 }
	ring := 3 + 2*rng.IntN(max(min(size.X, size.Y)/4-1, 1)) // its distance from the edge
	const beltRing, iceRing, noRing = 0, 1, 2
	kind := rng.IntN(noRing + 1)
	for cell := range s.All() {
		s.Set(cell, m.Rows[cell.Y][cell.X])
		from := kit.FromEdges(cell, size)
		depth := min(from.X, from.Y)
		switch {
		case !free(cell):
		case kind == beltRing && depth == ring:
			s.Set(cell, beltChars[clockwise(cell, size, ring)-grid.Up])
		case kind == iceRing && (depth == ring || depth == ring+1):
			s.Set(cell, iceChar)
		}
	}
	if kind == noRing || rng.IntN(2) == 0 {
		for pair, hole := range [...]grid.Point{kit.XY(size.X/2, 1), kit.XY(1, size.Y/2)} {
			twin := kit.FlipX(kit.FlipY(hole, size), size)
			if hole != twin && free(hole) && free(twin) {
				s.Set(hole, holeChars[pair])
				s.Set(twin, holeChars[pair])
			}
		}
	}
	return &maps.Map{Game: m.Game, Name: m.Name, Rows: s.Rows()}
}

// clockwise returns the way on from a cell of the ring that lies some cells inside the edge.
func clockwise(cell, size grid.Point, ring int) grid.Dir {
	right, bottom := size.X-1-ring, size.Y-1-ring
	switch {
	case cell.Y == ring && cell.X < right:
		return grid.Right
	case cell.X == right && cell.Y < bottom:
		return grid.Down
	case cell.Y == bottom && cell.X > ring:
		return grid.Left
	}
	return grid.Up
}
