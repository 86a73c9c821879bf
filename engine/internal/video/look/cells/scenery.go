package cells

import (
	"cmp"
	"slices"

	"arcade/engine/grid"
	"arcade/engine/internal/video/art"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/frame"
	"arcade/engine/stage"
)

// scenery is the playfield without its sprites. It is painted again only when
// a tile changes or the camera moves.
type scenery struct {
	canvas  canvas.Canvas
	view    viewport
	ground  stage.Color
	painted []placedTile
	spare   []placedTile
}

// placedTile is a tile with its picture looked up.
type placedTile struct {
	picture *art.Picture
	frame   int32
	face    grid.Dir
	tint    stage.Color
	outside bool
}

func (s *scenery) update(b brush, view viewport, f *frame.Frame, pictures *pictureCache) {
	// The visible cells, with a ring round them for the tiles that join.
	tile := view.pixels()
	first := grid.Point{X: (b.clip.X-view.origin.X)/tile.X - 1, Y: (b.clip.Y-view.origin.Y)/tile.Y - 1}
	size := grid.Point{X: b.clip.W/tile.X + 4, Y: b.clip.H/tile.Y + 4}
	bounds, ground := b.canvas.Bounds(), cmp.Or(f.Ground, stage.Black)
	s.spare = placeTiles(s.spare[:0], f, first, size, pictures)
	switch {
	case s.canvas.Bounds() != bounds || s.view.area != view.area || s.view.tile != view.tile:
		s.canvas.Reset(bounds.W, bounds.H)
	case s.view == view && s.ground == ground && slices.Equal(s.spare, s.painted):
		return
	}
	s.view, s.ground, s.painted, s.spare = view, ground, s.spare, s.painted
	b.canvas = &s.canvas
	b.ground(ground)
	// Fine pictures go last, since they may hang over the tiles round them.
	for _, fine := range [...]bool{false, true} {
		for y := 1; y < size.Y-1; y++ {
			for x := 1; x < size.X-1; x++ {
				if at := y*size.X + x; s.painted[at].picture != nil && s.painted[at].picture.Fine == fine {
					s.paintTile(&b, first.Add(grid.Point{X: x, Y: y}), at, size.X)
				}
			}
		}
	}
}

// placeTiles appends a block of the playfield in reading order.
func placeTiles(tiles []placedTile, f *frame.Frame, first, size grid.Point, pictures *pictureCache) []placedTile {
	for y := range size.Y {
		for x := range size.X {
			placed := placedTile{outside: true}
			if cell := first.Add(grid.Point{X: x, Y: y}); cell.In(f.Size) {
				tile := f.TileAt(cell)
				placed = placedTile{pictures.find(tile.Picture), int32(tile.Frame), tile.Face, tile.Tint, false}
			}
			tiles = append(tiles, placed)
		}
	}
	return tiles
}

// paintTile paints a cell, which is painted[at] in rows of w.
func (s *scenery) paintTile(b *brush, cell grid.Point, at, w int) {
	tile, view := &s.painted[at], &s.view
	if tile.picture.Fine {
		b.figure(tile.picture, stage.Tile{Frame: int(tile.frame), Face: tile.face, Tint: tile.tint}, *view, cell.Center())
		return
	}
	image := tile.picture.Image(tile.face, int(tile.frame))
	if tile.picture.Joins() {
		image = tile.picture.Among(neighbours(s.painted, at, w), int(tile.frame))
	}
	if image == nil {
		return
	}
	size := b.size(image)
	left, top := view.origin.X+cell.X*view.pixels().X+(view.pixels().X-size.X)>>1, view.origin.Y+cell.Y*view.tile.Y
	if image.Glyphs && view.tile.Y%2 == 1 {
		// Rows of such tiles are by turns short and tall.
		b.glyphs(image, left, top>>1, (top+view.tile.Y)>>1-top>>1, tile.tint)
	} else {
		b.draw(image, grid.Point{X: left, Y: top + (view.tile.Y-size.Y)>>1}, tile.tint)
	}
}

// neighbours says which tiles round tiles[at] it joins, in rows of w.
func neighbours(tiles []placedTile, at, w int) (n art.Neighbours) {
	own := tiles[at].picture
	// In the order of the bits: north, west, south, east, then the diagonals.
	for bit, offset := range [...]int{-w, -1, w, 1, -w - 1, w - 1, w + 1, -w + 1} {
		if other := &tiles[at+offset]; other.picture == own || other.outside && own.Bleed {
			n |= 1 << bit
		}
	}
	return n
}
