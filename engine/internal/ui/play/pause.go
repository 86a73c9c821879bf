package play

import (
	"slices"
	"strings"

	"arcade/engine/internal/ui/pages"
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
	items := []widget.Item{{Label: "Resume", Choose: p.resume}}
	quitLabel := s.KeyLabel(keys.Quit.Name())
	if m.offersAzerty {
		items = slices.Insert(items, 0, widget.Item{Label: "Use AZERTY (ZQSD)", Color: stage.Yellow, Choose: m.useAzerty})
		quitLabel = ""
	}
	switch {
	case p.party.Owns():
		items = append(items, widget.Item{Label: "Restart", Choose: p.again})
	case p.party.Shares() && p.party.Playing() == 0:
		items = append(items, widget.Item{Label: "Another room", Choose: p.anotherRoom})
	}
	home, _ := s.Home()
	return append(items,
		s.LookItem(),
		pages.SettingsItem(s),
		widget.Item{Label: "Help", Choose: func() {
			pages.OpenHelp(s, p.party.Room.Pick.Game, p.party.Room.Pick.Mode, p.party.Room.Pick.Setup.Options, p.party)
		}},
		widget.Item{Label: strings.ToUpper(home[:1]) + home[1:], Value: quitLabel, Choose: s.GoHome})
}

// Update offers the AZERTY layout to someone who got here by steering with it.
func (m *pause) Update() {
	if !m.offersAzerty && m.play.s.Keyboard.SeemsAzerty() {
		m.offersAzerty, m.form.At = true, 0
	}
}

func (m *pause) useAzerty() {
	m.play.s.Profile.Settings.Layout = keys.Azerty
	m.play.s.Apply()
	m.play.resume()
}

func (m *pause) Handle(event keys.Event) {
	s := m.play.s
	m.Update() // several keys may come between two frames
	slipped := m.cause.Is(keys.Quit) && m.play.party.StillSteering(event, s.Now)
	switch {
	case m.cause.Kind == keys.EscapeLikely && event.Kind == keys.EscapeWithdrawn:
		s.Pop()
	case m.cause.Kind == keys.EscapeLikely && event.Is(keys.Escape):
		m.cause = event
	case slipped && widget.Chooses(event):
		// The action key was meant for the game, and might choose to end it.
	case event.Is(keys.Pause, keys.Escape):
		m.play.resume()
	case m.offersAzerty && (event.Is(keys.Quit) || slipped):
		// Q means left, and the other steering keys are meant for the game too.
	case event.Is(keys.Quit):
		s.GoHome()
	default:
		s.Work(&m.form, m.items(), event)
	}
}

func (*pause) WholeWindow() {}

func (m *pause) Close() { m.play.s.Save() }

func (m *pause) Draw(area canvas.Rect) {
	if !m.play.drawGame(area) {
		return
	}
	s, title, items := m.play.s, "PAUSED", m.items()
	if !m.play.party.Owns() {
		title = "THE GAME GOES ON"
	}
	box := area.Centered(26, len(items)+4)
	s.Surface.Dialog(box, title, stage.Yellow)
	m.form.Draw(&s.Surface, box.Inset(3, 2), items)
}
