// Package menu has the first screen, and those that only it leads to: the match
// setup, the map editor, and the lists of challenges, daily games, replays and rooms.
package menu

import (
	"fmt"
	"slices"
	"time"

	"arcade/engine/grid"
	"arcade/engine/internal/live/audio"
	"arcade/engine/internal/live/lobby"
	"arcade/engine/internal/live/seating"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/store"
	"arcade/engine/internal/store/ranking"
	"arcade/engine/internal/ui/pages"
	"arcade/engine/internal/ui/play"
	"arcade/engine/internal/ui/screen"
	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/frame"
	"arcade/engine/internal/video/keys"
)

// lobbyRefresh is how often a visitor's menu asks who is playing.
const lobbyRefresh = 500 * time.Millisecond

// menu is the first screen: a list of the games, or the setup of one, beside
// a preview. It is at the bottom of every session's stack.
type menu struct {
	s           *screen.Services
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

// Open shows the menu, with the cursor on a game if one is given.
func Open(s *screen.Services, selected *catalog.Game) {
	at := max(slices.Index(s.Games, selected), 0)
	s.Push(&menu{s: s, list: widget.Form{At: at}, game: s.Games[at], choices: map[*catalog.Game]*catalog.Selection{}})
}

func (*menu) HomeName() string { return "menu" }

func (m *menu) choice(game *catalog.Game) *catalog.Selection {
	if m.choices[game] == nil {
		var own []catalog.MapSet
		if m.s.Local() {
			own = m.s.Games.OwnMapSets()
		}
		m.choices[game] = game.Select(m.s.Profile.Settings.Choices[game.ID], own)
	}
	return m.choices[game]
}

func (m *menu) items() (*widget.Form, []widget.Item) {
	s := m.s
	if m.settingUp {
		c := m.choice(m.game)
		items := append([]widget.Item{{Label: "Play", Color: m.game.Color, Choose: func() { m.start(m.game, false) }}}, choiceItems(s, c)...)
		if s.Local() {
			items = append(items, widget.Item{Label: "Watch the bots", Apart: true, Choose: func() { m.start(m.game, true) }})
		}
		return &m.setup, append(items, widget.Item{Label: "Back", Apart: !s.Local(), Choose: m.leaveSetup})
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
	if len(challengingGames(s)) > 0 {
		items = append(items, challengesItem(s))
	}
	items = append(items, dailyItem(s))
	if s.Archive != nil {
		items = append(items, widget.Item{Label: "Replays", About: "Watch your last games, and your best.", Choose: func() { s.Push(newReplays(s)) }})
	}
	if !s.Local() {
		items = append(items, widget.Item{Label: "Rooms", About: "Join or watch a game that is on.", Choose: func() { s.Push(&rooms{s: s, menu: m}) }})
	}
	items = append(items,
		widget.Item{Label: "High scores", Choose: func() { pages.OpenScores(s, m.board) }},
		pages.SettingsItem(s),
		widget.Item{Label: "Quit", Choose: s.Pop})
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

func (m *menu) Handle(event keys.Event) {
	f, items := m.items()
	switch {
	case m.s.Work(f, items, event):
	case m.settingUp && (widget.GoesBack(event) || m.s.Pointing(event) == grid.Left):
		m.leaveSetup()
	case event.Is(keys.Quit):
		m.s.Pop()
	case event.Is(keys.Escape):
		f.At = len(items) - 1
	case event.Is(screen.HelpKey):
		var source frame.Source
		if m.preview != nil {
			source = m.preview
		}
		pages.OpenHelp(m.s, m.game, m.choice(m.game).ChosenMode(), m.choice(m.game).Options, source)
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
	m.s.Profile.Remember(m.game.ID, m.choice(m.game).Choice)
	m.s.Save()
}

func (m *menu) start(game *catalog.Game, watch bool) {
	c := m.choice(game)
	pick, err := c.Pick()
	if err != nil {
		m.s.Audio.Beep(audio.Refuse)
		m.s.Notices.Add("Map " + c.Map + " is " + c.MapSet().About())
		return
	}
	m.leaveSetup()
	play.Start(m.s, seating.Plan{Pick: pick, Watch: watch})
}

func (m *menu) Update() {
	s := m.s
	// The preview's frames are also the beat that keeps the list of rooms fresh.
	if _, listing := s.Top().(*rooms); s.Top() != m && !listing {
		m.stopPreview()
		m.unfinished = nil
		return
	}
	if m.unfinished == nil {
		m.unfinished = findUnfinished(s)
	}
	if !s.Local() && s.Now.Sub(m.roomsAt) >= lobbyRefresh {
		m.rooms, m.roomsAt = s.Lobby.Rooms(), s.Now
	}
	pick, err := m.choice(m.game).Pick()
	if err != nil {
		m.stopPreview()
		return
	}
	if m.preview != nil {
		state := m.preview.Match.State()
		if state.Err != nil {
			s.Err = state.Err
		}
		if state.Finished || pick.Board() != m.board {
			m.stopPreview()
		}
	}
	if m.preview == nil {
		m.preview, m.board, s.Stale = s.Desk.StartDemo(pick), pick.Board(), true
		m.best = ranking.Best(s.Scores, m.board)
	}
}

func (m *menu) stopPreview() {
	if m.preview != nil {
		m.preview.Match.Stop()
		m.preview = nil
	}
}

func (m *menu) Close() {
	m.remember()
	m.stopPreview()
}
