package grid

// Unit is the length of a cell in a [Pos]. At 60 ticks a second, a speed in
// thousandths of a cell a second is then also the distance covered in a tick.
const Unit = 60_000

// Pos is a position finer than a cell. Cell centres lie on multiples of [Unit].
type Pos struct{ X, Y int }

// Cell returns the cell that p lies in.
func (p Pos) Cell() Point { return Point{nearestCell(p.X), nearestCell(p.Y)} }

func nearestCell(n int) int {
	n += Unit / 2
	if n < 0 {
		n -= Unit - 1
	}
	return n / Unit
}

// Centered reports whether p is exactly in the middle of a cell.
func (p Pos) Centered() bool { return p.X%Unit == 0 && p.Y%Unit == 0 }

// Move returns p moved the given distance in direction d.
func (p Pos) Move(d Dir, distance int) Pos {
	return Pos{p.X + deltas[d].X*distance, p.Y + deltas[d].Y*distance}
}

// Wrap brings a position that has left a grid back in on the far side.
func (p Pos) Wrap(size Point) Pos {
	cell := p.Cell()
	shift := cell.Wrap(size).Sub(cell)
	return Pos{p.X + shift.X*Unit, p.Y + shift.Y*Unit}
}

// Near reports whether p and q are less than reach apart on both axes, taking
// the short way round a grid of the given size. Figures that close in on each
// other by less than twice the reach in a tick can't pass through unnoticed.
func (p Pos) Near(q Pos, reach int, size Point) bool {
	dx, dy := abs(p.X-q.X), abs(p.Y-q.Y)
	return min(dx, size.X*Unit-dx) < reach && min(dy, size.Y*Unit-dy) < reach
}

// Mover is a figure that travels from cell centre to cell centre.
type Mover struct {
	Pos Pos
	Dir Dir
}

// ToCenter returns the distance to the next cell centre ahead: a whole Unit
// for a mover that is on one.
func (m Mover) ToCenter() int {
	along := m.Pos.X*deltas[m.Dir].X + m.Pos.Y*deltas[m.Dir].Y
	return Unit - mod(along, Unit)
}

// Travel moves m the given distance on a grid whose edges wrap round, and
// returns how far it got. Before leaving any cell centre it asks steer for the
// way on, so no junction is missed at any speed. None stops the mover there,
// still facing the way it came.
func (m *Mover) Travel(distance int, size Point, steer func(at Point) Dir) int {
	left := distance
	for left > 0 {
		if m.Pos.Centered() {
			dir := steer(m.Pos.Cell())
			if dir == None {
				break
			}
			m.Dir = dir
		}
		step := min(left, m.ToCenter())
		m.Pos = m.Pos.Move(m.Dir, step).Wrap(size)
		left -= step
	}
	return distance - left
}
