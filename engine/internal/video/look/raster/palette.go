package raster

import "image/color"

// Clear is the number of the transparent colour.
const Clear = 0

const (
	maxColors = 256
	opaque    = 0xff
)

// Palette numbers the colours of a picture. It starts with a sheet's colours,
// and grows by those that shadows make of them.
type Palette struct {
	Colors []color.NRGBA

	// blends[over][under] is what a translucent colour makes of another, or
	// Clear if that is not yet known. It is nil for an opaque colour.
	blends  [maxColors]*[maxColors]uint8
	numbers map[color.NRGBA]uint8 // as already found
}

func newPalette(colors []color.NRGBA) *Palette {
	p := &Palette{Colors: colors, numbers: map[color.NRGBA]uint8{}}
	for i, c := range colors {
		if c.A != opaque {
			p.blends[i] = new([maxColors]uint8)
		}
	}
	return p
}

// Standard returns the colours in the form that package image wants.
func (p *Palette) Standard() color.Palette {
	colors := make(color.Palette, len(p.Colors))
	for i, c := range p.Colors {
		colors[i] = c
	}
	return colors
}

// over returns the colour that results from painting one colour on another.
func (p *Palette) over(top, under uint8) uint8 {
	const unnoticed = 27 // three steps in each of red, green and blue
	known := p.blends[top]
	if known == nil || under == Clear {
		return top
	}
	if known[under] == Clear {
		a, b := p.Colors[top], p.Colors[under]
		mix := func(x, y uint8) uint8 { return uint8((int(x)*int(a.A) + int(y)*(opaque-int(a.A))) / opaque) }
		known[under] = p.number(color.NRGBA{R: mix(a.R, b.R), G: mix(a.G, b.G), B: mix(a.B, b.B), A: opaque}, unnoticed, maxColors)
	}
	return known[under]
}

// number returns an opaque colour that is within a squared distance of c, and
// adds c if there is none. A palette with as many as it has room for gives its nearest.
func (p *Palette) number(c color.NRGBA, within, room int) uint8 {
	if known, found := p.numbers[c]; found {
		return known
	}
	nearest, least := 0, 1<<30
	for i, other := range p.Colors {
		r, g, b := int(c.R)-int(other.R), int(c.G)-int(other.G), int(c.B)-int(other.B)
		if distance := r*r + g*g + b*b; other.A == opaque && distance < least {
			nearest, least = i, distance
		}
	}
	if least > within && len(p.Colors) < room {
		nearest, p.Colors = len(p.Colors), append(p.Colors, c)
	}
	p.numbers[c] = uint8(nearest)
	return uint8(nearest)
}
