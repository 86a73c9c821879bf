// Package canvas is a screenful of cells in memory, on which pixels and text
// can be mixed. A pixel is half a cell, and so about square.
package canvas

import (
	"slices"
	"unicode"

	"arcade/engine/stage"
)

// glyph packs a cell's character and its colour. Zero shows the cell's pixels.
type glyph uint32

const (
	colorBits       = 8
	wideHead  glyph = 1 << 31 // the first column of a wide character
	wideTail  glyph = 1 << 30 // the second
)

func pack(r rune, fg stage.Color) glyph { return glyph(r)<<colorBits | glyph(fg) }
func (g glyph) rune() rune              { return rune(g &^ (wideHead | wideTail) >> colorBits) }

// Canvas is the picture of one frame. The zero Canvas has no cells.
type Canvas struct {
	// ASCII keeps every other character off the canvas.
	ASCII bool

	cols, rows int
	pixels     []stage.Color // two rows for each row of cells
	glyphs     []glyph
	texts      textTable
}

// Reset gives the canvas a size and makes it black.
func (c *Canvas) Reset(cols, rows int) {
	c.cols, c.rows = cols, rows
	c.pixels = slices.Grow(c.pixels[:0], 2*cols*rows)[:2*cols*rows]
	c.glyphs = slices.Grow(c.glyphs[:0], cols*rows)[:cols*rows]
	fill(c.pixels, stage.Black)
	clear(c.glyphs)
}

// fill doubles what it has filled, which is far quicker than a loop.
func fill(pixels []stage.Color, color stage.Color) {
	if len(pixels) == 0 {
		return
	}
	pixels[0] = color
	for done := 1; done < len(pixels); done *= 2 {
		copy(pixels[done:], pixels[:done])
	}
}

// Bounds returns the whole canvas.
func (c *Canvas) Bounds() Rect { return Rect{0, 0, c.cols, c.rows} }

// PixelRow returns row y of pixels for writing. Glyphs stay in front of it.
func (c *Canvas) PixelRow(y int) []stage.Color { return c.pixels[y*c.cols : (y+1)*c.cols] }

// SetPixel colours one pixel, and removes the glyph of its cell.
func (c *Canvas) SetPixel(x, y int, color stage.Color) {
	if uint(x) < uint(c.cols) && uint(y) < uint(2*c.rows) {
		c.pixels[y*c.cols+x] = color
		c.glyphs[y/2*c.cols+x] = 0
	}
}

// Fill paints a rectangle in one colour.
func (c *Canvas) Fill(r Rect, color stage.Color) {
	if r = r.Intersect(c.Bounds()); r.W == 0 {
		return
	}
	for y := r.Y; y < r.Y+r.H; y++ {
		fill(c.PixelRow(2 * y)[r.X:r.X+r.W], color)
		fill(c.PixelRow(2*y + 1)[r.X:r.X+r.W], color)
		clear(c.glyphs[y*c.cols+r.X:][:r.W])
	}
}

// Copy takes a rectangle from another canvas of the same size, which has only single runes.
func (c *Canvas) Copy(from *Canvas, r Rect) {
	r = r.Intersect(c.Bounds())
	for y := r.Y; y < r.Y+r.H && r.W > 0; y++ {
		copy(c.PixelRow(2 * y)[r.X:][:r.W], from.PixelRow(2 * y)[r.X:])
		copy(c.PixelRow(2*y + 1)[r.X:][:r.W], from.PixelRow(2*y + 1)[r.X:])
		copy(c.glyphs[y*c.cols+r.X:][:r.W], from.glyphs[y*c.cols+r.X:])
	}
}

// SetGlyph puts a character one column wide in a cell. With no background
// given it keeps the colour of the cell's upper pixel.
func (c *Canvas) SetGlyph(x, y int, r rune, fg, bg stage.Color) { c.set(x, y, pack(r, fg), bg) }

func (c *Canvas) set(x, y int, g glyph, bg stage.Color) {
	if uint(x) >= uint(c.cols) || uint(y) >= uint(c.rows) {
		return
	}
	upper := 2*y*c.cols + x
	if bg == 0 {
		bg = c.pixels[upper]
	}
	c.pixels[upper], c.pixels[upper+c.cols] = bg, bg
	c.glyphs[y*c.cols+x] = g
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
		clear(shown.pixels) // no drawn pixel is colourless
	}
	for y := range c.rows {
		pixels, oldPixels := c.pixels[2*y*c.cols:][:2*c.cols], shown.pixels[2*y*c.cols:][:2*c.cols]
		glyphs, oldGlyphs := c.glyphs[y*c.cols:][:c.cols], shown.glyphs[y*c.cols:][:c.cols]
		if string(pixels) == string(oldPixels) && slices.Equal(glyphs, oldGlyphs) {
			continue
		}
		next := 0 // the first cell not yet visited
		for x, g := range glyphs {
			// Half of a wide character depends on what became of the other half.
			wide := g&(wideHead|wideTail) != 0
			if !wide && g == oldGlyphs[x] && pixels[x] == oldPixels[x] && pixels[x+c.cols] == oldPixels[x+c.cols] {
				continue
			}
			from, to := x, x
			if oldPixels[x] != oldPixels[x+c.cols] || oldGlyphs[x].rune() > unicode.MaxASCII {
				from, to = x-1, min(x+1, c.cols-1)
			}
			for next = max(next, from); next <= to; next++ {
				visit(next, y)
			}
		}
		copy(oldPixels, pixels)
		copy(oldGlyphs, glyphs)
	}
}
