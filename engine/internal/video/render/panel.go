package render

import (
	"cmp"

	"arcade/engine/internal/video/canvas"
	"arcade/engine/stage"
)

const radarMinRows, radarGoodRows = 5, 12

// panelRows is how many rows each part of the panel gets.
type panelRows struct {
	title, stats, radar, people, bots, rivals, audience, hints int
	entry                                                      int // rows for each entry of the roster
	statGap, gap                                               int // blank rows between stats, and between parts
}

// share hands out the panel's rows, the most useful first.
func (r *Renderer) share(area canvas.Rect, stats int) panelRows {
	hud, left := &r.frame.HUD, area.H
	take := func(want int) int {
		got := max(min(want, left), 0)
		left -= got
		return got
	}
	takeAll := func(want int) int {
		if want > left {
			return 0
		}
		return take(want)
	}
	people, radar, hints := 0, 0, 0
	for _, hint := range r.show.Hints {
		hints += hint.rows(area.W)
	}
	for _, entry := range hud.Roster {
		if r.Scene.Taken[entry.Seat] {
			people++
		}
	}
	if len(hud.Blips) > 0 {
		radar = (area.W*r.frame.Size.Y/r.frame.Size.X + 1) / canvas.Aspect
	}

	rows := panelRows{stats: take(stats), entry: 1}
	rows.radar = take(min(radar, radarMinRows))
	rows.people = take(people)
	rows.rivals = take(len(r.show.Rivals))
	rows.audience = take(min(len(r.show.Audience), 1))
	rows.hints = take(min(hints, len(r.Scene.Frames)))
	rows.audience += take(len(r.show.Audience) - rows.audience)
	rows.radar += take(min(radar, radarGoodRows) - rows.radar)
	rows.bots = takeAll(len(hud.Roster) - people)
	rows.title = take(1)
	rows.hints += take(hints - rows.hints)
	if radar == 0 && takeAll(rows.people+rows.bots) > 0 {
		rows.entry = 2
	}
	const gaps = 3
	rows.gap = takeAll(gaps) / gaps
	rows.radar += take(radar - rows.radar)
	if area.H > panelFullRows || len(hud.Roster) == 0 {
		rows.statGap = min(takeAll(stats), 1)
	}
	return rows
}

func (r *Renderer) drawPanel(area canvas.Rect, stats []stage.Stat) {
	rows, y := r.share(area, len(stats)), 0
	if rows.title > 0 {
		r.canvas.Rule(area.Line(0), r.show.Color.Dark())
		name := area.Line(0).Centered(canvas.Width(r.show.Title)+2, 1)
		r.canvas.Fill(name, stage.Black)
		r.canvas.CenterText(name, r.show.Title, r.show.Color, 0)
		y += 1 + rows.gap
	}
	for i := range stats[:rows.stats] {
		r.drawStat(area.Line(y), &stats[i])
		y += 1 + rows.statGap
	}
	if rows.stats > 0 && rows.statGap == 0 {
		y += rows.gap
	}
	if rows.radar > 0 {
		radar := canvas.Rect{X: area.X, Y: area.Y + y, W: area.W, H: rows.radar}
		width := max(canvas.Aspect*radar.H*r.frame.Size.X/r.frame.Size.Y, 1)
		r.Look.Radar(r.canvas, radar.Centered(width, radar.H), r.fitted, r.frame)
		y += rows.radar + rows.gap
	}
	for i := range r.frame.HUD.Roster {
		entry, room := &r.frame.HUD.Roster[i], &rows.bots
		if r.Scene.Taken[entry.Seat] {
			room = &rows.people
		}
		if *room > 0 {
			*room--
			r.drawEntry(area.Line(y), area.Line(y+rows.entry-1), entry)
			y += rows.entry
		}
	}
	for _, rival := range r.show.Rivals[:rows.rivals] {
		r.drawRival(area.Line(y), rival)
		y++
	}
	r.drawAudience(canvas.Rect{X: area.X, Y: area.Y + y, W: area.W, H: rows.audience})
	_, foot := area.CutBottom(rows.hints)
	r.drawHints(foot)
}

// rows returns 1, or 2 for a hint that needs a line for its key alone.
func (h Hint) rows(width int) int {
	if h.Width() > width {
		return 2
	}
	return 1
}

// drawHints lists as many hints as fit whole.
func (r *Renderer) drawHints(area canvas.Rect) {
	for _, hint := range r.show.Hints {
		rows := hint.rows(area.W)
		switch {
		case rows > area.H:
			continue
		case rows == 1:
			hint.Draw(r.canvas, area.Line(0))
		default:
			Hint{Key: hint.Key}.Draw(r.canvas, area.Line(0))
			Hint{Does: hint.Does}.Draw(r.canvas, area.Line(1))
		}
		_, area = area.CutTop(rows)
	}
}

// drawAudience names a spectator on each line, and counts those left over.
func (r *Renderer) drawAudience(area canvas.Rect) {
	const tag = "looks on"
	c, names := r.canvas, r.show.Audience
	for y, name := range names[:area.H] {
		line := area.Line(y)
		if more := len(names) - area.H; y == area.H-1 && more > 0 {
			c.Text(c.Number(line, more+1, 0, labelColor, 0), " more look on", stage.Gray, 0)
		} else if rest := c.Text(line, name, labelColor, 0); rest.W > len(tag) {
			c.Text(rest.Last(len(tag)), tag, stage.Gray, 0)
		}
	}
}

// drawEntry draws a seat's name and score. A second line, if it is another,
// takes the marks, and the score of someone with a long name.
func (r *Renderer) drawEntry(top, bottom canvas.Rect, entry *stage.Entry) {
	c, color, scoreColor := r.canvas, cmp.Or(entry.Color, stage.White), stage.White
	if entry.Out {
		color, scoreColor = stage.Gray.Dark(), stage.Gray.Dark()
	}
	name := r.icon(top, entry.Icon, color)
	if name.H > 0 && (r.Scene.View.Own[entry.Seat] || entry.Seat == r.Scene.View.Seat) {
		c.SetGlyph(name.X, name.Y, c.Choose('▸', '>'), stage.White, 0)
	}
	name = name.Skip(1)
	text, scoreWidth, scoreLine := r.Scene.View.Names[entry.Seat], canvas.NumberWidth(entry.Score, 0), bottom
	if top != bottom {
		r.icons(bottom.Skip(name.X-top.X), entry.Mark, entry.Marks, color)
	}
	if top == bottom || canvas.Width(text)+1+scoreWidth <= name.W {
		name, scoreLine = name.First(name.W-scoreWidth-1), top
	}
	c.Text(name, text, color, 0)
	c.Number(scoreLine.Last(scoreWidth), entry.Score, 0, scoreColor, 0)
}
