package render

import (
	"cmp"

	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/look"
	"arcade/engine/stage"
)

const (
	maxIcons   = 5 // more than this show as one icon and a number
	gaugeWidth = 8 // where stats flow along a line
	flowGap    = 2
)

var labelColor = stage.Gray.Light()

func (r *Renderer) iconWidth(name stage.Picture) int {
	return r.Look.Measure(look.Fit{Sheet: r.fitted.Icons}, stage.Tile{Picture: name}).X
}

// icon draws a HUD icon at the start of a line, and returns the rest of it.
func (r *Renderer) icon(line canvas.Rect, name stage.Picture, tint stage.Color) canvas.Rect {
	width := r.iconWidth(name)
	r.Look.Picture(r.canvas, line.First(width), look.Fit{Sheet: r.fitted.Icons}, stage.Tile{Picture: name, Tint: tint})
	return line.Skip(width)
}

// iconsWidth returns the columns that icons takes.
func (r *Renderer) iconsWidth(name stage.Picture, count int) int {
	if count > maxIcons {
		return r.iconWidth(name) + 2 + canvas.NumberWidth(count, 0)
	}
	return max(count*(r.iconWidth(name)+1)-1, 0)
}

func (r *Renderer) icons(line canvas.Rect, name stage.Picture, count int, color stage.Color) {
	if count > maxIcons {
		line = r.canvas.Text(r.icon(line, name, color), " x", color, 0)
		r.canvas.Number(line, count, 0, color, 0)
		return
	}
	for range count {
		line = r.icon(line, name, color).Skip(1)
	}
}

// valueWidth returns the columns that a stat's value takes.
func (r *Renderer) valueWidth(stat *stage.Stat) int {
	switch stat.Kind {
	case stage.Words:
		if stat.Icon != "" {
			return r.iconWidth(stat.Icon) + 1 + canvas.Width(stat.Text)
		}
		return canvas.Width(stat.Text)
	case stage.Items:
		return canvas.Width(stat.Text)
	case stage.Icons:
		return r.iconsWidth(stat.Icon, stat.Value)
	case stage.Gauge:
		return gaugeWidth
	case stage.Clock:
		return canvas.NumberWidth(stat.Value/60, 0) + len(":00")
	}
	return canvas.NumberWidth(stat.Value, stat.Digits)
}

// value draws a stat's value from the start of a line. A gauge fills it.
func (r *Renderer) value(line canvas.Rect, stat *stage.Stat) {
	c, color := r.canvas, cmp.Or(stat.Color, stage.White)
	switch stat.Kind {
	case stage.Number:
		c.Number(line, stat.Value, stat.Digits, color, 0)
	case stage.Words:
		if stat.Icon != "" {
			line = r.icon(line, stat.Icon, color).Skip(1)
		}
		c.Text(line, stat.Text, color, 0)
	case stage.Items:
		c.Text(line, stat.Text, color, 0)
	case stage.Icons:
		r.icons(line, stat.Icon, stat.Value, color)
	case stage.Gauge:
		filled := (stat.Value*line.W + stat.Max - 1) / max(stat.Max, 1)
		for x := range line.W * line.H {
			if x < filled {
				c.SetGlyph(line.X+x, line.Y, c.Choose('■', '#'), color, 0)
			} else {
				c.SetGlyph(line.X+x, line.Y, c.Choose('·', '.'), stage.Gray, 0)
			}
		}
	case stage.Clock:
		line = c.Text(c.Number(line, stat.Value/60, 0, color, 0), ":", color, 0)
		c.Number(line, stat.Value%60, 2, color, 0)
	}
}

// drawStat fills a line of the panel: label left, value right.
func (r *Renderer) drawStat(line canvas.Rect, stat *stage.Stat) {
	if stat.Label != "" {
		line = r.canvas.Text(line, stat.Label, labelColor, 0).Skip(1)
	}
	if stat.Kind != stage.Gauge {
		line = line.Last(r.valueWidth(stat))
	}
	r.value(line, stat)
}

func (r *Renderer) flowWidth(stat *stage.Stat) int {
	if stat.Label == "" {
		return r.valueWidth(stat)
	}
	return canvas.Width(stat.Label) + 1 + r.valueWidth(stat)
}

// takeLine returns how many stats fit on a line, and the width that they take.
func (r *Renderer) takeLine(stats []stage.Stat, room int) (count, width int) {
	for width = -flowGap; count < len(stats); count++ {
		next := width + flowGap + r.flowWidth(&stats[count])
		if next > room && count > 0 {
			break
		}
		width = next
	}
	return count, width
}

// countLines returns the lines of some width that stats take.
func (r *Renderer) countLines(stats []stage.Stat, room int) (lines int) {
	for ; len(stats) > 0; lines++ {
		count, _ := r.takeLine(stats, room)
		stats = stats[count:]
	}
	return lines
}

// flowStats sets as many stats as fit in centred lines. Where they are drawn,
// they grow to fill the area.
func (r *Renderer) flowStats(area canvas.Rect, stats []stage.Stat) {
	if r.dashboard() != nil && !r.fitted.Preview {
		r.flowCards(area, stats)
		return
	}
	area = area.Centered(area.W, r.countLines(stats, area.W))
	for y := range area.H {
		count, width := r.takeLine(stats, area.W)
		line := area.Line(y).Centered(width, 1)
		for i := range stats[:count] {
			stat := &stats[i]
			if stat.Label != "" {
				line = r.canvas.Text(line, stat.Label, labelColor, 0).Skip(1)
			}
			r.value(line.First(r.valueWidth(stat)), stat)
			line = line.Skip(r.valueWidth(stat) + flowGap)
		}
		stats = stats[count:]
	}
}

// Width returns the columns that a hint takes.
func (h Hint) Width() int {
	if h.Does == "" {
		return canvas.Width(h.Key)
	}
	return canvas.Width(h.Key) + 1 + canvas.Width(h.Does)
}

// Draw writes the hint from the start of a line, and returns the rest of it.
func (h Hint) Draw(c *canvas.Canvas, line canvas.Rect) canvas.Rect {
	c.Text(c.Text(line, h.Key, stage.Yellow.Light(), 0).Skip(1), h.Does, stage.Gray, 0)
	return line.Skip(h.Width())
}

// drawFooter centres as many hints as fit on a line.
func drawFooter(c *canvas.Canvas, line canvas.Rect, hints []Hint) {
	const gap = 3
	count, width := 0, -gap
	for ; count < len(hints) && width+gap+hints[count].Width() <= line.W; count++ {
		width += gap + hints[count].Width()
	}
	line = line.Centered(max(width, 0), 1)
	for _, hint := range hints[:count] {
		line = hint.Draw(c, line).Skip(gap)
	}
}
