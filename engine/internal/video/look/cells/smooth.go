package cells

import (
	"arcade/engine/grid"
	"arcade/engine/internal/video/art"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/stage"
)

// smooth paints an image that has more detail than pixels can show. It is
// stretched to a size, and each cell gets the block that is nearest in shape.
// The corner and the size are in quarters of a cell.
func (b *brush) smooth(image *art.Image, corner, size grid.Point, tint stage.Color) {
	const side = canvas.MaskSide
	covered := canvas.Rect{X: corner.X >> 1, Y: corner.Y >> 1, W: size.X/2 + 1, H: size.Y/2 + 1}
	seen := covered.Intersect(canvas.Rect{X: b.clip.X, Y: b.clip.Y / 2, W: b.clip.W, H: b.clip.H / 2})
	corner, size = corner.Mul(side/2), size.Mul(side/2) // in points from here on
	for y := seen.Y; y < seen.Y+seen.H; y++ {
		for x := seen.X; x < seen.X+seen.W; x++ {
			var cell inkedCell
			first := grid.Point{X: x * side, Y: y * side}.Sub(corner)
			for row := max(-first.Y, 0); row < min(size.Y-first.Y, side); row++ {
				dots := image.Row((2*(first.Y+row) + 1) * image.H / (2 * size.Y))
				for column := max(-first.X, 0); column < min(size.X-first.X, side); column++ {
					ink := dots[(2*(first.X+column)+1)*image.W/(2*size.X)].Fg
					cell.add(ink.Color(tint), 1<<(row*side+column))
				}
			}
			cell.paint(&b.canvas.Row(y)[x], b.blocks)
		}
	}
}

// inkedCell is the points of a cell that each colour of a figure covers.
type inkedCell struct {
	inked   canvas.Mask
	patches [4]patch // further colours are too slight to matter
}

type patch struct {
	tone   canvas.Tone
	points canvas.Mask
}

func (c *inkedCell) add(color stage.Color, point canvas.Mask) {
	if color == 0 {
		return
	}
	c.inked |= point
	for i := range c.patches {
		if p := &c.patches[i]; p.tone == canvas.Tone(color) || p.tone == 0 {
			p.tone, p.points = canvas.Tone(color), p.points|point
			return
		}
	}
}

// paint shows the two largest patches of colour. What is already in the slot
// is a patch too, so that a figure has no box round it.
func (c *inkedCell) paint(slot *canvas.Slot, blocks []canvas.Block) {
	if c.inked == 0 {
		return
	}
	var first, second patch
	for _, p := range c.patches {
		if p.points.Count() > first.points.Count() {
			first, second = p, first
		} else if p.points.Count() > second.points.Count() {
			second = p
		}
	}
	behind := patch{slot.Halves[0], ^c.inked}
	if (behind.points & canvas.LowerHalf).Count() > (behind.points & canvas.UpperHalf).Count() {
		behind.tone = slot.Halves[1]
	}
	if behind.points.Count() >= second.points.Count() {
		first.points, second = c.inked, behind
	}
	fewest := c.inked.Count() // points that are wrong if nothing is painted
	for _, pair := range [...][2]patch{{first, second}, {second, first}} {
		for _, block := range blocks {
			wrong := (pair[0].points&^block.Inked | pair[1].points&block.Inked).Count()
			if wrong < fewest {
				fewest = wrong
				slot.SetBlock(block, pair[0].tone, pair[1].tone)
			}
		}
	}
}
