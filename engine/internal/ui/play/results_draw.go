package play

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"arcade/engine/internal/live/session"
	"arcade/engine/internal/rules/match"
	"arcade/engine/internal/store"
	"arcade/engine/internal/store/records"
	"arcade/engine/internal/ui/pages"
	"arcade/engine/internal/ui/viewer"
	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/keys"
	"arcade/engine/internal/video/render"
	"arcade/engine/stage"
)

const (
	sideWidth = 31                      // of the numbers and the board
	countUp   = 1500 * time.Millisecond // for the score and the graph to grow
)

func (r *results) Draw(area canvas.Rect) {
	s := &r.play.s.Surface
	headline, color := r.headline()
	inside := s.Page(area, sideWidth+area.H*5/2, area.H/2+5, headline, color, r.buttons()...)
	if lost := r.stageLost(); lost > 1 {
		var line canvas.Rect
		inside, line = inside.CutBottom(1)
		s.Buttons(line, widget.NewButton("C", fmt.Sprintf("go on from stage %d, unranked", lost), goOnKey))
	}
	inside, foot := inside.CutBottom(min(2, inside.H/2))
	remark, color := r.remark()
	s.CenterText(foot.Line(0), remark, color, 0)
	s.CenterText(foot.Line(1), r.goal, widget.Accent, 0)

	inside, _ = inside.CutBottom(inside.H / 20)
	if inside.W > 2*sideWidth {
		r.drawSide(inside.Last(sideWidth))
		inside = inside.First(inside.W - sideWidth - 1)
	}
	if r.won() || r.play.part.State.Final != nil || r.margin() > 0 {
		s.Confetti(inside)
	}
	if r.standings() != nil {
		s.Podium(inside, r.finishers())
	} else {
		r.drawScore(inside)
	}
}

// headline is the one thing that is said first. Of a finished match, that is who won.
func (r *results) headline() (string, stage.Color) {
	final, own := r.play.part.State.Final, r.last().Report.Headline
	switch {
	case r.play.part.WonRace(r.last()):
		return "YOU WIN", widget.Accent
	case len(final) > 1 && final[1].Place == 1:
		return "A DRAW", widget.Bright
	case len(final) > 0:
		return strings.ToUpper(final[0].Name()) + " WINS", widget.Accent
	case r.won():
		return cmp.Or(own, "YOU WIN"), widget.Accent
	case r.margin() > 0:
		return "NEW RECORD", widget.Accent
	}
	return cmp.Or(own, "GAME OVER"), stage.Red
}

// remark says what has become of the score, where the board does not.
func (r *results) remark() (string, stage.Color) {
	forFriend, _, _ := strings.Cut(r.play.s.Line(*r.play.pick()), " arcade play ") // the command is for the friend alone
	switch last := r.last(); {
	case r.Typing():
		return "Type your name: " + r.name + "_", widget.Accent
	case slices.ContainsFunc(r.runs, func(run records.Run) bool { return run.Unsaved }):
		return "This score could not be saved.", stage.Red.Light()
	case len(r.play.part.State.Tally) > 0 && (r.play.part.Shares() || r.play.part.Joined > 1):
		return "Wins so far: " + r.play.part.State.Tally.String(), widget.Accent
	case forFriend != "" && last.Unranked() == "":
		return forFriend, widget.Bright
	case r.margin() > 0:
		return fmt.Sprintf("That beats the record by %d.", r.margin()), widget.Accent
	default:
		return last.Unranked(), widget.Plain
	}
}

func (r *results) buttons() []widget.Button {
	if r.Typing() {
		return []widget.Button{widget.EnterButton("done"), widget.NewButton("Esc", "menu", keys.Escape)}
	}
	buttons := r.play.replayButtons()
	if r.mayBeat() {
		buttons = slices.Insert(buttons, 0, viewer.BeatButton)
	}
	if slices.ContainsFunc(r.runs, r.mayName) {
		buttons = append(buttons, widget.NewButton("Tab", "name", nameKey))
	}
	return append(buttons, widget.EnterButton("play again"), widget.NewButton("Q", r.play.home, keys.Quit))
}

// figureOf returns the figure of a seat for which the game gives none: the player's, from the legend.
func (p *play) figureOf(seat int) stage.Tile {
	tints := [...]stage.Color{stage.White, stage.Pink, stage.Cyan, stage.Yellow, stage.Green, stage.Orange}
	legend := slices.Concat(p.pick().Mode.Legend, p.game().Legend)
	if len(legend) == 0 {
		return stage.Tile{}
	}
	figure := legend[0].Tile
	if seat > 0 {
		figure.Tint = tints[seat%len(tints)]
	}
	return figure
}

func (r *results) finishers() (list []widget.Finisher) {
	for _, standing := range r.standings() {
		list = append(list, widget.Finisher{
			Name: standing.Name(), Place: standing.Place, Points: points(standing),
			Art: r.play.show.Art, Figure: cmp.Or(standing.Figure, r.play.figureOf(standing.Seats[0])),
			Own: slices.ContainsFunc(r.runs, func(run records.Run) bool { return slices.Contains(standing.Names, run.Name) }),
		})
	}
	return list
}

func points(standing match.Standing) string {
	switch {
	case standing.Unit == "":
		return strconv.Itoa(standing.Points)
	case standing.Points == 1:
		return "1 " + standing.Unit
	}
	return fmt.Sprintf("%d %ss", standing.Points, standing.Unit)
}

// grown returns how much of a number has been counted up so far.
func (r *results) grown(number int) int {
	if r.play.part.State.Finished {
		return number // no more frames will come
	}
	return int(int64(number) * min(r.play.s.Now.Sub(r.began), countUp).Milliseconds() / countUp.Milliseconds())
}

// drawScore shows the figures of those who played on one side, over their score and its graph.
func (r *results) drawScore(area canvas.Rect) {
	s, last := &r.play.s.Surface, r.last()
	var below canvas.Rect
	switch report := last.Report; {
	case len(report.Splits) > 0:
		area, below = area.CutBottom(len(report.Splits))
		r.drawSplits(below, last)
	case len(report.Graph) > 0:
		area, below = area.CutBottom(area.H / 3)
		r.drawGraph(below.Inset(2, 0), report.Graph)
	}
	area = area.Centered(area.W, 4*s.HeadingRows()+1)
	area, score := area.CutBottom(s.HeadingRows() + 1)
	s.Fill(score.Centered(score.W*2/3, score.H), stage.Black)
	score, _ = score.CutBottom(1)
	s.Sign(score, strconv.Itoa(r.grown(last.Score)), widget.Bright)

	area, _ = area.CutBottom(1)
	shown := r.runs[max(len(r.runs)-r.play.pick().Mode.Seats, 0):]
	width := min(area.W/len(shown), 2*area.H+2)
	area = area.Centered(width*len(shown), area.H)
	for i, run := range shown {
		s.Look.Portrait(&s.Canvas, area.Skip(i*width).First(width), r.play.show.Art, r.play.figureOf(run.Seat))
	}
}

// drawSplits lists the time on each track, and how it compares with the best before it.
func (r *results) drawSplits(area canvas.Rect, run records.Run) {
	const timeEnd, width = 20, 38
	s := &r.play.s.Surface
	area = area.Centered(width, area.H)
	s.Fill(area, stage.Black)
	for y, split := range run.Report.Splits {
		line, old := area.Line(y), run.OldBests[y].Ticks
		note, color := "best "+session.Seconds(old), widget.Dim
		switch {
		case old == 0:
			note, color = "first time", widget.Plain
		case split.Ticks < old:
			note, color = session.Seconds(old-split.Ticks)+" faster!", stage.Green
		}
		s.RightText(s.Text(line.First(timeEnd), split.Title, widget.Plain, 0), session.Seconds(split.Ticks), widget.Bright)
		s.RightText(line, note, color)
	}
}

// drawGraph draws the score over time as bars, which rise by eighths of a row.
func (r *results) drawGraph(area canvas.Rect, graph []int) {
	s := &r.play.s.Surface
	eighths, plain := []rune(" ▁▂▃▄▅▆▇█"), []rune("   ..::##")
	top := max(slices.Max(graph), 1)
	s.Fill(area, stage.Black)
	bars, axis := area.CutBottom(1)
	for x := range r.grown(bars.W) {
		height := graph[(x+1)*(len(graph)-1)/bars.W] * 8 * bars.H / top
		for row := range bars.H {
			part := max(min(height-8*row, 8), 0)
			s.SetGlyph(bars.X+x, bars.Y+bars.H-1-row, s.Choose(eighths[part], plain[part]), r.play.game().Color, 0)
		}
	}
	s.CenterText(axis, "score over time", widget.Dim, 0)
}

// stats returns the numbers of one player's run, or the score of each of several.
func (r *results) stats() (stats []stage.Stat) {
	shown := r.runs[max(len(r.runs)-match.MaxPlayers, 0):]
	for _, run := range shown {
		label := "SCORE"
		if len(shown) > 1 {
			label = fmt.Sprintf("P%d SCORE", run.Player+1)
		}
		stats = append(stats, stage.Stat{Label: label, Value: run.Score})
	}
	if len(shown) != 1 {
		return stats
	}
	if len(shown[0].Report.Stats) == 0 {
		return append(stats, stage.Stat{Label: "LEVEL", Value: shown[0].Level})
	}
	return append(stats, shown[0].Report.Stats...)
}

// drawSide lists the run's numbers, and under them the board.
func (r *results) drawSide(area canvas.Rect) {
	const mostRows, leastRows = 10, 3
	s, pick, last, stats := &r.play.s.Surface, r.play.pick(), r.last(), r.stats()
	about := widget.Wrap(pick.Game.Caption(last.Board(), pick.MapName), area.W-2)
	boardRows := 0
	if len(r.entries) > 0 {
		boardRows = 2 + len(about) + min(len(r.entries), mostRows)
	}
	area = area.Centered(area.W, len(stats)+boardRows)
	numbers, board := area.CutTop(min(len(stats), area.H-min(boardRows, 2+len(about)+leastRows)))
	for y := range numbers.H {
		render.DrawPlainStat(&s.Canvas, numbers.Line(y).Skip(2), stats[y])
	}
	head, table := board.CutTop(min(2+len(about), board.H-1))
	s.Rule(s.Text(head.Line(1).Skip(2), "HIGH SCORES", pick.Game.Color, 0).Skip(1), pick.Game.Color.Dark())
	_, head = head.CutTop(2)
	s.Lines(head.Skip(2), about, widget.Dim)
	r.drawTable(table)
}

// drawTable shows the part of the table round the score that matters most now.
func (r *results) drawTable(area canvas.Rect) {
	focus := r.last().ID
	if r.Typing() {
		focus = r.runs[r.naming].ID
	}
	at := slices.IndexFunc(r.entries, func(e store.Entry) bool { return e.ID == focus })
	top := max(min(at-area.H/2, len(r.entries)-area.H), 0)
	for y := 0; y < area.H && top+y < len(r.entries); y++ {
		entry := r.entries[top+y]
		if r.Typing() && top+y == at {
			entry.Name = r.name
		}
		pages.DrawScore(&r.play.s.Surface, area.Line(y), top+y+1, entry, r.owns(entry))
	}
}
