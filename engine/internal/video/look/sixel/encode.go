package sixel

import (
	"cmp"
	"image"
	"image/color"
	"strconv"
)

// A sixel is a column of six pixels, written as one character with a bit for
// each. A band of six rows is painted one colour at a time.
const (
	bandHeight          = 6
	noBits              = '?' // the character of a sixel that paints nothing
	nextBand, bandAgain = '-', '$'

	// The 1 leaves alone the pixels that an image does not paint.
	imageStart, imageEnd = "\x1bP0;1q", "\x1b\\"
)

// strokeGap is how many columns a colour will cross to carry on.
const strokeGap = 12

// encoder writes sixel images, and keeps its buffers between them. That of
// x/ansi takes two frames' time for a small playfield, and can't leave pixels out.
type encoder struct {
	out    []byte
	colors []color.NRGBA

	registers [256]int // each colour's number in this image, plus one; zero if it has none yet
	defined   int
	selected  int // the register in use, plus one

	spans   []span
	scatter [256]int // for each colour, how many spans of the band it is in
	x       int      // where the next sixel goes
}

// span is a run of columns of a band that are all alike.
type span struct {
	pixels   [bandHeight]uint8
	unsent   uint8 // a bit for each pixel that is still to be painted
	x, width int
}

// bitsOf returns the pixels of a span that have a colour.
func (s *span) bitsOf(color uint8) (bits uint8) {
	for y, pixel := range s.pixels {
		if pixel == color {
			bits |= 1 << y
		}
	}
	return bits
}

// encode appends an area of a picture. If old is given, it is what the
// terminal shows there, and pixels that are the same in both may be left out.
func (e *encoder) encode(out []byte, picture, old *image.Paletted, area image.Rectangle, colors []color.NRGBA) []byte {
	*e = encoder{colors: colors, spans: e.spans}
	out = appendNumber(append(out, imageStart...), `"1;1;`, area.Dx())
	e.out = appendNumber(out, ";", area.Dy())
	for top := area.Min.Y; top < area.Max.Y; top += bandHeight {
		if top > area.Min.Y {
			e.out = append(e.out, nextBand)
		}
		e.scan(picture, old, image.Rect(area.Min.X, top, area.Max.X, min(top+bandHeight, area.Max.Y)))
		e.paintBand()
	}
	return append(e.out, imageEnd...)
}

// scan divides a band into spans.
func (e *encoder) scan(picture, old *image.Paletted, band image.Rectangle) {
	rows, oldRows := rowsOf(picture, band), rowsOf(cmp.Or(old, picture), band)
	e.spans = e.spans[:0]
	clear(e.scatter[:])
	for x, end := 0, 0; x < band.Dx(); x = end {
		end = rows.runEnd(x, band.Dx())
		s := span{unsent: 1<<band.Dy() - 1}
		if old != nil {
			end = oldRows.runEnd(x, end)
			s.unsent &= rows.differences(&oldRows, x)
		}
		s.x, s.width = x, end-x
		for y := range s.pixels {
			s.pixels[y] = rows[y][x]
			if s.unsent>>y&1 != 0 && (y == 0 || s.pixels[y] != s.pixels[y-1]) {
				e.scatter[s.pixels[y]]++
			}
		}
		e.spans = append(e.spans, s)
	}
}

// paintBand sweeps from left to right until nothing is unsent. To change colour
// on the way costs less than to skip a gap and sweep again for the other colour.
func (e *encoder) paintBand() {
	e.x = 0
	for painted := true; painted; {
		painted = false
		for i := 0; i < len(e.spans); i++ {
			if e.spans[i].unsent == 0 {
				continue
			}
			if !painted && e.x > 0 {
				e.out, e.x = append(e.out, bandAgain), 0
			}
			color := e.mostScattered(&e.spans[i])
			last := e.strokeEnd(i, color)
			e.stroke(e.spans[i:last+1], color)
			i, painted = last, true
		}
	}
}

// mostScattered chooses among the unsent pixels of a span. That colour gains
// most by going first, since the others can paint over it.
func (e *encoder) mostScattered(s *span) (color uint8) {
	most := -1
	for y, pixel := range s.pixels {
		if s.unsent>>y&1 != 0 && e.scatter[pixel] > most {
			color, most = pixel, e.scatter[pixel]
		}
	}
	return color
}

// strokeEnd returns the last span that a colour should go on to: across short
// gaps, and any in which it can carry on painting the same sixel.
func (e *encoder) strokeEnd(first int, color uint8) (last int) {
	var painting uint8
	gap, free := 0, true
	for i := first; i < len(e.spans) && (free || gap <= strokeGap); i++ {
		s := &e.spans[i]
		bits := s.bitsOf(color)
		if needs := bits & s.unsent; needs != 0 {
			last, painting, gap, free = i, needs, 0, true
			continue
		}
		gap += s.width
		free = free && painting&^(bits|s.unsent) == 0
	}
	return last
}

// stroke paints one colour of some spans. It is free to paint pixels that a
// later colour will cover, and does so wherever that makes a run longer.
func (e *encoder) stroke(spans []span, color uint8) {
	const anyPixels = 1<<bandHeight - 1
	e.selectColor(color)
	e.out = appendRun(e.out, 0, spans[0].x-e.x)
	length, must, may := 0, uint8(0), uint8(anyPixels)
	for i := range spans {
		s := &spans[i]
		bits := s.bitsOf(color)
		needs, allows := bits&s.unsent, bits|s.unsent
		s.unsent &^= needs
		if (must|needs)&^(may&allows) != 0 {
			e.out = appendRun(e.out, must, length)
			length, must, may = 0, 0, anyPixels
		}
		length, must, may = length+s.width, must|needs, may&allows
		e.x = s.x + s.width
	}
	e.out = appendRun(e.out, must, length)
}

func appendRun(out []byte, bits uint8, length int) []byte {
	const worthCounting = 4 // "!4~" is shorter than "~~~~"
	if length >= worthCounting {
		return append(appendNumber(out, "!", length), noBits+bits)
	}
	for range length {
		out = append(out, noBits+bits)
	}
	return out
}

// selectColor defines a colour first if it is new to the image.
func (e *encoder) selectColor(index uint8) {
	if e.registers[index] == 0 {
		e.defined++
		e.registers[index] = e.defined
		e.out = append(appendNumber(e.out, "#", e.registers[index]-1), ";2"...)
		c := e.colors[index]
		for _, level := range [...]uint8{c.R, c.G, c.B} {
			e.out = appendNumber(e.out, ";", (int(level)*100+127)/255) // in percent
		}
	}
	if e.selected != e.registers[index] {
		e.selected = e.registers[index]
		e.out = appendNumber(e.out, "#", e.selected-1)
	}
}

func appendNumber(out []byte, prefix string, n int) []byte {
	return strconv.AppendInt(append(out, prefix...), int64(n), 10)
}

// bandRows are the rows of a band. A short band repeats its last.
type bandRows [bandHeight][]uint8

func rowsOf(picture *image.Paletted, band image.Rectangle) (rows bandRows) {
	for y := range rows {
		rows[y] = picture.Pix[picture.PixOffset(band.Min.X, min(band.Min.Y+y, band.Max.Y-1)):][:band.Dx()]
	}
	return rows
}

// runEnd returns the first column after x that is unlike it, or the limit.
func (r *bandRows) runEnd(x, limit int) int {
	a, b, c, d, e, f := r[0][:limit], r[1][:limit], r[2][:limit], r[3][:limit], r[4][:limit], r[5][:limit]
	end := x + 1
	for end < limit && (a[end]^a[x])|(b[end]^b[x])|(c[end]^c[x])|(d[end]^d[x])|(e[end]^e[x])|(f[end]^f[x]) == 0 {
		end++
	}
	return end
}

// differences returns the pixels of a column in which two bands differ.
func (r *bandRows) differences(other *bandRows, x int) (bits uint8) {
	for y := range r {
		if r[y][x] != other[y][x] {
			bits |= 1 << y
		}
	}
	return bits
}
