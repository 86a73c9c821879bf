// Package menu has the first screen, and those that only it leads to: the match
// setup, the map editor, and the lists of challenges, daily games, replays and rooms.
package menu

import (
	"fmt"
	"slices"
	"time"

	"arcade/engine/grid"
	"arcade/engine/internal/live/room"
	"arcade/engine/internal/live/session"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/store"
	"arcade/engine/internal/store/records"
	"arcade/engine/internal/ui/pages"
	"arcade/engine/internal/ui/route"
	"arcade/engine/internal/ui/screen"
	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/frame"
	"arcade/engine/internal/video/keys"
)

// refreshEvery is how often the menu asks who is playing, and what another window has saved.
const refreshEvery = time.Second / 2

// menu is the first screen: a list of the games, or the setup of one, beside
// a preview. It is at the bottom of every session's stack.
type menu struct {
	s           *screen.Services
	list, setup widget.Form
	settingUp   bool

	game    *catalog.Game // the one on show
	choices map[*catalog.Game]*catalog.Selection

	preview *session.Demo
	board   catalog.Board // what the preview is of
	best    store.Entry

	saves       []records.Item
	rooms       []room.Listing
	refreshedAt time.Time
}

// New returns the menu, with the cursor on a game if one is given.
func New(s *screen.Services, selected *catalog.Game) route.Screen {
	at := max(slices.Index(s.Games, selected), 0)
	return &menu{s: s, list: widget.Form{At: at}, game: s.Games[at], choices: map[*catalog.Game]*catalog.Selection{}}
}

func (*menu) HomeName() string { return "menu" }

func (m *menu) choice(game *catalog.Game) *catalog.Selection {
	if m.choices[game] == nil {
		own := m.s.Profile.Venue.Maps
		if m.s.Local() {
			own = store.OwnMapSets(m.s.Games)
		}
		m.choices[game] = game.Select(m.s.Profile.Settings.Choices[game.ID], own)
	}
	return m.choices[game]
}

func (m *menu) items() (*widget.Form, []widget.Item) {
	s := m.s
	if m.settingUp {
		c := m.choice(m.game)
		items := append([]widget.Item{{Label: "Play", Color: m.game.Color, Go: func() route.Route { return m.start(m.game, false) }}}, choiceItems(s, c)...)
		if s.Local() {
			items = append(items, widget.Item{Label: "Watch the bots", Apart: true, Go: func() route.Route { return m.start(m.game, true) }})
		}
		return &m.setup, append(items, widget.Item{Label: "Back", Apart: !s.Local(), Choose: m.leaveSetup})
	}

	var items []widget.Item
	for _, game := range s.Games {
		it := widget.Item{Label: game.Title, Color: game.Color, Go: func() route.Route { return m.start(game, false) }}
		it.Open = func() route.Route {
			delete(m.choices, game) // so that maps are read again
			m.game, m.settingUp, m.setup = game, true, widget.Form{}
			return route.Stay()
		}
		if n := m.playing(game); n > 0 {
			it.Value = fmt.Sprintf("%d playing", n)
		}
		items = append(items, it)
	}
	if len(m.saves) > 0 {
		items = append(items, m.continueItem())
	}
	if len(challengingGames(s)) > 0 {
		items = append(items, challengesItem(s))
	}
	items = append(items, dailyItem(s))
	if s.Archive != nil {
		items = append(items, widget.Item{Label: "Replays", About: "Watch your last games, and your best.", Go: func() route.Route { return route.To(newReplays(s)) }})
	}
	if !s.Local() {
		items = append(items, widget.Item{Label: "Rooms", About: "Join or watch a game that is on.", Go: func() route.Route { return route.To(&rooms{s: s, menu: m}) }}, pages.BoardsItem(s))
	}
	items = append(items,
		widget.Item{Label: "High scores", Go: func() route.Route { return route.To(pages.Scores(s, m.board)) }},
		pages.SettingsItem(s),
		widget.Item{Label: "Quit", Go: route.Back})
	items[len(s.Games)].Apart = true
	return &m.list, items
}

func (m *menu) playing(game *catalog.Game) (n int) {
	for _, listing := range m.rooms {
		if listing.Room.Pick.Game == game {
			n += len(listing.Players)
		}
	}
	return n
}

func (m *menu) Handle(event keys.Event) route.Route {
	f, items := m.items()
	to, taken := m.s.Work(f, items, event)
	switch {
	case taken:
	case m.settingUp && (widget.GoesBack(event) || m.s.Pointing(event) == grid.Left):
		m.leaveSetup()
	case event.Is(keys.Quit):
		return route.Back()
	case event.Is(keys.Escape):
		f.At = len(items) - 1
	case event.Is(screen.HelpKey):
		var source frame.Source
		if m.preview != nil {
			source = m.preview
		}
		return route.To(pages.Help(m.s, m.game, m.choice(m.game).ChosenMode(), m.choice(m.game).OptionsOn(), source))
	}
	if m.list.At < len(m.s.Games) {
		m.game = m.s.Games[m.list.At]
	}
	return to
}

func (m *menu) leaveSetup() {
	m.remember()
	m.settingUp = false
}

// remember stores the choices, once the player has been to the setup.
func (m *menu) remember() {
	if !m.settingUp {
		return
	}
	m.s.Profile.Remember(m.game.ID, m.choice(m.game).Choice)
	m.s.Save()
}

func (m *menu) start(game *catalog.Game, watch bool) route.Route {
	c := m.choice(game)
	pick, err := c.Pick()
	if err != nil {
		m.s.Audio.Beep(session.RefuseSound)
		m.s.Notices.Add("Map " + c.Map + " is " + c.MapSet().About())
		return route.Stay()
	}
	m.leaveSetup()
	return route.Play(session.Plan{Pick: pick, Watch: watch})
}

func (m *menu) Update(top route.Screen) route.Route {
	// The preview's frames also keep the list of rooms fresh.
	if _, listing := top.(*rooms); top != m && !listing {
		m.stopPreview()
		m.refreshedAt = time.Time{}
		return route.Stay()
	}
	if m.s.Now.Sub(m.refreshedAt).Abs() >= refreshEvery {
		m.refresh()
	}
	if question := m.chooseBetweenSaves(); question != nil {
		return route.To(question)
	}
	return route.Route{Err: m.updatePreview()}
}

// refresh takes in what has happened in other windows, or to other visitors.
func (m *menu) refresh() {
	s := m.s
	m.refreshedAt = s.Now
	m.saves, _ = s.Archive.Saves() // one that can't be read is named in the list of replays
	m.best = records.Best(s.Scores, m.board)
	s.Progress.Refresh()
	s.Profile.Refresh()
	if !s.Local() {
		m.rooms = s.Lobby.Rooms()
	}
}

// updatePreview keeps a game of the chosen kind running. It returns the panic that ended one.
func (m *menu) updatePreview() (err error) {
	pick, unplayable := m.choice(m.game).Pick()
	if m.preview != nil {
		m.preview.Read(&m.preview.State)
		err = m.preview.State.Err
		if unplayable != nil || m.preview.State.Finished || pick.Board() != m.board {
			m.stopPreview()
		}
	}
	if m.preview == nil && unplayable == nil && err == nil {
		m.board, m.best = pick.Board(), records.Best(m.s.Scores, pick.Board())
		m.preview, err = m.s.StartDemo(pick)
	}
	return err
}

func (m *menu) stopPreview() {
	if m.preview != nil {
		m.preview.Leave()
		m.preview = nil
	}
}

func (m *menu) Close() {
	m.remember()
	m.stopPreview()
}
