package cells

import (
	"testing"

	"arcade/engine/internal/video/canvas"
	"arcade/engine/stage"
)

func TestAFineFigureKeepsTheSceneryBehindIt(t *testing.T) {
	const red, white, black = stage.Red, stage.White, stage.Black
	const redNumber, whiteNumber, blackNumber, sky, grass = 196, 231, 16, canvas.RGB | 0x0000ff, canvas.RGB | 0x00ff00
	for figure, want := range map[quarters]canvas.Cell{
		{}:                           {Text: "▀", Fg: sky, Bg: grass},
		{red, red, 0, 0}:             {Text: "▀", Fg: redNumber, Bg: grass},
		{0, red, red, red}:           {Text: "▟", Fg: redNumber, Bg: sky},
		{red, red, red, 0}:           {Text: "▛", Fg: redNumber, Bg: grass},
		{red, white, red, red}:       {Text: "▙", Fg: redNumber, Bg: whiteNumber},
		{black, white, black, black}: {Text: "▝", Fg: whiteNumber, Bg: blackNumber},
	} {
		var c canvas.Canvas
		c.Reset(1, 1)
		c.Row(0)[0].Halves = [2]canvas.Tone{canvas.Mix(0, 0, 255), canvas.Mix(0, 255, 0)}
		figure.paint(&c.Row(0)[0])
		if got := c.Cell(0, 0, canvas.NewPalette(256, "")); got != want {
			t.Errorf("%v shows as %+v, want %+v", figure, got, want)
		}
	}
}
