package render

import (
	"cmp"

	"arcade/engine/grid"
	"arcade/engine/internal/art"
	"arcade/engine/internal/canvas"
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

// cells returns the canvas cells that lie wholly on a block of the playfield.
func (v viewport) cells(at, size grid.Point) canvas.Rect {
	from := v.corner(at.Center(), v.tile)
	top, bottom := (from.Y+1)>>1, (from.Y+size.Y*v.tile.Y)>>1
	return canvas.Rect{X: from.X, Y: top, W: size.X * v.tile.X, H: bottom - top}.Intersect(v.area)
}

// toPixels converts a coordinate to the nearest pixel.
func toPixels(units, tile int) int { return grid.Pos{X: units * tile}.Cell().X }

// aim places the camera on the focus, without showing beyond the playfield.
func (r *Renderer) aim(area canvas.Rect, f fit) viewport {
	tile, room, s := f.tile(), pixelsIn(area), &r.stage
	scroll := func(focus, tile, cells, room int) int {
		return max(min(toPixels(focus, tile)+(tile-room)/2, cells*tile-room), 0)
	}
	x, y := scroll(s.Focus.X, tile.X, s.Size.X, room.X), scroll(s.Focus.Y, tile.Y, s.Size.Y, room.Y)
	if f.sheet.Glyphs {
		// Characters move by whole rows: round as a glyph at the focus does.
		row := (toPixels(s.Focus.Y, tile.Y) + 1) >> 1
		y = 2 * max(min(row+(tile.Y/2-area.H)/2, s.Size.Y*tile.Y/2-area.H), 0)
	}
	return viewport{area, tile, grid.Point{X: area.X - x, Y: 2*area.Y - y}}
}

// drawField paints tiles, sprites and labels.
func (r *Renderer) drawField(area canvas.Rect, f fit) viewport {
	if r.sheet != f.sheet {
		r.sheet, r.recent = f.sheet, recentPictures{}
	}
	s, view := &r.stage, r.aim(area, f)
	b := brush{canvas: r.canvas, scale: f.scale, overGlyphs: f.sheet.Glyphs}
	b.clipTo(area)
	b.clip.H = min(b.clip.H, s.Size.Y*view.tile.Y)
	r.updateScenery(b, view)
	r.canvas.Copy(&r.scenery.canvas, area)
	if !f.sheet.Glyphs {
		b.backdrop = &r.scenery.canvas
	}
	for _, sprite := range s.Sprites {
		r.drawSprite(&b, view, sprite)
	}
	for _, label := range s.Labels {
		r.drawLabel(view, label)
	}
	return view
}

func (r *Renderer) drawSprite(b *brush, view viewport, sprite stage.Sprite) {
	image := r.image(sprite.Picture, sprite.Face, sprite.Frame)
	if image == nil {
		return
	}
	corner := view.corner(sprite.At, b.size(image))
	b.draw(image, corner, sprite.Tint)
	if r.stage.Wraps {
		world := grid.Point{X: r.stage.Size.X * view.tile.X, Y: r.stage.Size.Y * view.tile.Y}
		for _, d := range grid.Dirs() {
			b.draw(image, corner.Add(grid.Point{X: d.Delta().X * world.X, Y: d.Delta().Y * world.Y}), sprite.Tint)
		}
	}
}

func (r *Renderer) drawLabel(view viewport, label stage.Label) {
	width := captionWidth(label.Text, label.Number)
	corner := view.corner(label.At, grid.Point{X: width, Y: 2})
	line := canvas.Rect{X: corner.X, Y: (corner.Y + 1) >> 1, W: width, H: 1}
	if line.Intersect(view.area).W == 0 || line.Intersect(view.area).H == 0 {
		return
	}
	// A label at the edge slides inward, so that it can be read whole.
	line.X = max(min(line.X, view.area.X+view.area.W-width), view.area.X)
	r.caption(line.Intersect(view.area), label.Text, label.Number, cmp.Or(label.Color, stage.White))
}

// recentPictures spares a map lookup for each of the many tiles that are alike.
type recentPictures struct {
	names    [4]stage.Picture
	pictures [4]*art.Picture
	next     int
}

// picture returns a picture of the sheet in use, or nil if there is none.
func (r *Renderer) picture(name stage.Picture) *art.Picture {
	if name == "" {
		return nil
	}
	recent := &r.recent
	for i := range recent.names {
		if recent.names[i] == name {
			return recent.pictures[i]
		}
	}
	picture := r.sheet.Pictures[name]
	recent.names[recent.next], recent.pictures[recent.next] = name, picture
	recent.next = (recent.next + 1) % len(recent.names)
	return picture
}

func (r *Renderer) image(name stage.Picture, face grid.Dir, frame int) *art.Image {
	if picture := r.picture(name); picture != nil {
		return picture.Image(face, frame)
	}
	return nil
}
