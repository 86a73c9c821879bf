package cells

import (
	"arcade/engine/grid"
	"arcade/engine/internal/video/art"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/look"
	"arcade/engine/internal/video/look/mosaic"
	"arcade/engine/stage"
)

// fitMosaic takes the figures from the finest sheet that suits a size of tile.
// It reports false if none does.
func fitMosaic(wish look.Wish, tile grid.Point) (look.Fit, bool) {
	fit := look.Fit{Scenery: sceneryFor(wish.Art, tile), Tile: tile, Cell: cellInQuarters}
	for _, sheet := range wish.Art.Sheets {
		// A figure may be a quarter taller than its tile: it stands on it.
		suits := 2*sheet.Tile.X <= tile.X && 4*sheet.Tile.Y <= 5*tile.Y
		if suits && sheet.Auto && (fit.Sheet == nil || figureRank[sheet.Look] >= figureRank[fit.Sheet.Look]) {
			fit.Sheet, fit.Icons, fit.Scale, fit.Fallback = sheet, sheet, 1, sheet.Glyphs
		}
	}
	if fit.Sheet == nil || fit.Scenery == nil {
		return look.Fit{}, false
	}
	if !fit.Sheet.Glyphs {
		fit.Scale = max(min(tile.X/2/fit.Sheet.Tile.X, tile.Y/fit.Sheet.Tile.Y), 1)
	}
	fit.Cells = grid.Point{X: min(wish.Room.W, (wish.Most.X*tile.X+1)/2), Y: min(wish.Room.H, (wish.Most.Y*tile.Y+1)/2)}
	fit.Tiles.X = max(min(2*fit.Cells.X/tile.X, wish.Most.X), wish.Least.X)
	fit.Tiles.Y = max(min(2*fit.Cells.Y/tile.Y, wish.Most.Y), wish.Least.Y)
	return fit, true
}

// closeUp fills a preview with part of a playfield, in the smallest tiles that
// have drawn figures. That shows a game off better than all of it in letters.
func closeUp(wish look.Wish) (look.Fit, bool) {
	wish.Least = grid.Point{X: 1, Y: 1}
	for _, side := range [...]int{3, 4} { // pixels
		if fit, ok := fitMosaic(wish, grid.Point{X: 2 * side, Y: side}); ok && !fit.Fallback {
			return fit, true
		}
	}
	return look.Fit{}, false
}

// sceneryFor returns the sheet for a mosaic with tiles of some size, or nil if the game has none.
func sceneryFor(library art.Library, tile grid.Point) *art.Sheet {
	sheet, err := library.Scenery()
	if sheet != nil && tile.Y <= sheet.Small {
		sheet, err = library.SmallScenery()
	}
	if err != nil {
		panic(err) // built-in art, so its author's bug
	}
	if sheet == nil || tile.Y < max(sheet.Least, 1) {
		return nil
	}
	return sheet
}

// figureRank says which kinds of sheet have the better figures.
var figureRank = map[art.Look]int{art.Text: 1, art.Pixel: 2, art.Mosaic: 2}

// mosaicTile returns the largest tile, in quarters of a cell, that is nearly square.
func mosaicTile(wish look.Wish) grid.Point {
	const leastTile = 2 // pixels
	room, whole := grid.Point{X: 2 * wish.Room.W, Y: 2 * wish.Room.H}, wish.Least == wish.Size
	tile := grid.Point{X: room.X / wish.Least.X, Y: room.Y / wish.Least.Y}
	if whole && min(tile.X/2, tile.Y) >= leastTile {
		// The rim of a playfield is wall, so its outer half may be cut off.
		tile = grid.Point{X: room.X / max(wish.Least.X-1, 1), Y: room.Y / max(wish.Least.Y-1, 1)}
	}
	// Whole columns make all tiles alike, and keep a scrolling picture steady.
	even := tile.X - tile.X%2
	fills := 100*even*wish.Least.X >= look.LeastFill*room.X || 100*min(even/2, tile.Y)*wish.Least.Y >= look.LeastFill*room.Y
	if fills || !whole {
		tile.X = even
	}
	return grid.Point{X: min(tile.X, 2*tile.Y+2), Y: min(tile.Y, (tile.X+1)/2)}
}

// isScenery tells, for a picture that is shown alone, whether a playfield has it
// as a mosaic. Only tiles join their like or fill their square.
func isScenery(fit look.Fit, tile stage.Tile) bool {
	if fit.Scenery == nil {
		return false
	}
	picture := fit.Scenery.Picture(tile.Picture)
	image := picture.Image(tile.Face, tile.Frame)
	if _, isFigure := fit.Scenery.Figures[tile.Picture]; isFigure || image == nil {
		return false
	}
	transparent := 0
	for _, dot := range image.Dots {
		if dot.Fg == 0 {
			transparent++
		}
	}
	return picture.Joins() || transparent < len(image.Dots)/8
}

// paintAlone fills an area with one tile of the scenery.
func (l *Look) paintAlone(c *canvas.Canvas, area canvas.Rect, fit look.Fit, tile stage.Tile) {
	if area.Intersect(c.Bounds()) != area || area.Empty() {
		return
	}
	alone := stage.Stage{Size: grid.Point{X: 1, Y: 1}, Ground: c.Row(area.Y)[area.X].Halves[0].Named()}
	filling := mosaic.New(fit.Scenery, l.Palette, grid.Point{X: 2 * area.W, Y: 2 * area.H})
	filling.Paint(c, area, grid.Point{X: 2 * area.X, Y: 2 * area.Y}, &alone, oneTile(tile))
}

type oneTile stage.Tile

func (t oneTile) TileAt(grid.Point) stage.Tile { return stage.Tile(t) }
