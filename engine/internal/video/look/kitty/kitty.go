// Package kitty shows scenes on a terminal with kitty's graphics protocol.
//
// Such a terminal keeps images and draws them where it is told. So each stamp
// is uploaded once, and a frame only moves the placements that have changed.
package kitty

import (
	"image"
	"slices"

	"arcade/engine/internal/video/look/raster"
)

// The depths of placements. None is negative, which would put it under the
// text: kitty smears such text, so images are cropped round text instead.
const (
	chunkDepth = iota
	patchDepth
	pieceDepth
)

// maxPixels bounds what the terminal is asked to keep. Beyond about twice
// this, kitty drops images without a word.
const maxPixels = 40_000_000

// Display is the images on one terminal.
type Display struct {
	// DeleteFirst removes a placement before moving it, which costs bytes, for
	// a terminal that would otherwise never free the old one.
	DeleteFirst bool

	cell     image.Point
	painters []*raster.Painter // those whose images the terminal has
	images   map[*raster.Stamp]int
	chunks   map[chunkKey]*chunk
	lastID   int
	pixels   int // of all the images

	placed []placed    // what the terminal shows
	wanted []placement // and what it should
	spare  []placed
	depths []int

	// No two placements share a number, even of different images: the protocol
	// allows that, but some terminals then remove both.
	lastPlacement int
	freeNumbers   []int

	out      []byte
	uploader uploader
}

// placement is part of an image at a place on the screen.
type placement struct {
	image  int
	size   image.Point     // of the whole image
	crop   image.Rectangle // within it
	corner image.Point     // of the crop, on the screen
	depth  int
}

// placed is a placement that the terminal knows by a number.
type placed struct {
	placement
	id int
}

// Draw appends what makes the screen show the layers.
func (d *Display) Draw(out []byte, _, cell image.Point, layers []raster.Layer) []byte {
	if d.cell != cell || d.pixels > maxPixels || d.lostAPainter(layers) {
		out = d.Clear(out)
	}
	if d.images == nil {
		d.cell, d.images, d.chunks = cell, map[*raster.Stamp]int{}, map[chunkKey]*chunk{}
	}
	d.out, d.wanted = out, d.wanted[:0]
	for _, layer := range layers {
		if !slices.Contains(d.painters, layer.Painter) {
			d.painters = append(d.painters, layer.Painter)
		}
		if layer.Scenery != nil {
			d.wantScenery(layer)
		}
		d.wantPieces(layer)
	}
	d.update()
	return d.out
}

// Clear appends what removes the images from the screen and from the
// terminal's memory. They go all together or not at all, because kitty before
// 0.27, when asked to free one, frees every image that is not on show.
func (d *Display) Clear(out []byte) []byte {
	for id := 1; id <= d.lastID; id++ {
		out = endCommand(appendKey(append(out, commandStart+"a=d,d=I"...), ",i=", id))
	}
	*d = Display{DeleteFirst: d.DeleteFirst, uploader: d.uploader}
	return out
}

func (d *Display) lostAPainter(layers []raster.Layer) bool {
	return slices.ContainsFunc(d.painters, func(p *raster.Painter) bool {
		return !slices.ContainsFunc(layers, func(l raster.Layer) bool { return l.Painter == p })
	})
}

// wantPieces gives each piece the least depth that keeps it over those before
// it, so that one which comes or goes does not disturb the rest.
func (d *Display) wantPieces(layer raster.Layer) {
	d.depths = d.depths[:0]
	for i, piece := range layer.Pieces {
		depth, bounds := pieceDepth, piece.Bounds()
		for j, under := range layer.Pieces[:i] {
			if d.depths[j] >= depth && under.Bounds().Overlaps(bounds) {
				depth = d.depths[j] + 1
			}
		}
		d.depths = append(d.depths, depth)
		d.want(layer, d.imageOf(piece.Stamp, layer.Painter), bounds, depth)
	}
}

// want places an image once in each open part of a layer that it reaches.
func (d *Display) want(layer raster.Layer, id int, bounds image.Rectangle, depth int) {
	for _, cells := range layer.Open {
		open := image.Rect(cells.Min.X*d.cell.X, cells.Min.Y*d.cell.Y, cells.Max.X*d.cell.X, cells.Max.Y*d.cell.Y)
		if seen := bounds.Intersect(open).Intersect(layer.Area); !seen.Empty() {
			d.wanted = append(d.wanted, placement{id, bounds.Size(), seen.Sub(bounds.Min), seen.Min, depth})
		}
	}
}

// imageOf returns the terminal's number for a stamp, which it uploads if need be.
func (d *Display) imageOf(stamp *raster.Stamp, painter *raster.Painter) int {
	if d.images[stamp] == 0 {
		d.images[stamp] = d.newImage(stamp.Rect.Size())
		d.out = d.uploader.upload(d.out, d.lastID, stamp, painter.Palette)
	}
	return d.images[stamp]
}

func (d *Display) newImage(size image.Point) (id int) {
	d.lastID++
	d.pixels += size.X * size.Y
	return d.lastID
}

// update sends the difference between the placements wanted and those shown.
func (d *Display) update() {
	stale, kept, missing := d.placed, d.spare[:0], d.wanted[:0]
	d.spare = stale
	for _, want := range d.wanted {
		// The two lists are mostly in the same order, so a search ends at once.
		i := slices.IndexFunc(stale, func(p placed) bool { return p.placement == want })
		if i < 0 {
			missing = append(missing, want)
			continue
		}
		kept = append(kept, stale[i])
		stale = without(stale, i)
	}
	for _, want := range missing {
		next := placed{placement: want}
		// To place an image again under the same number moves it, with no flicker.
		if i := slices.IndexFunc(stale, func(p placed) bool { return p.image == want.image }); i >= 0 {
			next.id = stale[i].id
			stale = without(stale, i)
			if d.DeleteFirst {
				d.out = next.appendDelete(d.out)
			}
		} else {
			next.id = d.newPlacement()
		}
		kept = append(kept, next)
		d.out = next.appendPut(d.out, d.cell)
	}
	for _, old := range stale {
		d.remove(old)
	}
	d.placed = kept
}

// without removes an item, at a cost that grows with its distance from the start.
func without(list []placed, i int) []placed {
	copy(list[1:], list[:i])
	return list[1:]
}

// newPlacement returns a number that no placement has. Old ones are used again, since they are short.
func (d *Display) newPlacement() (id int) {
	last := len(d.freeNumbers) - 1
	if last < 0 {
		d.lastPlacement++
		return d.lastPlacement
	}
	id, d.freeNumbers = d.freeNumbers[last], d.freeNumbers[:last]
	return id
}

func (d *Display) remove(p placed) {
	d.out = p.appendDelete(d.out)
	d.freeNumbers = append(d.freeNumbers, p.id)
}
