package editor

import (
	"fmt"
	"strconv"
	"unicode"

	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/store/workshop"
	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/keys"
)

// importing asks which game a foreign grid is for and what its symbols mean,
// beside a preview.
type importing struct {
	editor *Editor
	source *workshop.Import
	view   *view
	form   widget.Form
}

func newImporting(e *Editor, source *workshop.Import) *importing {
	return &importing{editor: e, source: source, view: newView(e.Look, source.Game, source.Tiles)}
}

func (im *importing) items() []widget.Item {
	e, source, game := im.editor, im.source, im.source.Game
	gameItem := widget.Cycle("Game", "", &game, e.Games, func(g *catalog.Game) string { return g.Title }).Then(func() {
		source.SetGame(game)
		im.view = newView(e.Look, game, source.Tiles)
	})
	gameItem.Apart = true
	items := []widget.Item{{Label: "Save as a new map", Color: widget.Accent, Choose: im.save}, gameItem}

	var places []int
	for place := range source.Tiles {
		places = append(places, place)
	}
	for i := range source.Symbols {
		symbol := &source.Symbols[i]
		label := fmt.Sprintf("%s %4d", symbolName(symbol.Text), symbol.Count())
		items = append(items, widget.Cycle(label, "", &symbol.Tile, places, func(place int) string { return source.Tiles[place].Meaning }))
	}
	if doc := e.opened.Document; doc != nil {
		items = append(items, widget.Item{Label: "Edit the file as it is", Apart: true, Choose: func() { e.edit(doc) }})
	}
	return items
}

func symbolName(text string) string {
	if char := []rune(text)[0]; !unicode.IsPrint(char) || unicode.IsMark(char) {
		return strconv.QuoteRuneToASCII(char)
	}
	return "'" + text + "'"
}

func (im *importing) save() {
	doc, err := im.source.Document()
	if err != nil {
		im.editor.ask("NOT SAVED", err.Error(), choice{"Back", func() {}})
		return
	}
	im.editor.askForName(doc, func() {
		im.editor.edit(doc)
		im.editor.drawing.afterSaving(nil, func() {})
	})
}

func (im *importing) handle(event keys.Event) {
	switch {
	case widget.GoesBack(event):
		im.editor.Leave()
	case event.Is(zoomKey):
		im.view.nextZoom()
	case event.Is(keys.Home, keys.End, keys.PageUp, keys.PageDown):
		im.view.first = im.view.first.Add(im.view.screenful(event.Key))
	default:
		im.form.Handle(im.items(), event, arrow(event))
	}
}

func (im *importing) draw(s *widget.Surface, area canvas.Rect) {
	const formWidth = 32
	area, foot := area.CutBottom(1)
	area, status := area.CutBottom(min(statusRows, area.H/5))
	head, list := area.Last(formWidth).CutTop(min(3, area.H/5))
	s.Text(head.Line(0).Skip(2), "What does each character mean?", widget.Bright, 0)
	s.Text(head.Line(1).Skip(2), "These are guesses.", widget.Dim, 0)
	im.form.Draw(s, list, im.items())

	im.view.draw(s, area.First(area.W-formWidth), im.source.Rows(), nil)
	if doc, err := im.source.Document(); err == nil {
		for _, flaw := range doc.Verdict().Flaws {
			im.view.drawFlaw(s, flaw)
		}
		text, color := summary(doc.Verdict().Flaws)
		drawStatus(s, status, text, color)
	}
	s.Buttons(foot, button(zoomKey, "zoom"), s.SidewaysButton("change"), widget.EnterButton("choose"), leaveButton)
}
