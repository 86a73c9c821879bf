package cells

import (
	"cmp"
	"slices"

	"arcade/engine/grid"
	"arcade/engine/internal/video/art"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/frame"
	"arcade/engine/internal/video/look"
	"arcade/engine/internal/video/look/mosaic"
	"arcade/engine/stage"
)

// scenery is the playfield without its sprites. It is painted again only when
// a tile changes or the camera moves.
type scenery struct {
	canvas  canvas.Canvas
	setting setting
	tiles   []stage.Tile
	mosaic  *mosaic.Mosaic
}

// setting is all that the scenery depends on besides its tiles.
type setting struct {
	view        viewport
	fit         look.Fit
	first, size grid.Point // the first of the tiles, and the size of the playfield
	floor       stage.Picture
	ground      stage.Color
}

func (s *scenery) update(b brush, view viewport, fit look.Fit, f *frame.Frame, palette string) {
	first, tiles := f.Copied()
	bounds, now := b.canvas.Bounds(), setting{view, fit, first, f.Size, f.Floor, f.Ground}
	switch {
	case s.canvas.Bounds() != bounds || s.setting.view.area != view.area:
		s.canvas.Reset(bounds.W, bounds.H)
	case s.setting == now && slices.Equal(s.tiles, tiles):
		return
	}
	s.setting, s.tiles, b.canvas = now, append(s.tiles[:0], tiles...), &s.canvas
	if fit.Scenery == nil {
		b.ground(cmp.Or(f.Ground, stage.Black))
		paintTiles(&b, view, fit.Sheet, f)
		return
	}
	if s.mosaic == nil || s.mosaic.Sheet != fit.Scenery || s.mosaic.Tile != fit.Tile {
		s.mosaic = mosaic.New(fit.Scenery, palette, fit.Tile)
	}
	s.mosaic.Paint(&s.canvas, view.area, view.quarters(), &f.Stage, f)
	for i, tile := range tiles {
		if _, isFigure := fit.Scenery.Figures[tile.Picture]; isFigure {
			b.figure(fit.Sheet.Picture(tile.Picture), tile, view, grid.Point{X: i % f.Size.X, Y: i / f.Size.X}.Center())
		}
	}
}

// paintTiles paints the tiles in view from a cell sheet.
func paintTiles(b *brush, view viewport, sheet *art.Sheet, f *frame.Frame) {
	size := view.pixels()
	first := grid.Point{X: (b.clip.X - view.origin.X) / size.X, Y: (b.clip.Y - view.origin.Y) / size.Y}
	// Fine pictures go last, since they may hang over the tiles round them.
	for _, fine := range [...]bool{false, true} {
		for y := range b.clip.H/size.Y + 2 {
			for x := range b.clip.W/size.X + 2 {
				cell := first.Add(grid.Point{X: x, Y: y})
				tile := f.TileAt(cell)
				switch picture := sheet.Picture(tile.Picture); {
				case picture == nil || picture.Fine != fine:
				case fine:
					b.figure(picture, tile, view, cell.Center())
				default:
					b.tile(sheet.ImageAt(f, f.Size, cell), tile.Tint, view, cell)
				}
			}
		}
	}
}

// tile paints the image of a cell of the playfield, if it has one.
func (b *brush) tile(image *art.Image, tint stage.Color, view viewport, cell grid.Point) {
	if image == nil {
		return
	}
	size, tile := b.size(image), view.pixels()
	left, top := view.origin.X+cell.X*tile.X+(tile.X-size.X)>>1, view.origin.Y+cell.Y*tile.Y
	if image.Glyphs && tile.Y%2 == 1 {
		// Rows of such tiles are by turns short and tall.
		b.glyphs(image, left, top>>1, (top+tile.Y)>>1-top>>1, tint)
	} else {
		b.draw(image, grid.Point{X: left, Y: top + (tile.Y-size.Y)>>1}, tint)
	}
}
