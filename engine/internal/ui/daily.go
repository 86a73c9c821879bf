package ui

import (
	"fmt"
	"slices"

	"arcade/engine/internal/canvas"
	"arcade/engine/internal/catalog"
	"arcade/engine/internal/keys"
	"arcade/engine/internal/ranking"
	"arcade/engine/internal/seating"
	"arcade/engine/internal/widget"
	"arcade/engine/stage"
)

const aboutDaily = "The same map and the same luck for everyone, until midnight UTC."

// daily lists today's game of each kind.
type daily struct {
	still
	s    *session
	form widget.Form
}

func (s *session) dailyItem() widget.Item {
	it := widget.Item{Label: "Daily game", About: aboutDaily, Choose: func() { s.push(&daily{s: s}) }}
	longest := 0
	for _, game := range s.Games {
		longest = max(longest, s.Progress.Streak(game.ID, catalog.Day(s.now)))
	}
	if longest > 0 {
		it.Value = fmt.Sprint("streak ", longest)
	}
	return it
}

func (d *daily) items() (items []widget.Item) {
	s, today := d.s, catalog.Day(d.s.now)
	for _, game := range s.Games {
		best := "not played yet"
		if score := s.Progress.DailyBest(game.ID, today); score > 0 {
			best = fmt.Sprint("best ", score)
		}
		items = append(items, widget.Item{
			Label: game.Title, Color: game.Color, Value: fmt.Sprintf("%s   streak %-3d", best, s.Progress.Streak(game.ID, today)),
			Choose: func() {
				pick, err := game.PickDaily(today)
				if err != nil {
					s.refuse(err)
					return
				}
				s.play(seating.Plan{Pick: pick}, nil)
			},
		})
	}
	return items
}

func (d *daily) handle(event keys.Event) {
	if !d.s.work(&d.form, d.items(), event) && goesBack(event) {
		d.s.pop()
	}
}

func (d *daily) draw(area canvas.Rect) {
	s, today, items := d.s, catalog.Day(d.s.now), d.items()
	inside := s.surface.Page(area, 56, len(items)+8, "DAILY GAME "+today, widget.Accent, widget.NewButton("Enter", "play", keys.Enter), backButton)
	_, rest := d.form.Draw(&s.surface, inside, items).CutTop(1)
	s.surface.CenterLines(rest, widget.Wrap(aboutDaily, rest.W), widget.Dim)
	s.drawBoast(area, s.Games[d.form.At], today)
}

// boasts returns a line to paste for each daily game that was played.
func (s *session) boasts() (lines []string) {
	for _, pick := range s.dailies {
		if line := ranking.Boast(s.Progress, pick.Game, pick.Day); line != "" && !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return lines
}

// drawBoast puts the line for a friend alone on the last row, where it is easily selected.
func (s *session) drawBoast(area canvas.Rect, game *catalog.Game, day string) {
	boast := ranking.Boast(s.Progress, game, day)
	if boast == "" {
		return
	}
	_, foot := area.CutBottom(2)
	s.surface.Fill(foot, stage.Black)
	s.surface.CenterText(foot.Line(0), "To tell a friend, hold Shift and select this:", widget.Dim, 0)
	s.surface.CenterText(foot.Line(1), boast, widget.Bright, 0)
}
