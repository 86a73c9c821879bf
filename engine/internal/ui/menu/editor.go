package menu

import (
	"math/rand/v2"

	"arcade/engine"
	"arcade/engine/internal/base"
	"arcade/engine/internal/live/session"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/store"
	"arcade/engine/internal/store/workshop"
	"arcade/engine/internal/ui/editor"
	"arcade/engine/internal/ui/route"
	"arcade/engine/internal/ui/screen"
	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/keys"
	"arcade/engine/internal/video/look"
	"arcade/maps"
)

// editing is the map editor as a screen of the session.
type editing struct {
	s      *screen.Services
	editor *editor.Editor
	chosen *catalog.Selection // of the menu that it was opened from, if any
	next   route.Route        // that the editor has asked for, during the key in hand
	scored func(maps.Best)    // takes the scores of the map that was tried last
}

// editorItems returns the menu's ways into the editor. It reads and writes the
// host's files, so a visitor has none.
func editorItems(s *screen.Services, c *catalog.Selection) []widget.Item {
	if !s.Local() {
		return nil
	}
	open := func(opened workshop.Opened, err error) route.Route {
		if err != nil {
			s.Notices.Add("The editor can't start: " + err.Error())
			return route.Stay()
		}
		return route.To(NewEditor(s, opened, c))
	}
	return []widget.Item{
		{Label: "Edit map", About: "Change this map. Of a built-in one you get a copy.", Go: func() route.Route {
			return open(workshop.OpenMapSet(s.Games, c.Game, c.MapSet(), rand.Uint64()))
		}},
		{Label: "New map", About: "Draw a map of your own.", Go: func() route.Route { return open(workshop.New(c.Game)) }},
	}
}

// NewEditor returns the editor. chosen is the menu's selection, or nil if there is no menu.
func NewEditor(s *screen.Services, opened workshop.Opened, chosen *catalog.Selection) route.Screen {
	e := &editing{s: s, chosen: chosen}
	host := editor.Host{Games: s.Games, Look: func() look.Look { return s.Renderer.Look }, Leave: func() { e.next = route.Back() }}
	host.Try = e.try
	if name := s.Profile.Names[0]; name != base.DefaultName {
		host.Player = name
	}
	e.editor = editor.New(host, opened)
	return e
}

func (e *editing) try(game *catalog.Game, m *maps.Map, byBot bool, scored func(maps.Best)) error {
	pick, err := game.PickTrial(e.s.Profile.Settings.Choices[game.ID], m)
	if err != nil {
		return err
	}
	if byBot {
		pick.Bots = pick.BotsOf(engine.Hard)
	}
	e.scored, e.s.LastRun = scored, nil
	e.next = route.Play(session.Plan{Pick: pick, Watch: byBot})
	return nil
}

func (*editing) HomeName() string { return "editor" }

func (e *editing) Typing() bool { return true }

func (e *editing) Handle(event keys.Event) route.Route {
	e.next = route.Stay()
	e.editor.Handle(event)
	return e.next
}

func (e *editing) Draw(area canvas.Rect) { e.editor.Draw(&e.s.Surface, area) }

func (e *editing) Update(route.Screen) route.Route {
	e.takeScore()
	return route.Stay()
}

// takeScore gives the editor the score of a try that has ended, if it was the player's own work.
func (e *editing) takeScore() {
	run := e.s.LastRun
	e.s.LastRun = nil
	if run != nil && e.scored != nil && !run.Helped && !run.Slowed && !run.Partnered {
		e.scored(run.Pick.AsBest(run.Score))
	}
}

func (e *editing) Close() {
	e.takeScore()
	e.s.Notices.Add(e.editor.Close())
	if e.chosen != nil {
		e.chosen.Reload(store.OwnMapSets(e.s.Games), e.editor.SavedPath())
	}
}
