package menu

import (
	"fmt"

	"arcade/engine/internal/live/session"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/ui/play"
	"arcade/engine/internal/ui/route"
	"arcade/engine/internal/ui/screen"
	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/keys"
)

const aboutDaily = "The same map and the same luck for everyone, until midnight UTC."

// daily lists today's game of each kind.
type daily struct {
	route.Still
	s    *screen.Services
	form widget.Form
}

func dailyItem(s *screen.Services) widget.Item {
	it := widget.Item{Label: "Daily game", About: aboutDaily, Go: func() route.Route { return route.To(&daily{s: s}) }}
	longest := 0
	for _, game := range s.Games {
		longest = max(longest, s.Progress.Streak(game.ID, catalog.Day(s.Now)))
	}
	if longest > 0 {
		it.Value = fmt.Sprint("streak ", longest)
	}
	return it
}

func (d *daily) items() (items []widget.Item) {
	s, today := d.s, catalog.Day(d.s.Now)
	for _, game := range s.Games {
		best := "not played yet"
		if score := s.Progress.DailyBest(game.ID, today); score > 0 {
			best = fmt.Sprint("best ", score)
		}
		items = append(items, widget.Item{
			Label: game.Title, Color: game.Color, Value: fmt.Sprintf("%s   streak %-3d", best, s.Progress.Streak(game.ID, today)),
			Go: func() route.Route {
				pick, err := game.PickDaily(today)
				if err != nil {
					return s.Refuse(err)
				}
				return route.Play(session.Plan{Pick: pick})
			},
		})
	}
	return items
}

func (d *daily) Handle(event keys.Event) route.Route {
	return d.s.WorkOrLeave(&d.form, d.items(), event)
}

func (d *daily) Draw(area canvas.Rect) {
	s, today, items := d.s, catalog.Day(d.s.Now), d.items()
	inside := s.Surface.Page(area, 50, len(items)+3, "DAILY "+today, widget.Accent, widget.EnterButton("play"), widget.BackButton)
	_, rest := d.form.Draw(&s.Surface, inside, items).CutTop(1)
	s.Surface.CenterLines(rest, widget.Wrap(aboutDaily, rest.W), widget.Dim)
	play.DrawBoast(s, area, s.Games[d.form.At], today)
}
