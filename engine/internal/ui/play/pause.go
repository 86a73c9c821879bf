package play

import (
	"slices"
	"strings"

	"arcade/engine/internal/ui/pages"
	"arcade/engine/internal/ui/route"
	"arcade/engine/internal/ui/screen"
	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/keys"
	"arcade/engine/stage"
)

// pause is the menu over a game. Only the game's owner stops it by opening this.
type pause struct {
	play  *play
	form  widget.Form
	cause keys.Event // the key that opened it, if any

	offersAzerty bool
}

func (m *pause) items() []widget.Item {
	p, s := m.play, m.play.s
	items := []widget.Item{{Label: "Resume", Go: p.resume}}
	quitLabel := s.KeyLabel(keys.Quit.Name())
	if m.offersAzerty {
		items = slices.Insert(items, 0, widget.Item{Label: "Use AZERTY (ZQSD)", Color: stage.Yellow, Go: m.useAzerty})
		quitLabel = ""
	}
	switch {
	case p.part.Owns():
		items = append(items, widget.Item{Label: "Restart", Go: p.restart})
	case p.part.Shares() && p.part.Playing() == 0:
		items = append(items, widget.Item{Label: "Another room", Go: p.anotherRoom})
	}
	return append(items,
		s.LookItem(),
		pages.SettingsItem(s),
		widget.Item{Label: "Help", Go: p.help},
		widget.Item{Label: strings.ToUpper(p.home[:1]) + p.home[1:], Value: quitLabel, Go: route.Home})
}

// Update offers the AZERTY layout to someone who got here by steering with it.
func (m *pause) Update(route.Screen) route.Route {
	if !m.offersAzerty && m.play.s.Keyboard.SeemsAzerty() {
		m.offersAzerty, m.form.At = true, 0
	}
	return route.Stay()
}

func (m *pause) useAzerty() route.Route {
	m.play.s.Profile.Settings.Layout = keys.Azerty
	m.play.s.Apply()
	return m.play.resume()
}

func (m *pause) Handle(event keys.Event) route.Route {
	s := m.play.s
	m.Update(m) // several keys may come between two frames
	slipped := m.cause.Is(keys.Quit) && m.play.part.StillSteering(event, s.Now)
	switch {
	case m.cause.Kind == keys.EscapeLikely && event.Kind == keys.EscapeWithdrawn:
		return route.Back()
	case m.cause.Kind == keys.EscapeLikely && event.Is(keys.Escape):
		m.cause = event
	case slipped && widget.Chooses(event):
		// The action key was meant for the game, and might choose to end it.
	case event.Is(keys.Pause, keys.Escape):
		return m.play.resume()
	case m.offersAzerty && (event.Is(keys.Quit) || slipped):
		// Q means left, and the other steering keys are meant for the game too.
	case event.Is(keys.Quit):
		return route.Home()
	case event.Is(screen.HelpKey):
		return m.play.help()
	default:
		return s.WorkOrLeave(&m.form, m.items(), event)
	}
	return route.Stay()
}

func (p *play) help() route.Route {
	p.part.LetGo()
	return route.To(pages.Help(p.s, p.game(), p.pick().Mode, p.pick().Setup.Options, p.part))
}

// restart asks first if it would give up a game that was saved.
func (p *play) restart() route.Route {
	if !p.part.Continued {
		return p.again()
	}
	keepAndStart := func() route.Route { return route.Play(p.part.Again(p.s.Now)) }
	return route.To(&pages.Question{
		Services: p.s, Title: "RESTART", Text: "This is a saved game. What should become of it?",
		Answers: []widget.Item{{Label: "Keep it, and start another", Go: keepAndStart}, {Label: "Give it up", Go: p.again}},
	})
}

func (*pause) WholeWindow() {}

func (m *pause) Close() { m.play.s.Save() }

func (m *pause) Draw(area canvas.Rect) {
	if !m.play.drawGame(area) {
		return
	}
	s, title, items := m.play.s, "PAUSED", m.items()
	if !m.play.part.MayPause() {
		title = "THE GAME GOES ON"
	}
	inside := s.Surface.Band(area, 24, len(items), title, widget.Accent, widget.EnterButton("choose"), widget.NewButton("P", "resume", keys.Pause))
	m.form.Draw(&s.Surface, inside, items)
}
