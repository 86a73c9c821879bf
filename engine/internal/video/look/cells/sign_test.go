package cells

import (
	"slices"
	"strings"
	"testing"

	"arcade/engine/internal/video/canvas"
	"arcade/engine/stage"
)

// inked returns what a terminal without colour shows of a canvas, in quarters of a cell.
func inked(c *canvas.Canvas) string {
	var picture strings.Builder
	for y := range 2 * c.Bounds().H {
		for x := range 2 * c.Bounds().W {
			shown := c.Cell(x/2, y/2, canvas.NewPalette(0, "")).Text
			set := slices.IndexFunc(canvas.Quadrants, func(b canvas.Block) bool { return string(b.Char) == shown })
			picture.WriteByte(".#"[set>>(y%2*2+x%2)&1])
		}
		picture.WriteByte('\n')
	}
	return picture.String()
}

func TestTheNarrowestLettersKeepTheirShapes(t *testing.T) {
	var c canvas.Canvas
	c.Reset(12, SignRows)
	new(Look).Sign(&c, c.Bounds(), "MWN", stage.Yellow)
	want := `##...##.##...##.##...##.
###.###.##...##.###..##.
#######.##...##.####.##.
##...##.#######.##.####.
##...##.###.###.##..###.
##...##.##...##.##...##.
`
	if got := inked(&c); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestAScoreFitsThePanelAndDimsOnlyItsPadding(t *testing.T) {
	var c canvas.Canvas
	c.Reset(18, SignRows)
	if !Digits(&c, c.Bounds(), []byte("000800"), stage.Red) {
		t.Fatal("six digits have no room")
	}
	for digit := range 6 {
		isRed := func(slot canvas.Slot) bool { return slot.Halves[0].Named() == stage.Red }
		if lit := slices.ContainsFunc(c.Row(1)[3*digit:][:3], isRed); lit != (digit >= 3) {
			t.Errorf("digit %d is lit: %v", digit, lit)
		}
	}
	if row := strings.Split(inked(&c), "\n")[2]; !strings.HasPrefix(row, "##.##.") {
		t.Errorf("without colour a dim zero is broken: %s", row)
	}
}
