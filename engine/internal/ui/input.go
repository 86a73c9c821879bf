package ui

import (
	"unicode/utf8"

	"arcade/engine/internal/canvas"
	"arcade/engine/internal/keys"
	"arcade/engine/internal/widget"
)

// foreignLimit is how many foreign characters show that an input method is on.
const foreignLimit = 3

// resolve gives an event the key that it stands for on this keyboard. A screen
// that takes text gets it as it came.
func (s *session) resolve(event keys.Event) keys.Event {
	if typing(s.top()) {
		s.foreign = 0
		return event
	}
	event.Key = s.keyboard.Resolve(event)
	fullWidth := event.Label != 0 && event.Label < utf8.RuneSelf && len(event.Text) > 1
	switch {
	case event.Kind != keys.Press || fullWidth: // which works, but comes from an input method too
	case s.keyboard.Foreign(event):
		s.foreign++
	default:
		s.foreign = 0
	}
	return event
}

// drawInputAdvice covers the foot of any screen, since notices wait for a game to end.
func (s *session) drawInputAdvice(area canvas.Rect) {
	if s.foreign >= foreignLimit {
		s.surface.Banner(area, widget.Wrap("Keys arrive as text: switch off your input method.", area.W-2))
	}
}

// toggleMute is remembered, unlike the flag that mutes one run.
func (s *session) toggleMute() {
	settings := &s.profile.Settings
	s.audio.Muted = !s.audio.Muted
	s.audio.SetVolume(settings.Music, settings.Effects)
	settings.Muted = s.audio.Muted
	s.save()
}
