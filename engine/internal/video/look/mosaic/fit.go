package mosaic

import (
	"image/color"
	"math/bits"

	"arcade/engine/internal/video/canvas"
)

// sum is the total of some colours. Red, green and blue share one word, so that
// adding a colour is one addition.
type sum uint64

const partBits = 20

func sumOf(c color.NRGBA) sum { return sum(c.R)<<(2*partBits) | sum(c.G)<<partBits | sum(c.B) }

// picture is what a cell should show. Each of its points is the sum of samplesInPoint colours.
type picture [canvas.MaskSide * canvas.MaskSide]sum

const samplesInPoint = 4

// mean returns the mean colour of some points.
func (p *picture) mean(points canvas.Mask) (r, g, b int) {
	var total sum
	for left := uint64(points); left != 0; left &= left - 1 {
		total += p[bits.TrailingZeros64(left)]
	}
	const part = 1<<partBits - 1
	count := samplesInPoint * points.Count()
	return int(total>>(2*partBits)) / count, int(total>>partBits&part) / count, int(total&part) / count
}

// leastGain keeps a cell flat unless two colours would show something that the
// eye would miss. It is the gain of two halves that differ by 8 in every part.
const leastGain = 32 * 32 * 9 * 8 * 8

// fit returns the block and the two colours that are most like the picture.
//
// The best colour for each side of a block is its mean. The best block is then
// the one whose sides differ most, weighed by their sizes (Otsu's criterion).
func (p *picture) fit() (slot canvas.Slot) {
	flat := canvas.Mix(p.mean(canvas.Whole))
	slot.Halves = [2]canvas.Tone{flat, flat}
	best := leastGain
	// The first eight quadrants are the last eight with their colours exchanged.
	for _, block := range canvas.Blocks[len(canvas.Quadrants)/2:] {
		if block.Inked == canvas.Whole {
			continue
		}
		r, g, b := p.mean(block.Inked)
		x, y, z := p.mean(^block.Inked)
		difference := 3*(r-x)*(r-x) + 4*(g-y)*(g-y) + 2*(b-z)*(b-z) // the eye is keenest for green
		gain := block.Inked.Count() * (^block.Inked).Count() * difference
		if gain > best {
			best = gain
			slot.SetBlock(block, canvas.Mix(r, g, b), canvas.Mix(x, y, z))
		}
	}
	return slot
}
