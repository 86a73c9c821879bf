// Package screen is what all screens share: the session, and the means to draw
// on its terminal and to read its keys.
package screen

import (
	"fmt"
	"time"

	"arcade/engine/grid"
	"arcade/engine/internal/live/session"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/ui/route"
	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/keys"
	"arcade/engine/internal/video/render"
	"arcade/engine/internal/video/term"
	"arcade/engine/stage"
)

// Services is what the screens of one session share. Apply must be called once Caps is known.
type Services struct {
	*session.Session
	Now time.Time

	Caps     term.Caps
	Keyboard *keys.Keyboard
	Surface  widget.Surface
	Palette  *canvas.Palette
	Renderer render.Renderer
	Hidden   bool // the last frame said only that the window is too small

	Clipboard string // for the terminal to copy

	Notices widget.Notices
	remark  remark
	trial   trial
}

// Apply puts the settings into effect.
func (s *Services) Apply() {
	settings := &s.Profile.Settings
	s.applyLook()
	s.Palette = canvas.NewPalette(s.Caps.Colors, settings.Palette)
	s.Keymap = session.NewKeymap(settings.Keys)
	s.Keyboard = session.NewKeyboard(*settings)
	s.Audio.SetVolume(settings.Music, settings.Effects)
}

// Save stores the settings, or says why it cannot.
func (s *Services) Save() {
	if err := s.Profile.Save(); err != nil {
		s.Notices.AddOnce("Settings can't be saved: " + err.Error())
	}
}

// Line returns the line for a friend about a daily game, or "" if there is none.
func (s *Services) Line(pick catalog.Pick) string {
	return s.Boast(pick, catalog.Day(s.Now), s.Surface.ASCII)
}

// Refuse tells the player why something cannot be done.
func (s *Services) Refuse(err error) route.Route {
	s.Audio.Beep(session.RefuseSound)
	s.Notices.Add("Sorry, " + err.Error() + ".")
	return route.Stay()
}

// DrawTooSmall says how large a window is needed.
func (s *Services) DrawTooSmall(area canvas.Rect, need grid.Point) {
	s.Hidden = true
	s.Surface.Fill(area, stage.Black)
	lines := []string{"too small", fmt.Sprintf("need %dx%d", need.X, need.Y)}
	if area.H == 1 {
		lines = []string{lines[0] + ": " + lines[1]}
	}
	s.Surface.CenterLines(area.Centered(area.W, len(lines)), lines, stage.Yellow)
}
