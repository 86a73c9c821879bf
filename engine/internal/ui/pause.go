package ui

import (
	"arcade/engine/internal/canvas"
	"arcade/engine/internal/keys"
	"arcade/engine/stage"
)

// pause is the menu over a game. Only the game's owner stops it by opening this.
type pause struct {
	still
	play *play
	form form
}

func (m *pause) items() []item {
	p, s := m.play, m.play.s
	items := []item{{label: "Resume", choose: s.pop}}
	switch {
	case p.owned():
		items = append(items, item{label: "Restart", choose: p.again})
	case p.shared() && p.seats.playing() == 0:
		items = append(items, item{label: "Another room", choose: func() { s.play(p.start, true) }})
	}
	return append(items,
		item{label: "Help", choose: func() { s.push(&help{s: s, game: p.room.Pick.Game}) }},
		item{label: "Menu", choose: s.toMenu})
}

func (m *pause) handle(event keys.Event) {
	switch s := m.play.s; {
	case event.Is(pauseKey, keys.Escape):
		s.pop()
	case event.Is(quitKey):
		s.toMenu()
	default:
		m.form.handle(s, m.items(), event)
	}
}

func (m *pause) draw(area canvas.Rect) {
	if !m.play.drawGame(area) {
		return
	}
	s, title, items := m.play.s, "PAUSED", m.items()
	if !m.play.owned() {
		title = "THE GAME GOES ON"
	}
	box := area.Centered(24, len(items)+4)
	s.drawBox(box, title, stage.Yellow)
	m.form.draw(s, box.Inset(3, 2), items)
}
