package menu

import (
	"arcade/engine"
	"arcade/engine/internal/live/session"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/ui/screen"
	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/art"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/keys"
	"arcade/engine/internal/video/look/cells"
	"arcade/engine/internal/video/render"
	"arcade/engine/stage"
	"embed"
	"fmt"
	"slices"
	"strings"
)

const (
	listWidth    = 38
	linesWidth   = 24 // of the left of the two columns below the games
	showcaseMinW = 30
	leastRows    = 20 // for the games to have their modes under them
	roomyRows    = 32 // from here there are margins
	logoRows     = 5  // at its smallest
)

var quitButton = widget.NewButton("Q", "quit", keys.Quit)

//go:embed logo/*.txt
var logoFiles embed.FS

var arcadeLogo = art.Lazy(logoFiles)

func (m *menu) Draw(area canvas.Rect) {
	s := &m.s.Surface
	area, foot := area.CutBottom(1)
	s.Keys(foot, m.buttons()...)
	area = m.drawCompany(area)
	form, items := m.items()
	if area.W < listWidth+showcaseMinW || area.H < leastRows {
		form.DrawWithAbout(s, area.Centered(listWidth, area.H), items)
		return
	}

	// A preview looks lost in more width than this.
	width := min(area.W, listWidth+area.H*5/2)
	area, about := area.CutBottom(2)
	s.Fill(about, stage.Black.Light())
	m.drawAbout(about, form.Current(items))
	_, area = area.CutTop(area.H / roomyRows)
	marquee, area := area.CutTop(max(logoRows, min(area.H*2/9, 2*logoRows-1)))
	area = area.Centered(width, area.H)
	list := area.First(max(listWidth, width*2/5))
	showcase := area.Skip(list.W + 1)
	if game := m.previewed(); m.list.At < len(m.s.Games) {
		m.drawLogo(marquee, art.Of(&game.Spec).Logo, game.Title, game.Color)
	} else {
		m.drawLogo(marquee, arcadeLogo(), "ARCADE", widget.Accent)
	}
	_, showcase = showcase.CutTop(1)
	showcase, _ = showcase.CutBottom(showcase.H / leastRows)
	// The menu does not wait for a game's scenery to be read. The preview's next frame brings it.
	if m.up || m.preview == nil {
		m.drawPreview(showcase.First(showcase.W - 1))
	}
	m.up = true

	if m.settingUp {
		m.drawSetup(list, items)
		return
	}
	list, _ = list.CutBottom(list.H / leastRows)
	games, lines := list.CutBottom(lineRows(len(items) - len(m.s.Games)))
	games, _ = games.CutBottom(games.H / leastRows)
	m.drawGames(games)
	s.Fill(lines, stage.Black.Light())
	m.drawLines(lines.Centered(listWidth, lines.H), items)
}

// previewed returns the game that is on show.
func (m *menu) previewed() *catalog.Game {
	if m.preview == nil {
		return m.game
	}
	return m.preview.Room.Pick.Game
}

// drawLogo letters the title if there is no logo that fits.
func (m *menu) drawLogo(area canvas.Rect, logo *art.Library, title string, color stage.Color) {
	s := &m.s.Surface
	if logo == nil || !s.Look.Portrait(&s.Canvas, area, *logo, stage.Tile{Picture: "logo"}) {
		s.Sign(area, strings.ToUpper(title), color)
	}
}

func (m *menu) drawPreview(area canvas.Rect) {
	s := m.s
	if m.preview == nil {
		reason := widget.Wrap(m.choice(m.game).MapSet().About(), area.W-4)
		s.Surface.CenterLines(area.Centered(area.W, len(reason)), reason, stage.Red.Light())
		return
	}
	s.Renderer.Preview(&s.Surface.Canvas, area, &render.Show{Source: m.preview, Art: art.Of(&m.previewed().Spec)})
	s.Surface.OnClick(area, keys.Enter)
}

// drawGames gives each game its title, as large as there is room for, over a row of its modes.
func (m *menu) drawGames(area canvas.Rect) {
	s := &m.s.Surface
	pitch := min(area.H/len(m.s.Games), 2*logoRows)
	for i, game := range m.s.Games {
		var card canvas.Rect
		card, area = area.CutTop(max(pitch, 2))
		_, card = card.CutBottom(min(max(card.H-1, 2), cells.SignRows+1))
		title, modes := card.CutBottom(1)
		s.OnClickAt(card, m.clickOn(i, m.outline(game).Mode), func() { m.list.At = i })
		m.drawTitle(title, game, i == m.list.At)
		m.drawModes(modes, i)
	}
}

// clickOn returns the key that a click on a game's mode stands for: the first chooses it, and the second plays.
func (m *menu) clickOn(at int, mode string) keys.Key {
	if at == m.list.At && mode == m.choice(m.game).Mode {
		return keys.Enter
	}
	return 0
}

// drawTitle sets a game's name on a line, which lights up under the cursor.
func (m *menu) drawTitle(area canvas.Rect, game *catalog.Game, chosen bool) {
	s, color, lineColor := &m.s.Surface, game.Color.Dark(), stage.Gray.Deep()
	if chosen {
		color, lineColor = game.Color, game.Color
	}
	area = area.Inset(1, 0)
	words := s.Sign(area, game.Title, color)
	line := words.Line(words.H / 2)
	line.X, line.W = area.X, area.W
	s.Rule(line.First(words.X-line.X-3), lineColor)
	s.Rule(line.Skip(words.X-line.X+words.W+3), lineColor)
	if chosen {
		s.SetGlyph(words.X-2, line.Y, s.Choose('▸', '>'), color, 0)
		s.SetGlyph(words.X+words.W+1, line.Y, s.Choose('◂', '<'), color, 0)
	}
	if n := m.playing(game); n > 0 {
		s.RightText(line, fmt.Sprintf(" %d playing", n), widget.Bright)
	}
}

// drawModes lists the modes of the game at a place in the list, and marks the chosen one.
func (m *menu) drawModes(line canvas.Rect, at int) {
	s, game := &m.s.Surface, m.s.Games[at]
	line = line.Centered(canvas.Width(strings.Join(modesOf(game), "  "))+2, 1)
	for _, mode := range modesOf(game) {
		words, ink, paper := " "+catalog.Title(mode)+" ", widget.Dim, stage.Black
		switch chosen := mode == m.outline(game).Mode; {
		case chosen && at == m.list.At:
			words, ink, paper = s.Arrows("‹", "<")+catalog.Title(mode)+s.Arrows("›", ">"), stage.Black, game.Color
		case chosen:
			ink = widget.Bright
		case at == m.list.At:
			ink = widget.Plain
		}
		s.OnClickAt(line.First(canvas.Width(words)), m.clickOn(at, mode), func() {
			m.list.At = at
			if mode != m.outline(game).Mode {
				m.chooseMode(game, mode)
			}
		})
		line = s.Text(line, words, ink, paper)
		if medal := m.medal(game, mode); medal > 0 && paper == stage.Black {
			s.SetGlyph(line.X-1, line.Y, s.Choose('•', '*'), session.MedalColors[medal], 0)
		}
	}
}

// medal returns the one that has been won in a mode, at the chosen difficulty.
func (m *menu) medal(game *catalog.Game, mode string) catalog.Medal {
	skill := engine.Skill(slices.Index(catalog.Skills(), m.outline(game).Difficulty))
	return m.s.Medal(game, game.Modes[slices.Index(game.ModeNames(), mode)], skill)
}

// lineRows returns the rows that some lines take, in two columns.
func lineRows(lines int) int { return (lines + 1) / 2 }

func (m *menu) drawLines(area canvas.Rect, items []widget.Item) {
	first := len(m.s.Games)
	columns := [...]canvas.Rect{area.First(linesWidth), area.Skip(linesWidth)}
	for i, it := range items[first:] {
		m.list.DrawItem(&m.s.Surface, columns[i/area.H].Line(i%area.H), first+i, it)
	}
}

func (m *menu) drawSetup(area canvas.Rect, items []widget.Item) {
	s := &m.s.Surface
	_, area = area.CutTop(1)
	title, area := area.CutTop(min(s.HeadingRows()-1, cells.SignRows))
	s.Sign(title, strings.ToUpper(catalog.Title(m.choice(m.game).Mode)), widget.Bright)
	_, area = area.CutTop(area.H / leastRows)
	m.setup.Draw(s, area.Centered(listWidth-2, area.H), items)
}

// drawAbout explains the line under the cursor. Of a mode, it also says what Enter would start.
func (m *menu) drawAbout(area canvas.Rect, it widget.Item) {
	s, c := &m.s.Surface, m.choice(m.game)
	if it.About != "" || m.list.At >= len(m.s.Games) {
		s.CenterLines(area, widget.Wrap(it.About, area.W-2), widget.Bright)
		return
	}
	mode := c.ChosenMode()
	s.CenterText(area.Line(0), strings.TrimSuffix(mode.About, ".")+".", widget.Bright, 0)

	facts := []string{playersOf(mode, c.Players), catalog.Title(c.Difficulty)}
	if !mode.FixedMaps {
		facts = append(facts, catalog.Title(c.Map))
	}
	if c.Stage > 1 {
		facts = append(facts, fmt.Sprint("from stage ", c.Stage))
	}
	if c.Custom() {
		facts = append(facts, "custom match")
	}
	for _, option := range c.OptionsOn() {
		facts = append(facts, catalog.Title(option))
	}
	best := ""
	if m.best.Score > 0 {
		best = fmt.Sprintf("   Best %d, %s", m.best.Score, m.best.Name)
	}
	if medal := m.medal(m.game, c.Mode); medal > 0 {
		best += fmt.Sprint("  ", medalRow(m.s, medal), " ", medal)
	}
	words := strings.Join(facts, s.Arrows(" · ", ", "))
	for ; len(facts) > 1 && canvas.Width(words+best) > area.W; facts = facts[:len(facts)-1] {
		words = strings.Join(facts[:len(facts)-1], ", ") + "..."
	}
	line := area.Line(1).Centered(canvas.Width(words+best), 1)
	s.OnClick(line, setupKey)
	s.Text(s.Text(line, words, widget.Plain, 0), best, widget.Accent, 0)
}

// playersOf says how many are to play a mode, or else how many can.
func playersOf(mode engine.Mode, chosen int) string {
	switch {
	case chosen > 1:
		return fmt.Sprint(chosen, " players")
	case mode.Keyboard > 1:
		return fmt.Sprintf("1 to %d players", mode.Keyboard)
	}
	return "1 player"
}

func (m *menu) buttons() (buttons []widget.Button) {
	s := m.s
	if s.Audio.Open != nil && s.Audio.Muted {
		buttons = append(buttons, widget.NewButton("M", "unmute", keys.Mute))
	} else if s.Audio.Open != nil {
		buttons = append(buttons, widget.NewButton("M", "mute", keys.Mute))
	}
	buttons = append(buttons, widget.NewButton("?", "help", screen.HelpKey))
	switch {
	case m.settingUp && m.setup.Current(m.setupItems()).OnlyChanges():
		return append(buttons, s.Surface.SidewaysButton("change"), widget.EnterButton("play"), widget.BackButton)
	case m.settingUp:
		return append(buttons, widget.EnterButton("choose"), widget.BackButton)
	case m.list.At >= len(s.Games):
		return append(buttons, widget.EnterButton("choose"), quitButton)
	}
	return append(buttons, s.Surface.SidewaysButton("mode"), widget.NewButton("Tab", "players, maps", setupKey), widget.EnterButton("play"), quitButton)
}
