package ui

import (
	"cmp"
	"strconv"
	"strings"

	"arcade/engine"
	"arcade/engine/internal/canvas"
	"arcade/engine/internal/keys"
	"arcade/engine/stage"
)

const (
	listWidth       = 29 // as wide as the logo
	showcaseMinW    = 30
	showcaseMinH    = 16
	marqueeMinRows  = 30 // from here the logo gets a band of its own
	rowsForEachSize = 23 // of the window, for each step in the size of big letters
)

func (m *menu) draw(area canvas.Rect) {
	c := &m.s.canvas
	area, foot := area.CutBottom(1)
	m.drawFoot(foot)
	if area.W < listWidth+showcaseMinW+2 || area.H < showcaseMinH {
		m.drawList(area.Centered(listWidth, area.H), true)
		return
	}

	signRows := fontRows * max(area.H/rowsForEachSize, 1)
	roomy := area.H+1 >= marqueeMinRows
	// A preview looks lost in more width than this.
	area = area.Centered(min(area.W-2, listWidth+area.H*7/2), area.H)
	width := listWidth
	if roomy {
		var band canvas.Rect
		band, area = area.CutTop(signRows + 2)
		m.drawMarquee(band)
		width += min((area.W-80)/8, 8)
	}
	list, showcase := area.First(width), area.Skip(width+1)
	if roomy {
		_, list = list.CutTop(signRows + 1)
	}
	m.drawList(list, !roomy)

	title, showcase := showcase.CutTop(signRows)
	sign{text: m.game.Title, colors: []stage.Color{m.game.Color}}.draw(c, title)
	m.drawShowcase(showcase)
}

// drawMarquee puts the logo between two rows of chasing lights.
func (m *menu) drawMarquee(band canvas.Rect) {
	c, beat := &m.s.canvas, 0
	if m.preview != nil && !m.s.Settings.ReducedFlashing {
		beat = m.preview.ticks / (engine.Second / 4)
	}
	drawBulbs(c, band.Line(0), beat)
	drawBulbs(c, band.Line(band.H-1), -beat)
	logo.draw(c, band.Inset(0, 1))
}

func (m *menu) drawList(area canvas.Rect, withLogo bool) {
	s, c := m.s, &m.s.canvas
	f, items := m.items()
	if spare := area.H - height(items); withLogo && spare > 0 {
		var top canvas.Rect
		top, area = area.CutTop(min(spare, fontRows+1))
		logo.draw(c, top.Intersect(canvas.Rect{X: top.X, Y: top.Y, W: top.W, H: max(top.H-1, 1)}))
	}
	if m.settingUp && area.H > height(items) {
		var heading canvas.Rect
		heading, area = area.CutTop(1)
		c.Text(heading.Skip(2), strings.ToUpper(m.game.Title), dim, 0)
	}
	_, area = f.draw(s, area, items).CutTop(1)
	area = area.Inset(2, 0)

	lines := wrap(f.current(items).about, area.W)
	if len(lines) == 0 && !m.settingUp {
		m.drawChoice(area)
	}
	for y, line := range lines {
		c.Text(area.Line(y), line, plain, 0)
	}
}

// drawChoice shows what Enter would start, and who is playing already.
func (m *menu) drawChoice(area canvas.Rect) {
	c, choice := &m.s.canvas, m.choice(m.game)
	row := func(label, value string, color stage.Color) {
		var line canvas.Rect
		line, area = area.CutTop(1)
		c.Text(c.Text(line, label, dim, 0).Skip(1).Last(canvas.Width(value)), value, color, 0)
	}
	row("Mode", choice.Mode, plain)
	row("Difficulty", choice.Difficulty, plain)
	row("Map", choice.Map, plain)
	if len(choice.Options) > 0 {
		row("With", strings.Join(choice.Options, " "), plain)
	}
	if choice.Players > 1 {
		row("Players", strconv.Itoa(choice.Players), plain)
	}
	row("", "", 0)
	if m.best.Score > 0 {
		row("Best", strconv.Itoa(m.best.Score), accent)
		row("", m.best.Name, accent.Light())
	}
	for _, listing := range m.rooms {
		for _, name := range listing.Players {
			row(listing.Room.Pick.Game.Title, name, listing.Room.Pick.Game.Color)
		}
	}
}

// drawShowcase draws the preview in a frame, with the goal and keys below it.
func (m *menu) drawShowcase(area canvas.Rect) {
	s, c := m.s, &m.s.canvas
	goal := wrap(m.game.Goal, area.W)
	area, words := area.CutBottom(max(len(goal), 2) + 1)
	c.Box(area, m.game.Color.Dark(), stage.Black)
	if m.preview != nil {
		m.preview.draw(s, area.Inset(1, 1))
	} else {
		reason := wrap(m.choice(m.game).course().About(), area.W-4)
		centerLines(c, area.Centered(area.W, len(reason)), reason, stage.Red.Light())
	}
	words, keysLine := words.CutBottom(1)
	centerLines(c, words, goal, bright)

	own := s.Settings.Keys[0]
	controls := []button{hint(steeringLabel(own), cmp.Or(m.game.Steer, "move"), 0)}
	if m.game.Action != "" {
		controls = append(controls, hint(keyLabel(own.Action), m.game.Action, 0))
	}
	s.drawButtons(keysLine, controls...)
}

func (m *menu) drawFoot(line canvas.Rect) {
	s := m.s
	var buttons []button
	if s.Speaker != nil {
		buttons = append(buttons, s.muteButton())
	}
	buttons = append(buttons, hint("?", "help", helpKey))
	if m.settingUp {
		s.drawButtons(line, append(buttons, hint(s.arrows("←→", "Left/Right"), "change", keys.Right), backButton)...)
		return
	}
	s.drawButtons(line, append(buttons,
		hint(s.arrows("→", "Right"), "modes and maps", keys.Right), hint("Enter", "play", keys.Enter), hint("Q", "quit", quitKey))...)
}
