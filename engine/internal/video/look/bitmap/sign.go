package bitmap

import (
	"image"

	"arcade/engine/grid"
	"arcade/engine/internal/video/art"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/look/raster"
	"arcade/engine/stage"
)

// Sign letters words in the pixel font, on black.
func (l *Look) Sign(c *canvas.Canvas, area canvas.Rect, words string, color stage.Color) canvas.Rect {
	const leastScale = 2 // below which the terminal's own text reads better
	room := l.pixels(area).Size()
	scale := room.Y / raster.HeadingSize(1, 1).Y
	for scale >= leastScale && raster.HeadingSize(len(words), scale).X > room.X {
		scale--
	}
	if scale < leastScale || !raster.CanLetter(words) {
		return l.Cells.Sign(c, area, words, color)
	}
	stamp := l.letterer().Heading(words, color, scale)
	size := l.cellsFor(stamp.Rect.Size())
	taken := area.Centered(size.X, size.Y)
	scene := l.placeBlank(c, taken, l.painter)
	scene.Add(stamp, centered(scene.Area, stamp.Rect.Size()).Min)
	return taken
}

// letterer returns a painter for words. A playfield's serves if there is one, since a
// terminal must be sent all its images again whenever a painter goes out of use.
func (l *Look) letterer() *raster.Painter {
	if l.painter == nil {
		l.painter = raster.NewPainter(&art.Sheet{Tile: grid.Point{X: 1, Y: 1}}, l.Palette, 1)
	}
	return l.painter
}

// Portrait enlarges a picture of the bitmap sheet by a whole number, on black.
func (l *Look) Portrait(c *canvas.Canvas, area canvas.Rect, library art.Library, tile stage.Tile) bool {
	sheet, err := library.Bitmap()
	if err != nil {
		panic(err) // built-in art, so its author's bug
	}
	source := sheet.Image(tile)
	room := l.pixels(area)
	if source == nil || source.W > room.Dx() || source.H > room.Dy() {
		return l.Cells.Portrait(c, area, library, tile)
	}
	if l.portraitists == nil {
		l.portraitists = map[*art.Sheet]*raster.Painter{}
	}
	if l.portraitists[sheet] == nil {
		l.portraitists[sheet] = raster.NewPainter(sheet, l.Palette, sheet.Tile.X)
	}
	painter := l.portraitists[sheet]
	times := min(room.Dx()/source.W, room.Dy()/source.H)
	stamp := painter.Enlarged(source, tile.Tint, times)
	size := l.cellsFor(stamp.Rect.Size())
	_, foot := area.CutBottom(size.Y)
	scene := l.placeBlank(c, foot.Centered(size.X, size.Y), painter)
	scene.Add(stamp, image.Pt(centered(scene.Area, stamp.Rect.Size()).Min.X, room.Max.Y-times*(source.H-source.BlankBelow())))
	return true
}
