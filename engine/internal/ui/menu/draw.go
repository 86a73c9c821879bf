package menu

import (
	"cmp"
	"strconv"
	"strings"

	"arcade/engine/internal/ui/screen"
	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/art"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/keys"
	"arcade/engine/internal/video/look/cells"
	"arcade/engine/internal/video/render"
	"arcade/engine/stage"
)

const (
	listWidth       = 29 // as wide as the logo
	showcaseMinW    = 30
	showcaseMinH    = 16
	marqueeMinRows  = 30 // from here the logo gets a band of its own
	rowsForEachSize = 23 // of the window, for each step in the size of big letters
)

func (m *menu) Draw(area canvas.Rect) {
	area, foot := area.CutBottom(1)
	m.drawFoot(foot)
	if area.W < listWidth+showcaseMinW+2 || area.H < showcaseMinH {
		m.drawList(area.Centered(listWidth, area.H), true)
		return
	}

	signRows := cells.SignRows * max(area.H/rowsForEachSize, 1)
	roomy := area.H+1 >= marqueeMinRows
	// A preview looks lost in more width than this.
	area = area.Centered(min(area.W-2, listWidth+area.H*7/2), area.H)
	width := listWidth
	if roomy {
		var band canvas.Rect
		band, area = area.CutTop(signRows + 2)
		m.s.Surface.Heading(band, "ARCADE", widget.Accent)
		width += min((area.W-80)/8, 8)
	}
	list, showcase := area.First(width), area.Skip(width+1)
	if roomy {
		_, list = list.CutTop(signRows + 1)
	}
	m.drawList(list, !roomy)

	title, showcase := showcase.CutTop(signRows)
	m.s.Surface.Sign(title, m.game.Title, m.game.Color)
	m.drawShowcase(showcase)
}

func (m *menu) drawList(area canvas.Rect, withLogo bool) {
	s, c := m.s, &m.s.Surface.Canvas
	f, items := m.items()
	if spare := area.H - widget.Height(items); withLogo && spare > 0 {
		var top canvas.Rect
		top, area = area.CutTop(min(spare, cells.SignRows+1))
		s.Surface.Sign(top, "ARCADE", widget.Accent)
	}
	if m.settingUp && area.H > widget.Height(items) {
		var heading canvas.Rect
		heading, area = area.CutTop(1)
		c.Text(heading.Skip(2), strings.ToUpper(m.game.Title), widget.Dim, 0)
	}
	_, area = f.Draw(&s.Surface, area, items).CutTop(1)
	area = area.Inset(2, 0)

	lines := widget.Wrap(f.Current(items).About, area.W)
	if len(lines) == 0 && !m.settingUp {
		m.drawChoice(area)
	}
	s.Surface.Lines(area, lines, widget.Plain)
}

// drawChoice shows what Enter would start, and who is playing already.
func (m *menu) drawChoice(area canvas.Rect) {
	c, choice := &m.s.Surface, m.choice(m.game)
	row := func(label, value string, color stage.Color) {
		c.RightText(c.Text(area.Line(0), label, widget.Dim, 0).Skip(1), value, color)
		_, area = area.CutTop(1)
	}
	row("Mode", choice.Mode, widget.Plain)
	row("Difficulty", choice.Difficulty, widget.Plain)
	if !choice.ChosenMode().FixedMaps {
		row("Map", choice.Map, widget.Plain)
	}
	if choice.Stage > 1 {
		row("From stage", strconv.Itoa(choice.Stage), widget.Plain)
	}
	if choice.Custom() {
		row("Match", "custom", widget.Plain)
	}
	if len(choice.OptionsOn()) > 0 {
		row("With", strings.Join(choice.OptionsOn(), " "), widget.Plain)
	}
	if choice.Players > 1 {
		row("Players", strconv.Itoa(choice.Players), widget.Plain)
	}
	row("", "", 0)
	if m.best.Score > 0 {
		row("Best", strconv.Itoa(m.best.Score), widget.Accent)
		row("", m.best.Name, widget.Accent.Light())
	}
	for _, listing := range m.rooms {
		for _, name := range listing.Players {
			row(listing.Room.Pick.Game.Title, name, listing.Room.Pick.Game.Color)
		}
	}
}

// drawShowcase draws the preview in a frame, with the goal and keys below it.
func (m *menu) drawShowcase(area canvas.Rect) {
	s, c := m.s, &m.s.Surface.Canvas
	goal := widget.Wrap(cmp.Or(m.choice(m.game).ChosenMode().Goal, m.game.Goal), area.W)
	area, words := area.CutBottom(max(len(goal), 2) + 1)
	c.Box(area, m.game.Color.Dark(), stage.Black)
	if m.preview != nil {
		s.Renderer.Preview(c, area.Inset(1, 1), &render.Show{Source: m.preview, Art: art.Of(&m.game.Spec)})
	} else {
		reason := widget.Wrap(m.choice(m.game).MapSet().About(), area.W-4)
		s.Surface.CenterLines(area.Centered(area.W, len(reason)), reason, stage.Red.Light())
	}
	words, keysLine := words.CutBottom(1)
	s.Surface.CenterLines(words, goal, widget.Bright)

	own := s.Profile.Settings.Keys[0]
	controls := []widget.Button{widget.NewButton(s.SteeringLabel(own), cmp.Or(m.game.Steer, "move"), 0)}
	action := cmp.Or(m.choice(m.game).ChosenMode().Action, m.game.Action)
	if action != "" {
		controls = append(controls, widget.NewButton(s.KeyLabel(own.Action), action, 0))
	}
	s.Surface.Buttons(keysLine, controls...)
}

func (m *menu) drawFoot(line canvas.Rect) {
	s := m.s
	var buttons []widget.Button
	if s.Audio.Open != nil && s.Audio.Muted {
		buttons = append(buttons, widget.NewButton("M", "unmute", keys.Mute))
	} else if s.Audio.Open != nil {
		buttons = append(buttons, widget.NewButton("M", "mute", keys.Mute))
	}
	buttons = append(buttons, widget.NewButton("?", "help", screen.HelpKey))
	if m.settingUp {
		s.Surface.Buttons(line, append(buttons, s.Surface.SidewaysButton("change"), widget.BackButton)...)
		return
	}
	s.Surface.Buttons(line, append(buttons,
		widget.NewButton(s.Surface.Arrows("→", "Right"), "modes and maps", keys.Right), widget.EnterButton("play"), widget.NewButton("Q", "quit", keys.Quit))...)
}
