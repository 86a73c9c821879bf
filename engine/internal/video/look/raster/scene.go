package raster

import (
	"image"
	"strconv"
)

// Scene is a rectangle of the screen with pixels in it: a playfield, a radar
// or a picture of the legend. All its measures are pixels of the screen.
type Scene struct {
	Painter *Painter
	Area    image.Rectangle // nothing shows outside it
	Scenery *Scenery        // if there is any, it covers the area
	Origin  image.Point     // of the scenery's top left corner
	Pieces  []Piece         // in order, over the scenery
	Passing bool            // it is a preview, so what is out of sight is not worth preparing
}

// Piece is a stamp in its place.
type Piece struct {
	Stamp  *Stamp
	Corner image.Point
}

// Bounds returns the pixels that the piece takes.
func (p Piece) Bounds() image.Rectangle { return p.Stamp.Rect.Add(p.Corner) }

// Add puts a stamp on top, unless it is nil or out of sight.
func (s *Scene) Add(stamp *Stamp, corner image.Point) {
	if stamp != nil && stamp.Rect.Add(corner).Overlaps(s.Area) {
		s.Pieces = append(s.Pieces, Piece{stamp, corner})
	}
}

// Paint paints the part of the scene that lies within clip.
func (s *Scene) Paint(on *image.Paletted, clip image.Rectangle) {
	clip = clip.Intersect(s.Area)
	if s.Scenery != nil {
		s.Scenery.Paint(on, clip, s.Origin)
	}
	for _, piece := range s.Pieces {
		s.Painter.Palette.Draw(on, clip, piece.Stamp, piece.Corner)
	}
}

// Image returns the scene as a new picture, ready for package png or gif.
func (s *Scene) Image() *image.Paletted {
	picture := image.NewPaletted(s.Area, nil)
	s.Paint(picture, s.Area)
	picture.Palette = s.Painter.Palette.Standard()
	return picture
}

// Layer is a scene on a terminal's screen, where text may cover parts of it.
type Layer struct {
	*Scene
	// Open is what no text covers, as rectangles of whole cells that do not
	// overlap. Any part of them that is outside the scene's area is black.
	Open []image.Rectangle
}

// AppendMove appends the code that moves a terminal's cursor to a cell.
func AppendMove(out []byte, cell image.Point) []byte {
	out = strconv.AppendInt(append(out, "\x1b["...), int64(cell.Y+1), 10)
	out = strconv.AppendInt(append(out, ';'), int64(cell.X+1), 10)
	return append(out, 'H')
}
