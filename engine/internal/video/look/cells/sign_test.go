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

func TestAScoreFitsThePanelWithoutItsPadding(t *testing.T) {
	drawn := func(figures string) string {
		var c canvas.Canvas
		c.Reset(18, SignRows)
		if !Digits(&c, c.Bounds(), []byte(figures), stage.Red) {
			t.Fatalf("%s has no room", figures)
		}
		return inked(&c)
	}
	if drawn("000800") != drawn("800") || drawn("000000") != drawn("0") {
		t.Error("the padding is drawn")
	}
	if drawn("0:30") == drawn(":30") || drawn("987654") == drawn("87654") {
		t.Error("a digit that counts is lost")
	}
}
