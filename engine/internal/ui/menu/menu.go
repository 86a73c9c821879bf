// Package menu has the first screen, and those that only it leads to: the match
// setup, the map editor, and the lists of challenges, daily games, replays and rooms.
package menu

import (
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

// setupKey opens and closes the setup of the chosen mode.
const setupKey = keys.Tab

// menu is the first screen: the games with their modes, or the setup of one,
// beside a preview. It is at the bottom of every session's stack.
type menu struct {
	s           *screen.Services
	list, setup widget.Form
	settingUp   bool

	game    *catalog.Game // the one that the cursor was last on
	choices map[*catalog.Game]*catalog.Selection

	preview *session.Demo
	shown   subject     // of the preview
	best    store.Entry // of the previewed game
	up      bool        // the menu has been drawn

	saves       []records.Item
	rooms       []room.Listing
	company     []group
	refreshedAt time.Time
}

// line is a line of the menu. Its preview, if it has none of its own, is the chosen game's.
type line struct {
	widget.Item
	preview func() (catalog.Pick, error)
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
		m.choices[game] = game.Select(m.outline(game), own)
	}
	return m.choices[game]
}

// outline returns a game's mode and difficulty without reading its maps, which would delay the first screen.
func (m *menu) outline(game *catalog.Game) catalog.Choice {
	if chosen := m.choices[game]; chosen != nil {
		return chosen.Choice
	}
	stored, played := m.s.Profile.Settings.Choices[game.ID]
	if !played {
		stored.Mode = game.Featured
	}
	return game.Outline(stored)
}

// modesOf returns a game's modes as the menu lists them, with the featured one first.
func modesOf(game *catalog.Game) []string {
	names := game.ModeNames()
	first := max(slices.Index(names, game.Featured), 0)
	return slices.Concat(names[first:first+1], names[:first], names[first+1:])
}

func (m *menu) chooseMode(game *catalog.Game, mode string) {
	c := m.choice(game)
	c.Mode, c.Seats, c.Teams, c.Rounds = mode, nil, nil, 0
	c.FitMode()
	m.s.Profile.Remember(game.ID, c.Choice)
}

// items returns the form that has the cursor, and its items.
func (m *menu) items() (form *widget.Form, items []widget.Item) {
	if m.settingUp {
		return &m.setup, m.setupItems()
	}
	for _, game := range m.s.Games {
		items = append(items, widget.Item{
			Label: game.Title, Value: catalog.Title(m.outline(game).Mode), Color: game.Color,
			Go:     func() route.Route { return m.start(game, false) },
			Change: func(step int) { m.chooseMode(game, widget.Next(modesOf(game), m.choice(game).Mode, step)) },
		})
	}
	for _, l := range m.lines() {
		items = append(items, l.Item)
	}
	return &m.list, items
}

func (m *menu) setupItems() []widget.Item {
	s, c := m.s, m.choice(m.game)
	items := append([]widget.Item{{Label: "Play", Color: m.game.Color, Go: func() route.Route { return m.start(m.game, false) }}}, choiceItems(s, c)...)
	items[1].Apart = true
	if s.Local() {
		items = append(items, widget.Item{Label: "Watch the bots", Apart: true, Go: func() route.Route { return m.start(m.game, true) }})
	}
	if !c.ChosenMode().FixedMaps {
		items = append(items, editorItems(s, c)...)
	}
	return append(items, widget.Item{Label: "Back", Apart: true, Choose: m.leaveSetup})
}

// lines returns what the menu offers below the games.
func (m *menu) lines() (lines []line) {
	s := m.s
	add := func(it widget.Item, preview func() (catalog.Pick, error)) { lines = append(lines, line{it, preview}) }
	if len(m.saves) > 0 {
		add(m.continueItem(), m.pickSaved)
	}
	add(m.nightItem(), nil)
	if len(challengingGames(s)) > 0 {
		add(challengesItem(s), m.pickChallenge)
	}
	add(dailyItem(s), func() (catalog.Pick, error) { return m.game.PickDaily(catalog.Day(s.Now)) })
	if s.Archive != nil {
		add(widget.Item{Label: "Replays", About: "Watch your last games, and your best.", Go: func() route.Route { return route.To(newReplays(s)) }}, nil)
	}
	if !s.Local() {
		add(widget.Item{Label: "Rooms", About: "Join or watch a game that is on.", Go: func() route.Route { return route.To(&rooms{s: s, menu: m}) }}, m.pickRoom)
		add(pages.BoardsItem(s), nil)
	}
	add(medalsItem(s, m.game), nil)
	add(widget.Item{Label: "High scores", About: "The best thirty of every board.", Go: func() route.Route { return route.To(pages.Scores(s, m.shown.board)) }}, nil)
	add(pages.SettingsItem(s), nil)
	return lines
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
	if m.settingUp && event.Is(keys.Enter) && f.Current(items).OnlyChanges() {
		return m.start(m.game, false)
	}
	to, taken := m.s.Work(f, items, event)
	switch onGame, dir := m.list.At < len(m.s.Games), m.s.Pointing(event); {
	case taken:
	case m.settingUp && (widget.GoesBack(event) || event.Is(setupKey) || dir == grid.Left):
		m.leaveSetup()
	case event.Is(setupKey):
		delete(m.choices, m.game) // so that maps are read again
		m.settingUp, m.setup, m.list.At = true, widget.Form{}, slices.Index(m.s.Games, m.game)
	case dir.Horizontal() && !onGame && !m.settingUp:
		across := m.list.At + dir.Delta().X*lineRows(len(items)-len(m.s.Games))
		if across >= len(m.s.Games) {
			m.list.At = min(across, len(items)-1)
		}
	case event.Is(friendsKey) && len(m.company) > 0:
		return m.company[0].join()
	case event.Is(keys.Quit):
		return route.Back()
	case event.Is(screen.HelpKey):
		var source frame.Source
		if m.preview != nil && m.preview.Room.Pick.Game == m.game {
			source = m.preview
		}
		return route.To(pages.Help(m.s, m.game, m.choice(m.game).ChosenMode(), m.choice(m.game).OptionsOn(), source))
	}
	if m.list.At < len(m.s.Games) {
		m.game = m.s.Games[m.list.At]
	}
	return to
}

// leaveSetup stores what was chosen there.
func (m *menu) leaveSetup() {
	if m.settingUp {
		m.s.Profile.Remember(m.game.ID, m.choice(m.game).Choice)
		m.s.Save()
	}
	m.settingUp = false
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
	m.s.Audio.PlayTheme()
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
	m.best = records.Best(s.Scores, m.shown.board)
	s.Progress.Refresh()
	s.Profile.Refresh()
	if !s.Local() {
		m.rooms = slices.DeleteFunc(s.Lobby.Rooms(), func(listing room.Listing) bool { return listing.Room.Hosted() })
		m.company = m.findCompany()
	}
}

func (m *menu) Close() {
	m.leaveSetup()
	m.stopPreview()
	m.s.Save()
}
