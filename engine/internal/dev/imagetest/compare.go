package imagetest

import (
	"errors"
	"fmt"
	"image"
	"image/draw"
	"strings"

	"arcade/engine/internal/video/look/raster"
	"arcade/engine/stage"
)

// tolerance allows for sixel's colours, which are in percent, and for shadows,
// which a palette rounds and kitty does not.
const tolerance = 12

// Shows returns an error unless the terminal shows the layers and no other image.
func (t *Terminal) Shows(layers []raster.Layer) error {
	if len(t.Faults) > 0 {
		return errors.New(strings.Join(t.Faults, "; "))
	}
	got := t.Picture()
	want := image.NewRGBA(got.Rect)
	for _, layer := range layers {
		for _, cells := range layer.Open {
			part := image.NewPaletted(image.Rectangle{Min: t.pixels(cells.Min), Max: t.pixels(cells.Max)}, nil)
			raster.Fill(part, part.Rect, stage.Black)
			layer.Paint(part, part.Rect)
			part.Palette = layer.Painter.Palette.Standard()
			draw.Draw(want, part.Rect, part, part.Rect.Min, draw.Src)
		}
	}
	for i := 0; i < len(got.Pix); i += 4 {
		g, w := got.Pix[i:i+4], want.Pix[i:i+4]
		near := func(c int) bool { return max(g[c], w[c])-min(g[c], w[c]) <= tolerance }
		coversText := g[3] != 0 && w[3] == 0
		if coversText || !near(0) || !near(1) || !near(2) {
			return fmt.Errorf("pixel %d,%d is %v, want %v", i%got.Stride/4, i/got.Stride, g, w)
		}
	}
	return nil
}
