// Package sixel shows scenes on a terminal that takes sixel images.
//
// Such a terminal keeps nothing but what is on its screen. So each frame is
// painted here, compared with the last, and sent where it differs.
package sixel

import (
	"bytes"
	"image"

	"arcade/engine/internal/video/look/raster"
	"arcade/engine/stage"
)

// maxSide is the largest image that xterm takes unless it is told otherwise.
const maxSide = 1000

// Display is the images on one terminal.
type Display struct {
	// Overlays says that the terminal shows an older image wherever a newer one
	// paints nothing. Others wipe each cell that the newer one touches.
	Overlays bool

	cell, size  image.Point // of a cell in pixels, and of the screen in cells
	next, shown *image.Paletted
	// holds has, for each cell, the palette of what the terminal shows there.
	// It is nil where that is text.
	holds, held []*raster.Palette

	memories []memory // of each layer
	damage   []image.Rectangle
	changes  []change
	encoder  encoder
}

// change is a rectangle of cells to be sent.
type change struct {
	cells image.Rectangle
	fresh bool // some of them show text, or another palette's picture
}

// Draw appends what makes a screen of the given size in cells show the layers.
func (d *Display) Draw(out []byte, size, cell image.Point, layers []raster.Layer) []byte {
	if d.size != size || d.cell != cell {
		*d = Display{Overlays: d.Overlays, size: size, cell: cell}
		d.next, d.shown = raster.NewStamp(d.pixels(size)), raster.NewStamp(d.pixels(size))
		d.holds, d.held = make([]*raster.Palette, size.X*size.Y), make([]*raster.Palette, size.X*size.Y)
	}
	d.holds, d.held = d.held, d.holds
	clear(d.holds)
	d.memories = append(d.memories, make([]memory, max(len(layers)-len(d.memories), 0))...)[:len(layers)]
	for i, layer := range layers {
		d.damage = d.memories[i].update(d.damage[:0], layer, d.next.Rect)
		for _, cells := range layer.Open {
			out = d.drawPart(out, layer.Scene, cells)
		}
	}
	return out
}

// Clear forgets the images. Text wipes them, so there is nothing to send.
func (d *Display) Clear(out []byte) []byte {
	*d = Display{Overlays: d.Overlays}
	return out
}

func (d *Display) pixels(cells image.Point) image.Point {
	return image.Pt(cells.X*d.cell.X, cells.Y*d.cell.Y)
}

func (d *Display) area(cells image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: d.pixels(cells.Min), Max: d.pixels(cells.Max)}
}

// cellsUnder returns the cells that an area of pixels touches.
func (d *Display) cellsUnder(area image.Rectangle) image.Rectangle {
	area = area.Intersect(d.next.Rect)
	end := area.Max.Add(d.cell).Sub(image.Pt(1, 1))
	return image.Rect(area.Min.X/d.cell.X, area.Min.Y/d.cell.Y, end.X/d.cell.X, end.Y/d.cell.Y)
}

// drawPart sends what has changed in a rectangle of cells that no text covers.
func (d *Display) drawPart(out []byte, scene *raster.Scene, cells image.Rectangle) []byte {
	palette := scene.Painter.Palette
	d.changes = d.changes[:0]
	for _, damaged := range d.damage {
		damagedCells := d.cellsUnder(damaged).Intersect(cells)
		area := d.area(damagedCells)
		if scene.Scenery == nil || !area.In(scene.Area) {
			raster.Fill(d.next, area, stage.Black)
		}
		scene.Paint(d.next, area)
		d.findChanges(damagedCells, palette)
	}
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			d.holds[y*d.size.X+x] = palette
		}
	}
	for _, c := range d.changes {
		old := d.shown
		if c.fresh || !d.Overlays {
			old = nil
		}
		most := image.Pt(max(maxSide/d.cell.X, 1), max(maxSide/d.cell.Y, 1))
		for y := c.cells.Min.Y; y < c.cells.Max.Y; y += most.Y {
			for x := c.cells.Min.X; x < c.cells.Max.X; x += most.X {
				part := image.Rect(x, y, x+most.X, y+most.Y).Intersect(c.cells)
				out = d.encoder.encode(raster.AppendMove(out, part.Min), d.next, old, d.area(part), palette.Colors)
			}
		}
		area := d.area(c.cells)
		for y := area.Min.Y; y < area.Max.Y; y++ {
			at := d.next.PixOffset(area.Min.X, y)
			copy(d.shown.Pix[at:][:area.Dx()], d.next.Pix[at:])
		}
	}
	return out
}

// findChanges gathers the cells that differ from what is shown into a few rectangles.
func (d *Display) findChanges(cells image.Rectangle, palette *raster.Palette) {
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		line := image.Rect(cells.Min.X, y, cells.Max.X, y+1)
		lineDiffers := d.differs(line)
		var run change
		for x := cells.Min.X; x < cells.Max.X; x++ {
			one := change{image.Rect(x, y, x+1, y+1), d.held[y*d.size.X+x] != palette}
			if one.fresh || lineDiffers && d.differs(one.cells) {
				run = run.union(one)
			} else {
				d.add(run)
				run = change{}
			}
		}
		d.add(run)
	}
}

func (d *Display) differs(cells image.Rectangle) bool {
	area := d.area(cells)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		at := y*d.next.Stride + area.Min.X
		if !bytes.Equal(d.next.Pix[at:][:area.Dx()], d.shown.Pix[at:][:area.Dx()]) {
			return true
		}
	}
	return false
}

// add lists a change, as part of another if that sends few cells in vain.
func (d *Display) add(c change) {
	// Each image must define its colours anew, which costs as much as some cells do.
	cellsWorthAnImage := 12
	if d.Overlays {
		// Then cells that have not changed cost few bytes, and what counts is
		// that xterm takes as long to start an image as to draw this many.
		cellsWorthAnImage = 250
	}
	if c.cells.Empty() {
		return
	}
	for i := len(d.changes) - 1; i >= 0; i-- {
		other := d.changes[i]
		both := c.union(other)
		if both.count()-c.count()-other.count() <= cellsWorthAnImage || c.cells.Overlaps(other.cells) {
			d.changes = append(d.changes[:i], d.changes[i+1:]...)
			d.add(both)
			return
		}
	}
	d.changes = append(d.changes, c)
}

func (c change) union(other change) change {
	return change{c.cells.Union(other.cells), c.fresh || other.fresh}
}

func (c change) count() int { return c.cells.Dx() * c.cells.Dy() }
