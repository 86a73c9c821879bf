package render

import (
	"math"
	"sort"

	"arcade/engine/grid"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/look"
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

// wanted returns the tiles to have in view. A game that scrolls shows the same
// in every window, a little more than it asks for, so that nobody sees less
// road for having a larger one.
func (r *Renderer) wanted(upright bool) grid.Point {
	sight := r.frame.Sight
	switch {
	case sight == grid.Point{}:
		return r.frame.Size
	case upright:
		sight.X++
		sight.Y = max(sight.Y, sight.X*5/4)
	default:
		sight.Y++
		sight.X = max(sight.X, sight.Y*5/4)
	}
	return smaller(sight, r.frame.Size)
}

// wish asks for a view of the playfield in some room. A view of the least size
// is better widened than enlarged.
func (r *Renderer) wish(room, window canvas.Rect, wanted, view grid.Point) look.Wish {
	wish := look.Wish{
		Art: r.show.Art, Room: room, LastRow: room.Y+room.H >= window.Y+window.H, Size: r.frame.Size,
		Least: smaller(wanted, view), Most: wanted, Smallest: view == playable, AnyKind: view == playable,
	}
	if wish.Smallest && r.frame.Sight.X > 0 {
		wish.Least = smaller(wish.Least, r.frame.Sight)
	}
	return wish
}

// fit grants a wish. A game that scrolls would rather have just what it asked
// for in view than be shown in plainer art.
func (r *Renderer) fit(wish look.Wish) (look.Fit, bool) {
	fit, ok := r.Look.Fit(wish)
	if ok && !fit.Fallback || r.frame.Sight.X == 0 || wish.Smallest {
		return fit, ok
	}
	wish.Least, wish.Smallest = smaller(wish.Least, r.frame.Sight), true
	return r.Look.Fit(wish)
}

// centered returns the cells in the middle of an area that a playfield takes.
func centered(area canvas.Rect, fit look.Fit) canvas.Rect {
	return area.Centered(fit.Cells.X, fit.Cells.Y)
}

// layOut plans a frame. People who share a screen get a pane each, unless the
// whole playfield is in view.
func (r *Renderer) layOut(area canvas.Rect) layout {
	plan := r.layOutSingle(area)
	if len(r.Scene.Frames) > 1 && plan.fit.Tiles != r.frame.Size {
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
	least := r.leastPanel(area)
	besidePanel := area.First(area.W - least - 1)
	_, underStrip := area.CutTop(1)
	wanted := r.wanted(false)
	for _, view := range [...]grid.Point{everything, generous, playable} {
		if fit, ok := r.fit(r.wish(area, area, wanted, view)); ok && boxed && view == everything {
			return layout{fit: fit, field: centered(area, fit)}
		}
		if fit, ok := r.fit(r.wish(besidePanel, area, wanted, view)); ok && !boxed && area.H >= panelMinRows {
			return withPanel(layout{fit: fit, field: centered(besidePanel, fit)}, area, least)
		}
		if fit, ok := r.fit(r.wish(underStrip, area, wanted, view)); ok {
			field := centered(underStrip, fit)
			return layout{fit: fit, field: field, strip: area.Line(field.Y - 1 - area.Y)}
		}
	}
	return layout{}
}

// leastPanel returns the columns kept for the panel. One that is drawn grows with the window.
func (r *Renderer) leastPanel(area canvas.Rect) int {
	if r.dashboard() == nil {
		return panelMin
	}
	return max(panelMin, area.W/5)
}

// withPanel puts a panel right of the field, and centres the two together.
func withPanel(plan layout, area canvas.Rect, least int) layout {
	spare := area.W - plan.field.W
	gap := min(max((spare-least)/3, 1), 4)
	width := min(max(spare-3*gap, least), max(panelMax, area.H*4/5, least))
	plan.field.X = area.X + (spare-gap-width)/2
	plan.panel = area.Centered(width, max(plan.field.H, panelFullRows-2))
	plan.panel.X = plan.field.X + plan.field.W + gap
	return plan
}

func (r *Renderer) layOutSplit(area canvas.Rect) layout {
	plan := layout{field: area.First(area.W - panelMin - 1), panel: area.Last(panelMin), across: 2, down: (len(r.Scene.Frames) + 1) / 2}
	_, pane := plan.pane(len(r.Scene.Frames) - 1)
	for _, view := range [...]grid.Point{everything, generous, playable} {
		if fit, ok := r.Look.Fit(r.wish(pane, area, r.wanted(plan.down == 1), view)); ok {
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

// layOutPreview shows all of a playfield if it can, and else a close-up that fills the area.
func (r *Renderer) layOutPreview(area canvas.Rect) layout {
	wish := r.wish(area, r.canvas.Bounds(), r.wanted(false), everything)
	wish.Preview, wish.Most = true, r.frame.Size
	fit, ok := r.Look.Fit(wish)
	if !ok || fit.Fallback && r.frame.Sight.X > 0 {
		wish.Least, wish.Smallest = smaller(wish.Least, closeUp), true
		fit, _ = r.Look.Fit(wish)
	}
	return layout{fit: fit, field: centered(area, fit)}
}

func (r *Renderer) layOutOverview(area canvas.Rect) layout {
	fit, _ := r.Look.Fit(r.wish(area, r.canvas.Bounds(), r.frame.Size, everything))
	return layout{fit: fit, field: centered(area, fit)}
}

// ShowsAll reports whether an area would show as much of the playfield that was
// last drawn as any window does.
func (r *Renderer) ShowsAll(area canvas.Rect) bool {
	return r.frame != nil && r.layOutSingle(area).fit.Tiles == r.wanted(false)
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
