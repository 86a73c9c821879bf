package pages

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"arcade/engine/internal/base"
	"arcade/engine/internal/live/session"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/store"
	"arcade/engine/internal/store/records"
	"arcade/engine/internal/ui/route"
	"arcade/engine/internal/ui/screen"
	"arcade/engine/internal/ui/viewer"
	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/keys"
	"arcade/engine/stage"
)

// The columns of a high score, and the width of them all.
const (
	rankWidth   = 5
	pointsWidth = 8
	levelWidth  = 5
	dateWidth   = len(time.DateOnly) + 2
	ScoreWidth  = rankWidth + base.NameColumns + 1 + pointsWidth + levelWidth + dateWidth
)

// scoreColumns splits a line, giving up the date and then the level if it is short.
func scoreColumns(line canvas.Rect) (name, points, level, date canvas.Rect) {
	cut := func(width int) canvas.Rect {
		column := line.Last(width)
		line = line.First(line.W - width)
		return column
	}
	if line.W >= ScoreWidth {
		date = cut(dateWidth)
	}
	if line.W >= ScoreWidth-dateWidth {
		level = cut(levelWidth)
	}
	points = cut(pointsWidth)
	return line.Skip(rankWidth), points, level, date
}

// rankColors run down a table, as they do on a machine in an arcade.
var rankColors = [...]stage.Color{
	stage.Yellow, stage.Orange, stage.Red.Light(), stage.Pink, stage.Purple.Light(), stage.Blue.Light(), stage.Cyan, stage.Green, widget.Plain,
}

// DrawScore draws a line of a table.
func DrawScore(c *widget.Surface, line canvas.Rect, rank int, entry store.Entry, highlight bool) {
	color, faint := rankColors[min(rank, len(rankColors))-1], widget.Dim
	if highlight {
		color, faint = widget.Accent, widget.Accent
		c.Highlight(line)
	}
	number := func(column canvas.Rect, n int, color stage.Color) {
		c.Number(column.Last(canvas.NumberWidth(n, 0)), n, 0, color, 0)
	}
	name, points, level, date := scoreColumns(line)
	number(line.First(rankWidth-1), rank, faint)
	number(points, entry.Score, color)
	number(level, entry.Level, faint)
	c.Text(date.Last(len(time.DateOnly)), entry.Date.Local().Format(time.DateOnly), faint, 0)
	c.Text(name, entry.Name, color, 0)
}

// scores pages through every table that has entries, except the days before yesterday.
type scores struct {
	route.Still
	s       *screen.Services
	tables  []store.HighScores
	at, top int
	row     int // of the cursor, which only a host with replays shows
}

// Scores returns the screen of the high scores, beginning as near to a board as there are any.
func Scores(s *screen.Services, board catalog.Board) route.Screen {
	r := &scores{s: s}
	all := s.Scores.Tables()
	for _, game := range s.Games {
		for _, table := range all {
			pastDay := table.Day() != "" && table.Day() < catalog.Day(s.Now.AddDate(0, 0, -1))
			if table.Game != game.ID || pastDay {
				continue
			}
			firstOfGame := !slices.ContainsFunc(r.tables, func(t store.HighScores) bool { return t.Game == game.ID })
			if table.Board == board || game.ID == board.Game && firstOfGame {
				r.at = len(r.tables)
			}
			r.tables = append(r.tables, table)
		}
	}
	return r
}

func (r *scores) Handle(event keys.Event) route.Route {
	switch dir := r.s.Pointing(event); {
	case viewer.Offers(event):
		return viewer.Act(r.s, r.replayID(), event)
	case widget.GoesBack(event) || widget.Chooses(event):
		return route.Back()
	case dir.Horizontal() && len(r.tables) > 0:
		r.at, r.top, r.row = (r.at+dir.Delta().X+len(r.tables))%len(r.tables), 0, 0
		r.s.Audio.Beep(session.MoveSound)
	case r.s.Archive != nil && len(r.tables) > 0:
		r.row = max(min(r.row+dir.Delta().Y+widget.Jump(event), len(r.tables[r.at].Entries)-1), 0)
	default:
		r.top += dir.Delta().Y + widget.Jump(event)
	}
	return route.Stay()
}

// replayID returns the replay behind the score at the cursor, or "" if none is kept.
func (r *scores) replayID() string {
	if len(r.tables) == 0 {
		return ""
	}
	id := records.Behind(r.tables[r.at].Entries[r.row])
	if r.s.Archive.Find(id) == "" {
		return ""
	}
	return id
}

func (r *scores) Draw(area canvas.Rect) {
	const leastRows = 10 // with those that wait for a name
	s, c := r.s, &r.s.Surface
	if len(r.tables) == 0 {
		c.EmptyPage(area, "HIGH SCORES", "No scores yet. The first game that you play takes first place.")
		return
	}
	buttons := []widget.Button{
		widget.NewButton(s.Surface.Arrows("↓", "Down"), "more", keys.Down), s.Surface.SidewaysButton("table"),
	}
	if r.replayID() != "" {
		buttons = append(buttons, viewer.WatchButton, viewer.BeatButton, viewer.ShareButton)
	}
	table := r.tables[r.at]
	rows := max(leastRows, len(table.Entries))
	inside := s.Surface.Page(area, ScoreWidth+2, rows+3, "HIGH SCORES", widget.Accent, append(buttons, widget.BackButton)...)
	game, _ := s.Games.Find(table.Game) // only known games are listed
	head, list := inside.CutTop(min(3, inside.H-1))
	c.RightText(c.Text(head.Line(0), game.Title, game.Color, 0), fmt.Sprintf("%d/%d", r.at+1, len(r.tables)), widget.Dim)
	c.Text(head.Line(1), game.Caption(table.Board, table.MapName), widget.Plain, 0)
	name, points, level, date := scoreColumns(head.Line(2))
	c.Text(name, "NAME", widget.Dim, 0)
	c.RightText(points, "SCORE", widget.Dim)
	c.RightText(level, "LV", widget.Dim)
	c.Text(date.Last(len(time.DateOnly)), "DATE", widget.Dim, 0)

	hasCursor := s.Archive != nil
	if hasCursor {
		r.top = max(min(r.top, r.row), r.row-list.H+1)
	}
	r.top = max(min(r.top, len(table.Entries)-list.H), 0)
	for y, entry := range table.Entries[r.top:min(r.top+list.H, len(table.Entries))] {
		DrawScore(c, list.Line(y), r.top+y+1, entry, hasCursor && r.top+y == r.row)
		c.OnClickAt(list.Line(y), 0, func() { r.row = r.top + y })
	}
	for y := len(table.Entries); y < list.H; y++ {
		c.Text(list.Line(y), fmt.Sprintf("%4d %s", y+1, strings.Repeat(". ", (list.W-rankWidth)/2)), stage.Gray.Dark(), 0)
	}
}
