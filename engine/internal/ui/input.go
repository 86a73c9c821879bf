package ui

import (
	"time"
	"unicode/utf8"

	"arcade/engine/internal/ui/screen"
	"arcade/engine/internal/video/keys"
	"arcade/engine/internal/video/term"
)

// foreignLimit is how many foreign characters show that an input method is on.
const foreignLimit = 3

// take deals with the keys that concern the terminal itself, and passes on the rest.
func (s *Session) take(t *term.Terminal, event keys.Event) {
	s.Now = time.Now()
	s.link.touch()
	switch {
	case event.Is(keys.Suspend) && s.Job != nil:
		s.lend(t, s.Job.Stop)
	case event.Is(keys.Redraw):
		s.repaint, s.Stale = true, true
	default:
		palette := *s.Palette
		s.handle(event)
		s.repaint = s.repaint || *s.Palette != palette
	}
}

func (s *Session) handle(event keys.Event) {
	event = s.resolve(event)
	if game, playing := s.Top().(screen.Game); playing && game.Steer(event) {
		return // the next tick shows it
	}
	if !s.link.mayCommand(event) {
		return
	}
	if event.Kind == keys.Click {
		event = s.Surface.Click(event)
	}
	switch top := s.Top(); {
	case top == nil || event.Kind == keys.Release:
		return
	case event.Is(keys.Interrupt):
		s.PopTo(0)
	case s.AnswerTrial(event):
	case event.Is(keys.Mute) && !s.Typing() && s.Speaker != nil:
		s.toggleMute()
	default:
		if event.Kind == keys.Press {
			s.Notices.Dismiss(s.Now)
		}
		top.Handle(event)
	}
	s.Stale = true
}

// resolve gives an event the key that it stands for on this keyboard. A screen
// that takes text gets it as it came.
func (s *Session) resolve(event keys.Event) keys.Event {
	if s.Typing() {
		s.foreign = 0
		return event
	}
	event.Key = s.Keyboard.Resolve(event)
	fullWidth := event.Label != 0 && event.Label < utf8.RuneSelf && len(event.Text) > 1
	switch {
	case event.Kind != keys.Press || fullWidth: // which works, but comes from an input method too
	case s.Keyboard.Foreign(event):
		s.foreign++
	default:
		s.foreign = 0
	}
	return event
}

// toggleMute is remembered, unlike the flag that mutes one run.
func (s *Session) toggleMute() {
	settings := &s.Profile.Settings
	s.Audio.Muted = !s.Audio.Muted
	s.Audio.SetVolume(settings.Music, settings.Effects)
	settings.Muted = s.Audio.Muted
	s.Save()
}
