package raster

import (
	"image"
	"image/color"
)

func (p *Painter) resize(stamp *Stamp, size image.Point) *Stamp {
	if size.X < stamp.Rect.Dx() {
		return p.Palette.shrink(stamp, size)
	}
	return enlarge(stamp, size)
}

// enlarge gives each new pixel the colour under its middle, which blurs
// nothing and keeps a symmetrical figure so.
func enlarge(small *Stamp, size image.Point) *Stamp {
	big, from := NewStamp(size), small.Rect.Size()
	for y := range size.Y {
		source, pixels := row(small, small.Rect, (2*y+1)*from.Y/(2*size.Y)), row(big, big.Rect, y)
		for x := range pixels {
			pixels[x] = source[(2*x+1)*from.X/(2*size.X)]
		}
	}
	return big
}

// shrink gives each new pixel the mean of those under it, since to pick one
// would lose thin lines. Edges against the background stay hard.
func (p *Palette) shrink(big *Stamp, size image.Point) *Stamp {
	// Mixtures must leave the palette room for shadows.
	const nearEnough, room = 300, maxColors - 56
	small, from := enlarge(big, size), big.Rect.Size()
	for i := range small.Pix {
		// In units that measure both an old pixel and a new one exactly.
		under := image.Rect(0, 0, from.X, from.Y).Add(image.Pt(i%size.X*from.X, i/size.X*from.Y))
		var r, g, b, covered int
		for y := under.Min.Y / size.Y; y*size.Y < under.Max.Y; y++ {
			for x := under.Min.X / size.X; x*size.X < under.Max.X; x++ {
				shared := under.Intersect(image.Rect(x*size.X, y*size.Y, (x+1)*size.X, (y+1)*size.Y))
				if c, weight := p.Colors[big.ColorIndexAt(x, y)], shared.Dx()*shared.Dy(); c.A == opaque {
					r, g, b, covered = r+int(c.R)*weight, g+int(c.G)*weight, b+int(c.B)*weight, covered+weight
				}
			}
		}
		if 2*covered >= from.X*from.Y {
			small.Pix[i] = p.number(color.NRGBA{R: uint8(r / covered), G: uint8(g / covered), B: uint8(b / covered), A: opaque}, nearEnough, room)
		}
	}
	return small
}
