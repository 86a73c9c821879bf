package raster

import (
	"image"
)

// Scene is a rectangle of the screen with pixels in it: a playfield, a radar
// or a picture of the legend. All its measures are pixels of the screen.
type Scene struct {
	Painter *Painter
	Area    image.Rectangle // nothing shows outside it
	Scenery *Scenery        // if there is any, it covers the area
	Origin  image.Point     // of the scenery's top left corner
	Pieces  []Piece         // in order, over the scenery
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
