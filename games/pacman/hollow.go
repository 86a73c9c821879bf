package pacman

import (
	"slices"

	"arcade/engine/grid"
	"arcade/games/internal/kit"
	"arcade/maps"
)

// fillHouse makes the bare floor that is shut inside the ghost house a part of it,
// since most people draw a house hollow. With no house marked, that is the floor behind a door.
func (l *layout) fillHouse(m *maps.Map) {
	marks := kit.Find(m, string(houseChar))
	if len(marks) == 0 {
		marks = kit.Find(m, string(doorChar))
	}
	var beside []grid.Point
	for _, mark := range marks {
		for _, d := range grid.Dirs() {
			beside = append(beside, mark.Step(d))
		}
	}
	outdoors := func(cell grid.Point) bool { return l.onEdge(cell) || m.Rows[cell.Y][cell.X] != floorChar }
	room, seen := grid.NewField(l.size), grid.New[bool](l.size)
	for _, cell := range beside {
		if !l.open(cell) || seen.At(cell) {
			continue
		}
		room.Spread(l.open, grid.Unreached, cell)
		shutIn := !slices.ContainsFunc(room.Reached(), outdoors)
		for _, inside := range room.Reached() {
			seen.Set(inside, true)
			if shutIn {
				l.tiles.Set(inside, indoors)
			}
		}
	}
}

func (l *layout) onEdge(cell grid.Point) bool {
	return !cell.Sub(grid.Point{X: 1, Y: 1}).In(l.size.Sub(grid.Point{X: 2, Y: 2}))
}
