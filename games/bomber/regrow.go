package bomber

import (
	"slices"

	"arcade/engine"
	"arcade/engine/grid"
)

const regrowTicks = 3 * engine.Second

// line is a row or column without pillars, in which the map has bricks.
type line struct {
	row    bool
	index  int
	bricks []grid.Point
	due    int // when it grows back; zero unless it is blinking
}

func linesOf(a *arena) (lines []line) {
	add := func(l line, first grid.Point, dir grid.Dir, length int) {
		for i := range length {
			cell := first.Add(dir.Delta().Mul(i))
			switch a.plan.At(cell) {
			case wall:
				return
			case brick:
				l.bricks = append(l.bricks, cell)
			}
		}
		if len(l.bricks) > 0 {
			lines = append(lines, l)
		}
	}
	for y := range a.size.Y {
		add(line{row: true, index: y}, grid.Point{X: 1, Y: y}, grid.Right, a.size.X-2)
	}
	for x := range a.size.X {
		add(line{index: x}, grid.Point{X: x, Y: 1}, grid.Down, a.size.Y-2)
	}
	return lines
}

// distance returns how many rows or columns a cell is from the line.
func (l *line) distance(cell grid.Point) int {
	across := cell.X - l.index
	if l.row {
		across = cell.Y - l.index
	}
	return max(across, -across)
}

// regrow brings bricks back to the lines that have lost them all.
func (g *game) regrow(lines []line, cues *engine.Cues) {
	for i := range lines {
		l := &lines[i]
		switch {
		case !g.deserted(l):
			g.schedule(l, 0)
		case l.due == 0:
			g.schedule(l, g.tick+regrowTicks)
		case g.tick >= l.due:
			g.schedule(l, 0)
			g.grow(l, cues)
		}
	}
}

// schedule starts a line blinking until a tick, or with zero stops it.
func (g *game) schedule(l *line, due int) {
	if l.due == due {
		return
	}
	l.due = due
	for _, cell := range l.bricks {
		count := g.sprouting.At(cell)
		if due == 0 {
			g.sprouting.Set(cell, count-1)
		} else {
			g.sprouting.Set(cell, count+1)
		}
	}
}

// deserted reports whether a line has no brick, no bomb, and nobody on or beside it.
func (g *game) deserted(l *line) bool {
	if l.row && g.rowBricks[l.index] > 0 || !l.row && g.columnBricks[l.index] > 0 {
		return false
	}
	for p := range g.living() {
		if l.distance(p.cell()) <= 1 {
			return false
		}
	}
	return !slices.ContainsFunc(g.bombs, func(b bomb) bool { return l.distance(b.cell) == 0 })
}

// grow rebuilds a line, unless that would shut someone into a hole which they
// could not blast open and live.
func (g *game) grow(l *line, cues *engine.Cues) {
	var sheltered [seats]bool
	for p := range g.living() {
		sheltered[p.seat] = g.hasShelter(p.cell(), g.field)
	}
	g.buildLine(l, brick)
	for seat := range g.players {
		if sheltered[seat] && !g.hasShelter(g.players[seat].cell(), g.field) {
			g.buildLine(l, floor)
			return
		}
	}
	cues.Play(soundRegrow)
}

func (g *game) buildLine(l *line, t terrain) {
	for _, cell := range l.bricks {
		g.build(cell, t)
	}
}
