package menu

import (
	"math/rand/v2"

	"arcade/engine"
	"arcade/engine/internal/live/seating"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/store"
	"arcade/engine/internal/store/workshop"
	"arcade/engine/internal/ui/editor"
	"arcade/engine/internal/ui/play"
	"arcade/engine/internal/ui/screen"
	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/keys"
	"arcade/engine/internal/video/look/looks"
	"arcade/maps"
)

// editing is the map editor as a screen of the session.
type editing struct {
	screen.Still
	s      *screen.Services
	editor *editor.Editor
	chosen *catalog.Selection // of the menu that it was opened from, if any
}

// editorItems returns the menu's ways into the editor. It reads and writes the
// host's files, so a visitor has none.
func editorItems(s *screen.Services, c *catalog.Selection) []widget.Item {
	if !s.Local() {
		return nil
	}
	open := func(opened workshop.Opened, err error) {
		if err != nil {
			s.Notices.Add("The editor can't start: " + err.Error())
			return
		}
		Edit(s, opened, c)
	}
	return []widget.Item{
		{Label: "Edit map", About: "Change this map. Of a built-in one you get a copy.", Choose: func() {
			open(workshop.OpenMapSet(s.Games, c.Game, c.MapSet(), rand.Uint64()))
		}},
		{Label: "New map", About: "Draw a map of your own.", Choose: func() { open(workshop.New(c.Game)) }},
	}
}

// Edit shows the editor. chosen is the menu's selection, or nil if there is no menu.
func Edit(s *screen.Services, opened workshop.Opened, chosen *catalog.Selection) {
	settings := s.Profile.Settings
	host := editor.Host{Games: s.Games, Look: looks.InCells(settings.Look, settings.Palette, s.Caps), Leave: s.Pop}
	host.Try = func(game *catalog.Game, m *maps.Map, byBot bool, scored func(maps.Best)) error {
		return try(s, game, m, byBot, scored)
	}
	if name := s.Profile.Names[0]; name != store.DefaultName {
		host.Player = name
	}
	s.Push(&editing{s: s, editor: editor.New(host, opened), chosen: chosen})
}

func try(s *screen.Services, game *catalog.Game, m *maps.Map, byBot bool, scored func(maps.Best)) error {
	pick, err := game.PickTrial(s.Profile.Settings.Choices[game.ID], m)
	if err != nil {
		return err
	}
	if byBot {
		pick.Bots = pick.BotsOf(engine.Hard)
	}
	play.Start(s, seating.Plan{Pick: pick, Watch: byBot})
	return nil
}

func (*editing) HomeName() string { return "editor" }

func (e *editing) Typing() bool { return true }

func (e *editing) Handle(event keys.Event) { e.editor.Handle(event) }

func (e *editing) Draw(area canvas.Rect) { e.editor.Draw(&e.s.Surface, area) }

func (e *editing) Close() {
	e.s.Notices.Add(e.editor.Close())
	if e.chosen != nil {
		e.chosen.Reload(e.s.Games.OwnMapSets(), e.editor.SavedPath())
	}
}
