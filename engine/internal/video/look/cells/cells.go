// Package cells is the look that every terminal can show: art made of
// characters, or of pixels that are each half a cell, and so about square.
// As the mosaic look, it draws such figures over scenery from package mosaic.
package cells

import (
	"cmp"

	"arcade/engine/grid"
	"arcade/engine/internal/video/art"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/frame"
	"arcade/engine/internal/video/look"
	"arcade/engine/stage"
)

// Look paints with cells, and keeps its buffers between frames.
type Look struct {
	Name    art.Look
	Palette string // of a mosaic
	Shapes  bool   // colour can't be relied on, so the radar uses characters

	scenery scenery
}

// cellInQuarters is the size of a cell, in the unit of a tile's size.
var cellInQuarters = grid.Point{X: 2, Y: 2}

// fallbacks lists, for each name, the kinds of sheet to try in turn.
var fallbacks = map[art.Look][]art.Look{
	art.Auto:   {art.Pixel, art.Text, art.ASCII},
	art.Mosaic: {art.Pixel, art.Text, art.ASCII},
	art.Pixel:  {art.Pixel, art.Text, art.ASCII},
	art.Text:   {art.Text, art.ASCII},
	art.ASCII:  {art.ASCII},
}

func (l *Look) mayUse(sheet *art.Sheet, kind art.Look) bool {
	return sheet.Look == kind && (sheet.Auto || l.Name != art.Auto && l.Name != art.Mosaic)
}

// Fit chooses the art for a playfield. Where there can be no mosaic, that look is as auto.
func (l *Look) Fit(wish look.Wish) (look.Fit, bool) {
	if l.Name != art.Mosaic {
		return l.fitSheet(wish)
	}
	fit, ok := fitMosaic(wish, mosaicTile(wish))
	if wish.Preview && (!ok || fit.Fallback) {
		fit, ok = closeUp(wish)
	}
	if !ok || wish.Smallest {
		fit, ok = l.fitSheet(wish)
		fit.Scenery = sceneryFor(wish.Art, fit.Tile)
	}
	if fit.Scenery != nil {
		fit.Needs = wish.Size
	}
	return fit, ok
}

// fitSheet takes the finest sheet of the best kind that there is room for.
func (l *Look) fitSheet(wish look.Wish) (fit look.Fit, ok bool) {
	room, kinds := pixelsOf(wish.Room), fallbacks[l.Name]
	for _, kind := range kinds {
		sheet, scale := l.choose(wish, kind)
		if sheet == nil {
			continue
		}
		tile := sheet.Tile.Mul(scale)
		view := grid.Point{X: min(room.W, wish.Most.X*tile.X), Y: min(room.H, wish.Most.Y*tile.Y)}
		tiles := grid.Point{X: view.X / tile.X, Y: view.Y / tile.Y}
		if ok && (!wish.AnyKind || tiles.X*tiles.Y <= fit.Tiles.X*fit.Tiles.Y) {
			continue
		}
		fit, ok = look.Fit{
			Sheet: sheet, Icons: sheet, Scale: scale, Fallback: kinds[0] == art.Pixel && kind != art.Pixel,
			Tile: grid.Point{X: 2 * tile.X, Y: tile.Y}, Cell: cellInQuarters,
			Cells: grid.Point{X: view.X, Y: rowsOf(view.Y, sheet)}, Tiles: tiles,
			// Tiles at the edge are partly in view, and join those beyond them.
			Needs: tiles.Add(grid.Point{X: 6, Y: 6}),
		}, true
	}
	return fit, ok
}

// choose enlarges only the finest sheet, since coarser art would read worse
// than what a smaller window shows.
func (l *Look) choose(wish look.Wish, kind art.Look) (best *art.Sheet, scale int) {
	room := pixelsOf(wish.Room)
	for _, sheet := range wish.Art.Sheets {
		if !l.mayUse(sheet, kind) {
			continue
		}
		fits := min(room.W/(wish.Least.X*sheet.Tile.X), room.H/(wish.Least.Y*sheet.Tile.Y))
		switch {
		case fits == 0:
			scale = 1
		case wish.Smallest:
			return sheet, 1
		case sheet.Glyphs:
			best, scale = sheet, 1
		default:
			best, scale = sheet, fits
		}
	}
	return best, scale
}

// rowsOf returns the rows that some pixels take. A character needs a whole row.
func rowsOf(pixels int, sheet *art.Sheet) int {
	if sheet.Glyphs {
		return pixels / 2
	}
	return (pixels + 1) / 2
}

// Measure returns the cells that a picture takes.
func (*Look) Measure(fit look.Fit, tile stage.Tile) grid.Point {
	if isScenery(fit, tile) {
		return grid.Point{X: (fit.Tile.X + 1) / 2, Y: (fit.Tile.Y + 1) / 2}
	}
	picture := fit.Sheet.Picture(tile.Picture)
	image := picture.Image(tile.Face, tile.Frame)
	if image == nil {
		return grid.Point{}
	}
	size := (&brush{scale: 1}).size(image)
	if picture.Fine {
		size.X = (size.X + 1) / 2
	}
	return grid.Point{X: size.X, Y: (size.Y + 1) / 2}
}

// Picture paints a picture in the middle of an area.
func (l *Look) Picture(c *canvas.Canvas, area canvas.Rect, fit look.Fit, tile stage.Tile) {
	if isScenery(fit, tile) {
		size := l.Measure(fit, tile)
		l.paintAlone(c, area.Centered(size.X, size.Y), fit, tile)
		return
	}
	// The area serves as a playfield of one tile.
	view := viewport{area, grid.Point{X: 2 * area.W, Y: 2 * area.H}, grid.Point{X: area.X, Y: 2 * area.Y}}
	b := newBrush(c, area, 1)
	b.figure(fit.Sheet.Picture(tile.Picture), tile, view, grid.Point{}.Center())
}

// Radar marks each blip with a pixel, or with its shape.
func (l *Look) Radar(c *canvas.Canvas, area canvas.Rect, _ look.Fit, f *frame.Frame) {
	c.Fill(area, stage.Blue.Deep())
	shapes, room := l.Shapes || c.ASCII, pixelsOf(area)
	place := func(blip stage.Blip) (x, y int) {
		cell := blip.At.Cell().Wrap(f.Size)
		return room.X + cell.X*room.W/f.Size.X, room.Y + cell.Y*room.H/f.Size.Y
	}
	for y := range area.H {
		// The edges show the radar's extent where its background can't.
		if shapes {
			c.SetGlyph(area.X-1, area.Y+y, c.Choose('│', '|'), stage.Blue, 0)
			c.SetGlyph(area.X+area.W, area.Y+y, c.Choose('│', '|'), stage.Blue, 0)
		}
	}
	for _, blip := range f.HUD.Blips {
		if blip.Shape == look.OwnBlip && !shapes {
			x, y := place(blip)
			drawCrosshairs(c, room, x, y)
		}
	}
	for _, blip := range f.HUD.Blips {
		if x, y := place(blip); shapes {
			c.SetGlyph(x, y/2, rune(cmp.Or(blip.Shape, '*')), blip.Color, 0)
		} else {
			setPixel(c, x, y, blip.Color)
		}
	}
}

// drawCrosshairs leads the eye to one pixel of the radar, and hides no other blip.
func drawCrosshairs(c *canvas.Canvas, room canvas.Rect, x, y int) {
	for across := range room.W {
		setPixel(c, room.X+across, y, stage.Blue.Dark())
	}
	for down := range room.H {
		setPixel(c, x, room.Y+down, stage.Blue.Dark())
	}
}
