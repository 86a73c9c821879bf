// Package render turns a stage into cells: it picks the sheet and scale that
// suit the window, aims the camera, paints the playfield and lays out the HUD.
//
// All looks go through the same code, and differ only in their sheets of art.
package render

import (
	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/internal/art"
	"arcade/engine/internal/canvas"
	"arcade/engine/stage"
)

// Style is how one viewer wants games shown.
type Style struct {
	Look   art.Look
	Shapes bool // colour can't be relied on, so the radar uses characters
}

// Scene is a game to show, and what the cabinet adds to its HUD.
type Scene struct {
	Game  engine.Game
	Art   art.Library
	View  engine.View // View.Seat is followed unless several seats are Own
	Title string
	Color stage.Color

	People []bool // for each seat, whether a person holds it
	Best   int    // the score to beat; zero for none
	Hints  []Hint

	Watching string   // for a spectator, the name of the player followed
	Audience []string // the names of all spectators
}

// Hint is a key and what it does.
type Hint struct{ Key, Does string }

// Renderer draws one viewer's frames, and keeps its buffers between them.
type Renderer struct {
	Style Style

	canvas  *canvas.Canvas
	scene   *Scene
	stage   stage.Stage
	sheet   *art.Sheet // the one in use, which HUD icons come from too
	scenery scenery
	recent  recentPictures
	stats   []stage.Stat
}

// Draw shows a game in an area. If the area is too small to play in, it draws
// nothing and returns false with the least size that would do.
func (r *Renderer) Draw(c *canvas.Canvas, area canvas.Rect, scene *Scene) (need grid.Point, ok bool) {
	r.begin(c, scene, scene.View.Seat)
	plan, ok := r.layOut(area, 1)
	if views := countTrue(scene.View.Own); views > 1 && (!ok || plan.scrolls) {
		if plan, ok = r.layOut(area, views); !ok {
			return r.need(views), false
		}
		r.drawSplit(plan)
		return need, true
	}
	if !ok {
		return r.need(1), false
	}

	view := r.drawField(plan.field, plan.fit)
	switch hud := &r.stage.HUD; {
	case plan.panel.W > 0:
		r.drawPanel(plan.panel, r.allStats(false))
	case plan.strip.W > 0:
		r.flowStats(plan.strip, r.allStats(true))
	default:
		r.flowStats(view.cells(hud.BoxAt, hud.BoxSize), r.allStats(true))
	}
	if plan.footer.H > 0 {
		r.flowHints(plan.footer)
	}
	r.drawOverlays(plan.field, area)
	return need, true
}

// Preview shows as much of a playfield as looks good in an area, with no HUD.
func (r *Renderer) Preview(c *canvas.Canvas, area canvas.Rect, scene *Scene) {
	r.begin(c, scene, scene.View.Seat)
	room := pixelsIn(area)
	best, _ := r.bestFit(room, r.wanted(), largest)
	if closer, ok := r.bestFit(room, smaller(r.wanted(), closeUp), smallest); ok && !r.good(best) {
		best = closer
	}
	if best.sheet == nil {
		return
	}
	view := r.drawField(best.centered(area, r.stage.Size), best)
	if hud := &r.stage.HUD; hud.BoxSize.X > 0 {
		r.flowStats(view.cells(hud.BoxAt, hud.BoxSize), hud.Stats)
	}
}

// good reports whether a fit is in the best look that the style allows.
func (r *Renderer) good(f fit) bool {
	return f.sheet != nil && (f.sheet.Look == art.Pixel || r.Style.Look == art.Text || r.Style.Look == art.ASCII)
}

// begin has the game describe the frame for one seat.
func (r *Renderer) begin(c *canvas.Canvas, scene *Scene, seat int) {
	r.canvas, r.scene = c, scene
	view := scene.View
	view.Seat = seat
	r.stage.Clear()
	scene.Game.Draw(&r.stage, view)
}

// drawSplit gives each seat played here its own view, under a caption.
func (r *Renderer) drawSplit(plan layout) {
	i := 0
	for seat, own := range r.scene.View.Own {
		if !own {
			continue
		}
		r.begin(r.canvas, r.scene, seat)
		caption, pane := plan.pane(i)
		r.drawField(plan.fit.centered(pane, r.stage.Size), plan.fit)
		r.stats = append(r.stats[:0], stage.Stat{Kind: stage.Words, Text: r.scene.View.Names[seat], Color: r.seatColor(seat)})
		r.stats = append(r.stats, r.stage.HUD.Stats...)
		r.flowStats(caption, r.stats)
		r.drawBanner(pane)
		i++
	}
	r.drawPanel(plan.panel, nil)
	r.drawTable(plan.field)
}

func (r *Renderer) seatColor(seat int) stage.Color {
	for _, entry := range r.stage.HUD.Roster {
		if entry.Seat == seat {
			return entry.Color
		}
	}
	return stage.White
}

// allStats returns the stats of the game, with the cabinet's after the first.
// Where there is no panel to list them in, the spectators come last.
func (r *Renderer) allStats(withAudience bool) []stage.Stat {
	own := r.stage.HUD.Stats
	first := min(len(own), 1)
	r.stats = append(r.stats[:0], own[:first]...)
	if r.scene.Watching != "" {
		r.stats = append(r.stats, stage.Stat{Label: "WATCHING", Kind: stage.Words, Text: r.scene.Watching, Color: stage.Yellow})
	} else if r.scene.Best > 0 && first > 0 {
		r.stats = append(r.stats, stage.Stat{Label: "BEST", Value: r.scene.Best, Digits: own[0].Digits, Color: labelColor})
	}
	r.stats = append(r.stats, own[first:]...)
	for i := 0; i < len(r.scene.Audience) && withAudience; i++ {
		r.stats = append(r.stats, stage.Stat{Label: "VIEWER", Kind: stage.Words, Text: r.scene.Audience[i]})
	}
	return r.stats
}

func countTrue(flags []bool) (n int) {
	for _, flag := range flags {
		if flag {
			n++
		}
	}
	return n
}
