// Package editor is the screen of the map editor. It turns keys and the mouse
// into edits of a [workshop.Document], and shows that in the game's own art.
package editor

import (
	"math/rand/v2"

	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/store/workshop"
	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/keys"
	"arcade/engine/internal/video/look"
	"arcade/maps"
)

// Host is what the editor needs of the session that it runs in.
type Host struct {
	Games  catalog.Catalog
	Player string           // is suggested as a map's author
	Look   func() look.Look // which may change as the terminal answers

	// Try plays a map, or has a bot play it, and then comes back to the editor.
	// It hands each score that a player makes alone to scored.
	Try   func(game *catalog.Game, m *maps.Map, byBot bool, scored func(maps.Best)) error
	Leave func()
}

// Editor is one visit to the editor.
type Editor struct {
	Host
	opened workshop.Opened

	// A dialog takes all keys while it is open. Under it is the import, if one
	// is being translated, or else the drawing, once there is one.
	dialog    *dialog
	importing *importing
	drawing   *drawing

	discarded bool // the player has said that the changes may go
}

// New starts with the draft that was kept last time, if there is one.
func New(host Host, opened workshop.Opened) *Editor {
	e := &Editor{Host: host, opened: opened}
	e.offerDraft()
	return e
}

func (e *Editor) begin() {
	switch {
	case e.opened.Import != nil:
		e.importing = newImporting(e, e.opened.Import)
	case e.opened.Document != nil:
		e.edit(e.opened.Document)
	default:
		e.askForNewMap()
	}
}

func (e *Editor) edit(doc *workshop.Document) {
	e.importing, e.drawing = nil, newDrawing(e, doc)
}

// offerDraft asks about the latest draft. With none left, the editing begins.
func (e *Editor) offerDraft() {
	draft, kept := e.opened.Draft(e.Games)
	if draft == nil {
		e.begin()
		return
	}
	e.edit(draft)
	e.ask("UNSAVED WORK", "The editor was closed on "+kept.Format("2 Jan at 15:04")+" before this map was saved.",
		choice{"Go on with it", func() {}},
		choice{"Throw it away", func() {
			draft.DropDraft()
			e.drawing = nil
			e.offerDraft()
		}})
	e.dialog.cancel = e.Leave
}

func (e *Editor) askForNewMap() {
	game := e.opened.Game
	if game == nil {
		game = e.Games[0]
	}
	start := func(rows workshop.Grid) {
		doc, err := e.opened.Start(game, rows)
		if e.dialog.fails(err) {
			return
		}
		e.dialog = nil
		e.edit(doc)
	}
	e.dialog = &dialog{title: "NEW MAP", cancel: e.Leave, items: func() (items []widget.Item) {
		if e.opened.Game == nil {
			items = append(items, widget.Cycle("Game", "", &game, e.Games, func(g *catalog.Game) string { return g.Title }))
		}
		if game.Generator != nil {
			generated := func() { start(game.Generator.Make(rand.Uint64(), game.Generator.Size)) }
			items = append(items, widget.Item{Label: "Start from a random map", Choose: generated})
		}
		return append(items, widget.Item{Label: "Start from an empty one", Choose: func() { start(workshop.Blank(game)) }})
	}}
}

// Handle takes a key, or something that the mouse did.
func (e *Editor) Handle(event keys.Event) {
	if event.Kind == keys.Repeat {
		event.Kind = keys.Press
	}
	switch {
	case e.dialog != nil:
		e.dialog.handle(event)
	case e.importing != nil:
		e.importing.handle(event)
	case e.drawing != nil:
		e.drawing.handle(event)
	}
}

// Draw shows the editor in an area.
func (e *Editor) Draw(s *widget.Surface, area canvas.Rect) {
	switch {
	case e.importing != nil:
		e.importing.draw(s, area)
	case e.drawing != nil:
		e.drawing.draw(s, area)
	}
	if e.dialog != nil {
		s.ForgetClicks()
		e.dialog.draw(s, area)
	}
}

// SavedPath returns the file that was edited, or "" if there is none yet.
func (e *Editor) SavedPath() string {
	if e.drawing == nil {
		return ""
	}
	return e.drawing.doc.Path
}

// Close keeps a draft of any changes that the player was not asked about, as
// after a hang-up. It returns what the player should be told, if anything.
func (e *Editor) Close() string {
	if e.drawing == nil || !e.drawing.doc.Changed() || e.discarded {
		return ""
	}
	if err := e.drawing.doc.KeepDraft(); err != nil {
		return "The map's changes could not be kept: " + err.Error()
	}
	return "The map was not saved. The editor will offer a draft of it next time."
}
