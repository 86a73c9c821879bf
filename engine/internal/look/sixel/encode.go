package sixel

import (
	"cmp"
	"image"
	"image/color"
	"slices"
	"strconv"
)

// A sixel is a column of six pixels, written as one character with a bit for
// each. A band of six rows is painted once for each of its colours.
const (
	bandHeight = 6
	noBits     = '?' // the character of a sixel that paints nothing

	// The 1 leaves alone the pixels that an image does not paint.
	imageStart, imageEnd = "\x1bP0;1q", "\x1b\\"
)

// encoder writes sixel images, and keeps its buffers between them.
type encoder struct {
	registers [256]int // each colour's number in this image, plus one; zero if it has none yet
	defined   int

	spans  []span
	bits   [256][]uint8 // for each colour and span, the pixels that have the colour
	passes []pass
	passOf [256]int // each colour's place in passes, plus one
}

// span is a run of columns of a band that are all alike.
type span struct {
	x, width int
	unsent   uint8 // the pixels that some colour is still to paint
}

// pass is one colour of a band.
type pass struct {
	color       uint8
	first, last int // of the spans that it must paint
	count       int
}

// encode appends an area of a picture. If old is given, it is what the
// terminal shows there, and pixels that are the same in both may be left out.
func (e *encoder) encode(out []byte, picture, old *image.Paletted, area image.Rectangle, colors []color.NRGBA) []byte {
	clear(e.registers[:])
	e.defined = 0
	out = appendNumber(append(out, imageStart...), `"1;1;`, area.Dx())
	out = appendNumber(out, ";", area.Dy())
	for top := area.Min.Y; top < area.Max.Y; top += bandHeight {
		if top > area.Min.Y {
			out = append(out, '-')
		}
		e.scan(picture, old, image.Rect(area.Min.X, top, area.Max.X, min(top+bandHeight, area.Max.Y)))
		// The most scattered colour goes first, since the others can paint over it.
		slices.SortStableFunc(e.passes, func(a, b pass) int { return cmp.Compare(b.count, a.count) })
		for i, p := range e.passes {
			if i > 0 {
				out = append(out, '$')
			}
			out = e.appendPass(e.appendColor(out, p.color, colors[p.color]), p)
		}
	}
	return append(out, imageEnd...)
}

// scan divides a band into spans, and finds the colours that it needs.
func (e *encoder) scan(picture, old *image.Paletted, band image.Rectangle) {
	rows, oldRows := rowsOf(picture, band), rowsOf(cmp.Or(old, picture), band)
	all := uint8(1<<band.Dy() - 1)
	e.spans, e.passes = e.spans[:0], e.passes[:0]
	clear(e.passOf[:])
	for c := range e.bits {
		e.bits[c] = e.bits[c][:0]
	}
	for x, end := 0, 0; x < band.Dx(); x = end {
		end = rows.runEnd(x, band.Dx())
		unsent := all
		if old != nil {
			end = oldRows.runEnd(x, end)
			unsent &= rows.differences(&oldRows, x)
		}
		for y := range band.Dy() {
			e.note(rows[y][x], 1<<y, unsent, band.Dx())
		}
		e.spans = append(e.spans, span{x, end - x, unsent})
	}
}

// note records one pixel of the span that is about to be added.
func (e *encoder) note(color, bit, unsent uint8, width int) {
	at := len(e.spans)
	if len(e.bits[color]) == 0 {
		e.bits[color] = append(e.bits[color], make([]uint8, width)...)
	}
	e.bits[color][at] |= bit
	if bit&unsent == 0 {
		return
	}
	if e.passOf[color] == 0 {
		e.passes = append(e.passes, pass{color: color, first: at, last: -1})
		e.passOf[color] = len(e.passes)
	}
	if p := &e.passes[e.passOf[color]-1]; p.last != at {
		p.last, p.count = at, p.count+1
	}
}

// appendPass paints one colour of a band. It is free to paint pixels that a
// later colour will cover, and does so wherever that makes a run longer.
func (e *encoder) appendPass(out []byte, p pass) []byte {
	const anyPixels = 1<<bandHeight - 1
	bits := e.bits[p.color]
	length, must, may := e.spans[p.first].x, uint8(0), uint8(0)
	if length == 0 {
		may = anyPixels
	}
	for i := p.first; i <= p.last; i++ {
		s := &e.spans[i]
		needs, allows := bits[i]&s.unsent, bits[i]|s.unsent
		s.unsent &^= needs
		if (must|needs)&^(may&allows) != 0 {
			out = appendRun(out, must, length)
			length, must, may = 0, 0, anyPixels
		}
		length, must, may = length+s.width, must|needs, may&allows
	}
	return appendRun(out, must, length)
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

// appendColor selects a colour, and defines it first if it is new to the image.
func (e *encoder) appendColor(out []byte, index uint8, c color.NRGBA) []byte {
	if e.registers[index] == 0 {
		e.defined++
		e.registers[index] = e.defined
		out = append(appendNumber(out, "#", e.defined-1), ";2"...)
		for _, level := range [...]uint8{c.R, c.G, c.B} {
			out = appendNumber(out, ";", (int(level)*100+127)/255) // in percent
		}
	}
	return appendNumber(out, "#", e.registers[index]-1)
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
