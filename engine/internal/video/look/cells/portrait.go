package cells

import (
	"slices"

	"arcade/engine/grid"
	"arcade/engine/internal/video/art"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/look"
	"arcade/engine/stage"
)

// Portrait takes the most detailed picture that fits, and enlarges it by a whole number.
func (l *Look) Portrait(c *canvas.Canvas, area canvas.Rect, library art.Library, tile stage.Tile) bool {
	var best *art.Sheet
	var size grid.Point
	for _, sheet := range library.Sheets {
		usable := slices.Contains(fallbacks[l.Name], sheet.Look) || sheet.Look == l.Name
		own := l.Measure(look.Fit{Sheet: sheet}, tile)
		if !usable || own.X == 0 || own.X > area.W || own.Y > area.H {
			continue
		}
		if best == nil || detail(sheet, tile) >= detail(best, tile) {
			best, size = sheet, own
		}
	}
	if best == nil {
		return false
	}
	scale := min(area.W/size.X, area.H/size.Y)
	if best.Image(tile).Glyphs {
		scale = 1
	}
	_, foot := area.CutBottom(size.Y * scale)
	view := viewport{foot, grid.Point{X: 2 * foot.W, Y: 2 * foot.H}, grid.Point{X: foot.X, Y: 2 * foot.Y}}
	if image := best.Image(tile); !image.Glyphs {
		view.origin.Y += scale * image.BlankBelow()
	}
	b := newBrush(c, foot, scale)
	b.figure(best.Picture(tile.Picture), tile, view, grid.Point{}.Center())
	return true
}

// detail ranks the sheets that have a picture: by kind, and then by its size in each.
func detail(sheet *art.Sheet, tile stage.Tile) int {
	const morePixelsThanAnyPicture = 1 << 20
	image := sheet.Image(tile)
	return figureRank[sheet.Look]*morePixelsThanAnyPicture + image.W*image.H
}
