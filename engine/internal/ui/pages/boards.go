package pages

import (
	"fmt"
	"slices"
	"strconv"

	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/store"
	"arcade/engine/internal/ui/route"
	"arcade/engine/internal/ui/screen"
	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/keys"
	"arcade/engine/stage"
)

// boardWidth is the least that a board needs, with the gap after it.
const boardWidth = 24

// boards shows a server's boards side by side: today's of each daily game, and the evenings won.
type boards struct {
	route.Still
	s    *screen.Services
	list []board
}

type board struct {
	title   string
	color   stage.Color
	entries []store.Entry // one for each name
}

// BoardsItem returns the menu's way to the server's boards.
func BoardsItem(s *screen.Services) widget.Item {
	return widget.Item{Label: "Who leads", About: "Today's daily games, and evenings won.", Go: func() route.Route { return route.To(newBoards(s)) }}
}

func newBoards(s *screen.Services) *boards {
	b := &boards{s: s}
	for _, game := range s.Games {
		today := board{title: game.Title + " today", color: game.Color}
		for _, table := range s.Scores.Tables() {
			if table.Game == game.ID && table.Day() == catalog.Day(s.Now) && !game.Outdated(table.Board) {
				today.entries = bestOfEach(table.Entries)
			}
		}
		b.list = append(b.list, today)
	}
	b.list = append(b.list, board{"Evenings won", widget.Accent, s.Profile.Venue.Evenings.Winners()})
	return b
}

func bestOfEach(entries []store.Entry) (best []store.Entry) {
	for _, entry := range entries {
		if !slices.ContainsFunc(best, func(better store.Entry) bool { return better.Name == entry.Name }) {
			best = append(best, entry)
		}
	}
	return best
}

func (*boards) Handle(event keys.Event) route.Route {
	if widget.GoesBack(event) || widget.Chooses(event) {
		return route.Back()
	}
	return route.Stay()
}

func (b *boards) Draw(area canvas.Rect) {
	inside := b.s.Surface.Page(area, 3*boardWidth+6, 40, "WHO LEADS", widget.Accent, widget.BackButton)
	columns := max(inside.W/boardWidth, 1)
	rows := (len(b.list) + columns - 1) / columns
	width, height := (inside.W+2)/columns, (inside.H+1)/rows
	for i, board := range b.list {
		b.drawBoard(canvas.Rect{X: inside.X + i%columns*width, Y: inside.Y + i/columns*height, W: width - 2, H: height - 1}, board)
	}
}

// drawBoard lists the best who fit. The visitor's own place takes the last line if it is further down.
func (b *boards) drawBoard(area canvas.Rect, board board) {
	c := &b.s.Surface
	head, list := area.CutTop(1)
	c.Text(head, board.title, board.color, 0)
	if len(board.entries) == 0 {
		c.Text(list.Line(0), "Nobody yet", widget.Dim, 0)
	}
	for place, entry := range board.entries {
		line, color := list.Line(place), widget.Plain
		if entry.Name == b.s.Profile.Names[0] {
			line, color = list.Line(min(place, list.H-1)), widget.Accent
			c.Fill(line, stage.Black)
		}
		score := strconv.Itoa(entry.Score)
		c.Text(line.First(line.W-len(score)-1), fmt.Sprintf("%2d %s", place+1, entry.Name), color, 0)
		c.RightText(line, score, color)
	}
}
