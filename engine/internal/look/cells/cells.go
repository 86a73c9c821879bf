// Package cells is the look that every terminal can show: art made of
// characters, or of pixels that are each half a cell, and so about square.
package cells

import (
	"cmp"
	"slices"

	"arcade/engine/grid"
	"arcade/engine/internal/art"
	"arcade/engine/internal/canvas"
	"arcade/engine/internal/frame"
	"arcade/engine/internal/look"
	"arcade/engine/stage"
)

// Look paints with cells, and keeps its buffers between frames.
type Look struct {
	Name   art.Look
	Shapes bool // colour can't be relied on, so the radar uses characters

	scenery  scenery
	pictures pictureCache
}

// fallbacks lists, for each name, the kinds of sheet to try in turn.
var fallbacks = map[art.Look][]art.Look{
	art.Auto:  {art.Pixel, art.Text, art.ASCII},
	art.Pixel: {art.Pixel, art.Text, art.ASCII},
	art.Text:  {art.Text, art.ASCII},
	art.ASCII: {art.ASCII},
}

func (l *Look) mayUse(sheet *art.Sheet, kind art.Look) bool {
	return sheet.Look == kind && (sheet.Auto || l.Name != art.Auto)
}

// Sheets returns the sheets that the look may use, the finest first.
func (l *Look) Sheets(library art.Library) (sheets []*art.Sheet) {
	for _, kind := range fallbacks[l.Name] {
		for _, sheet := range slices.Backward(library) {
			if l.mayUse(sheet, kind) {
				sheets = append(sheets, sheet)
			}
		}
	}
	return sheets
}

// Fit takes a sheet at a whole scale. One that is drawn for a size beats a
// smaller one scaled up to it.
func (l *Look) Fit(wish look.Wish) (best look.Fit, ok bool) {
	room := pixelsOf(wish.Room)
	for _, kind := range fallbacks[l.Name] {
		bestArea := 0
		for _, sheet := range wish.Art {
			scale := min(room.W/(wish.Sight.X*sheet.Tile.X), room.H/(wish.Sight.Y*sheet.Tile.Y))
			if sheet.Glyphs || wish.Smallest {
				scale = min(scale, 1)
			}
			tile := sheet.Tile.Mul(scale)
			better := bestArea == 0 || !wish.Smallest && tile.X*tile.Y >= bestArea
			if scale == 0 || !better || !l.mayUse(sheet, kind) {
				continue
			}
			bestArea = tile.X * tile.Y
			best = look.Fit{Sheet: sheet, Scale: scale, Fallback: fallbacks[l.Name][0] == art.Pixel && kind != art.Pixel}
			best.Tiles = grid.Point{X: room.W / tile.X, Y: room.H / tile.Y}
			best.Cells = grid.Point{X: wish.Size.X * tile.X, Y: (wish.Size.Y*tile.Y + 1) / 2}
			if sheet.Glyphs {
				best.Cells.Y = wish.Size.Y * tile.Y / 2
			}
		}
		if bestArea > 0 {
			return best, true
		}
	}
	return best, false
}

// Measure returns the cells that a picture takes.
func (*Look) Measure(sheet *art.Sheet, tile stage.Tile) grid.Point {
	image := imageOf(sheet.Picture(tile.Picture), tile.Face, tile.Frame)
	if image == nil {
		return grid.Point{}
	}
	size := (&brush{scale: 1}).size(image)
	return grid.Point{X: size.X, Y: (size.Y + 1) / 2}
}

// Picture paints a picture in the middle of an area.
func (*Look) Picture(c *canvas.Canvas, area canvas.Rect, sheet *art.Sheet, tile stage.Tile) {
	image := imageOf(sheet.Picture(tile.Picture), tile.Face, tile.Frame)
	if image == nil {
		return
	}
	b, room := newBrush(c, area, 1), pixelsOf(area)
	size := b.size(image)
	b.draw(image, grid.Point{X: room.X + (room.W-size.X)/2, Y: room.Y + (room.H-size.Y)/2}, tile.Tint)
}

// Radar marks each blip with a pixel, or with its shape.
func (l *Look) Radar(c *canvas.Canvas, area canvas.Rect, f *frame.Frame) {
	c.Fill(area, stage.Blue.Deep())
	shapes, room := l.Shapes || c.ASCII, pixelsOf(area)
	for y := range area.H {
		// The edges show the radar's extent where its background can't.
		if shapes {
			c.SetGlyph(area.X-1, area.Y+y, c.Choose('│', '|'), stage.Blue, 0)
			c.SetGlyph(area.X+area.W, area.Y+y, c.Choose('│', '|'), stage.Blue, 0)
		}
	}
	for _, blip := range f.HUD.Blips {
		cell := blip.At.Cell().Wrap(f.Size)
		x, y := room.X+cell.X*room.W/f.Size.X, room.Y+cell.Y*room.H/f.Size.Y
		if shapes {
			c.SetGlyph(x, y/2, rune(cmp.Or(blip.Shape, '*')), blip.Color, 0)
		} else {
			setPixel(c, x, y, blip.Color)
		}
	}
}
