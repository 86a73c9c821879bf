package ui

import (
	"fmt"
	"slices"
	"time"

	"arcade/engine/grid"
	"arcade/engine/internal/audio"
	"arcade/engine/internal/catalog"
	"arcade/engine/internal/keys"
	"arcade/engine/internal/lobby"
	"arcade/engine/internal/ranking"
	"arcade/engine/internal/seating"
	"arcade/engine/internal/store"
	"arcade/engine/internal/widget"
)

// lobbyRefresh is how often a visitor's menu asks who is playing.
const lobbyRefresh = 500 * time.Millisecond

// menu is the first screen: a list of the games, or the setup of one, beside
// a preview. It is at the bottom of every session's stack.
type menu struct {
	s           *session
	list, setup widget.Form
	settingUp   bool

	game    *catalog.Game // the one on show
	choices map[*catalog.Game]*catalog.Selection

	preview *seating.Demo
	board   store.Board // what the preview is of
	best    store.Entry

	unfinished *unfinished // nil when it is to be looked for again

	rooms   []lobby.Listing
	roomsAt time.Time
}

func newMenu(s *session, selected *catalog.Game) *menu {
	at := max(slices.Index(s.Games, selected), 0)
	return &menu{s: s, list: widget.Form{At: at}, game: s.Games[at], choices: map[*catalog.Game]*catalog.Selection{}}
}

func (m *menu) choice(game *catalog.Game) *catalog.Selection {
	if m.choices[game] == nil {
		var own []catalog.MapSet
		if m.s.local() {
			own = m.s.Games.OwnMapSets()
		}
		m.choices[game] = game.Select(m.s.profile.Settings.Choices[game.ID], own)
	}
	return m.choices[game]
}

func (m *menu) items() (*widget.Form, []widget.Item) {
	s := m.s
	if m.settingUp {
		c := m.choice(m.game)
		items := append([]widget.Item{{Label: "Play", Color: m.game.Color, Choose: func() { m.start(m.game, false) }}}, s.choiceItems(c)...)
		if s.local() {
			items = append(items, widget.Item{Label: "Watch the bots", Apart: true, Choose: func() { m.start(m.game, true) }})
		}
		return &m.setup, append(items, widget.Item{Label: "Back", Apart: !s.local(), Choose: m.leaveSetup})
	}

	var items []widget.Item
	for _, game := range s.Games {
		it := widget.Item{Label: game.Title, Color: game.Color, Choose: func() { m.start(game, false) }}
		it.Open = func() {
			delete(m.choices, game) // so that maps are read again
			m.game, m.settingUp, m.setup = game, true, widget.Form{}
		}
		if n := m.playing(game); n > 0 {
			it.Value = fmt.Sprintf("%d playing", n)
		}
		items = append(items, it)
	}
	if m.unfinished != nil && m.unfinished.chosen != nil {
		items = append(items, m.continueItem())
	}
	if len(s.challengingGames()) > 0 {
		items = append(items, s.challengesItem())
	}
	items = append(items, s.dailyItem())
	if s.Archive != nil {
		items = append(items, widget.Item{Label: "Replays", About: "Watch your last games, and your best.", Choose: func() { s.push(newReplays(s)) }})
	}
	if !s.local() {
		items = append(items, widget.Item{Label: "Rooms", About: "Join or watch a game that is on.", Choose: func() { s.push(&rooms{s: s, menu: m}) }})
	}
	items = append(items,
		widget.Item{Label: "High scores", Choose: func() { s.push(newScores(s, m.board)) }},
		widget.Item{Label: "Settings", Choose: func() { s.push(&settings{s: s}) }},
		widget.Item{Label: "Quit", Choose: s.pop})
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

func (m *menu) handle(event keys.Event) {
	f, items := m.items()
	switch {
	case m.s.work(f, items, event):
	case m.settingUp && (goesBack(event) || m.s.pointing(event) == grid.Left):
		m.leaveSetup()
	case event.Is(keys.Quit):
		m.s.pop()
	case event.Is(keys.Escape):
		f.At = len(items) - 1
	case event.Is(helpKey):
		page := &help{s: m.s, game: m.game, mode: m.choice(m.game).ChosenMode()}
		if m.preview != nil {
			page.source = m.preview
		}
		m.s.push(page)
	}
	if m.list.At < len(m.s.Games) {
		m.game = m.s.Games[m.list.At]
	}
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
	m.s.profile.Remember(m.game.ID, m.choice(m.game).Choice)
	m.s.save()
}

func (m *menu) start(game *catalog.Game, watch bool) {
	c := m.choice(game)
	pick, err := c.Pick()
	if err != nil {
		m.s.audio.Beep(audio.Refuse)
		m.s.notices.Add("Map " + c.Map + " is " + c.MapSet().About())
		return
	}
	m.leaveSetup()
	m.s.play(seating.Plan{Pick: pick, Watch: watch}, nil)
}

func (m *menu) update() {
	s := m.s
	// The preview's frames are also the beat that keeps the list of rooms fresh.
	if _, listing := s.top().(*rooms); s.top() != m && !listing {
		m.stopPreview()
		m.unfinished = nil
		return
	}
	if m.unfinished == nil {
		m.unfinished = s.findUnfinished()
	}
	if !s.local() && s.now.Sub(m.roomsAt) >= lobbyRefresh {
		m.rooms, m.roomsAt = s.Lobby.Rooms(), s.now
	}
	pick, err := m.choice(m.game).Pick()
	if err != nil {
		m.stopPreview()
		return
	}
	if m.preview != nil {
		state := m.preview.Match.State()
		if state.Err != nil {
			s.err = state.Err
		}
		if state.Finished || pick.Board() != m.board {
			m.stopPreview()
		}
	}
	if m.preview == nil {
		m.preview, m.board, s.stale = s.desk.StartDemo(pick), pick.Board(), true
		m.best = ranking.Best(s.Scores, m.board)
	}
}

func (m *menu) stopPreview() {
	if m.preview != nil {
		m.preview.Match.Stop()
		m.preview = nil
	}
}

func (m *menu) close() {
	m.remember()
	m.stopPreview()
}
