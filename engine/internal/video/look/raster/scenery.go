package raster

import (
	"image"

	"arcade/engine/grid"
	"arcade/engine/internal/video/art"
	"arcade/engine/stage"
)

// Scenery is a playfield without its sprites, as an opaque stamp for each cell.
// Cells that look alike share one, and a cell's is found again only when a
// tile near it changes.
type Scenery struct {
	painter *Painter
	size    grid.Point
	ground  stage.Color
	floor   stage.Picture
	tiles   []stage.Tile
	images  []tintedImage // that each tile has among its neighbours
	stamps  []*Stamp      // nil where it is still to be found
	changed []grid.Point
}

func newScenery(painter *Painter, size grid.Point, ground stage.Color, floor stage.Picture) *Scenery {
	cells := size.X * size.Y
	return &Scenery{
		painter: painter, size: size, ground: ground, floor: floor,
		tiles: make([]stage.Tile, cells), images: make([]tintedImage, cells), stamps: make([]*Stamp, cells),
	}
}

// Cells returns the bounds of the playfield, in cells.
func (s *Scenery) Cells() image.Rectangle { return image.Rect(0, 0, s.size.X, s.size.Y) }

func (s *Scenery) index(cell grid.Point) int { return cell.Y*s.size.X + cell.X }

// update takes the tiles of a frame.
func (s *Scenery) update(tiler stage.Tiler) {
	s.changed = s.changed[:0]
	for y := range s.size.Y {
		for x, old := range s.tiles[y*s.size.X:][:s.size.X] {
			cell := grid.Point{X: x, Y: y}
			if tile := tiler.TileAt(cell); tile != old {
				s.tiles[s.index(cell)], s.changed = tile, append(s.changed, cell)
			}
		}
	}
	// A tile changes how its neighbours join, unless they are all being looked at anyway.
	if len(s.changed) > len(s.tiles)/len(art.Around) {
		for i := range s.tiles {
			s.refresh(grid.Point{X: i % s.size.X, Y: i / s.size.X})
		}
		return
	}
	for _, cell := range s.changed {
		s.refresh(cell)
		for _, step := range art.Around {
			s.refresh(cell.Add(step))
		}
	}
}

// refresh finds a cell's image. If that is another, the cells that the old or
// the new one reaches must be composed again.
func (s *Scenery) refresh(cell grid.Point) {
	if !cell.In(s.size) {
		return
	}
	at := s.index(cell)
	old := s.images[at]
	s.images[at] = tintedImage{image: s.painter.Sheet.ImageAt(s, s.size, cell), tint: s.tiles[at].Tint}
	if s.images[at] == old {
		return
	}
	s.stamps[at] = nil
	if !s.overhangs(old.image) && !s.overhangs(s.images[at].image) {
		return
	}
	for _, step := range art.Around {
		if other := cell.Add(step); other.In(s.size) {
			s.stamps[s.index(other)] = nil
		}
	}
}

func (s *Scenery) overhangs(m *art.Image) bool {
	return m != nil && max(m.W, m.H) > s.painter.Sheet.Tile.X
}

// Stamp returns how a cell of the playfield looks.
func (s *Scenery) Stamp(x, y int) *Stamp {
	at := y*s.size.X + x
	if s.stamps[at] == nil {
		s.stamps[at] = s.compose(grid.Point{X: x, Y: y})
	}
	return s.stamps[at]
}

// compose paints a cell's tile and what overhangs it, in reading order.
func (s *Scenery) compose(cell grid.Point) *Stamp {
	p, side := s.painter, s.painter.Sheet.Tile.X
	small := NewStamp(image.Pt(side, side))
	Fill(small, small.Rect, s.ground)
	if floor := p.Sheet.Picture(s.floor); floor != nil {
		// Its frames alternate like the squares of a chessboard.
		p.ink(small, floor.Image(grid.None, cell.X+cell.Y), image.Point{}, 0)
	}
	for dy := -1; dy <= 1; dy++ {
		for dx := -1; dx <= 1; dx++ {
			other := cell.Add(grid.Point{X: dx, Y: dy})
			if !other.In(s.size) {
				continue
			}
			if tile := s.images[s.index(other)]; tile.image != nil {
				p.ink(small, tile.image, image.Pt(dx*side+(side-tile.image.W)>>1, dy*side+(side-tile.image.H)>>1), tile.tint)
			}
		}
	}
	if p.cells[string(small.Pix)] == nil {
		p.cells[string(small.Pix)] = p.resize(small, image.Pt(p.Tile, p.Tile))
	}
	return p.cells[string(small.Pix)]
}

// TileAt implements [stage.Tiler].
func (s *Scenery) TileAt(cell grid.Point) stage.Tile { return s.tiles[s.index(cell)] }

// CellsUnder returns the cells that an area touches. The area is in pixels
// from the playfield's top left corner.
func (s *Scenery) CellsUnder(area image.Rectangle) image.Rectangle {
	tile := s.painter.Tile
	cells := image.Rectangle{Min: area.Min.Div(tile), Max: area.Max.Add(image.Pt(tile-1, tile-1)).Div(tile)}
	return cells.Intersect(s.Cells())
}

// Paint paints what lies within clip, with the playfield's corner at origin.
func (s *Scenery) Paint(on *image.Paletted, clip image.Rectangle, origin image.Point) {
	clip = clip.Intersect(on.Rect)
	cells := s.CellsUnder(clip.Sub(origin))
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			stamp, corner := s.Stamp(x, y), image.Pt(x, y).Mul(s.painter.Tile).Add(origin)
			seen := stamp.Rect.Add(corner).Intersect(clip)
			from, to, width := stamp.PixOffset(seen.Min.X-corner.X, seen.Min.Y-corner.Y), on.PixOffset(seen.Min.X, seen.Min.Y), seen.Dx()
			for range seen.Dy() {
				copy(on.Pix[to:to+width], stamp.Pix[from:])
				from, to = from+stamp.Stride, to+on.Stride
			}
		}
	}
}
