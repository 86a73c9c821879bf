// Package look says what a way of showing playfields must do. HUD, menus and
// dialogs are text in every look, and are no concern of it.
//
// A new look is a package with a [Look] in it, and a case in package looks.
package look

import (
	"arcade/engine/grid"
	"arcade/engine/internal/art"
	"arcade/engine/internal/canvas"
	"arcade/engine/internal/frame"
	"arcade/engine/stage"
)

// Names lists the looks that a player can ask for, the default first.
var Names = []string{string(art.Auto), string(art.Pixel), string(art.Text), string(art.ASCII)}

// Look paints a game's art for one viewer. It is spoken to in the terminal's
// cells, and alone knows how many pixels a cell holds.
type Look interface {
	// Sheets returns those of a game's sheets that it can use, the finest first.
	Sheets(art.Library) []*art.Sheet
	// Fit chooses the art and the scale for a playfield, if any will do.
	Fit(Wish) (Fit, bool)

	// Playfield paints a frame's tiles, sprites and labels round its focus. It
	// returns where the frame's HUD box has come to lie.
	Playfield(c *canvas.Canvas, area canvas.Rect, fit Fit, f *frame.Frame) (box canvas.Rect)
	// Radar shrinks the whole playfield into an area, and marks the frame's blips.
	Radar(c *canvas.Canvas, area canvas.Rect, f *frame.Frame)

	// Measure returns the cells that a picture takes, and Picture paints it in
	// the middle of an area.
	Measure(*art.Sheet, stage.Tile) grid.Point
	Picture(c *canvas.Canvas, area canvas.Rect, sheet *art.Sheet, tile stage.Tile)
}

// Wish is a playfield to be fitted into some room.
type Wish struct {
	Art      art.Library
	Room     canvas.Rect
	Size     grid.Point // of the playfield, in tiles
	Sight    grid.Point // the tiles that must be in view
	Smallest bool       // show as many more as can be, and not these as large as can be
}

// Fit is how a look would grant a Wish.
type Fit struct {
	Sheet *art.Sheet
	Scale int // as the look counts it

	Cells    grid.Point // that the whole playfield would take
	Tiles    grid.Point // that the room holds whole
	Fallback bool       // the art is of a plainer kind than the viewer asked for
}
