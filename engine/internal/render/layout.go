package render

import (
	"arcade/engine/grid"
	"arcade/engine/internal/art"
	"arcade/engine/internal/canvas"
)

const (
	panelMin, panelMax = 19, 28 // columns
	panelMinRows       = 12
	panelFullRows      = 24
	captionRows        = 2 // above each pane of a split screen
)

// Views of a playfield, in cells.
var (
	generous = grid.Point{X: 28, Y: 22} // for a map too large to show whole
	playable = grid.Point{X: 13, Y: 9}  // the least that a game can be played in
	closeUp  = grid.Point{X: 11, Y: 7}  // enough for a preview
)

// fit is a sheet at a whole scale.
type fit struct {
	sheet *art.Sheet
	scale int
}

func (f fit) tile() grid.Point { return f.sheet.Tile.Mul(f.scale) }

func (f fit) tileArea() int { return f.tile().X * f.tile().Y }

// centered returns the cells in the middle of area that a playfield takes.
func (f fit) centered(area canvas.Rect, size grid.Point) canvas.Rect {
	rows := (size.Y*f.tile().Y + 1) / 2
	if f.sheet.Glyphs {
		rows = size.Y * f.tile().Y / 2
	}
	return area.Centered(size.X*f.tile().X, rows)
}

type preference bool

const largest, smallest preference = true, false

// fallbacks lists, for each look, the looks to try in turn.
var fallbacks = map[art.Look][]art.Look{
	art.Auto:  {art.Pixel, art.Text, art.ASCII},
	art.Pixel: {art.Pixel, art.Text, art.ASCII},
	art.Text:  {art.Text, art.ASCII},
	art.ASCII: {art.ASCII},
}

// bestFit returns the sheet and scale that show the wanted cells in a room of
// pixels. A sheet drawn for a size beats a smaller one scaled up to it.
func (r *Renderer) bestFit(room, want grid.Point, prefer preference) (best fit, ok bool) {
	for _, look := range fallbacks[r.Style.Look] {
		for _, sheet := range r.scene.Art {
			if sheet.Look != look || !sheet.Auto && r.Style.Look == art.Auto {
				continue
			}
			f := fit{sheet, min(room.X/(want.X*sheet.Tile.X), room.Y/(want.Y*sheet.Tile.Y))}
			if sheet.Glyphs || prefer == smallest {
				f.scale = min(f.scale, 1)
			}
			if f.scale > 0 && (!ok || prefer == largest && f.tileArea() >= best.tileArea()) {
				best, ok = f, true
			}
		}
		if ok {
			break
		}
	}
	return best, ok
}

// wanted returns the cells that the game would like in view.
func (r *Renderer) wanted() grid.Point {
	if r.stage.Sight == (grid.Point{}) {
		return r.stage.Size
	}
	return smaller(r.stage.Sight, r.stage.Size)
}

// layout is where the parts of a frame go. Unused parts are empty.
type layout struct {
	fit                         fit
	field, panel, strip, footer canvas.Rect
	scrolls                     bool
	across, down                int // panes of a split screen
}

// layOut plans a frame. It would rather show all that the game wants with a
// one-line HUD than less of it with a panel.
func (r *Renderer) layOut(area canvas.Rect, views int) (layout, bool) {
	boxed := r.stage.HUD.BoxSize.X > 0
	besidePanel := area.First(area.W - panelMin - 1)
	underStrip := canvas.Rect{X: area.X, Y: area.Y + 1, W: area.W, H: area.H - 1}
	for tier, want := range [...]grid.Point{r.wanted(), smaller(r.wanted(), generous), smaller(r.wanted(), playable)} {
		prefer := preference(tier < 2)
		if views > 1 {
			if plan, ok := r.layOutSplit(area, besidePanel, views, want, prefer); ok {
				return plan, true
			}
			continue
		}
		if f, ok := r.bestFit(pixelsIn(area), want, prefer); ok && boxed && tier == 0 {
			return r.finish(layout{fit: f, field: f.centered(area, r.stage.Size)}, area), true
		}
		if f, ok := r.bestFit(pixelsIn(besidePanel), want, prefer); ok && !boxed && area.H >= panelMinRows {
			return r.finish(withPanel(layout{fit: f, field: f.centered(besidePanel, r.stage.Size)}, area), area), true
		}
		if f, ok := r.bestFit(pixelsIn(underStrip), want, prefer); ok {
			plan := layout{fit: f, field: f.centered(underStrip, r.stage.Size)}
			plan.strip = area.Line(plan.field.Y - 1 - area.Y)
			return r.finish(plan, area), true
		}
	}
	return layout{}, false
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

func (r *Renderer) finish(plan layout, area canvas.Rect) layout {
	whole := plan.fit.centered(canvas.Rect{W: area.W + 1, H: area.H + 1}, r.stage.Size)
	plan.scrolls = whole.W > plan.field.W || whole.H > plan.field.H
	if plan.panel.W == 0 && plan.field.Y+plan.field.H < area.Y+area.H {
		plan.footer = area.Line(area.H - 1)
	}
	return plan
}

func (r *Renderer) layOutSplit(area, field canvas.Rect, views int, want grid.Point, prefer preference) (layout, bool) {
	plan := layout{field: field, panel: area.Last(panelMin), across: 2, down: (views + 1) / 2}
	_, pane := plan.pane(0)
	var ok bool
	plan.fit, ok = r.bestFit(pixelsIn(pane), want, prefer)
	return plan, ok
}

// pane returns the caption and the view of part i of a split screen.
func (l layout) pane(i int) (caption, view canvas.Rect) {
	w, h := (l.field.W+1)/l.across, l.field.H/l.down
	caption = canvas.Rect{X: l.field.X + i%l.across*w, Y: l.field.Y + i/l.across*h, W: w - 1, H: captionRows}
	return caption, canvas.Rect{X: caption.X, Y: caption.Y + captionRows, W: caption.W, H: h - captionRows}
}

// need returns the smallest window that layOut would accept.
func (r *Renderer) need(views int) grid.Point {
	tile := r.scene.Art.Smallest(art.ASCII).Tile
	want := smaller(r.wanted(), playable)
	cols, rows := want.X*tile.X, (want.Y*tile.Y+1)/2
	if views == 1 {
		return grid.Point{X: cols, Y: rows + 1}
	}
	return grid.Point{X: 2*cols + 1 + panelMin + 1, Y: (views + 1) / 2 * (rows + captionRows)}
}

func pixelsIn(area canvas.Rect) grid.Point { return grid.Point{X: area.W, Y: 2 * area.H} }

func smaller(a, b grid.Point) grid.Point { return grid.Point{X: min(a.X, b.X), Y: min(a.Y, b.Y)} }
