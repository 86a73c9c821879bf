package canvas

import "arcade/engine/stage"

// Tone is a stage colour, or any other colour with five bits each for red,
// green and blue. The zero Tone means "none given".
type Tone uint16

const mixed Tone = 1 << 15 // marks a tone that is not a stage colour

// Mix returns the tone nearest to a colour whose parts run from 0 to 255.
func Mix(r, g, b int) Tone {
	bits := func(part int) Tone { return Tone((part*31 + 127) / 255) }
	return mixed | bits(r)<<10 | bits(g)<<5 | bits(b)
}

// parts is the reverse of Mix.
func (t Tone) parts() (r, g, b int) {
	part := func(bits Tone) int { return int(bits&31) * 255 / 31 }
	return part(t >> 10), part(t >> 5), part(t)
}

// Named returns the stage colour that a tone is, or black if it is a mixed one.
func (t Tone) Named() stage.Color {
	if t&mixed != 0 {
		return stage.Black
	}
	return stage.Color(t)
}

// RGB marks a colour of a [Cell] that is 0xrrggbb, and not a palette number.
const RGB = 1 << 24

// number returns what a terminal is told for a tone.
func (p *Palette) number(t Tone) int {
	if t&mixed == 0 {
		return int(p.numbers[uint8(t)])
	}
	r, g, b := t.parts()
	return RGB | r<<16 | g<<8 | b
}

// NearestOf256 returns a palette number for a colour of a [Cell], from the colour
// cube or the ramp of greys. It leaves one that is not RGB as it is.
func NearestOf256(rgb int) int {
	if rgb < RGB {
		return rgb
	}
	r, g, b := rgb>>16&0xff, rgb>>8&0xff, rgb&0xff
	levels := [...]int{0, 95, 135, 175, 215, 255}
	step := func(part int) int {
		if part < levels[1]/2 {
			return 0
		}
		return max((part-35)/40, 1)
	}
	distance := func(x, y, z int) int { return (r-x)*(r-x) + (g-y)*(g-y) + (b-z)*(b-z) }
	grayStep := min(max(((r+g+b)/3-3)/10, 0), 23)
	gray := 8 + 10*grayStep
	if distance(gray, gray, gray) < distance(levels[step(r)], levels[step(g)], levels[step(b)]) {
		return 232 + grayStep
	}
	return 16 + 36*step(r) + 6*step(g) + step(b)
}
