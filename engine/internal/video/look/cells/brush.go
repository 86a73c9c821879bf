package cells

import (
	"cmp"

	"arcade/engine/grid"
	"arcade/engine/internal/video/art"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/stage"
)

// pixelsOf returns the pixels of a rectangle of cells.
func pixelsOf(area canvas.Rect) canvas.Rect {
	return canvas.Rect{X: area.X, Y: 2 * area.Y, W: area.W, H: 2 * area.H}
}

func setPixel(c *canvas.Canvas, x, y int, color stage.Color) {
	if c.Bounds().Contains(x, y>>1) {
		c.Row(y / 2)[x].SetHalf(y%2, color)
	}
}

// brush paints images on part of a canvas.
type brush struct {
	canvas   *canvas.Canvas
	clip     canvas.Rect // in pixels
	scale    int
	backdrop *canvas.Canvas // the picture without sprites, which a halo restores
	faint    bool           // it paints in grey
}

func newBrush(c *canvas.Canvas, area canvas.Rect, scale int) brush {
	return brush{canvas: c, clip: pixelsOf(area.Intersect(c.Bounds())), scale: scale}
}

// color returns what an ink paints.
func (b *brush) color(ink art.Ink, tint stage.Color) stage.Color {
	color := ink.Color(tint)
	if b.faint && color != 0 && color != stage.Black && color != color.Deep() {
		return stage.Gray
	}
	return color
}

// figure paints a picture centred on a position.
func (b *brush) figure(picture *art.Picture, as stage.Tile, view viewport, at grid.Pos) {
	image := picture.Image(as.Face, as.Frame)
	switch {
	case image == nil:
	case picture.Fine:
		b.fine(image, centre(view.quarters(), view.tile, at, b.size(image)), cmp.Or(as.Tint, stage.White))
	default:
		b.draw(image, view.corner(at, b.size(image)), as.Tint)
	}
}

func (b *brush) ground(color stage.Color) {
	b.canvas.Fill(canvas.Rect{X: b.clip.X, Y: b.clip.Y / 2, W: b.clip.W, H: b.clip.H / 2}, color)
	if b.clip.H%2 == 1 {
		for x := range b.clip.W {
			setPixel(b.canvas, b.clip.X+x, b.clip.Y+b.clip.H-1, color)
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
		dots, slots := image.Row((y-corner.Y)/b.scale), b.canvas.Row(y / 2)[seen.X:][:seen.W]
		source, repeats := skipped/b.scale, skipped%b.scale
		for x := range slots {
			if ink := dots[source].Fg; ink != 0 {
				slots[x].SetHalf(y&1, b.color(ink, tint))
			}
			repeats++
			if repeats == b.scale {
				source, repeats = source+1, 0
			}
		}
	}
}

func (b *brush) halo(image *art.Image, corner grid.Point) {
	for _, p := range image.Halo {
		p = corner.Add(p.Mul(b.scale))
		cleared := canvas.Rect{X: p.X, Y: p.Y, W: b.scale, H: b.scale}.Intersect(b.clip)
		for y := cleared.Y; y < cleared.Y+cleared.H; y++ {
			for x := cleared.X; x < cleared.X+cleared.W; x++ {
				b.canvas.Row(y / 2)[x].Halves[y%2] = b.backdrop.Row(y / 2)[x].Halves[y%2]
			}
		}
	}
}

// glyphs paints the first rows of an image of characters, from a cell.
func (b *brush) glyphs(image *art.Image, left, top, rows int, tint stage.Color) {
	tint = cmp.Or(tint, stage.White)
	for y := range min(rows, image.H) {
		for x, dot := range image.Row(y) {
			char := image.Runes[y*image.W+x]
			if (char != ' ' || dot.Bg != 0) && b.clip.Contains(left+x, 2*(top+y)) {
				b.canvas.SetGlyph(left+x, top+y, char, b.color(dot.Fg, tint), b.color(dot.Bg, tint))
			}
		}
	}
}
