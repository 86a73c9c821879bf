package ui

import (
	"time"
	"unicode/utf8"

	"arcade/engine/internal/ui/route"
	"arcade/engine/internal/video/keys"
	"arcade/engine/internal/video/term"
)

// foreignLimit is how many foreign characters show that an input method is on.
const foreignLimit = 3

// take deals with the keys that concern the terminal itself, and passes on the rest.
func (a *App) take(t *term.Terminal, event keys.Event) {
	a.Now = time.Now()
	a.link.touch()
	switch {
	case event.Is(keys.Suspend) && a.job != nil:
		a.lend(t, a.job.Stop)
	case event.Is(keys.Redraw):
		a.repaint, a.stale = true, true
	default:
		palette := *a.Palette
		a.handle(event)
		a.repaint = a.repaint || *a.Palette != palette
	}
}

func (a *App) handle(event keys.Event) {
	event = a.resolve(event)
	if a.Hidden && event.Kind != keys.Release && event.Kind != keys.Blur && !event.Is(keys.Interrupt) {
		return // nobody can tell what a key would do on a screen that they can't see
	}
	if game, playing := a.Top().(route.Game); playing && game.Steer(event) {
		return // the next tick shows it
	}
	if !a.link.mayCommand(event) {
		return
	}
	if event.Kind == keys.Click {
		event = a.Surface.Click(event)
	}
	switch top := a.Top(); {
	case top == nil || event.Kind == keys.Release:
		return
	case event.Is(keys.Interrupt):
		a.followTop(route.Route{Close: route.All})
	case a.AnswerTrial(event):
	case event.Is(keys.Mute) && !a.typing() && a.Audio.Open != nil:
		a.toggleMute()
	default:
		if event.Kind == keys.Press {
			a.Notices.Dismiss(a.Now)
		}
		a.followTop(top.Handle(event))
	}
	a.stale = true
}

// resolve gives an event the key that it stands for on this keyboard. A screen
// that takes text gets it as it came.
func (a *App) resolve(event keys.Event) keys.Event {
	if a.typing() {
		a.foreign = 0
		return event
	}
	event.Key = a.Keyboard.Resolve(event)
	fullWidth := event.Label != 0 && event.Label < utf8.RuneSelf && len(event.Text) > 1
	switch {
	case event.Kind != keys.Press || fullWidth: // which works, but comes from an input method too
	case a.Keyboard.Foreign(event):
		a.foreign++
	default:
		a.foreign = 0
	}
	return event
}

// toggleMute is remembered, unlike the flag that mutes one run.
func (a *App) toggleMute() {
	settings := &a.Profile.Settings
	a.Audio.Muted = !a.Audio.Muted
	a.Audio.SetVolume(settings.Music, settings.Effects)
	settings.Muted = a.Audio.Muted
	a.Save()
}
