// Package look says what a way of showing playfields must do. It also draws the
// large letters and the pictures of the screens round them.
//
// A new look is a package with a [Look] in it, and a case in package looks.
package look

import (
	"arcade/engine/grid"
	"arcade/engine/internal/video/art"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/frame"
	"arcade/engine/stage"
)

// Names lists the looks that a player can ask for, the default first.
var Names = []string{string(art.Auto), string(art.Bitmap), string(art.Mosaic), string(art.Pixel), string(art.Text), string(art.ASCII)}

// Look paints a game's art for one viewer. It is spoken to in the terminal's
// cells, and alone knows how many pixels a cell holds.
type Look interface {
	// Fit chooses the art and the scale for a playfield, if any will do.
	Fit(Wish) (Fit, bool)

	// Playfield paints a frame's tiles, sprites and labels round its focus.
	Playfield(c *canvas.Canvas, area canvas.Rect, fit Fit, f *frame.Frame) Projection
	// Radar shrinks the whole playfield into an area, and marks the frame's blips.
	Radar(c *canvas.Canvas, area canvas.Rect, fit Fit, f *frame.Frame)

	// Measure returns the cells that a picture takes by itself, and Picture
	// paints it in the middle of an area, on the colour that is there.
	Measure(Fit, stage.Tile) grid.Point
	Picture(c *canvas.Canvas, area canvas.Rect, fit Fit, tile stage.Tile)

	// Portrait paints a picture as large as fits, standing on the foot of an
	// area. It reports false if the art has none that does.
	Portrait(c *canvas.Canvas, area canvas.Rect, library art.Library, tile stage.Tile) bool
	// Sign centres words in an area, in capitals as large as fit, and returns the
	// cells that they take. Words that the font can't show are written as text.
	Sign(c *canvas.Canvas, area canvas.Rect, words string, color stage.Color) canvas.Rect
}

// OwnBlip is the shape of the viewer's own mark on the radar.
const OwnBlip = '@'

// LeastFill is the percentage of its room that a playfield may shrink to for
// the sake of a whole scale, at which all the pixels of the art are one size.
const LeastFill = 85

// Wish is a playfield to be fitted into some room.
type Wish struct {
	Art      art.Library
	Room     canvas.Rect
	LastRow  bool       // the room takes in the last row of the window
	Size     grid.Point // of the playfield, in tiles
	Least    grid.Point // the tiles that must be in view
	Most     grid.Point // and those that may be
	Smallest bool       // show as many as can be, and not the least as large as can be
	AnyKind  bool       // and do so even in plainer art
	Preview  bool       // nobody plays on it
	Exact    bool       // fill the room, even with pixels of uneven size
}

// Fit is how a look would grant a Wish.
type Fit struct {
	Sheet *art.Sheet
	Icons *art.Sheet // for the HUD
	Scale int        // as the look counts it

	Scenery    *art.Sheet // in the mosaic look, where Sheet gives only the figures
	Tile, Cell grid.Point // their sizes, as in a Projection

	Cells    grid.Point // that the view takes
	Tiles    grid.Point // that it shows whole
	Needs    grid.Point // the tiles round the focus that the look wants copied
	Fallback bool       // the art is of a plainer kind than the viewer asked for
	Preview  bool
}

// Projection says where a playfield has come to lie, in a look's own pixels.
type Projection struct {
	Origin     grid.Point // of the playfield's top left corner
	Tile, Cell grid.Point // their sizes
}

// Inside returns the cells that lie wholly on a block of tiles.
func (p Projection) Inside(first, tiles grid.Point) canvas.Rect {
	from, to := p.pixel(first.Center()), p.pixel(first.Add(tiles).Center())
	return p.cells(from.Add(p.Cell).Sub(grid.Point{X: 1, Y: 1}), to)
}

// Around returns the cells that a figure of one tile touches.
func (p Projection) Around(at grid.Pos) canvas.Rect {
	from := p.pixel(at)
	return p.cells(from, from.Add(p.Tile).Add(p.Cell).Sub(grid.Point{X: 1, Y: 1}))
}

// TileAt returns the tile under the middle of a cell. Above or left of the
// playfield, it is negative.
func (p Projection) TileAt(x, y int) grid.Point {
	at := grid.Point{X: x * p.Cell.X, Y: y * p.Cell.Y}.Add(p.middle()).Sub(p.Origin).Add(p.Tile)
	return grid.Point{X: at.X/p.Tile.X - 1, Y: at.Y/p.Tile.Y - 1}
}

// CellsOf returns the cells for which TileAt gives a tile.
func (p Projection) CellsOf(tile grid.Point) canvas.Rect {
	from := p.pixel(tile.Center()).Sub(p.middle()).Add(p.Cell).Sub(grid.Point{X: 1, Y: 1})
	return p.cells(from, from.Add(p.Tile))
}

func (p Projection) middle() grid.Point {
	return grid.Point{X: (p.Cell.X - 1) / 2, Y: (p.Cell.Y - 1) / 2}
}

func (p Projection) pixel(at grid.Pos) grid.Point {
	return p.Origin.Add(grid.Pos{X: at.X * p.Tile.X, Y: at.Y * p.Tile.Y}.Cell())
}

func (p Projection) cells(from, to grid.Point) canvas.Rect {
	x, y := from.X/p.Cell.X, from.Y/p.Cell.Y
	return canvas.Rect{X: x, Y: y, W: max(to.X/p.Cell.X-x, 0), H: max(to.Y/p.Cell.Y-y, 0)}
}
