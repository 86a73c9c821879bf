package ui

import (
	"math/rand/v2"
	"slices"

	"arcade/engine"
	"arcade/engine/internal/canvas"
	"arcade/engine/internal/catalog"
	"arcade/engine/internal/editor"
	"arcade/engine/internal/keys"
	"arcade/engine/internal/look/looks"
	"arcade/engine/internal/seating"
	"arcade/engine/internal/widget"
	"arcade/engine/internal/workshop"
	"arcade/maps"
)

// editing is the map editor as a screen of the session.
type editing struct {
	still
	s      *session
	editor *editor.Editor
	chosen *catalog.Selection // of the menu that it was opened from, if any
}

// editorItems returns the menu's ways into the editor. It reads and writes the
// host's files, so a visitor has none.
func (s *session) editorItems(c *catalog.Selection) []widget.Item {
	if !s.local() {
		return nil
	}
	open := func(opened workshop.Opened, err error) {
		if err != nil {
			s.notices.Add("The editor can't start: " + err.Error())
			return
		}
		s.edit(opened, c)
	}
	return []widget.Item{
		{Label: "Edit map", About: "Change this map. Of a built-in one you get a copy.", Choose: func() {
			open(workshop.OpenMapSet(s.Games, c.Game, c.MapSet(), rand.Uint64()))
		}},
		{Label: "New map", About: "Draw a map of your own.", Choose: func() { open(workshop.New(c.Game)) }},
	}
}

func (s *session) edit(opened workshop.Opened, chosen *catalog.Selection) {
	settings := s.profile.Settings
	host := editor.Host{Games: s.Games, Look: looks.InCells(settings.Look, settings.Palette, s.caps), Try: s.try, Leave: s.pop}
	s.push(&editing{s: s, editor: editor.New(host, opened), chosen: chosen})
}

func (s *session) try(game *catalog.Game, m *maps.Map, byBot bool) error {
	pick, err := game.PickTrial(s.profile.Settings.Choices[game.ID], m)
	if err != nil {
		return err
	}
	if byBot {
		pick.Bots = pick.BotsOf(engine.Hard)
	}
	s.play(seating.Plan{Pick: pick, Watch: byBot}, nil)
	return nil
}

// home returns the name and the depth of the screen that a game goes back to.
func (s *session) home() (name string, depth int) {
	isEditor := func(layer screen) bool {
		_, is := layer.(*editing)
		return is
	}
	if at := slices.IndexFunc(s.screens, isEditor); at >= 0 {
		return "editor", at + 1
	}
	return "menu", 1
}

func (e *editing) typing() bool { return true }

func (e *editing) handle(event keys.Event) { e.editor.Handle(event) }

func (e *editing) draw(area canvas.Rect) { e.editor.Draw(&e.s.surface, area) }

func (e *editing) close() {
	e.s.notices.Add(e.editor.Close())
	if e.chosen != nil {
		e.chosen.Reload(e.s.Games.OwnMapSets(), e.editor.SavedPath())
	}
}
