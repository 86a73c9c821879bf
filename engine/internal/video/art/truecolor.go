package art

import (
	"image/color"
	"slices"

	"arcade/engine/stage"
)

const opaque = 0xff

// ramps lists a hue's colours in the order plain, light, dark, deep. Light
// shades lean to yellow and dark ones to blue, as they do in sunlight.
type ramps map[stage.Color][4]uint32

// truePalette is one of the player's palettes, in true colour.
type truePalette struct {
	name  string
	hues  ramps                         // those that differ from the first palette's
	adapt func(color.NRGBA) color.NRGBA // for a colour that a sheet gives in numbers
}

var standardHues = ramps{
	stage.Black:  {0x000000, 0x1c1c28, 0x000000, 0x000000},
	stage.Gray:   {0x8a8e9c, 0xbcc0cc, 0x565a6a, 0x2e303c},
	stage.White:  {0xf4f4f8, 0xffffff, 0xb8c0d8, 0x444a60},
	stage.Red:    {0xf02c2c, 0xff8c78, 0xac1428, 0x540c1c},
	stage.Orange: {0xff8c1c, 0xffc070, 0xcc5410, 0x68280c},
	stage.Yellow: {0xffe020, 0xfff8a8, 0xdca010, 0x64480c},
	stage.Green:  {0x38cc40, 0xa0f480, 0x188838, 0x0c4424},
	stage.Cyan:   {0x28e0f0, 0xb0fcfc, 0x149cbc, 0x0c4860},
	stage.Blue:   {0x2c78ff, 0x88c0ff, 0x1c3cc8, 0x101860},
	stage.Purple: {0xa858f8, 0xd8a8ff, 0x7028b8, 0x34145c},
	stage.Pink:   {0xff88d8, 0xffd0f0, 0xd04098, 0x68184c},
	stage.Brown:  {0xac6428, 0xd8985c, 0x74401c, 0x402010},
	stage.Sand:   {0xf4d490, 0xfff4d0, 0xbc945c, 0x746040},
}

var palettes = [...]truePalette{
	{adapt: func(c color.NRGBA) color.NRGBA { return c }},
	{name: "colorblind", adapt: partRedFromGreen, hues: ramps{
		stage.Red:    {0xf05800, 0xff9868, 0xa83c00, 0x501c00},
		stage.Orange: {0xffb000, 0xffd888, 0xd08400, 0x684000},
		stage.Green:  {0x58f0d0, 0xb8ffe8, 0x109088, 0x084448},
		stage.Cyan:   {0xa8d4ff, 0xe0f4ff, 0x6088b8, 0x20446c},
		stage.Blue:   {0x1860ff, 0x68a8ff, 0x1028b8, 0x0c1460},
		stage.Pink:   {0xd888b0, 0xffc0dc, 0xa45888, 0x582044},
	}},
	{name: "contrast", adapt: stretchContrast, hues: ramps{
		stage.Black:  {0x000000, 0x000000, 0x000000, 0x000000},
		stage.Gray:   {0xc6c6c6, 0xeeeeee, 0x8a8a8a, 0x121212},
		stage.White:  {0xffffff, 0xffffff, 0xdcdce4, 0x1c1c1c},
		stage.Red:    {0xff2020, 0xffafaf, 0xd70000, 0x200404},
		stage.Orange: {0xffaf00, 0xffd7af, 0xff8700, 0x241404},
		stage.Yellow: {0xffff00, 0xffffd7, 0xf0c800, 0x201c04},
		stage.Green:  {0x00ff00, 0xafffaf, 0x00af00, 0x041808},
		stage.Cyan:   {0x00ffff, 0xd7ffff, 0x00c8d7, 0x04181c},
		stage.Blue:   {0x00afff, 0xafd7ff, 0x005fff, 0x040824},
		stage.Purple: {0xd75fff, 0xffafff, 0xaf00ff, 0x140420},
		stage.Pink:   {0xff87ff, 0xffd7ff, 0xff00af, 0x200418},
		stage.Brown:  {0xd78700, 0xffaf87, 0xaf5f00, 0x1c1004},
		stage.Sand:   {0xffd7af, 0xffffd7, 0xd7af87, 0x28241c},
	}},
}

// paletteIndex returns the place of a palette, or of the standard one if none has the name.
func paletteIndex(name string) int {
	return max(slices.IndexFunc(palettes[:], func(p truePalette) bool { return p.name == name }), 0)
}

func (p truePalette) named(c stage.Color) color.NRGBA {
	hue := c.Light() - 1
	ramp, changed := p.hues[hue]
	if !changed {
		ramp = standardHues[hue]
	}
	rgb := ramp[c-hue]
	return color.NRGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: opaque}
}

// Colors returns the true colours of the sheet in the named palette. They are
// numbered as [Ink.Color] gives them, and the first is transparent.
func (s *Sheet) Colors(paletteName string) []color.NRGBA {
	i := paletteIndex(paletteName)
	colors := make([]color.NRGBA, firstLiteral, tintInk)
	for c := stage.Black; Ink(c) < firstLiteral; c++ {
		colors[c] = palettes[i].named(c)
	}
	for _, own := range s.literals {
		colors = append(colors, own[i])
	}
	return colors
}

// partRedFromGreen turns greens to teal and reds to vermilion, so that the two
// differ in blueness, which nearly everyone sees.
func partRedFromGreen(c color.NRGBA) color.NRGBA {
	r, g, b := int(c.R), int(c.G), int(c.B)
	if g > r && g > b {
		c.B = uint8(b + min(2*(g-r), g-b)*7/8)
	} else if excess := r - 2*max(g, b); excess > 0 {
		c.G, c.B = uint8(g+excess/4), uint8(b/2)
	}
	return c
}

// stretchContrast sinks dim colours towards black and raises bright ones.
func stretchContrast(c color.NRGBA) color.NRGBA {
	const black, white = 64, 208 // the brightness at which each is reached
	brightness := int(max(c.R, c.G, c.B, 1))
	stretched := min(max((brightness-black)*opaque/(white-black), brightness/4), opaque)
	scale := func(v uint8) uint8 { return uint8(int(v) * stretched / brightness) }
	return color.NRGBA{R: scale(c.R), G: scale(c.G), B: scale(c.B), A: c.A}
}
