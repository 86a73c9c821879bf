package render

import (
	"math"
	"sort"

	"arcade/engine/grid"
	"arcade/engine/internal/canvas"
	"arcade/engine/internal/look"
)

const (
	panelMin, panelMax = 19, 28 // columns
	panelMinRows       = 12
	panelFullRows      = 24
	captionRows        = 2 // above each pane of a split screen
)

// Views of a playfield, in tiles.
var (
	everything = grid.Point{X: math.MaxInt, Y: math.MaxInt} // that the game wants
	generous   = grid.Point{X: 28, Y: 22}                   // for a map too large to show whole
	playable   = grid.Point{X: 13, Y: 9}                    // the least that a game can be played in
	closeUp    = grid.Point{X: 11, Y: 7}                    // enough for a preview
)

// layout is where the parts of a frame go. Unused parts are empty, and so is
// all of it if the window is too small.
type layout struct {
	fit                         look.Fit
	field, panel, strip, footer canvas.Rect
	across, down                int // panes of a split screen
}

// wanted returns the tiles that the game would like in view.
func (r *Renderer) wanted() grid.Point {
	if r.frame.Sight == (grid.Point{}) {
		return r.frame.Size
	}
	return smaller(r.frame.Sight, r.frame.Size)
}

// fit asks the look to show a view of the playfield in some room. A view of
// the least size is better widened than enlarged.
func (r *Renderer) fit(room canvas.Rect, view grid.Point) (look.Fit, bool) {
	return r.Look.Fit(look.Wish{
		Art: r.show.Art, Room: room, Size: r.frame.Size,
		Sight: smaller(r.wanted(), view), Smallest: view == playable || view == closeUp,
	})
}

// centered returns the cells in the middle of an area that a playfield takes.
func centered(area canvas.Rect, fit look.Fit) canvas.Rect {
	return area.Centered(fit.Cells.X, fit.Cells.Y)
}

// layOut plans a frame. People who share a screen get a pane each, unless the
// whole playfield is in view.
func (r *Renderer) layOut(area canvas.Rect) layout {
	plan := r.layOutSingle(area)
	whole := plan.fit.Sheet != nil && plan.field.W == plan.fit.Cells.X && plan.field.H == plan.fit.Cells.Y
	if len(r.Scene.Frames) > 1 && !whole {
		return r.layOutSplit(area)
	}
	if plan.panel.W == 0 && plan.field.Y+plan.field.H < area.Y+area.H {
		plan.footer = area.Line(area.H - 1)
	}
	return plan
}

// layOutSingle would rather show all that the game wants with a one-line HUD
// than less of it with a panel.
func (r *Renderer) layOutSingle(area canvas.Rect) layout {
	boxed := r.frame.HUD.BoxSize.X > 0
	besidePanel := area.First(area.W - panelMin - 1)
	_, underStrip := area.CutTop(1)
	for _, view := range [...]grid.Point{everything, generous, playable} {
		if fit, ok := r.fit(area, view); ok && boxed && view == everything {
			return layout{fit: fit, field: centered(area, fit)}
		}
		if fit, ok := r.fit(besidePanel, view); ok && !boxed && area.H >= panelMinRows {
			return withPanel(layout{fit: fit, field: centered(besidePanel, fit)}, area)
		}
		if fit, ok := r.fit(underStrip, view); ok {
			field := centered(underStrip, fit)
			return layout{fit: fit, field: field, strip: area.Line(field.Y - 1 - area.Y)}
		}
	}
	return layout{}
}

// withPanel puts a panel right of the field, and centres the two together.
func withPanel(plan layout, area canvas.Rect) layout {
	spare := area.W - plan.field.W
	gap := min(max((spare-panelMin)/3, 1), 4)
	width := min(max(spare-3*gap, panelMin), panelMax)
	plan.field.X = area.X + (spare-gap-width)/2
	plan.panel = area.Centered(width, max(plan.field.H, panelFullRows-2))
	plan.panel.X = plan.field.X + plan.field.W + gap
	return plan
}

func (r *Renderer) layOutSplit(area canvas.Rect) layout {
	plan := layout{field: area.First(area.W - panelMin - 1), panel: area.Last(panelMin), across: 2, down: (len(r.Scene.Frames) + 1) / 2}
	_, pane := plan.pane(0)
	for _, view := range [...]grid.Point{everything, generous, playable} {
		if fit, ok := r.fit(pane, view); ok {
			plan.fit = fit
			return plan
		}
	}
	return layout{}
}

// pane returns the caption and the view of part i of a split screen.
func (l layout) pane(i int) (caption, view canvas.Rect) {
	w, h := (l.field.W+1)/l.across, l.field.H/l.down
	caption = canvas.Rect{X: l.field.X + i%l.across*w, Y: l.field.Y + i/l.across*h, W: max(w-1, 0), H: captionRows}
	return caption, canvas.Rect{X: caption.X, Y: caption.Y + captionRows, W: caption.W, H: max(h-captionRows, 0)}
}

// layOutPreview would rather show a close-up than all in plainer art.
func (r *Renderer) layOutPreview(area canvas.Rect) layout {
	fit, ok := r.fit(area, everything)
	if closer, closerOK := r.fit(area, closeUp); closerOK && (!ok || fit.Fallback) {
		fit = closer
	}
	return layout{fit: fit, field: centered(area, fit)}
}

// need returns the smallest window that layOut would accept.
func (r *Renderer) need() grid.Point {
	const plenty = 256
	fits := func(cols, rows int) bool { return r.layOut(canvas.Rect{W: cols, H: rows}).fit.Sheet != nil }
	rows := sort.Search(plenty, func(rows int) bool { return fits(plenty, rows) })
	cols := sort.Search(plenty, func(cols int) bool { return fits(cols, rows) })
	return grid.Point{X: cols, Y: rows}
}

func smaller(a, b grid.Point) grid.Point { return grid.Point{X: min(a.X, b.X), Y: min(a.Y, b.Y)} }
