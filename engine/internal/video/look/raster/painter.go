// Package raster turns a game's playfield into true pixels, at any scale.
//
// A [Painter] enlarges the pictures of a bitmap sheet into stamps, once each.
// A [Field] arranges stamps into a [Scene], which is a list and not yet a
// picture: a terminal that can keep images is sent the stamps and told where
// they go, and for all else [Scene.Paint] makes the pixels.
package raster

import (
	"cmp"
	"image"

	"arcade/engine/internal/video/art"
	"arcade/engine/stage"
)

// Stamp is a picture at its final size. It never changes once it is made, so
// two stamps are the same if their addresses are.
type Stamp = image.Paletted

// Painter makes the stamps of one sheet, in one palette, at one scale.
type Painter struct {
	Sheet   *art.Sheet
	Palette *Palette
	Tile    int // the side of a tile, in pixels of the screen

	sprites map[tintedImage]*Stamp
	cells   map[string]*Stamp // by their pixels before enlarging
	texts   map[lettering]*Stamp
	blocks  map[block]*Stamp
}

type tintedImage struct {
	image *art.Image
	tint  stage.Color
	size  image.Point // of its stamp
}

// NewPainter returns a painter whose tiles have the given side in pixels.
func NewPainter(sheet *art.Sheet, paletteName string, tile int) *Painter {
	return &Painter{
		Sheet: sheet, Palette: newPalette(sheet.Colors(paletteName)), Tile: tile,
		sprites: map[tintedImage]*Stamp{}, cells: map[string]*Stamp{}, texts: map[lettering]*Stamp{}, blocks: map[block]*Stamp{},
	}
}

// Picture returns the stamp of a picture, or nil if it has no pixels.
func (p *Painter) Picture(tile stage.Tile) *Stamp {
	picture := p.Sheet.Picture(tile.Picture)
	if picture == nil {
		return nil
	}
	return p.Stamp(picture.Image(tile.Face, tile.Frame), tile.Tint)
}

// Stamp returns an image of the sheet enlarged, or nil if it has no pixels.
func (p *Painter) Stamp(source *art.Image, tint stage.Color) *Stamp {
	return p.Enlarged(source, tint, 1)
}

// Enlarged is Stamp at a multiple of the painter's scale.
func (p *Painter) Enlarged(source *art.Image, tint stage.Color, times int) *Stamp {
	if source == nil || source.Glyphs {
		return nil
	}
	return p.sized(source, tint, image.Pt(p.scaled(source.W), p.scaled(source.H)).Mul(times))
}

// Icon returns a picture that fits a square, or nil if it has no pixels. It is
// enlarged by a whole number if that fills most of the square.
func (p *Painter) Icon(tile stage.Tile, side int) *Stamp {
	source := p.Sheet.Image(tile)
	if source == nil || source.Glyphs || side <= 0 {
		return nil
	}
	longest := max(source.W, source.H)
	if whole := side - side%longest; 4*whole >= 3*side {
		side = whole
	}
	return p.sized(source, tile.Tint, image.Pt(max(source.W*side/longest, 1), max(source.H*side/longest, 1)))
}

func (p *Painter) sized(source *art.Image, tint stage.Color, size image.Point) *Stamp {
	key := tintedImage{source, tint, size}
	if p.sprites[key] == nil {
		small := NewStamp(image.Pt(source.W, source.H))
		p.ink(small, source, image.Point{}, tint)
		p.sprites[key] = p.resize(small, size)
	}
	return p.sprites[key]
}

// Block returns a rectangle of one colour, with a border of another.
func (p *Painter) Block(size image.Point, color stage.Color, border int, borderColor stage.Color) *Stamp {
	key := block{size, border, color, borderColor}
	if p.blocks[key] == nil {
		stamp := NewStamp(size)
		Fill(stamp, stamp.Rect, borderColor)
		Fill(stamp, stamp.Rect.Inset(border), color)
		p.blocks[key] = stamp
	}
	return p.blocks[key]
}

type block struct {
	size               image.Point
	border             int
	color, borderColor stage.Color
}

// scaled converts a length from pixels of the art to pixels of the screen.
func (p *Painter) scaled(length int) int {
	side := p.Sheet.Tile.X
	return max((length*p.Tile+side/2)/side, 1)
}

// ink paints an image of the sheet at its own size, from a corner.
func (p *Painter) ink(on *Stamp, source *art.Image, corner image.Point, tint stage.Color) {
	if source == nil || source.Glyphs {
		return
	}
	tint = cmp.Or(tint, stage.White)
	seen := image.Rect(0, 0, source.W, source.H).Add(corner).Intersect(on.Rect)
	for y := seen.Min.Y; y < seen.Max.Y; y++ {
		pixels := row(on, seen, y)
		for x, dot := range source.Row(y - corner.Y)[seen.Min.X-corner.X:][:len(pixels)] {
			if dot.Fg != Clear {
				pixels[x] = p.Palette.over(uint8(dot.Fg.Color(tint)), pixels[x])
			}
		}
	}
}

// NewStamp returns a transparent stamp.
func NewStamp(size image.Point) *Stamp { return image.NewPaletted(image.Rectangle{Max: size}, nil) }

// row returns the pixels of a picture in row y of an area.
func row(m *image.Paletted, area image.Rectangle, y int) []uint8 {
	return m.Pix[m.PixOffset(area.Min.X, y):][:area.Dx()]
}

// Fill paints an area of a picture in one colour.
func Fill(on *image.Paletted, area image.Rectangle, color stage.Color) {
	area = area.Intersect(on.Rect)
	if area.Empty() {
		return
	}
	first := row(on, area, area.Min.Y)
	for x := range first {
		first[x] = uint8(color)
	}
	for y := area.Min.Y + 1; y < area.Max.Y; y++ {
		copy(row(on, area, y), first)
	}
}

// Draw paints a stamp from a corner, as far as it lies within clip.
func (p *Palette) Draw(on *image.Paletted, clip image.Rectangle, stamp *Stamp, corner image.Point) {
	seen := stamp.Rect.Add(corner).Intersect(clip).Intersect(on.Rect)
	for y := seen.Min.Y; y < seen.Max.Y; y++ {
		pixels := row(on, seen, y)
		for x, c := range row(stamp, seen.Sub(corner), y-corner.Y) {
			if c != Clear {
				pixels[x] = p.over(c, pixels[x])
			}
		}
	}
}
