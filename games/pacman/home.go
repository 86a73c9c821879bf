package pacman

import "arcade/engine/grid"

// doorway is a run of door cells in one wall of the ghost house.
type doorway struct {
	first, last grid.Point // in reading order
	out         grid.Dir   // from the house to the corridor
}

// wayOut returns the direction in which a door cell leads from the house to a
// corridor, or None if it joins no such two.
func (l *layout) wayOut(cell grid.Point) grid.Dir {
	if l.tiles.At(cell) != door {
		return grid.None
	}
	for _, d := range grid.Dirs() {
		if l.open(cell.Step(d)) && l.tiles.At(cell.Step(d.Opposite())) == indoors {
			return d
		}
	}
	return grid.None
}

// findDoorways returns the doorways in reading order.
func (l *layout) findDoorways() (found []doorway) {
	for cell := range l.tiles.All() {
		out, along := l.wayOut(cell), grid.Right
		if out.Horizontal() {
			along = grid.Down
		}
		if out == grid.None || l.wayOut(cell.Step(along.Opposite())) == out {
			continue
		}
		way := doorway{cell, cell, out}
		for l.wayOut(way.last.Step(along)) == out {
			way.last = way.last.Step(along)
		}
		found = append(found, way)
	}
	return found
}

// room is a rectangle of cells.
type room struct{ first, last grid.Point }

// roomBehind returns as large a room as grows from the cells behind a doorway.
// Ghosts keep to it, so they need find no path in a house of any shape.
func (l *layout) roomBehind(way doorway) room {
	in := way.out.Opposite()
	r := room{way.first.Step(in), way.last.Step(in)}
	for _, d := range [...]grid.Dir{in.TurnLeft(), in.TurnRight(), in} {
		for l.allIndoors(r.grown(d)) {
			r = r.grown(d)
		}
	}
	return r
}

func (r room) holds(cell grid.Point) bool { return cell.Sub(r.first).In(r.size()) }

func (r room) size() grid.Point { return r.last.Sub(r.first).Add(grid.Point{X: 1, Y: 1}) }

func (r room) grown(d grid.Dir) room {
	if d == grid.Up || d == grid.Left {
		return room{r.first.Step(d), r.last}
	}
	return room{r.first, r.last.Step(d)}
}

func (l *layout) allIndoors(r room) bool {
	for y := r.first.Y; y <= r.last.Y; y++ {
		for x := r.first.X; x <= r.last.X; x++ {
			if l.tiles.At(grid.Point{X: x, Y: y}) != indoors {
				return false
			}
		}
	}
	return true
}

// seat returns a place that is some distance from the middle of the room, in a
// row unless the room is too narrow for one, and never beyond its end.
func (r room) seat(aside int) grid.Pos {
	const minRow = 3 // cells
	centre, size := middle(r.first, r.last), r.size()
	along, reach := grid.Right, centre.X-r.first.Center().X
	if size.X < minRow && size.Y > size.X {
		along, reach = grid.Down, centre.Y-r.first.Center().Y
	}
	return centre.Move(along, min(max(aside, -reach), reach))
}

func middle(one, other grid.Point) grid.Pos {
	a, b := one.Center(), other.Center()
	return grid.Pos{X: (a.X + b.X) / 2, Y: (a.Y + b.Y) / 2}
}

// home is one ghost's part of the house.
type home struct {
	seat  grid.Pos    // where it waits, and where it revives
	porch grid.Pos    // just outside the middle of its door
	out   grid.Dir    // through that door
	way   *grid.Field // steps to the porch
}

// seating is how far from the middle of its room each ghost's seat is.
type seating [ghostCount]int

var (
	threeInside = seating{cyan: -2 * grid.Unit, orange: 2 * grid.Unit} // red starts on the porch
	fourInside  = seating{red: -grid.Unit * 5 / 6, pink: grid.Unit * 5 / 6, cyan: -grid.Unit * 5 / 2, orange: grid.Unit * 5 / 2}
)

// settleGhosts shares the doorways out among the ghosts.
func (z *maze) settleGhosts(seats seating) {
	ways := make([]*grid.Field, len(z.doorways))
	for who := range z.homes {
		i := who * len(z.doorways) / len(z.homes)
		way := z.doorways[i]
		if ways[i] == nil {
			ways[i] = grid.NewField(z.size)
		}
		porch := middle(way.first, way.last).Move(way.out, grid.Unit)
		z.homes[who] = home{z.roomBehind(way).seat(seats[who]), porch, way.out, ways[i]}
	}
	z.measureWaysHome()
}

func (z *maze) measureWaysHome() {
	for who, h := range z.homes {
		if who == 0 || h.way != z.homes[who-1].way {
			h.way.Spread(z.open, grid.Unreached, h.porch.Cell())
		}
	}
}

// inLine returns the place on the straight line through the door that is level
// with another.
func (h *home) inLine(level grid.Pos) grid.Pos {
	if h.out.Horizontal() {
		return grid.Pos{X: level.X, Y: h.porch.Y}
	}
	return grid.Pos{X: h.porch.X, Y: level.Y}
}
