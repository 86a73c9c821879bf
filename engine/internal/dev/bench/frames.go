//go:build linux

package main

import (
	"time"

	"github.com/gdamore/tcell/v2"

	"arcade/engine"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/rules/match"
	"arcade/engine/internal/video/art"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/frame"
	"arcade/engine/internal/video/look/cells"
	"arcade/engine/internal/video/render"
)

// film makes, in this process, the frames that "arcade watch GAME --seed 1" shows.
type film struct {
	pick          catalog.Pick
	seed          uint64
	table         *match.Table
	show          render.Show
	renderer      render.Renderer
	canvas, shown canvas.Canvas
}

func newFilm(game *catalog.Game, look art.Look) *film {
	f := &film{pick: must(game.Pick(catalog.Choice{}, must(games.MapSet(game, ""))))}
	f.renderer.Look = &cells.Look{Name: look}
	f.restart()
	return f
}

func (f *film) restart() {
	f.seed++
	f.table = f.pick.NewTable(f.seed)
	view := engine.View{Own: make([]bool, f.pick.Mode.Seats), Names: f.table.Names}
	f.show = render.Show{
		Source: &frame.Still{Game: f.table.Game, View: view, Taken: f.table.Taken},
		Art:    art.Of(&f.pick.Game.Spec), Title: f.pick.Game.Title, Color: f.pick.Game.Color, Watching: f.table.Names[0],
	}
}

// next plays a tick and draws it.
func (f *film) next(window size) {
	if f.table.Status.Over {
		f.restart()
	}
	f.table.Step(time.Time{})
	f.canvas.Reset(window.cols, window.rows)
	f.renderer.Draw(&f.canvas, f.canvas.Bounds(), &f.show)
}

// changes plays for a while, and returns how many ticks changed the picture.
func (f *film) changes(window size, span time.Duration) (ticks int) {
	for range int(span.Seconds() * engine.Second) {
		changed := false
		f.next(window)
		f.canvas.Changes(&f.shown, func(int, int) { changed = true })
		if changed {
			ticks++
		}
	}
	return ticks
}

// changesPerSecond returns how many frames a game that has warmed up should send.
func changesPerSecond(game *catalog.Game, look art.Look, window size) float64 {
	f := newFilm(game, look)
	f.changes(window, warmUp)
	return float64(f.changes(window, *span)) / span.Seconds()
}

const baselineRole = "baseline"

// runBaseline shows the same frames in the plain way: every cell is set, and
// Show called, at every tick.
func runBaseline(id string) {
	f, palette, screen := newFilm(must(games.Find(id)), art.Auto), canvas.NewPalette(256, ""), must(tcell.NewScreen())
	check(screen.Init())
	cols, rows := screen.Size()
	for range time.Tick(time.Second / engine.Second) {
		f.next(size{cols, rows})
		for y := range rows {
			for x := range cols {
				cell := f.canvas.Cell(x, y, palette)
				screen.Put(x, y, cell.Text, tcell.StyleDefault.Foreground(tcell.PaletteColor(cell.Fg)).Background(tcell.PaletteColor(cell.Bg)))
			}
		}
		screen.Show()
	}
}
