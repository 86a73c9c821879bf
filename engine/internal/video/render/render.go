// Package render lays a game out in a window: it has a look paint the
// playfield, and sets the HUD, banners and tables round and over it.
package render

import (
	"cmp"
	"slices"

	"arcade/engine/grid"
	"arcade/engine/internal/video/art"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/frame"
	"arcade/engine/internal/video/look"
	"arcade/engine/internal/video/look/cells"
	"arcade/engine/stage"
)

// Show is a game to draw, and what the cabinet adds to its HUD.
type Show struct {
	Source frame.Source
	Art    art.Library
	Title  string
	Color  stage.Color

	Target stage.Stat // the thing to beat; none without a label
	Hints  []Hint

	Covered bool // a menu lies over it, so its banner is left out

	Watching string   // for a spectator, the name of the player followed
	Audience []string // the names of all spectators
	Rivals   []Rival  // best first
}

// Hint is a key and what it does.
type Hint struct{ Key, Does string }

// Renderer draws one viewer's frames, and keeps its buffers between them.
type Renderer struct {
	Look  look.Look
	Scene frame.Scene // as last drawn
	Field canvas.Rect // where its playfield was

	canvas *canvas.Canvas
	show   *Show
	frame  *frame.Frame // the one of the scene that is being drawn
	fitted look.Fit
	span   grid.Point // the tiles that the last frame needed
	stats  []stage.Stat
	text   []byte
	title  string // of the last banner, kept so that showing it again allocates nothing
}

// Draw shows a game in an area. If the area is too small to play in, it draws
// nothing and returns false with the least size that would do.
func (r *Renderer) Draw(c *canvas.Canvas, area canvas.Rect, show *Show) (need grid.Point, ok bool) {
	plan, captured := r.capture(c, area, show, r.layOut)
	r.Field = plan.field
	switch {
	case !captured:
		return need, true
	case plan.fit.Sheet == nil:
		return r.need(), false
	case len(r.frame.Trophy.Sides) > 0:
		r.Field = area
		r.drawTrophy(area)
		return need, true
	case plan.across > 0:
		r.drawSplit(plan)
		return need, true
	}

	view := r.Look.Playfield(c, plan.field, plan.fit, r.frame)
	switch {
	case plan.panel.W > 0:
		r.drawPanel(plan.panel, r.allStats(false))
	case plan.strip.W > 0:
		r.flowStats(plan.strip, r.allStats(true))
	default:
		r.drawBox(r.box(view, plan.field), r.allStats(true))
	}
	drawFooter(c, plan.footer, show.Hints)
	if plan.panel.W == 0 {
		r.drawRivalsAcross(cmp.Or(plan.footer, plan.field.Line(0)))
	}
	r.drawOverlays(view, plan.field, area)
	return need, true
}

// Preview shows as much of a playfield as looks good in an area, with no HUD.
func (r *Renderer) Preview(c *canvas.Canvas, area canvas.Rect, show *Show) {
	plan, _ := r.capture(c, area, show, r.layOutPreview)
	if plan.fit.Sheet != nil {
		view := r.Look.Playfield(c, plan.field, plan.fit, r.frame)
		r.flowStats(r.box(view, plan.field), r.frame.HUD.Stats)
	}
}

// Overview shows a whole playfield with no HUD, if there is room in an area, and reports whether there was.
func (r *Renderer) Overview(c *canvas.Canvas, area canvas.Rect, show *Show) bool {
	plan, _ := r.capture(c, area, show, r.layOutOverview)
	if plan.fit.Sheet != nil {
		r.Look.Playfield(c, plan.field, plan.fit, r.frame)
	}
	return plan.fit.Sheet != nil
}

// Fit returns the art that a game has in a window, and the colour of its ground.
func (r *Renderer) Fit(c *canvas.Canvas, show *Show) (look.Fit, stage.Color) {
	plan, captured := r.capture(c, c.Bounds(), show, r.layOutSingle)
	if !captured {
		return look.Fit{}, stage.Black
	}
	return plan.fit, cmp.Or(r.frame.Ground, stage.Black)
}

// box returns the cells that the game keeps free for its stats. Where there are
// few rows, it lets the stats overlap the rim rather than lose one.
func (r *Renderer) box(view look.Projection, field canvas.Rect) canvas.Rect {
	hud := &r.frame.HUD
	box := view.Inside(hud.BoxAt, hud.BoxSize)
	rows := max(hud.BoxSize.Y, hud.BoxSize.Y*view.Tile.Y/view.Cell.Y)
	if box.H < min(rows, cells.SignRows) && !r.fitted.Preview {
		middle := 2*view.Origin.Y + (2*hud.BoxAt.Y+hud.BoxSize.Y)*view.Tile.Y // in half pixels
		box.H = rows
		box.Y = (middle - (box.H-1)*view.Cell.Y) / (2 * view.Cell.Y)
		r.canvas.Fill(box.Intersect(field), stage.Black)
	}
	return box.Intersect(field)
}

// capture takes a scene and plans its layout. Which tiles are in view is known
// only afterwards, so it copies as many as the last frame needed, and starts
// again if that proves too few.
func (r *Renderer) capture(c *canvas.Canvas, area canvas.Rect, show *Show, layOut func(canvas.Rect) layout) (layout, bool) {
	r.canvas, r.show = c, show
	for show.Source.Capture(&r.Scene, r.span) {
		r.frame = r.Scene.Followed()
		plan, copied := layOut(area), r.span
		r.fitted, r.span = plan.fit, plan.fit.Needs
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
		field := centered(pane, plan.fit)
		caption.H = min(field.Y-caption.Y, captionRows+1)
		caption.Y = field.Y - caption.H
		view := r.Look.Playfield(r.canvas, field, plan.fit, r.frame)
		stats, vital := r.captionStats()
		if r.countLines(stats[:vital], caption.W) > caption.H {
			if r.frame.Banner.Text == "" { // the name makes room
				r.canvas.Text(field.Line(0), stats[0].Text, stats[0].Color, stage.Black)
			}
			stats = stats[1:]
		}
		r.flowStats(caption, stats)
		r.drawBanner(view, canvas.Rect{X: pane.X, Y: field.Y, W: pane.W, H: field.H}, r.Scene.Frames[i:i+1])
	}
	r.drawPanel(plan.panel, nil)
	r.drawTable(plan.field)
}

// captionStats returns the player's name and stats, and how many of them a player
// can't do without: the name, lives, those that tell with a picture what to hunt
// or flee, and gauges. A caption has room for few more, and the roster has the score.
func (r *Renderer) captionStats() (stats []stage.Stat, vital int) {
	const minor = 3
	rank := func(stat stage.Stat) int {
		switch {
		case stat.Kind == stage.Icons:
			return 0
		case stat.Kind == stage.Words && stat.Icon != "":
			return 1
		case stat.Kind == stage.Gauge:
			return 2
		}
		return minor
	}
	name := stage.Stat{Kind: stage.Words, Text: r.Scene.View.Names[r.frame.Seat], Color: r.seatColor(r.frame.Seat)}
	r.stats = append(append(r.stats[:0], name), r.frame.HUD.Stats...)
	slices.SortStableFunc(r.stats[1:], func(a, b stage.Stat) int { return rank(a) - rank(b) })
	vital = 1
	for vital < len(r.stats) && rank(r.stats[vital]) != minor {
		vital++
	}
	return r.stats, vital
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
	} else if target := r.show.Target; target.Label != "" && first > 0 {
		target.Digits = own[0].Digits
		r.stats = append(r.stats, target)
	}
	r.stats = append(r.stats, own[first:]...)
	for i := 0; i < len(r.show.Audience) && withAudience; i++ {
		r.stats = append(r.stats, stage.Stat{Label: "VIEWER", Kind: stage.Words, Text: r.show.Audience[i]})
	}
	return r.stats
}
