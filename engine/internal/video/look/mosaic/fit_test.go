package mosaic

import (
	"image/color"
	"testing"

	"arcade/engine/internal/video/canvas"
)

func TestEveryBlockElementIsFoundFromItsOwnShape(t *testing.T) {
	red, blue := color.NRGBA{R: 255}, color.NRGBA{B: 255}
	for _, block := range canvas.Blocks {
		var p picture
		for point := range p {
			p[point] = sumOf(blue)
			if block.Inked>>point&1 == 1 {
				p[point] = sumOf(red)
			}
		}
		var direct, exchanged canvas.Slot
		direct.SetBlock(block, canvas.Mix(255, 0, 0), canvas.Mix(0, 0, 255))
		for _, other := range canvas.Quadrants {
			if other.Inked == ^block.Inked {
				exchanged.SetBlock(other, canvas.Mix(0, 0, 255), canvas.Mix(255, 0, 0))
			}
		}
		got := p.fit()
		got.Halves, exchanged.Halves = direct.Halves, direct.Halves // which differ only where a half is split evenly
		if p.fit() != direct && (got != exchanged || exchanged == canvas.Slot{Halves: direct.Halves}) {
			t.Errorf("%c is fitted as %+v", block.Char, p.fit())
		}
	}
}

func TestASpeckLeavesACellFlatAndInTheGroundsColour(t *testing.T) {
	var p picture
	for point := range p {
		p[point] = sumOf(color.NRGBA{G: 128})
	}
	p[9] = sumOf(color.NRGBA{G: 170})
	if ground := canvas.Mix(0, 128, 0); p.fit() != (canvas.Slot{Halves: [2]canvas.Tone{ground, ground}}) {
		t.Errorf("it is fitted as %+v", p.fit())
	}
}

func TestALinesEndLeavesNoHairDownTheWholeCell(t *testing.T) {
	var p picture
	for row := range canvas.MaskSide / 2 {
		p[row*canvas.MaskSide] = sumOf(color.NRGBA{B: 254})
	}
	if black := canvas.Mix(0, 0, 0); p.typical(canvas.Whole/0xff) != black { // the first column
		t.Errorf("it is fitted as %+v", p.fit())
	}
}
