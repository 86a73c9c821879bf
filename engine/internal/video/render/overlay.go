package render

import (
	"cmp"
	"slices"

	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/frame"
	"arcade/engine/internal/video/look"
	"arcade/engine/internal/video/look/cells"
	"arcade/engine/stage"
)

func (r *Renderer) drawOverlays(view look.Projection, field, area canvas.Rect) {
	r.drawBanner(view, field, r.Scene.Frames)
	if field.H < panelFullRows-2 || field.W < 2*panelMax {
		field = area
	}
	r.drawTable(field)
}

// drawBanner announces something on a band across the view, clear of the figures
// that some frames follow.
func (r *Renderer) drawBanner(view look.Projection, field canvas.Rect, frames []frame.Frame) {
	banner := &r.frame.Banner
	if banner.Text == "" || r.show.Covered {
		return
	}
	titleRows, detailRows := max(field.H/panelFullRows, 1)*cells.SignRows, min(len(banner.Detail), 1)
	if r.canvas.ASCII || field.H < panelFullRows-4 {
		titleRows = 1
	}
	band := field.Centered(field.W, titleRows+detailRows+2)
	if r.dashboard() != nil {
		band.H = max(field.H*(3+2*detailRows)/panelFullRows, 3+detailRows)
	}
	hides := func(f frame.Frame) bool { return !view.Around(f.Focus).Inset(-1, -1).Intersect(band).Empty() }
	for _, tenths := range [...]int{3, 7, 0, 10, 3} { // down the view; the last is for want of better
		band.Y = field.Y + max(min(field.H*tenths/10-band.H/2, field.H-band.H), 0)
		if !slices.ContainsFunc(frames, hides) {
			break
		}
	}
	if r.dashboard() == nil || !r.dashboard().Banner(band, r.fitted, banner) {
		r.writeBanner(band, banner)
	}
}

// writeBanner draws a banner in cells. The band is widened for words that would not fit.
func (r *Renderer) writeBanner(band canvas.Rect, banner *stage.Banner) {
	c, color := r.canvas, cmp.Or(banner.Color, stage.White)
	r.text = look.AppendCaption(r.text[:0], banner.Text, banner.Number)
	if string(r.text) != r.title {
		r.title = string(r.text)
	}
	lacking := max(canvas.Width(r.title), canvas.Width(banner.Detail), band.W) - band.W
	band = band.Inset(-(lacking+1)/2, 0).Intersect(c.Bounds())
	c.Fill(band, stage.Black)
	c.Rule(band.Line(0), color)
	c.Rule(band.Line(band.H-1), color)
	inside := band.Inset(0, 1)
	top, detail := inside.CutBottom(min(len(banner.Detail), 1))
	r.Look.Sign(c, top, r.title, color)
	c.CenterText(detail, banner.Detail, stage.White, 0)
}

func (r *Renderer) drawTable(area canvas.Rect) {
	const columnWidth = 8
	c, table := r.canvas, &r.frame.Table
	if len(table.Rows) == 0 {
		return
	}
	columns, nameWidth := min(len(table.Columns), len(stage.Row{}.Values)), 0
	for _, row := range table.Rows {
		nameWidth = max(nameWidth, canvas.Width(row.Name)+2)
	}
	titleRows := cells.SignRows
	if c.ASCII || len(table.Rows)+4+titleRows > area.H {
		titleRows = 1
	}
	box := area.Centered(max(nameWidth+columns*columnWidth, canvas.Width(table.Title))+6, len(table.Rows)+4+titleRows)
	c.Box(box, stage.Yellow, stage.Black)
	title, inside := box.Inset(3, 1).CutTop(titleRows)
	column := func(y, i int) canvas.Rect { return inside.Line(y).Last((columns - i) * columnWidth).First(columnWidth) }

	r.Look.Sign(c, title, table.Title, stage.Yellow)
	for i, heading := range table.Columns[:columns] {
		c.Text(column(1, i).Last(canvas.Width(heading)), heading, labelColor, 0)
	}
	for n, row := range table.Rows {
		y, color, indent := 2+n, cmp.Or(row.Color, stage.White), 2
		valueColor := color
		if row.Total {
			c.Fill(inside.Line(y), stage.Gray.Deep())
			indent, valueColor = 0, stage.White
		}
		c.Text(inside.Line(y).Skip(indent), row.Name, color, 0)
		for i, value := range row.Values[:columns] {
			c.Number(column(y, i).Last(canvas.NumberWidth(value, 0)), value, 0, valueColor, 0)
		}
	}
}
