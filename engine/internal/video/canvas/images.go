package canvas

import (
	"image"
	"slices"

	"arcade/engine/internal/video/look/raster"
	"arcade/engine/stage"
)

type placedImage struct {
	scene *raster.Scene
	area  Rect
}

// Image shows a scene in an area, wherever nothing is drawn afterwards. The last
// row is left out, because an image that reaches it may scroll the screen.
func (c *Canvas) Image(area Rect, scene *raster.Scene) {
	usable, _ := c.Bounds().CutBottom(1)
	area = area.Intersect(usable)
	c.images = append(c.images, placedImage{scene, area})
	const black = Tone(stage.Black)
	c.fill(area, Slot{char: -rune(len(c.images)), paper: black, Halves: [2]Tone{black, black}})
}

// Images returns how many scenes the canvas has been given.
func (c *Canvas) Images() int { return len(c.images) }

// ShowsImage reports whether an image shows in a cell.
func (c *Canvas) ShowsImage(x, y int) bool { return c.Row(y)[x].char < 0 }

// Layers returns the scenes, each with the cells in which it shows. They are
// good until the next call.
func (c *Canvas) Layers() []raster.Layer {
	c.layers = slices.Grow(c.layers[:0], len(c.images))[:len(c.images)]
	for i, placed := range c.images {
		open := c.layers[i].Open[:0]
		for y := placed.area.Y; y < placed.area.Y+placed.area.H && placed.area.W > 0; y++ {
			row, start := c.Row(y)[:placed.area.X+placed.area.W], placed.area.X
			for x := start; x <= len(row); x++ {
				if x == len(row) || row[x].char != -rune(i+1) {
					open = addRun(open, image.Rect(start, y, x, y+1))
					start = x + 1
				}
			}
		}
		c.layers[i] = raster.Layer{Scene: placed.scene, Open: open}
	}
	return c.layers
}

// addRun adds a run of cells to a rectangle just above it, or as a new one.
func addRun(open []image.Rectangle, run image.Rectangle) []image.Rectangle {
	if run.Empty() {
		return open
	}
	for i, above := range open {
		if above.Min.X == run.Min.X && above.Max.X == run.Max.X && above.Max.Y == run.Min.Y {
			open[i].Max.Y++
			return open
		}
	}
	return append(open, run)
}
