package render

import (
	"cmp"
	"slices"

	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/look"
	"arcade/engine/internal/video/look/cells"
	"arcade/engine/stage"
)

// dashboard returns the look if it draws the HUD, and nil if the HUD is written.
func (r *Renderer) dashboard() look.Dashboard {
	dashboard, _ := r.Look.(look.Dashboard)
	return dashboard
}

// card has the look draw a card, and reports whether it did. A name is never drawn.
func (r *Renderer) card(area canvas.Rect, card look.Card) bool {
	return r.dashboard() != nil && !r.isName(&card.Stat) && r.dashboard().Card(r.canvas, area, r.fitted, card)
}

func (r *Renderer) isName(stat *stage.Stat) bool {
	return stat.Text != "" && (slices.Contains(r.Scene.View.Names, stat.Text) || slices.Contains(r.show.Audience, stat.Text))
}

// nextCards returns how many stats share the row that starts with one, and its height.
func (r *Renderer) nextCards(stats []stage.Stat, i, width int, sizes cardSizes) (count, height int) {
	switch {
	case i == 0 && (r.dashboard() != nil || r.hasBlockLetters(&stats[0])):
		return 1, sizes.first
	case i > 0 && sizes.pair > 0 && i+1 < len(stats) && r.isNarrow(&stats[i], width) && r.isNarrow(&stats[i+1], width):
		return 2, sizes.pair
	case r.dashboard() == nil && sizes.line > 1 && stats[i].Kind == stage.Clock && r.hasBlockLetters(&stats[i]):
		return 1, cells.SignRows + 2
	}
	return 1, sizes.line
}

// isNarrow reports whether a stat reads well in half the width of a panel.
func (r *Renderer) isNarrow(stat *stage.Stat, width int) bool {
	const drawnLetters = 5 // any more would be drawn too small
	switch {
	case stat.Label == "" || canvas.Width(stat.Label) > width/2 || stat.Kind == stage.Gauge || r.isName(stat):
		return false
	case r.dashboard() == nil:
		return r.valueWidth(stat) <= width/2
	case stat.Kind == stage.Words && stat.Icon != "":
		return false // or it would move as its words change
	}
	return stat.Kind == stage.Icons || stat.Kind == stage.Items || r.valueWidth(stat) <= drawnLetters
}

// hasBlockLetters reports whether a stat is one to enlarge in cells: a clock or
// a counter, which keeps its width as it changes.
func (r *Renderer) hasBlockLetters(stat *stage.Stat) bool {
	return !r.canvas.ASCII && (stat.Kind == stage.Clock || stat.Kind == stage.Number && stat.Digits > 0)
}

// drawCards fills the top of a panel: the score, and then the other stats in rows.
func (r *Renderer) drawCards(area canvas.Rect, stats []stage.Stat, sizes cardSizes) {
	for i := 0; i < len(stats); {
		count, height := r.nextCards(stats, i, area.W, sizes)
		var row canvas.Rect
		row, area = area.CutTop(height)
		if count == 2 {
			r.drawCard(row.First(row.W/2), &stats[i], true)
			r.drawCard(row.Skip(row.W/2), &stats[i+1], true)
		} else {
			r.drawCard(row, &stats[i], height > sizes.line)
		}
		i += count
	}
}

// drawCard shows a stat with its label over it or beside it: drawn, in block letters or as text.
func (r *Renderer) drawCard(area canvas.Rect, stat *stage.Stat, stacked bool) {
	card := look.Card{Stat: *stat, Stacked: stacked || stat.Label == "", Plate: cmp.Or(r.show.Color, stage.Blue)}
	if r.card(area, card) {
		return
	}
	if !stacked {
		r.drawStat(area.Centered(area.W, 1), stat)
		return
	}
	label, value := area.CutTop(1)
	if area.H == cells.SignRows && r.hasBlockLetters(stat) {
		label, value = canvas.Rect{}, area
	}
	r.canvas.CenterText(label, stat.Label, labelColor, 0)
	value.H = max(value.H-value.H%cells.SignRows, min(value.H, 1))
	r.text = card.AppendValue(r.text[:0])
	isFigure := stat.Kind == stage.Number && stat.Value >= 0 || stat.Kind == stage.Clock || stat.Kind == stage.Icons
	if !isFigure || !cells.Digits(r.canvas, value, r.text, cmp.Or(stat.Color, stage.White)) {
		r.value(value.Centered(r.valueWidth(stat), 1), stat)
	}
}

// drawBox fills the box that a game keeps free. If it is roomy, the score takes its whole height.
func (r *Renderer) drawBox(box canvas.Rect, stats []stage.Stat) {
	score := box.First(box.W * 2 / 5)
	if rest := box.Skip(score.W); len(stats) > 0 && box.H >= cells.SignRows && !r.canvas.ASCII && r.countLines(stats[1:], rest.W) <= box.H {
		r.drawCard(score, &stats[0], true)
		box, stats = rest, stats[1:]
	}
	r.flowStats(box, stats)
}

// weigh returns the share of a line that some cards need. A value is drawn twice as
// wide as a label, unless it is a gauge, which reads at any width.
func (r *Renderer) weigh(stats []stage.Stat) (weight int) {
	for i := range stats {
		weight += r.flowWidth(&stats[i])
		if stats[i].Kind != stage.Gauge {
			weight += r.valueWidth(&stats[i]) + flowGap
		}
	}
	return weight
}

// flowCards fills two lines if it can, about evenly, and stretches each across the area.
func (r *Renderer) flowCards(area canvas.Rect, stats []stage.Stat) {
	for lines := min(max(r.countLines(stats, area.W), min(len(stats), 2)), area.H); lines > 0; lines-- {
		var row canvas.Rect
		row, area = area.CutTop(area.H / lines)
		count, _ := r.takeLine(stats, area.W)
		for lines == 2 && count > 1 && r.weigh(stats[:count]) > r.weigh(stats[count-1:]) {
			count--
		}
		for i := range count {
			card := row.First(row.W * r.weigh(stats[i:i+1]) / r.weigh(stats[i:count]))
			r.drawCard(card, &stats[i], row.H > 2)
			row = row.Skip(card.W)
		}
		stats = stats[count:]
	}
}
