package render

import (
	"cmp"

	"arcade/engine/grid"
	"arcade/engine/internal/art"
	"arcade/engine/internal/canvas"
	"arcade/engine/stage"
)

// brush paints images on part of a canvas.
type brush struct {
	canvas     *canvas.Canvas
	clip       canvas.Rect // in pixels
	scale      int
	overGlyphs bool           // pixels may have characters to replace
	backdrop   *canvas.Canvas // the picture without sprites, which a halo restores
}

// Paint draws a picture of a sheet in the middle of an area.
func Paint(c *canvas.Canvas, area canvas.Rect, sheet *art.Sheet, tile stage.Tile) {
	picture := sheet.Pictures[tile.Picture]
	if picture == nil {
		return
	}
	if image := picture.Image(tile.Face, tile.Frame); image != nil {
		b := brush{canvas: c, scale: 1, overGlyphs: true}
		b.clipTo(area)
		size := b.size(image)
		b.draw(image, grid.Point{X: area.X + (area.W-size.X)/2, Y: 2*area.Y + (2*area.H-size.Y)/2}, tile.Tint)
	}
}

func (b *brush) clipTo(area canvas.Rect) {
	area = area.Intersect(b.canvas.Bounds())
	b.clip = canvas.Rect{X: area.X, Y: 2 * area.Y, W: area.W, H: 2 * area.H}
}

func (b *brush) ground(color stage.Color) {
	b.canvas.Fill(canvas.Rect{X: b.clip.X, Y: b.clip.Y / 2, W: b.clip.W, H: b.clip.H / 2}, color)
	if b.clip.H%2 == 1 {
		for x := range b.clip.W {
			b.canvas.SetPixel(b.clip.X+x, b.clip.Y+b.clip.H-1, color)
		}
	}
}

// size returns the pixels that an image covers.
func (b *brush) size(image *art.Image) grid.Point {
	if image.Glyphs {
		return grid.Point{X: image.W, Y: 2 * image.H}
	}
	return grid.Point{X: image.W * b.scale, Y: image.H * b.scale}
}

// draw paints an image from its top left pixel.
func (b *brush) draw(image *art.Image, corner grid.Point, tint stage.Color) {
	if image.Glyphs {
		b.glyphs(image, corner.X, (corner.Y+1)>>1, image.H, tint)
		return
	}
	size := b.size(image)
	seen := canvas.Rect{X: corner.X, Y: corner.Y, W: size.X, H: size.Y}.Intersect(b.clip)
	if seen.W == 0 || seen.H == 0 {
		return
	}
	if b.backdrop != nil {
		b.halo(image, corner)
	}
	tint = cmp.Or(tint, stage.White)
	skipped := seen.X - corner.X
	for y := seen.Y; y < seen.Y+seen.H; y++ {
		if b.scale == 1 && !b.overGlyphs {
			pixels := b.canvas.PixelRow(y)[seen.X:][:seen.W]
			for x, dot := range image.Row(y - corner.Y)[skipped:][:seen.W] {
				if dot.Fg != 0 {
					pixels[x] = dot.Fg.Color(tint)
				}
			}
			continue
		}
		dots := image.Row((y - corner.Y) / b.scale)
		for x, source, repeats := seen.X, skipped/b.scale, skipped%b.scale; x < seen.X+seen.W; x++ {
			if ink := dots[source].Fg; ink != 0 {
				b.canvas.SetPixel(x, y, ink.Color(tint))
			}
			if repeats++; repeats == b.scale {
				source, repeats = source+1, 0
			}
		}
	}
}

func (b *brush) halo(image *art.Image, corner grid.Point) {
	for _, p := range image.Halo {
		p = corner.Add(p.Mul(b.scale))
		spot := canvas.Rect{X: p.X, Y: p.Y, W: b.scale, H: b.scale}.Intersect(b.clip)
		for y := spot.Y; y < spot.Y+spot.H && spot.W > 0; y++ {
			copy(b.canvas.PixelRow(y)[spot.X:][:spot.W], b.backdrop.PixelRow(y)[spot.X:])
		}
	}
}

// glyphs paints the first rows of an image of characters, from a cell.
func (b *brush) glyphs(image *art.Image, left, top, rows int, tint stage.Color) {
	tint = cmp.Or(tint, stage.White)
	for y := range min(rows, image.H) {
		for x, dot := range image.Row(y) {
			if (dot.Rune != ' ' || dot.Bg != 0) && b.clip.Contains(left+x, 2*(top+y)) {
				b.canvas.SetGlyph(left+x, top+y, dot.Rune, dot.Fg.Color(tint), dot.Bg.Color(tint))
			}
		}
	}
}
