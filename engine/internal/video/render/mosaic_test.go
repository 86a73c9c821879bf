package render

import (
	"slices"
	"testing"
	"time"

	"arcade/engine/grid"
	"arcade/engine/internal/video/art"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/look"
)

// A tile is whole half columns by whole half rows, so between two of its sizes
// a playfield can't always fill its share. It is then the largest that fits.
func TestTheMosaicFillsItsRoomOrHasTheLargestTilesThatFit(t *testing.T) {
	common := []canvas.Rect{{W: 80, H: 24}, {W: 120, H: 36}, {W: 200, H: 56}}
	for _, game := range games {
		_, scene := start(t, game, "", "", 1)
		r := rendererFor(art.Mosaic)
		for rows := 24; rows <= 70; rows++ {
			for cols := 80; cols <= 240; cols++ {
				window := canvas.Rect{W: cols, H: rows}
				plan, _ := r.capture(nil, window, scene, r.layOut)
				room := window
				if plan.panel.W > 0 {
					room.W -= panelMin + 1
				}
				fills := 100*plan.field.W >= look.LeastFill*room.W || 100*plan.field.H >= look.LeastFill*room.H
				larger := plan.fit.Tile.Add(grid.Point{X: 2, Y: 1})
				couldGrow := larger.X*plan.fit.Tiles.X <= 2*room.W && larger.Y*plan.fit.Tiles.Y <= 2*room.H
				if !fills && (couldGrow || slices.Contains(common, window)) {
					t.Fatalf("%s takes %v of %v", game.ID, plan.field, window)
				}
			}
		}
	}
}

func TestEveryPreviewIsAMosaicWithDrawnFigures(t *testing.T) {
	for _, game := range games {
		for _, mode := range game.ModeNames() {
			_, scene := start(t, game, mode, "", 1)
			for rows := 12; rows < 40; rows += 3 {
				r := rendererFor(art.Mosaic)
				var c canvas.Canvas
				c.Reset(rows*8/3, rows)
				r.Preview(&c, c.Bounds(), scene)
				if !c.Mosaic || r.fitted.Sheet.Glyphs {
					t.Errorf("%s %s has %s in %d rows", game.ID, mode, r.fitted.Sheet.Name, rows)
				}
			}
		}
	}
}

func TestAKeptMosaicIsTheSameAsANewOne(t *testing.T) {
	kept := rendererFor(art.Mosaic)
	for _, game := range games {
		for _, mode := range game.ModeNames() {
			table, scene := start(t, game, mode, "", 1)
			for _, window := range []grid.Point{{X: 120, Y: 36}, {X: 120, Y: 36}, {X: 80, Y: 24}, {X: 80, Y: 24}} {
				for range 130 {
					table.Step(time.Time{})
				}
				got := show(kept, scene, window.X, window.Y)
				if !slices.Equal(got, show(rendererFor(art.Mosaic), scene, window.X, window.Y)) {
					t.Errorf("%s %s differs at %v", game.ID, mode, window)
				}
				if window.X == 120 && !slices.ContainsFunc(got, func(c canvas.Cell) bool { return c.Bg >= canvas.RGB }) {
					t.Errorf("%s %s has no mosaic", game.ID, mode)
				}
			}
		}
	}
}

func TestAGameWithoutABitmapSheetIsAsInTheAutoLook(t *testing.T) {
	y := &yard{size: grid.Point{X: 15, Y: 11}, hero: grid.Point{X: 5, Y: 5}.Center()}
	for cols := 40; cols < 200; cols += 23 {
		mosaic := show(rendererFor(art.Mosaic), newScene(t, y, true), cols, cols/3)
		if mosaic == nil || !slices.Equal(mosaic, show(rendererFor(art.Auto), newScene(t, y, true), cols, cols/3)) {
			t.Errorf("they differ in %d columns", cols)
		}
	}
}
