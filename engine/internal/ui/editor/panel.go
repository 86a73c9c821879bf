package editor

import (
	"fmt"
	"path/filepath"

	"arcade/engine/internal/base"
	"arcade/engine/internal/store/workshop"
	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/keys"
	"arcade/engine/stage"
)

const (
	panelWidth  = 22
	statusRows  = 2
	sampleWidth = 2
)

func (d *drawing) draw(s *widget.Surface, area canvas.Rect) {
	area, foot := area.CutBottom(1)
	area, status := area.CutBottom(min(statusRows, area.H/5))
	field := area
	if area.W >= 2*panelWidth {
		field = area.First(area.W - panelWidth)
		d.drawPanel(s, area.Last(panelWidth))
	}

	d.view.draw(s, field, d.shown(), &d.cursor)
	marks := d.marks()
	for _, flaw := range marks {
		d.view.drawFlaw(s, flaw)
	}
	for _, image := range d.doc.Mirror.Images(d.cursor, d.doc.Rows().Size()) {
		d.view.drawCursor(s, image, stage.Gray)
	}
	if d.down {
		d.view.drawCursor(s, d.cursor, stage.Green.Light())
	} else {
		d.view.drawCursor(s, d.cursor, stage.Yellow)
	}

	underCursor, marked := marks[d.cursor]
	text, color := d.status(underCursor, marked)
	drawStatus(s, status, text, color)
	s.Buttons(foot, d.buttons()...)
}

func drawStatus(s *widget.Surface, area canvas.Rect, text string, color stage.Color) {
	lines := widget.Wrap(base.Printable(text), area.W-2)
	_, area = area.CutBottom(len(lines))
	s.CenterLines(area, lines, color)
}

// status tells of the flaw under the cursor, or else of the first.
func (d *drawing) status(underCursor workshop.Flaw, marked bool) (string, stage.Color) {
	flaws := d.doc.Verdict().Flaws
	switch {
	case d.news != "":
		return d.news, widget.Accent
	case marked:
		return "Here: " + underCursor.Message, flawColor(underCursor).Light()
	}
	text, color := summary(flaws)
	if len(flaws) == 0 {
		text += " " + d.doc.Credits()
	}
	return text, color
}

func summary(flaws []workshop.Flaw) (string, stage.Color) {
	if len(flaws) == 0 {
		return "No faults: it can be played.", stage.Green.Light()
	}
	kind := "fault"
	if flaws[0].Warning {
		kind = "warning"
	}
	if len(flaws) == 1 {
		return fmt.Sprintf("1 %s: %s", kind, flaws[0].Message), flawColor(flaws[0]).Light()
	}
	return fmt.Sprintf("%d %ss. The first: %s", len(flaws), kind, flaws[0].Message), flawColor(flaws[0]).Light()
}

var leaveButton = widget.NewButton("Esc", "leave", keys.Escape)

// button shows its key as a small letter, since a capital may be a tile.
func button(key keys.Key, does string) widget.Button {
	return widget.NewButton(key.Name(), does, key)
}

func (d *drawing) buttons() []widget.Button {
	switch {
	case d.down && d.tool == pen:
		return []widget.Button{widget.NewButton("Arrows", "draw", 0), widget.EnterButton("lift the pen")}
	case d.down:
		return []widget.Button{
			widget.NewButton("Arrows", "stretch the "+d.tool.name, 0),
			widget.NewButton("Space", "paint it", keys.Space), widget.NewButton("Esc", "drop it", keys.Escape),
		}
	}
	return []widget.Button{
		widget.NewButton("Space", "paint", keys.Space), widget.NewButton("Tab", "tile", keys.Tab),
		button(playKey, "play"), button(botKey, "watch bot"), button(saveKey, "save"), button(helpKey, "keys"), leaveButton,
	}
}

func (d *drawing) drawPanel(s *widget.Surface, area canvas.Rect) {
	const commandRows = 8
	head, area := area.CutTop(2)
	name := "new " + d.doc.Game.Title + " map"
	if d.doc.Path != "" {
		name = base.Printable(filepath.Base(d.doc.Path))
	}
	if d.doc.Changed() {
		name = "*" + name
	}
	size := d.doc.Rows().Size()
	s.Text(head.Line(0).Skip(1), name, d.doc.Game.Color, 0)
	s.Text(head.Line(1).Skip(1), fmt.Sprintf("%dx%d  at %d,%d", size.X, size.Y, d.cursor.X+1, d.cursor.Y+1), widget.Dim, 0)

	if area.H > len(d.doc.Tiles)+commandRows+1 {
		_, area = area.CutTop(1)
	}
	palette, area := area.CutTop(min(len(d.doc.Tiles), max(area.H-commandRows, area.H/2)))
	d.drawPalette(s, palette)
	if area.H > commandRows {
		_, area = area.CutTop(1)
	}
	d.drawCommands(s, area)
}

// drawPalette lists the tiles, from one that keeps the brush in view.
func (d *drawing) drawPalette(s *widget.Surface, area canvas.Rect) {
	first := max(d.brush+1-area.H, 0)
	for y := range area.H {
		place, line := first+y, area.Line(y)
		tile := d.doc.Tiles[place]
		s.OnClick(line, firstTileKey-keys.Key(place))
		color := drawChosen(s, line, place == d.brush)
		d.view.drawSample(s, line.Skip(1).First(sampleWidth), tile)
		rest := s.Text(line.Skip(sampleWidth+2), string(tile.Char), stage.Yellow.Light(), 0)
		s.Text(rest.Skip(1), tile.Meaning, color, 0)
	}
}

// drawChosen marks a line if it is the chosen one, and returns the colour for its words.
func drawChosen(s *widget.Surface, line canvas.Rect, chosen bool) stage.Color {
	if !chosen || line.H == 0 {
		return widget.Plain
	}
	s.Highlight(line)
	return widget.Bright
}

// drawCommands lists the tools and the commands, two to a line.
func (d *drawing) drawCommands(s *widget.Surface, area canvas.Rect) {
	const half = panelWidth / 2
	place := 0
	add := func(key keys.Key, does string, width int) {
		line := area.Line(place / panelWidth).Skip(place % panelWidth).First(width)
		drawChosen(s, line, key == d.tool.key)
		button(key, does).Draw(&s.Canvas, line.Skip(1))
		s.OnClick(line, key)
		place += width
	}
	for _, t := range tools {
		add(t.key, t.name, half)
	}
	add(pickKey, "pick up", half)
	add(mirrorKey, "mirror: "+d.doc.Mirror.String(), panelWidth)
	add(undoKey, "undo", half)
	add(redoKey, "redo", half)
	add(resizeKey, "resize", half)
	add(zoomKey, "zoom", half)
	add(faultKey, "fault", half)
	add(saveAsKey, "save as", half)
	add(titleKey, "title and author", panelWidth)
}
