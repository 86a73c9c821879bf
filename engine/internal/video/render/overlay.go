package render

import (
	"cmp"
	"slices"

	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/frame"
	"arcade/engine/internal/video/look"
	"arcade/engine/stage"
)

func (r *Renderer) drawOverlays(view look.Projection, field, area canvas.Rect) {
	r.drawBanner(view, field, r.Scene.Frames)
	if field.H < panelFullRows-2 || field.W < 2*panelMax {
		field = area
	}
	r.drawTable(field)
}

// drawBanner announces something across the view, clear of the figures that
// some frames follow.
func (r *Renderer) drawBanner(view look.Projection, field canvas.Rect, frames []frame.Frame) {
	banner := &r.frame.Banner
	if banner.Text == "" || r.show.Covered {
		return
	}
	color, width := cmp.Or(banner.Color, stage.White), canvas.CaptionWidth(banner.Text, banner.Number)
	box := field.Centered(max(width, canvas.Width(banner.Detail))+6, 3+min(len(banner.Detail), 1))
	hides := func(f frame.Frame) bool { return !view.Around(f.Focus).Inset(-1, -1).Intersect(box).Empty() }
	for _, tenths := range [...]int{3, 7, 0, 10, 3} { // down the view; the last is for want of better
		box.Y = field.Y + max(min(field.H*tenths/10-box.H/2, field.H-box.H), 0)
		if !slices.ContainsFunc(frames, hides) {
			break
		}
	}
	r.canvas.Box(box, color, stage.Black)
	inside := box.Inset(1, 1)
	r.canvas.Caption(inside.Line(0).Centered(width, 1), banner.Text, banner.Number, color)
	r.canvas.CenterText(inside.Line(1), banner.Detail, stage.White, 0)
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
	box := area.Centered(max(nameWidth+columns*columnWidth, canvas.Width(table.Title))+6, len(table.Rows)+5)
	c.Box(box, stage.Yellow, stage.Black)
	inside := box.Inset(3, 1)
	column := func(y, i int) canvas.Rect { return inside.Line(y).Last((columns - i) * columnWidth).First(columnWidth) }

	c.CenterText(inside.Line(0), table.Title, stage.Yellow, 0)
	for i, heading := range table.Columns[:columns] {
		c.Text(column(2, i).Last(canvas.Width(heading)), heading, labelColor, 0)
	}
	for n, row := range table.Rows {
		y, color, indent := 3+n, cmp.Or(row.Color, stage.White), 2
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
