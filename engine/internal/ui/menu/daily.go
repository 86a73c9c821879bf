package menu

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"arcade/engine/internal/base"
	"arcade/engine/internal/live/session"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/ui/route"
	"arcade/engine/internal/ui/screen"
	"arcade/engine/internal/ui/viewer"
	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/keys"
	"arcade/engine/stage"
)

const aboutDaily = "Three minutes, on the same map for everyone. A new one at midnight."

// The size of the calendar.
const (
	dayWidth      = 4
	calendarWidth = 7 * dayWidth
	calendarRows  = 8
)

// daily lists each game of a day, beside a calendar of the one under the cursor.
type daily struct {
	route.Still
	s       *screen.Services
	form    widget.Form
	daysAgo int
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

// date returns the chosen day, in a zone where every day has 24 hours.
func (d *daily) date() time.Time {
	year, month, day := d.s.Now.Date()
	return time.Date(year, month, day-d.daysAgo, 0, 0, 0, 0, time.UTC)
}

// pick returns the chosen day's game, of the game under the cursor.
func (d *daily) pick() (catalog.Pick, error) {
	return d.s.Games[d.form.At].PickDay(catalog.Day(d.date()), catalog.Day(d.s.Now))
}

// result returns a day's best score and its medal. A day from before the time limit has only a score.
func (d *daily) result(game *catalog.Game, date time.Time) (int, catalog.Medal) {
	day := d.s.Progress.Day(game.ID, catalog.Day(date))
	return cmp.Or(day.Score, d.s.Progress.DailyBest(game.ID, catalog.Day(date))), day.Medal()
}

func (d *daily) items() (items []widget.Item) {
	for _, game := range d.s.Games {
		it := widget.Item{Label: game.Title, Color: game.Color, Value: "not played yet", Go: d.play}
		if score, medal := d.result(game, d.date()); score > 0 {
			it.Value = fmt.Sprintf("%d, %s", score, medal)
		}
		items = append(items, it)
	}
	return items
}

func (d *daily) play() route.Route {
	pick, err := d.pick()
	if err != nil {
		return d.s.Refuse(err)
	}
	return route.Play(session.Plan{Pick: pick})
}

func (d *daily) Handle(event keys.Event) route.Route {
	const daysInPage = 7
	switch dir := d.s.Pointing(event); {
	case dir.Horizontal():
		d.daysAgo = max(d.daysAgo-dir.Delta().X, 0)
	case event.Is(keys.PageUp):
		d.daysAgo += daysInPage
	case event.Is(keys.PageDown):
		d.daysAgo = max(d.daysAgo-daysInPage, 0)
	case event.Is(viewer.ShareKey):
		pick, _ := d.pick() // one that can't be picked has no line
		return viewer.Share(d.s, d.s.Line(pick), d.s.BestReplay(pick), "")
	default:
		return d.s.WorkOrLeave(&d.form, d.items(), event)
	}
	d.s.Audio.Beep(session.MoveSound)
	return route.Stay()
}

func (d *daily) Draw(area canvas.Rect) {
	const width, footRows = 72, 4
	s, c := d.s, &d.s.Surface
	pick, _ := d.pick() // play tells of the error
	line, buttons := s.Line(pick), []widget.Button{c.SidewaysButton("day"), widget.EnterButton("play"), widget.BackButton}
	if line != "" {
		buttons = slices.Insert(buttons, 1, viewer.ShareButton)
	}
	inside := c.Page(area, width, calendarRows+footRows, "DAILY GAME", widget.Accent, buttons...)
	list, foot := inside.CutTop(min(calendarRows, inside.H))
	if list.W >= 2*calendarWidth {
		d.drawCalendar(list.Last(calendarWidth))
		list = list.First(list.W - calendarWidth - dayWidth)
	}
	head, list := list.CutTop(min(2, list.H-len(s.Games)))
	streak := s.Progress.Streak(s.Games[d.form.At].ID, catalog.Day(s.Now))
	c.RightText(c.Text(head.Line(0).Skip(2), d.date().Format("Mon "+time.DateOnly), widget.Bright, 0), fmt.Sprint("streak ", streak, " "), widget.Accent)
	d.form.Draw(c, list, d.items())

	if d.daysAgo > 0 {
		c.CenterText(foot.Line(0), "A past day earns its medal, and mends no streak.", widget.Dim, 0)
	} else if pick.TimedDay() {
		c.CenterText(foot.Line(0), d.describeMedals(pick), widget.Plain, 0)
	}
	_, foot = foot.CutTop(2)
	c.CenterLines(foot, widget.Wrap(cmp.Or(line, aboutDaily), foot.W), widget.Dim)
}

// describeMedals asks for another frame while the bots are still playing.
func (d *daily) describeMedals(pick catalog.Pick) string {
	medals := d.s.Day(pick).Medals
	if medals == (catalog.Medals{}) {
		time.AfterFunc(time.Second/4, func() { base.Wake(d.s.Wake) })
		return "The bots are playing it, to set the medals. You need not wait."
	}
	return medals.String()
}

// drawCalendar shows the chosen month. A day that was played has its medal's colour and initial.
func (d *daily) drawCalendar(area canvas.Rect) {
	c, chosen := &d.s.Surface, d.date()
	c.CenterText(area.Line(0), chosen.Format("January 2006"), widget.Bright, 0)
	c.Text(area.Line(1), " Mo  Tu  We  Th  Fr  Sa  Su", widget.Dim, 0)
	first := chosen.AddDate(0, 0, 1-chosen.Day())
	place := (int(first.Weekday()) + 6) % 7 // from Monday
	for date := first; date.Month() == chosen.Month(); date, place = date.AddDate(0, 0, 1), place+1 {
		color, mark := widget.Dim, " "
		switch score, medal := d.result(d.s.Games[d.form.At], date); {
		case medal != catalog.NoMedal:
			color, mark = session.MedalColors[medal], strings.ToUpper(medal.String()[:1])
		case score > 0:
			color, mark = stage.Cyan, "+"
		case catalog.Day(date) > catalog.Day(d.s.Now):
			color = widget.Dim.Dark()
		}
		cell := area.Line(2 + place/7).Skip(place % 7 * dayWidth).First(dayWidth)
		if date.Equal(chosen) {
			c.Highlight(cell)
		}
		c.Text(cell.Skip(1), fmt.Sprintf("%2d%s", date.Day(), mark), color, 0)
	}
}
