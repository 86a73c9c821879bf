package cells

import (
	"cmp"
	"math/bits"

	"arcade/engine/grid"
	"arcade/engine/internal/video/art"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/stage"
)

// quarters are the colours of a cell's quarters, in reading order. Zero is transparent.
type quarters [4]stage.Color

// fine paints an image whose dots are quarters of a cell, from such a quarter.
func (b *brush) fine(image *art.Image, corner grid.Point, tint stage.Color) {
	covered := canvas.Rect{X: corner.X >> 1, Y: corner.Y >> 1, W: image.W*b.scale/2 + 1, H: image.H*b.scale/2 + 1}
	seen := covered.Intersect(canvas.Rect{X: b.clip.X, Y: b.clip.Y / 2, W: b.clip.W, H: (b.clip.H + 1) / 2})
	size := grid.Point{X: image.W, Y: image.H}.Mul(b.scale)
	for y := seen.Y; y < seen.Y+seen.H; y++ {
		for x := seen.X; x < seen.X+seen.W; x++ {
			var cell quarters
			for i := range cell {
				if dot := (grid.Point{X: 2*x + i%2, Y: 2*y + i/2}).Sub(corner); dot.In(size) {
					cell[i] = b.color(image.Row(dot.Y / b.scale)[dot.X/b.scale].Fg, tint)
				}
			}
			cell.paint(&b.canvas.Row(y)[x])
		}
	}
}

// having returns the quarters of one colour, with a bit for each.
func (q quarters) having(color stage.Color) (set uint) {
	for i, own := range q {
		if own == color {
			set |= 1 << i
		}
	}
	return set
}

// commonest returns the colour that most quarters have, other than one and than none.
func (q quarters) commonest(except stage.Color) (color stage.Color) {
	most := 0
	for _, own := range q {
		if count := bits.OnesCount(q.having(own)); own != 0 && own != except && count > most {
			color, most = own, count
		}
	}
	return color
}

// paint shows the quarters in two colours. Where any is transparent, one of the
// two is what the slot already has, so that a figure has no box round it.
func (q quarters) paint(slot *canvas.Slot) {
	const upper, all = 0b0011, 0b1111
	ink, open := q.commonest(0), q.having(0)
	switch {
	case open == all:
	case open != 0:
		behind := slot.Halves[1]
		if open&upper != 0 {
			behind = slot.Halves[0]
		}
		slot.SetBlock(canvas.Quadrants[all&^open], canvas.Tone(ink), behind)
	default:
		paper := cmp.Or(q.commonest(ink), ink)
		if ink == stage.Black || ink == ink.Deep() {
			ink, paper = paper, ink // a terminal without colour shows only the ink
		}
		slot.SetBlock(canvas.Quadrants[all&^q.having(paper)], canvas.Tone(ink), canvas.Tone(paper))
	}
}
