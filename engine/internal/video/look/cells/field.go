package cells

import (
	"cmp"

	"arcade/engine/grid"
	"arcade/engine/internal/video/art"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/frame"
	"arcade/engine/internal/video/look"
	"arcade/engine/stage"
)

// viewport maps the playfield onto part of the canvas.
type viewport struct {
	area   canvas.Rect
	tile   grid.Point // in pixels
	origin grid.Point // the canvas pixel of the playfield's top left corner
}

// corner returns the canvas pixel at which a picture of the given size in
// pixels starts when it is centred on a position.
func (v viewport) corner(at grid.Pos, size grid.Point) grid.Point {
	// Rounding the position and the margin apart keeps every picture of a
	// figure in step with the camera that follows it.
	return grid.Point{
		X: v.origin.X + toPixels(at.X, v.tile.X) + (v.tile.X-size.X)>>1,
		Y: v.origin.Y + toPixels(at.Y, v.tile.Y) + (v.tile.Y-size.Y)>>1,
	}
}

// toPixels converts a coordinate to the nearest pixel.
func toPixels(units, tile int) int { return grid.Pos{X: units * tile}.Cell().X }

// aim places the camera on the focus, without showing beyond the playfield.
func aim(area canvas.Rect, fit look.Fit, f *frame.Frame) viewport {
	tile, room := fit.Sheet.Tile.Mul(fit.Scale), pixelsOf(area)
	scroll := func(focus, tile, cells, room int) int {
		return max(min(toPixels(focus, tile)+(tile-room)/2, cells*tile-room), 0)
	}
	x, y := scroll(f.Focus.X, tile.X, f.Size.X, room.W), scroll(f.Focus.Y, tile.Y, f.Size.Y, room.H)
	if fit.Sheet.Glyphs {
		// Characters move by whole rows: round as a glyph at the focus does.
		row := (toPixels(f.Focus.Y, tile.Y) + 1) >> 1
		y = 2 * max(min(row+(tile.Y/2-area.H)/2, rowsOf(f.Size.Y*tile.Y, fit.Sheet)-area.H), 0)
	}
	return viewport{area, tile, grid.Point{X: room.X - x, Y: room.Y - y}}
}

// Playfield paints tiles, sprites and labels.
func (l *Look) Playfield(c *canvas.Canvas, area canvas.Rect, fit look.Fit, f *frame.Frame) look.Projection {
	if l.pictures.sheet != fit.Sheet {
		l.pictures = pictureCache{sheet: fit.Sheet}
	}
	view, b := aim(area, fit, f), newBrush(c, area, fit.Scale)
	b.clip.H = min(b.clip.H, f.Size.Y*view.tile.Y)
	l.scenery.update(b, view, f, &l.pictures)
	c.Copy(&l.scenery.canvas, area)
	if !fit.Sheet.Glyphs {
		b.backdrop = &l.scenery.canvas
	}
	for _, sprite := range f.Sprites {
		l.drawSprite(&b, view, f, sprite)
	}
	for _, label := range f.Labels {
		drawLabel(c, view, label)
	}
	return look.Projection{Origin: view.origin, Tile: view.tile, Cell: grid.Point{X: 1, Y: 2}}
}

func (l *Look) drawSprite(b *brush, view viewport, f *frame.Frame, sprite stage.Sprite) {
	image := imageOf(l.pictures.find(sprite.Picture), sprite.Face, sprite.Frame)
	if image == nil {
		return
	}
	corner := view.corner(sprite.At, b.size(image))
	b.draw(image, corner, sprite.Tint)
	if f.Wraps {
		world := grid.Point{X: f.Size.X * view.tile.X, Y: f.Size.Y * view.tile.Y}
		for _, d := range grid.Dirs() {
			b.draw(image, corner.Add(grid.Point{X: d.Delta().X * world.X, Y: d.Delta().Y * world.Y}), sprite.Tint)
		}
	}
}

func drawLabel(c *canvas.Canvas, view viewport, label stage.Label) {
	width := canvas.CaptionWidth(label.Text, label.Number)
	corner := view.corner(label.At, grid.Point{X: width, Y: 2})
	line := canvas.Rect{X: corner.X, Y: (corner.Y + 1) >> 1, W: width, H: 1}
	if line.Intersect(view.area).W == 0 || line.Intersect(view.area).H == 0 {
		return
	}
	// A label at the edge slides inward, so that it can be read whole.
	line.X = max(min(line.X, view.area.X+view.area.W-width), view.area.X)
	c.Caption(line.Intersect(view.area), label.Text, label.Number, cmp.Or(label.Color, stage.White))
}

// pictureCache spares a map lookup for each of the many tiles that are alike.
type pictureCache struct {
	sheet    *art.Sheet
	names    [4]stage.Picture
	pictures [4]*art.Picture
	next     int
}

// find returns a picture of the sheet, or nil if there is none.
func (c *pictureCache) find(name stage.Picture) *art.Picture {
	if name == "" {
		return nil
	}
	for i := range c.names {
		if c.names[i] == name {
			return c.pictures[i]
		}
	}
	picture := c.sheet.Picture(name)
	c.names[c.next], c.pictures[c.next] = name, picture
	c.next = (c.next + 1) % len(c.names)
	return picture
}

func imageOf(picture *art.Picture, face grid.Dir, frame int) *art.Image {
	if picture == nil {
		return nil
	}
	return picture.Image(face, frame)
}
