package cells

import (
	"cmp"
	"strconv"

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
	tile   grid.Point // in quarters of a cell: half columns and half rows
	origin grid.Point // the canvas pixel of the playfield's top left corner
}

// pixels returns the size of a tile in whole pixels.
func (v viewport) pixels() grid.Point { return grid.Point{X: v.tile.X / 2, Y: v.tile.Y} }

// quarters returns the origin in quarters of a cell.
func (v viewport) quarters() grid.Point { return grid.Point{X: 2 * v.origin.X, Y: v.origin.Y} }

// corner returns the canvas pixel at which a picture of the given size in
// pixels starts when it is centred on a position.
func (v viewport) corner(at grid.Pos, size grid.Point) grid.Point {
	if v.tile.X%2 == 0 {
		return centre(v.origin, v.pixels(), at, size)
	}
	corner := centre(v.quarters(), v.tile, at, grid.Point{X: 2 * size.X, Y: size.Y})
	return grid.Point{X: (corner.X + 1) >> 1, Y: corner.Y}
}

// centre returns where a picture starts when it is centred on a position, in any unit.
func centre(origin, tile grid.Point, at grid.Pos, size grid.Point) grid.Point {
	// Rounding the position and the margin apart keeps every picture of a
	// figure in step with the camera that follows it.
	return grid.Point{
		X: origin.X + toPixels(at.X, tile.X) + (tile.X-size.X)>>1,
		Y: origin.Y + toPixels(at.Y, tile.Y) + (tile.Y-size.Y)>>1,
	}
}

// toPixels converts a coordinate to the nearest pixel.
func toPixels(units, tile int) int { return grid.Pos{X: units * tile}.Cell().X }

// aim places the camera on the focus, without showing beyond the playfield.
func aim(area canvas.Rect, fit look.Fit, f *frame.Frame) viewport {
	view, room := viewport{area: area, tile: fit.Tile}, pixelsOf(area)
	tile := view.pixels()
	scroll := func(focus, tile, cells, room int) int {
		return max(min(toPixels(focus, tile)+(tile-room)/2, cells*tile-room), 0)
	}
	x, y := scroll(f.Focus.X, tile.X, f.Size.X, room.W), scroll(f.Focus.Y, tile.Y, f.Size.Y, room.H)
	switch {
	case fit.Tiles == f.Size:
		// A mosaic may lose some of its rim, and then loses it evenly.
		x, y = max(f.Size.X*fit.Tile.X/2-room.W, 0)/2, max(f.Size.Y*tile.Y-room.H, 0)/2
	case fit.Sheet.Glyphs:
		// Characters move by whole rows: round as a glyph at the focus does.
		row := (toPixels(f.Focus.Y, tile.Y) + 1) >> 1
		y = 2 * max(min(row+(tile.Y/2-area.H)/2, rowsOf(f.Size.Y*tile.Y, fit.Sheet)-area.H), 0)
	}
	view.origin = grid.Point{X: room.X - x, Y: room.Y - y}
	return view
}

// Playfield paints tiles, sprites and labels.
func (l *Look) Playfield(c *canvas.Canvas, area canvas.Rect, fit look.Fit, f *frame.Frame) look.Projection {
	view, b := aim(area, fit, f), newBrush(c, area, fit.Scale)
	b.clip.H = min(b.clip.H, f.Size.Y*view.tile.Y)
	l.scenery.update(b, view, fit, f, l.Palette)
	c.Copy(&l.scenery.canvas, area)
	c.Mosaic = c.Mosaic || fit.Scenery != nil
	if !fit.Sheet.Glyphs {
		b.backdrop = &l.scenery.canvas
	}
	for _, sprite := range f.Sprites {
		l.drawSprite(&b, view, fit.Sheet.Picture(sprite.Picture), f, sprite)
	}
	if f.Shake.X != 0 && !fit.Preview {
		c.Nudge(area, f.Shake.X > 0) // a row would be too far
	}
	for _, label := range f.Labels {
		if label.Size == 0 || !drawCounter(c, view, label) {
			drawLabel(c, view, label)
		}
	}
	return look.Projection{Origin: view.quarters(), Tile: view.tile, Cell: cellInQuarters}
}

func (l *Look) drawSprite(b *brush, view viewport, picture *art.Picture, f *frame.Frame, sprite stage.Sprite) {
	if sprite.Faint && l.Shapes { // where grey would not set it apart from the player
		drawLabel(b.canvas, view, stage.Label{At: sprite.At, Text: "(?)", Color: stage.Gray})
		return
	}
	as := stage.Tile{Frame: sprite.Frame, Face: sprite.Face, Tint: sprite.Tint}
	b.faint = sprite.Faint
	b.figure(picture, as, view, sprite.At)
	if f.Wraps {
		for _, d := range grid.Dirs() {
			across := f.Size.Y
			if d.Horizontal() {
				across = f.Size.X
			}
			b.figure(picture, as, view, sprite.At.Move(d, across*grid.Unit))
		}
	}
}

func drawLabel(c *canvas.Canvas, view viewport, label stage.Label) {
	width, digits := canvas.Width(label.Text), 0
	if label.Number != 0 {
		digits = canvas.NumberWidth(label.Number, 0)
		width += min(width, 1) + digits
	}
	corner := view.corner(label.At, grid.Point{X: width, Y: 2})
	line := canvas.Rect{X: corner.X, Y: (corner.Y + 1) >> 1, W: width, H: 1}
	if line.Intersect(view.area).W == 0 || line.Intersect(view.area).H == 0 {
		return
	}
	// A label at the edge slides inward, so that it can be read whole.
	line.X = max(min(line.X, view.area.X+view.area.W-width), view.area.X)
	line, color := line.Intersect(view.area), cmp.Or(label.Color, stage.White)
	c.Fill(line, stage.Black)
	c.Text(line, label.Text, color, 0)
	c.Number(line.Last(digits), label.Number, 0, color, 0)
}

// drawCounter writes a large multiplier in block letters, and reports whether it did.
func drawCounter(c *canvas.Canvas, view viewport, label stage.Label) bool {
	var buffer [32]byte
	text := strconv.AppendInt(append(buffer[:0], '*'), int64(label.Number), 10)
	const swollen = 5 // the wide letters hide much, so they are only for a moment
	style := sign{dot: grid.Point{X: 1, Y: 1}, bold: 1}
	if label.Size >= swollen {
		style.dot.X = 2
	}
	width := style.columns(string(text))
	corner := view.corner(label.At, grid.Point{X: width, Y: fontHeight})
	area := canvas.Rect{X: corner.X, Y: (corner.Y + 1) >> 1, W: width, H: SignRows}
	if c.ASCII || width == 0 || area.Intersect(view.area) != area {
		return false
	}
	c.Fill(area, stage.Black)
	style.paint(c, area, string(text), cmp.Or(label.Color, stage.White))
	return true
}
