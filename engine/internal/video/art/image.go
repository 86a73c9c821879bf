// Package art reads a game's art files into sheets of images. The format is
// described in docs/art.md.
package art

import (
	"slices"

	"arcade/engine/grid"
)

// Dot is the colour of a pixel, or the two colours of a character.
type Dot struct{ Fg, Bg Ink }

// Image is one frame of a picture.
type Image struct {
	W, H   int // in pixels, or for glyphs in cells
	Glyphs bool
	Dots   []Dot
	Runes  []rune       // for glyphs, the character of each dot
	Halo   []grid.Point // the transparent pixels round a haloed image
}

// Row returns row y of the image.
func (m *Image) Row(y int) []Dot { return m.Dots[y*m.W : (y+1)*m.W] }

// BlankBelow returns how many rows at the foot of the image are transparent.
func (m *Image) BlankBelow() (rows int) {
	for rows < m.H && !slices.ContainsFunc(m.Row(m.H-1-rows), func(dot Dot) bool { return dot.Fg != 0 }) {
		rows++
	}
	return rows
}

// remap returns a w by h image whose dots come from the given places in m.
func (m *Image) remap(w, h int, from func(x, y int) (int, int)) *Image {
	out := &Image{W: w, H: h, Glyphs: m.Glyphs, Dots: make([]Dot, w*h)}
	for i := range out.Dots {
		x, y := from(i%w, i/w)
		out.Dots[i] = m.Row(y)[x]
	}
	return out
}

func (m *Image) stretch(to grid.Point) {
	if !m.Glyphs && (m.W != to.X || m.H != to.Y) {
		*m = *m.remap(to.X, to.Y, func(x, y int) (int, int) { return (2*x + 1) * m.W / (2 * to.X), (2*y + 1) * m.H / (2 * to.Y) })
	}
}

func (m *Image) mirrored() *Image {
	return m.remap(m.W, m.H, func(x, y int) (int, int) { return m.W - 1 - x, y })
}

func (m *Image) flipped() *Image {
	return m.remap(m.W, m.H, func(x, y int) (int, int) { return x, m.H - 1 - y })
}

func (m *Image) turnedLeft() *Image {
	return m.remap(m.H, m.W, func(x, y int) (int, int) { return m.W - 1 - y, x })
}

func (m *Image) traceHalo() {
	inked := func(p grid.Point) bool { return p.In(grid.Point{X: m.W, Y: m.H}) && m.Row(p.Y)[p.X].Fg != 0 }
	m.Halo = nil
	dirs := grid.Dirs()
	for y := -1; y <= m.H; y++ {
		for x := -1; x <= m.W; x++ {
			p := grid.Point{X: x, Y: y}
			if !inked(p) && slices.ContainsFunc(dirs[:], func(d grid.Dir) bool { return inked(p.Step(d)) }) {
				m.Halo = append(m.Halo, p)
			}
		}
	}
}
