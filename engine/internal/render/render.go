// Package render lays a game out in a window: it has a look paint the
// playfield, and sets the HUD, banners and tables round and over it as text.
package render

import (
	"arcade/engine/grid"
	"arcade/engine/internal/art"
	"arcade/engine/internal/canvas"
	"arcade/engine/internal/frame"
	"arcade/engine/internal/look"
	"arcade/engine/stage"
)

// Show is a game to draw, and what the cabinet adds to its HUD.
type Show struct {
	Source frame.Source
	Art    art.Library
	Title  string
	Color  stage.Color

	Best  int // the score to beat; zero for none
	Hints []Hint

	Watching string   // for a spectator, the name of the player followed
	Audience []string // the names of all spectators
}

// Hint is a key and what it does.
type Hint struct{ Key, Does string }

// Renderer draws one viewer's frames, and keeps its buffers between them.
type Renderer struct {
	Look  look.Look
	Scene frame.Scene // as last drawn

	canvas *canvas.Canvas
	show   *Show
	frame  *frame.Frame // the one of the scene that is being drawn
	sheet  *art.Sheet   // the one in use, which HUD icons come from too
	span   grid.Point   // the tiles that the last frame needed
	stats  []stage.Stat
}

// Draw shows a game in an area. If the area is too small to play in, it draws
// nothing and returns false with the least size that would do.
func (r *Renderer) Draw(c *canvas.Canvas, area canvas.Rect, show *Show) (need grid.Point, ok bool) {
	plan, captured := r.capture(c, area, show, r.layOut)
	switch {
	case !captured:
		return need, true
	case plan.fit.Sheet == nil:
		return r.need(), false
	case plan.across > 0:
		r.drawSplit(plan)
		return need, true
	}

	box := r.Look.Playfield(c, plan.field, plan.fit, r.frame)
	switch {
	case plan.panel.W > 0:
		r.drawPanel(plan.panel, r.allStats(false))
	case plan.strip.W > 0:
		r.flowStats(plan.strip, r.allStats(true))
	default:
		r.flowStats(box, r.allStats(true))
	}
	DrawHints(c, plan.footer, show.Hints)
	r.drawOverlays(plan.field, area)
	return need, true
}

// Preview shows as much of a playfield as looks good in an area, with no HUD.
func (r *Renderer) Preview(c *canvas.Canvas, area canvas.Rect, show *Show) {
	plan, _ := r.capture(c, area, show, r.layOutPreview)
	if plan.fit.Sheet != nil {
		box := r.Look.Playfield(c, plan.field, plan.fit, r.frame)
		r.flowStats(box, r.frame.HUD.Stats)
	}
}

// capture takes a scene and plans its layout. Which tiles are in view is known
// only afterwards, so it copies as many as the last frame needed, and starts
// again if that proves too few.
func (r *Renderer) capture(c *canvas.Canvas, area canvas.Rect, show *Show, layOut func(canvas.Rect) layout) (layout, bool) {
	// Tiles at the edge are partly in view, and join those beyond them.
	margin := grid.Point{X: 6, Y: 6}
	r.canvas, r.show = c, show
	for show.Source.Capture(&r.Scene, r.span) {
		r.frame = r.Scene.Followed()
		plan, copied := layOut(area), r.span
		r.sheet, r.span = plan.fit.Sheet, plan.fit.Tiles.Add(margin)
		if smaller(r.span, copied) == r.span {
			return plan, true
		}
	}
	return layout{}, false
}

// drawSplit gives each seat played here its own view, under a caption.
func (r *Renderer) drawSplit(plan layout) {
	for i := range r.Scene.Frames {
		r.frame = &r.Scene.Frames[i]
		caption, pane := plan.pane(i)
		r.Look.Playfield(r.canvas, centered(pane, plan.fit), plan.fit, r.frame)
		name := stage.Stat{Kind: stage.Words, Text: r.Scene.View.Names[r.frame.Seat], Color: r.seatColor(r.frame.Seat)}
		r.stats = append(append(r.stats[:0], name), r.frame.HUD.Stats...)
		r.flowStats(caption, r.stats)
		r.drawBanner(pane)
	}
	r.drawPanel(plan.panel, nil)
	r.drawTable(plan.field)
}

func (r *Renderer) seatColor(seat int) stage.Color {
	for _, entry := range r.frame.HUD.Roster {
		if entry.Seat == seat {
			return entry.Color
		}
	}
	return stage.White
}

// allStats returns the stats of the game, with the cabinet's after the first.
// Where there is no panel to list them in, the spectators come last.
func (r *Renderer) allStats(withAudience bool) []stage.Stat {
	own := r.frame.HUD.Stats
	first := min(len(own), 1)
	r.stats = append(r.stats[:0], own[:first]...)
	if r.show.Watching != "" {
		r.stats = append(r.stats, stage.Stat{Label: "WATCHING", Kind: stage.Words, Text: r.show.Watching, Color: stage.Yellow})
	} else if r.show.Best > 0 && first > 0 {
		r.stats = append(r.stats, stage.Stat{Label: "BEST", Value: r.show.Best, Digits: own[0].Digits, Color: labelColor})
	}
	r.stats = append(r.stats, own[first:]...)
	for i := 0; i < len(r.show.Audience) && withAudience; i++ {
		r.stats = append(r.stats, stage.Stat{Label: "VIEWER", Kind: stage.Words, Text: r.show.Audience[i]})
	}
	return r.stats
}
