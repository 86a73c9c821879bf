// Package canvas is a screenful of cells in memory.
package canvas

import (
	"cmp"
	"slices"
	"unicode"

	"arcade/engine/internal/video/look/raster"
	"arcade/engine/stage"
)

// Aspect is about how many times taller than wide a cell is.
const Aspect = 2

// Slot is what one cell holds: a character, or two flat halves.
type Slot struct {
	char       rune // zero for none; negative where an image shows
	part       widePart
	ink, paper Tone    // of the character
	Halves     [2]Tone // upper and lower, as they show once there is no character
}

// widePart says which column of a wide character a slot holds, if any.
type widePart uint32

const (
	wideHead widePart = iota + 1
	wideTail
)

// SetHalf colours the upper half (0) or the lower (1), and removes any character.
func (s *Slot) SetHalf(half int, color stage.Color) {
	s.char, s.part, s.ink, s.paper = 0, 0, 0, 0
	s.Halves[half] = Tone(color)
}

// Canvas is the picture of one frame. The zero Canvas has no cells.
type Canvas struct {
	// ASCII keeps every other character off the canvas.
	ASCII bool
	// Mosaic says that a mosaic is on the canvas, which costs a terminal many bytes.
	Mosaic bool
	// Cut is the last text that lacked room, so that tests can find such faults.
	Cut string

	cols, rows int
	slots      []Slot
	texts      textTable
	images     []placedImage
	layers     []raster.Layer
}

// Reset gives the canvas a size and makes it black.
func (c *Canvas) Reset(cols, rows int) {
	c.cols, c.rows, c.images, c.Cut, c.Mosaic = cols, rows, c.images[:0], "", false
	c.slots = slices.Grow(c.slots[:0], cols*rows)[:cols*rows]
	c.Fill(c.Bounds(), stage.Black)
}

// Bounds returns the whole canvas.
func (c *Canvas) Bounds() Rect { return Rect{0, 0, c.cols, c.rows} }

// Row returns row y, for writing.
func (c *Canvas) Row(y int) []Slot { return c.slots[y*c.cols : (y+1)*c.cols] }

// Fill paints a rectangle in one colour.
func (c *Canvas) Fill(r Rect, color stage.Color) {
	c.fill(r, Slot{Halves: [2]Tone{Tone(color), Tone(color)}})
}

func (c *Canvas) fill(r Rect, slot Slot) {
	r = r.Intersect(c.Bounds())
	if r.W == 0 || r.H == 0 {
		return
	}
	first := c.Row(r.Y)[r.X:][:r.W]
	for x := range first {
		first[x] = slot
	}
	for y := r.Y + 1; y < r.Y+r.H; y++ {
		copy(c.Row(y)[r.X:], first)
	}
}

// Copy takes a rectangle from another canvas of the same size, which has only single runes.
func (c *Canvas) Copy(from *Canvas, r Rect) {
	r = r.Intersect(c.Bounds())
	for y := r.Y; y < r.Y+r.H && r.W > 0; y++ {
		copy(c.Row(y)[r.X:][:r.W], from.Row(y)[r.X:])
	}
}

// Nudge moves what is in a rectangle one column to the right or left. The column that it leaves stays as it was.
func (c *Canvas) Nudge(r Rect, right bool) {
	r = r.Intersect(c.Bounds())
	for y := r.Y; y < r.Y+r.H && r.W > 0; y++ {
		if row := c.Row(y)[r.X:][:r.W]; right {
			copy(row[1:], row)
		} else {
			copy(row, row[1:])
		}
	}
}

// SetGlyph puts a character one column wide in a cell. With no background
// given it keeps the colour of the cell's upper half.
func (c *Canvas) SetGlyph(x, y int, r rune, fg, bg stage.Color) {
	c.set(x, y, Slot{char: r, ink: Tone(fg)}, bg)
}

func (c *Canvas) set(x, y int, slot Slot, bg stage.Color) {
	if !c.Bounds().Contains(x, y) {
		return
	}
	slot.paper = cmp.Or(Tone(bg), c.Row(y)[x].Halves[0])
	slot.Halves = [2]Tone{slot.paper, slot.paper}
	c.Row(y)[x] = slot
}

// Choose returns the fancy character, or the plain one on an ASCII canvas.
func (c *Canvas) Choose(fancy, plain rune) rune {
	if c.ASCII {
		return plain
	}
	return fancy
}

// Box draws a frame on the edge of r, and blanks what is inside it.
func (c *Canvas) Box(r Rect, fg, bg stage.Color) {
	c.Fill(r, bg)
	right, bottom := r.X+r.W-1, r.Y+r.H-1
	c.Rule(r.Line(0), fg)
	c.Rule(r.Line(r.H-1), fg)
	for y := r.Y; y <= bottom; y++ {
		c.SetGlyph(r.X, y, c.Choose('│', '|'), fg, bg)
		c.SetGlyph(right, y, c.Choose('│', '|'), fg, bg)
	}
	c.SetGlyph(r.X, r.Y, c.Choose('╭', '+'), fg, bg)
	c.SetGlyph(right, r.Y, c.Choose('╮', '+'), fg, bg)
	c.SetGlyph(r.X, bottom, c.Choose('╰', '+'), fg, bg)
	c.SetGlyph(right, bottom, c.Choose('╯', '+'), fg, bg)
}

// Rule draws a horizontal line along the first row of r.
func (c *Canvas) Rule(r Rect, fg stage.Color) {
	for x := r.X; x < r.X+r.W && r.H > 0; x++ {
		c.SetGlyph(x, r.Y, c.Choose('─', '-'), fg, 0)
	}
}

// Changes calls visit, in reading order, for each cell that differs from the
// same cell of shown, and makes shown a copy. If their sizes differ, that is
// every cell.
//
// Fonts let a glyph hang a little over the cells beside it, where it stays as a
// smear once the glyph has gone. So those cells are visited too.
func (c *Canvas) Changes(shown *Canvas, visit func(x, y int)) {
	if shown.Bounds() != c.Bounds() {
		shown.Reset(c.cols, c.rows)
		clear(shown.slots) // no drawn cell is colourless
	}
	for y := range c.rows {
		row, oldRow := c.Row(y), shown.Row(y)
		if slices.Equal(row, oldRow) {
			continue
		}
		next := 0 // the first cell not yet visited
		for x := range row {
			// Half of a wide character depends on what became of the other half.
			old := &oldRow[x]
			if row[x] == *old && old.part == 0 {
				continue
			}
			from, to := x, x
			if old.Halves[0] != old.Halves[1] || old.char > unicode.MaxASCII {
				from, to = x-1, min(x+1, c.cols-1)
			}
			for next = max(next, from); next <= to; next++ {
				visit(next, y)
			}
		}
		copy(oldRow, row)
	}
}
