package menu

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"arcade/engine/internal/live/session"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/ui/route"
	"arcade/engine/internal/ui/screen"
	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/keys"
)

// matchSetup chooses who sits where, the teams, and the rounds to win.
type matchSetup struct {
	route.Still
	s      *screen.Services
	chosen *catalog.Selection
	form   widget.Form
}

func (m *matchSetup) items() []widget.Item {
	c, mode := m.chosen, m.chosen.ChosenMode()
	items := m.seatItems()
	if mode.Teams != nil && mode.SeatTeams == nil {
		items = append(items, m.teamItems()...)
	}
	if mode.Rounds > 0 {
		rounds := cmp.Or(c.Rounds, mode.Rounds)
		items = append(items, widget.Item{Label: "Rounds to win", Value: strconv.Itoa(rounds), Apart: true, Change: func(step int) {
			c.Rounds = max(min(rounds+step, catalog.MaxRounds), 1)
		}})
	}
	items = append(items,
		widget.Item{Label: "Standard match", Apart: true, Choose: func() { c.Seats, c.Teams, c.Rounds = nil, nil, 0 }},
		widget.Item{Label: "Back", Go: m.leave})

	about := "This is the standard match."
	if _, err := c.Pick(); err != nil {
		about = "Not yet: " + err.Error() + "."
	} else if c.Custom() {
		about = "A custom match is not ranked."
	}
	for i := range items {
		items[i].About = about
	}
	return items
}

func (m *matchSetup) seatItems() (items []widget.Item) {
	c, mode := m.chosen, m.chosen.ChosenMode()
	choices, players := catalog.Holders(mode), 0
	for seat, holder := range c.Holders() {
		it := widget.Item{Label: fmt.Sprint("Seat ", seat+1), Value: holder}
		if mode.SeatTeams != nil {
			it.Label += ", " + mode.Teams[mode.SeatTeams[seat]]
		}
		switch {
		case holder == catalog.Person:
			players++
			it.Value = fmt.Sprint("player ", players)
		case slices.Contains(catalog.Skills(), holder):
			it.Value += " bot"
		}
		it.Change = func(step int) { c.SetHolder(seat, widget.Next(choices, holder, step), m.s.KeyboardFor(mode)) }
		items = append(items, it)
	}
	return items
}

func (m *matchSetup) teamItems() []widget.Item {
	c, mode := m.chosen, m.chosen.ChosenMode()
	items := []widget.Item{{Label: "Teams", Value: widget.OnOff(c.Teams != nil), Apart: true, Change: func(int) {
		if c.Teams != nil {
			c.Teams = nil
			return
		}
		for seat := range mode.Seats {
			c.Teams = append(c.Teams, mode.Teams[seat%2])
		}
	}}}
	for seat := range c.Teams {
		items = append(items, widget.Cycle(fmt.Sprint("Team of seat ", seat+1), "", &c.Teams[seat], mode.Teams, widget.AsIs))
	}
	return items
}

// leave goes back only with a match that can be played.
func (m *matchSetup) leave() route.Route {
	if _, err := m.chosen.Pick(); err != nil && m.chosen.MapSet().Err == nil {
		m.s.Audio.Beep(session.RefuseSound)
		return route.Stay()
	}
	return route.Back()
}

func (m *matchSetup) Handle(event keys.Event) route.Route {
	if widget.GoesBack(event) {
		return m.leave()
	}
	return m.s.WorkOrLeave(&m.form, m.items(), event)
}

func (m *matchSetup) Draw(area canvas.Rect) {
	s, items := &m.s.Surface, m.items()
	change := s.SidewaysButton("change")
	inside := s.Page(area, 50, widget.Height(items)+3, "MATCH SETUP", m.chosen.Game.Color, change, widget.BackButton)
	m.form.DrawWithAbout(s, inside, items)
}
