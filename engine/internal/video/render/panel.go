package render

import (
	"cmp"
	"slices"

	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/look"
	"arcade/engine/stage"
)

const radarMinRows, radarFairRows, radarGoodRows = 5, 9, 12

// cardSizes is the rows that each kind of card takes, in a panel of some least width.
type cardSizes struct {
	width int
	first int // the score
	pair  int // two stats side by side; zero if each has a line
	line  int
	entry int // of the roster
}

// The sizes of a panel, from the smallest, where it is drawn and where it is written.
var (
	drawnSizes   = []cardSizes{{0, 1, 2, 1, 1}, {0, 3, 2, 1, 1}, {0, 3, 2, 1, 2}, {18, 3, 3, 2, 1}, {18, 3, 3, 2, 2}, {23, 4, 3, 2, 2}, {23, 4, 4, 2, 3}, {32, 6, 4, 2, 1}, {32, 6, 5, 3, 2}, {32, 6, 5, 3, 4}, {38, 7, 6, 4, 5}}
	writtenSizes = []cardSizes{{0, 1, 0, 1, 1}, {0, 4, 0, 1, 1}, {0, 4, 0, 1, 2}, {0, 5, 0, 1, 2}, {0, 5, 0, 2, 2}, {26, 5, 5, 2, 2}, {36, 8, 5, 2, 3}}
)

// panelRows is how many rows each part of the panel gets.
type panelRows struct {
	cards                                        cardSizes
	title, stats, radar, rivals, audience, hints int
	people, bots                                 int // in entries of the roster
	gap                                          int // blank rows between parts
}

// share takes the largest cards that leave room for all else. Only the score is
// worth more than the bots' names and the last rows of the radar.
func (r *Renderer) share(area canvas.Rect, stats []stage.Stat) panelRows {
	sizes := writtenSizes
	if r.dashboard() != nil {
		sizes = drawnSizes
	} else if area.H <= panelFullRows {
		sizes = sizes[:4] // in which only the score is large
	}
	for i := len(sizes) - 1; ; i-- {
		rows, playable, whole := r.shareWith(area, stats, sizes[i])
		if i == 0 || i == 1 && playable || whole && area.W >= sizes[i].width {
			return rows
		}
	}
}

// shareWith hands out the panel's rows, the most useful first. It reports
// whether all that a player needs has room, and whether everything has.
func (r *Renderer) shareWith(area canvas.Rect, stats []stage.Stat, cards cardSizes) (rows panelRows, playable, whole bool) {
	roster, left := r.roster(), area.H
	whole = true
	take := func(want int) int {
		got := max(min(want, left), 0)
		left, whole = left-got, whole && got >= want
		return got
	}
	takeAll := func(want int) int {
		if want > left {
			whole = false
			return 0
		}
		return take(want)
	}
	people, radar, hints := 0, 0, 0
	for _, hint := range r.show.Hints {
		hints += hint.rows(area.W)
	}
	for _, entry := range roster {
		if r.Scene.Taken[entry.Seat] {
			people++
		}
	}
	if len(r.frame.HUD.Blips) > 0 {
		radar = (area.W*r.frame.Size.Y/r.frame.Size.X + 1) / canvas.Aspect
	}

	rows = panelRows{cards: cards}
	for i := 0; i < len(stats); {
		count, height := r.nextCards(stats, i, area.W, cards)
		rows.stats += take(height)
		i += count
	}
	rows.radar = take(min(radar, radarMinRows))
	rows.people = take(people*cards.entry) / cards.entry
	rows.rivals = take(len(r.show.Rivals))
	rows.audience = take(min(len(r.show.Audience), 1))
	rows.hints = take(min(hints, len(r.Scene.Frames)))
	rows.radar += take(min(radar, radarFairRows) - rows.radar)
	playable = whole
	rows.audience += take(len(r.show.Audience) - rows.audience)
	rows.radar += take(min(radar, max(radarGoodRows, area.H/4)) - rows.radar)
	rows.bots = takeAll((len(roster)-people)*cards.entry) / cards.entry
	if rows.bots == 0 && rows.people == 1 && r.Scene.Taken[r.frame.Seat] {
		left, rows.people = left+cards.entry, 0 // alone, the entry would only repeat the score
	}
	rows.hints += take(hints - rows.hints)
	complete := whole

	const gaps = 3
	rows.gap = takeAll(gaps) / gaps
	rows.title = takeAll(cards.line * rows.gap) // it would crowd the score without a gap
	rows.radar += take(radar - rows.radar)
	return rows, playable, complete
}

// roster returns the seats to list. One alone would only repeat the score.
func (r *Renderer) roster() []stage.Entry {
	if len(r.frame.HUD.Roster) == 1 {
		return nil
	}
	return r.frame.HUD.Roster
}

func (r *Renderer) drawPanel(area canvas.Rect, stats []stage.Stat) {
	needsAll := func(stat stage.Stat) bool { return r.flowWidth(&stat) >= area.W }
	if area.X+area.W == r.canvas.Bounds().W && !slices.ContainsFunc(stats, needsAll) {
		area.W-- // a margin at the window's edge
	}
	rows := r.share(area, stats)
	take := func(height, gap int) (part canvas.Rect) {
		part, area = area.CutTop(height)
		_, area = area.CutTop(min(height, gap))
		return part
	}
	r.drawTitle(take(rows.title, rows.gap))
	r.drawCards(take(rows.stats, rows.gap), stats, rows.cards)
	if radar := take(rows.radar, rows.gap); radar.H > 0 {
		width := max(canvas.Aspect*radar.H*r.frame.Size.X/r.frame.Size.Y, 1)
		r.Look.Radar(r.canvas, radar.Centered(width, radar.H), r.fitted, r.frame)
	}
	roster := r.roster()
	for i := range roster {
		room := &rows.bots
		if r.Scene.Taken[roster[i].Seat] {
			room = &rows.people
		}
		if *room > 0 {
			*room--
			r.drawEntry(take(rows.cards.entry, 0), r.withoutRepeats(roster[i], len(stats) == 0))
		}
	}
	for _, rival := range r.show.Rivals[:rows.rivals] {
		r.drawRival(take(1, 0), rival)
	}
	r.drawAudience(take(rows.audience, 0))
	_, foot := area.CutBottom(rows.hints)
	r.drawHints(foot)
}

// withoutRepeats leaves out the marks that a stat already shows, such as the viewer's lives.
// On a split screen each player has stats of their own.
func (r *Renderer) withoutRepeats(entry stage.Entry, split bool) stage.Entry {
	showsMarks := func(stat stage.Stat) bool { return stat.Kind == stage.Icons && stat.Icon == entry.Mark }
	hasStats := entry.Seat == r.frame.Seat || split && r.Scene.View.Own[entry.Seat]
	if hasStats && slices.ContainsFunc(r.frame.HUD.Stats, showsMarks) {
		entry.Marks = 0
	}
	return entry
}

func (r *Renderer) drawTitle(area canvas.Rect) {
	if area.H == 0 {
		return
	}
	if r.dashboard() != nil {
		r.Look.Sign(r.canvas, area, r.show.Title, r.show.Color)
		return
	}
	r.canvas.Rule(area.Line(0), r.show.Color.Dark())
	name := area.Line(0).Centered(canvas.Width(r.show.Title)+2, 1)
	r.canvas.Fill(name, stage.Black)
	r.canvas.CenterText(name, r.show.Title, r.show.Color, 0)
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

// drawEntry draws a seat's face, name and score. The rows under the name take the marks,
// and the score of someone with a long name. With no such rows, marks follow the name if they fit.
func (r *Renderer) drawEntry(area canvas.Rect, entry stage.Entry) {
	c, color, scoreColor := r.canvas, cmp.Or(entry.Color, stage.White), stage.White
	if entry.Out {
		color, scoreColor = stage.Gray.Dark(), stage.Gray.Dark()
	}
	face := look.Card{Stat: stage.Stat{Kind: stage.Icons, Icon: cmp.Or(entry.Face, entry.Icon), Value: 1, Color: color}, Stacked: true}
	if area.H > 1 {
		face.Plate = color
	}
	faceWidth := canvas.Aspect*area.H + min(area.H-1, 1)
	drawn := r.card(area.First(faceWidth), face)
	if !drawn {
		faceWidth = area.W - r.icon(area.Line(0), entry.Icon, color).W
	}
	name, under := area.Skip(faceWidth).CutTop(1)
	if r.Scene.View.Own[entry.Seat] || entry.Seat == r.Scene.View.Seat {
		c.SetGlyph(name.X, name.Y, c.Choose('▸', '>'), stage.White, 0)
	}
	name, under = name.Skip(1), under.Skip(1)
	under.H = min(under.H, max(area.H-2, 1))

	text, scoreWidth := r.Scene.View.Names[entry.Seat], canvas.NumberWidth(entry.Score, 0)
	score := under.Last(scoreWidth)
	switch {
	case under.H > 0 && drawn:
		score = under.Last(max(under.W/2, scoreWidth))
	case under.H == 0 || canvas.Width(text)+1+scoreWidth <= name.W:
		name, score = name.First(name.W-scoreWidth-1), name.Last(scoreWidth)
	}
	marks := look.Card{Stat: stage.Stat{Kind: stage.Icons, Icon: entry.Mark, Value: entry.Marks, Color: color}}
	rest := c.Text(name, text, color, 0).Skip(1)
	marksArea := under.First(min(entry.Marks*(canvas.Aspect*under.H+1), under.W/2))
	if width := r.valueWidth(&marks.Stat); under.H == 0 && width <= rest.W {
		under, marksArea = rest, rest.First(width+1)
	}
	points := look.Card{Stat: stage.Stat{Value: entry.Score, Color: scoreColor}}
	if score.W == scoreWidth || !r.card(score, points) {
		r.value(score.Line(0).Last(scoreWidth), &points.Stat)
	}
	if entry.Marks > 0 && !r.card(marksArea, marks) {
		r.value(under.Line(0), &marks.Stat)
	}
}
