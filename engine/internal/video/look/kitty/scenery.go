package kitty

import (
	"image"
	"slices"

	"arcade/engine/internal/video/look/raster"
)

// Scenery is uploaded in chunks as large as the view, so that scrolling moves
// four placements at most. A cell that changes afterwards gets a patch.

// maxMovingPatches is how many patches may scroll with a chunk before it is
// cheaper to upload it again.
const maxMovingPatches = 24

type chunkKey struct {
	painter *raster.Painter
	cells   image.Rectangle
}

type chunk struct {
	id     int
	stamps []*raster.Stamp // of its cells when it was uploaded, in reading order
}

func (d *Display) wantScenery(layer raster.Layer) {
	tile, world := layer.Painter.Tile, layer.Scenery.Cells()
	inView := layer.Scenery.CellsUnder(layer.Area.Sub(layer.Origin))
	size := layer.Area.Size().Add(image.Pt(tile-1, tile-1)).Div(tile)
	scrolls := size != world.Size()
	uploads := d.uploader.count
	var ahead chunkKey // one that is out of sight, and missing or outdated
	for y := 0; y < world.Max.Y; y += size.Y {
		for x := 0; x < world.Max.X; x += size.X {
			key := chunkKey{layer.Painter, image.Rect(x, y, x+size.X, y+size.Y).Intersect(world)}
			c := d.chunks[key]
			due := c == nil || scrolls && c.outdated(layer.Scenery, key.cells)
			switch {
			case key.cells.Overlaps(inView):
				if due {
					c = d.uploadChunk(layer.Scenery, key)
				}
				d.wantChunk(layer, key, c, inView)
			case due:
				ahead = key
			}
		}
	}
	// The rest goes up a chunk at a time while the game says READY, since an
	// upload in the middle of a chase would be felt.
	if ahead.painter != nil && !layer.Passing && d.uploader.count == uploads && d.pixels < maxPixels*3/4 {
		d.uploadChunk(layer.Scenery, ahead)
	}
}

func (d *Display) wantChunk(layer raster.Layer, key chunkKey, c *chunk, inView image.Rectangle) {
	bounds := func(cells image.Rectangle) image.Rectangle {
		return image.Rectangle{Min: cells.Min.Mul(key.painter.Tile), Max: cells.Max.Mul(key.painter.Tile)}.Add(layer.Origin)
	}
	d.want(layer, c.id, bounds(key.cells), chunkDepth)
	seen := key.cells.Intersect(inView)
	for y := seen.Min.Y; y < seen.Max.Y; y++ {
		for x := seen.Min.X; x < seen.Max.X; x++ {
			if stamp := layer.Scenery.Stamp(x, y); stamp != c.stamps[(y-key.cells.Min.Y)*key.cells.Dx()+x-key.cells.Min.X] {
				d.want(layer, d.imageOf(stamp, key.painter), bounds(image.Rect(x, y, x+1, y+1)), patchDepth)
			}
		}
	}
}

func (c *chunk) outdated(scenery *raster.Scenery, cells image.Rectangle) bool {
	changed := 0
	for y := range cells.Dy() {
		for x, stamp := range c.stamps[y*cells.Dx():][:cells.Dx()] {
			if scenery.Stamp(cells.Min.X+x, cells.Min.Y+y) != stamp {
				changed++
			}
		}
	}
	return changed > maxMovingPatches
}

// uploadChunk sends a chunk as it now is, in place of any older copy.
func (d *Display) uploadChunk(scenery *raster.Scenery, key chunkKey) *chunk {
	tile := key.painter.Tile
	picture := d.uploader.scratch(key.cells.Size().Mul(tile))
	scenery.Paint(picture, picture.Rect, key.cells.Min.Mul(-tile))
	c := d.chunks[key]
	if c == nil {
		c = &chunk{id: d.newImage(picture.Rect.Size())}
		d.chunks[key] = c
	}
	d.placed = slices.DeleteFunc(d.placed, func(p placed) bool {
		if p.image == c.id {
			d.remove(p)
		}
		return p.image == c.id
	})
	c.stamps = c.stamps[:0]
	for y := key.cells.Min.Y; y < key.cells.Max.Y; y++ {
		for x := key.cells.Min.X; x < key.cells.Max.X; x++ {
			c.stamps = append(c.stamps, scenery.Stamp(x, y))
		}
	}
	d.out = d.uploader.upload(d.out, c.id, picture, key.painter.Palette)
	return c
}
