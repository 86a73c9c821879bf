package raster

import (
	"image"
	"image/color"
	"strings"

	"arcade/engine/stage"
)

// Pen writes with a stamp for each letter, so that a number which changes
// makes no new stamp, and a terminal is sent only the digits that differ.
type Pen struct {
	Color stage.Color
	Scale int
	Bold  bool
}

// CanLetter reports whether the font has every character of a text.
func CanLetter(text string) bool {
	return !strings.ContainsFunc(text, func(char rune) bool { return char > 'z' })
}

// Size returns the pixels that some letters take.
func (p Pen) Size(letters int) image.Point {
	switch {
	case letters == 0:
		return image.Point{}
	case p.Bold:
		return HeadingSize(letters, p.Scale)
	}
	return image.Pt(letters*letterPitch+1, LineHeight).Mul(p.Scale)
}

// Within returns the pen, made finer until some letters fit a room.
func (p Pen) Within(room image.Point, letters int) Pen {
	for p.Scale > 1 && !p.Size(letters).In(image.Rectangle{Max: room.Add(image.Pt(1, 1))}) {
		p.Scale--
	}
	p.Scale = max(p.Scale, 1)
	p.Bold = p.Bold && p.Scale > 1 // bold strokes would run together
	return p
}

// Write adds a line of ASCII letters from a corner, and returns where the next would start.
func (s *Scene) Write(pen Pen, corner image.Point, text []byte) image.Point {
	pitch := pen.Size(2).X - pen.Size(1).X
	for i, char := range text {
		if char != ' ' {
			s.Add(s.Painter.lettered(lettering{char: char, color: pen.Color, scale: pen.Scale, bold: pen.Bold}), corner.Add(image.Pt(i*pitch, 0)))
		}
	}
	return corner.Add(image.Pt(len(text)*pitch, 0))
}

// Plate returns a panel of dark glass with cut corners, whose top edge glows in a colour.
func (p *Painter) Plate(size image.Point, glow stage.Color, edge int) *Stamp {
	key := block{size: size, border: -edge, color: glow} // no Block has a negative border
	if p.blocks[key] != nil {
		return p.blocks[key]
	}
	const edgeGlow, topGlow, footGlow, bands = 80, 15, 5, 4 // percentages; few bands keep sixel cheap
	stamp := NewStamp(size)
	for y := range size.Y {
		shade := p.Palette.dimmed(stage.Blue.Light(), topGlow-(topGlow-footGlow)*(y*bands/size.Y)/(bands-1))
		if y < edge {
			shade = p.Palette.dimmed(glow, edgeGlow)
		}
		cut := max(2*edge-y, 2*edge-(size.Y-1-y), 0)
		Fill(stamp, image.Rect(cut, y, size.X-cut, y+1), shade)
	}
	p.blocks[key] = stamp
	return stamp
}

// dimmed returns a colour at a percentage of its brightness, over a night blue.
func (p *Palette) dimmed(bright stage.Color, percent int) stage.Color {
	const nearEnough = 27
	c := p.Colors[bright]
	mix := func(from uint8, night int) uint8 { return uint8((int(from)*percent + night*(100-percent)) / 100) }
	return stage.Color(p.number(color.NRGBA{R: mix(c.R, 6), G: mix(c.G, 8), B: mix(c.B, 26), A: opaque}, nearEnough, maxColors))
}
