package mosaic

import (
	"image/color"
	"math"
	"math/bits"

	"arcade/engine/internal/video/canvas"
)

// sum is the total of some colours. Red, green and blue share one word, so that
// adding a colour is one addition.
type sum uint64

const partBits = 20

func sumOf(c color.NRGBA) sum { return sum(c.R)<<(2*partBits) | sum(c.G)<<partBits | sum(c.B) }

// picture is what a cell should show. It has a colour for each point of a mask.
type picture [canvas.MaskSide * canvas.MaskSide]sum

// mean returns the mean colour of some points.
func (p *picture) mean(points canvas.Mask) (r, g, b int) {
	var total sum
	for left := uint64(points); left != 0; left &= left - 1 {
		total += p[bits.TrailingZeros64(left)]
	}
	const part = 1<<partBits - 1
	count := points.Count()
	return int(total>>(2*partBits)) / count, int(total>>partBits&part) / count, int(total&part) / count
}

// typical returns the colour of the point that is nearest to the mean of some
// points. The mean itself would be a muddy colour that the artist never used.
func (p *picture) typical(points canvas.Mask) (tone canvas.Tone) {
	r, g, b := p.mean(points)
	// A tie goes to the colour of the rest, or a line's end would leave a hair in the next cell.
	const ownShare = 15
	allR, allG, allB := p.mean(canvas.Whole)
	lean := func(own, all int) int { return (ownShare*own + all) / (ownShare + 1) }
	r, g, b = lean(r, allR), lean(g, allG), lean(b, allB)
	least := math.MaxInt
	for left := points; left != 0; left &= left - 1 {
		x, y, z := p.mean(left & -left)
		if d := difference(r-x, g-y, b-z); d < least {
			least, tone = d, canvas.Mix(x, y, z)
		}
	}
	return tone
}

// difference weighs green most, since the eye is keenest for it.
func difference(r, g, b int) int { return 3*r*r + 4*g*g + 2*b*b }

// leastGain keeps a cell flat unless two colours would show something that the
// eye would miss. It is the gain of two halves that differ by 8 in every part.
const leastGain = 32 * 32 * 9 * 8 * 8

// fit returns the block and the two colours that are most like the picture.
//
// The best colour for each side of a block is its mean. The best block is then
// the one whose sides differ most, weighed by their sizes (Otsu's criterion).
func (p *picture) fit() (slot canvas.Slot) {
	flat := p.typical(canvas.Whole)
	slot.Halves = [2]canvas.Tone{flat, flat}
	best := leastGain
	// The first eight quadrants are the last eight with their colours exchanged.
	for _, block := range canvas.Blocks[len(canvas.Quadrants)/2:] {
		if block.Inked == canvas.Whole {
			continue
		}
		r, g, b := p.mean(block.Inked)
		x, y, z := p.mean(^block.Inked)
		gain := block.Inked.Count() * (^block.Inked).Count() * difference(r-x, g-y, b-z)
		if gain > best {
			best = gain
			slot.SetBlock(block, p.typical(block.Inked), p.typical(^block.Inked))
		}
	}
	return slot
}
