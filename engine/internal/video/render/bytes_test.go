package render

import (
	"image"
	"testing"
	"time"

	"arcade/engine"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/look/kitty"
	"arcade/engine/internal/video/look/raster"
	"arcade/engine/internal/video/look/sixel"
)

// Rally-X scrolls, so it sends the most. The limits are a little over what was measured.
func TestRallyXSendsNoMoreThanItDid(t *testing.T) {
	const seconds = 2
	cell, window := image.Pt(8, 17), image.Pt(80, 24)
	game, _ := games.Find("rallyx") // which is there
	table, show := start(t, game, "", "", 1)
	r, c := bitmapRenderer(cell), new(canvas.Canvas)
	routes := []struct {
		name string
		draw func(out []byte, size, cell image.Point, layers []raster.Layer) []byte
		most int // kB a second
		sent int
	}{
		{name: "sixel as xterm", draw: (&sixel.Display{Overlays: true}).Draw, most: 953},
		{name: "sixel as mlterm", draw: new(sixel.Display).Draw, most: 1200},
		{name: "kitty", draw: new(kitty.Display).Draw, most: 20},
		{name: "kitty as Ghostty", draw: (&kitty.Display{DeleteFirst: true}).Draw, most: 27},
	}
	for range 4 * engine.Second { // past READY
		table.Step(time.Time{})
	}
	const uploading = engine.Second / 2
	for tick := range uploading + seconds*engine.Second {
		table.Step(time.Time{})
		c.Reset(window.X, window.Y)
		r.Draw(c, c.Bounds(), show)
		for i, route := range routes {
			if out := route.draw(nil, window, cell, c.Layers()); tick >= uploading {
				routes[i].sent += len(out)
			}
		}
	}
	for _, route := range routes {
		if rate := route.sent / seconds / 1000; rate > route.most || rate == 0 {
			t.Errorf("%s takes %d kB/s, and the limit is %d", route.name, rate, route.most)
		}
	}
}
