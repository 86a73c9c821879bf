package ui

import (
	"fmt"
	"slices"
	"time"

	"arcade/engine/grid"
	"arcade/engine/internal/catalog"
	"arcade/engine/internal/keys"
	"arcade/engine/internal/lobby"
	"arcade/engine/internal/store"
)

// lobbyRefresh is how often a visitor's menu asks who is playing.
const lobbyRefresh = 500 * time.Millisecond

// menu is the first screen: a list of the games, or the setup of one, beside
// a preview. It is at the bottom of every session's stack.
type menu struct {
	s           *session
	list, setup form
	settingUp   bool

	game    *catalog.Game // the one on show
	choices map[*catalog.Game]*choice

	preview *preview
	board   store.Board // what the preview is of
	best    store.Entry

	rooms   []lobby.Listing
	roomsAt time.Time
}

func newMenu(s *session, selected *catalog.Game) *menu {
	at := max(slices.Index(s.Games, selected), 0)
	return &menu{s: s, list: form{at: at}, game: s.Games[at], choices: map[*catalog.Game]*choice{}}
}

func (m *menu) choice(game *catalog.Game) *choice {
	if m.choices[game] == nil {
		m.choices[game] = recall(m.s, game)
	}
	return m.choices[game]
}

func (m *menu) items() (*form, []item) {
	s := m.s
	if m.settingUp {
		c := m.choice(m.game)
		items := append([]item{{label: "Play", color: m.game.Color, choose: func() { m.start(m.game, false) }}}, c.items(s.local())...)
		if s.local() {
			items = append(items, item{label: "Watch the bots", apart: true, choose: func() { m.start(m.game, true) }})
		}
		return &m.setup, append(items, item{label: "Back", apart: !s.local(), choose: m.leaveSetup})
	}

	var items []item
	for _, game := range s.Games {
		it := item{label: game.Title, color: game.Color, choose: func() { m.start(game, false) }}
		it.open = func() {
			delete(m.choices, game) // so that maps are read again
			m.game, m.settingUp, m.setup = game, true, form{}
		}
		if n := m.playing(game); n > 0 {
			it.value = fmt.Sprintf("%d playing", n)
		}
		items = append(items, it)
	}
	if !s.local() {
		items = append(items, item{label: "Rooms", about: "Join or watch a game that is on.", choose: func() { s.push(&rooms{s: s, menu: m}) }})
	}
	items = append(items,
		item{label: "High scores", choose: func() { s.push(newScores(s, m.board)) }},
		item{label: "Settings", choose: func() { s.push(&settings{s: s}) }},
		item{label: "Quit", choose: s.pop})
	items[len(s.Games)].apart = true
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
	case f.handle(m.s, items, event):
	case m.settingUp && (goesBack(event) || m.s.keymap.pointing(event) == grid.Left):
		m.leaveSetup()
	case event.Is(quitKey):
		m.s.pop()
	case event.Is(keys.Escape):
		f.at = len(items) - 1
	case event.Is(helpKey):
		m.s.push(&help{s: m.s, game: m.game})
	}
	if m.list.at < len(m.s.Games) {
		m.game = m.s.Games[m.list.at]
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
	if m.s.Settings.Choices == nil {
		m.s.Settings.Choices = map[string]store.Choice{}
	}
	m.s.Settings.Choices[m.game.ID] = m.choice(m.game).Choice
	m.s.save()
}

func (m *menu) start(game *catalog.Game, watch bool) {
	c := m.choice(game)
	pick, err := c.pick()
	if err != nil {
		m.s.beep(refuseSound)
		m.s.notices.add("Map " + c.Map + " is " + c.course().About())
		return
	}
	m.leaveSetup()
	m.s.play(Start{Pick: pick, Watch: watch}, false)
}

func (m *menu) update() {
	s := m.s
	// The preview's frames are also the beat that keeps the list of rooms fresh.
	if _, listing := s.top().(*rooms); s.top() != m && !listing {
		m.stopPreview()
		return
	}
	if !s.local() && s.now.Sub(m.roomsAt) >= lobbyRefresh {
		m.rooms, m.roomsAt = s.Lobby.Rooms(), s.now
	}
	pick, err := m.choice(m.game).pick()
	if err != nil {
		m.stopPreview()
		return
	}
	if m.preview != nil {
		state := m.preview.match.State()
		if state.Err != nil {
			s.err = state.Err
		}
		if state.Finished || pick.Board() != m.board {
			m.stopPreview()
		}
	}
	if m.preview == nil {
		m.preview, m.board, m.best, s.stale = startPreview(s, pick), pick.Board(), store.Entry{}, true
		if entries := s.entries(m.board); len(entries) > 0 {
			m.best = entries[0]
		}
	}
}

func (m *menu) stopPreview() {
	if m.preview != nil {
		m.preview.match.Stop()
		m.preview = nil
	}
}

func (m *menu) close() {
	m.remember()
	m.stopPreview()
}
