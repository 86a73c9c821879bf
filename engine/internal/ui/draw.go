package ui

import (
	"arcade/engine/grid"
	"arcade/engine/internal/ui/screen"
	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/keys"
	"arcade/engine/internal/video/term"
)

// leastWindow is the smallest window that the menus work in.
var leastWindow = grid.Point{X: 20, Y: 6}

func (s *Session) show(t *term.Terminal) {
	if s.repaint && s.link.mayRepaint() {
		s.repaint = false
		t.Repaint()
	}
	s.FollowImages(t.Images())
	s.followPicture(t)
	s.draw(t.Size())
	t.Show(&s.Surface.Canvas, s.Palette, s.Caps.Images)
}

// followPicture keeps to the part of the window that the link can keep up with.
func (s *Session) followPicture(t *term.Terminal) {
	cols, rows := t.Size()
	margin := grid.Point{X: (cols - t.Picture().X) / 2, Y: (rows - t.Picture().Y) / 2}
	if margin != (grid.Point{}) && s.margin == (grid.Point{}) {
		s.Remark("The link is slow, so the picture is smaller. Ctrl-L tries again.")
	}
	s.margin = margin
}

func (s *Session) draw(cols, rows int) {
	s.Surface.Reset(cols, rows)
	s.Surface.ForgetClicks()
	s.Stale = false
	s.Surface.QuitLabel = s.Keyboard.Label(keys.Quit)
	area := s.Surface.Bounds().Inset(s.margin.X, s.margin.Y)
	switch _, whole := s.Top().(screen.WholeWindow); {
	case whole:
		s.Top().Draw(area)
	case cols < leastWindow.X || rows < leastWindow.Y:
		s.DrawTooSmall(area, leastWindow)
	default:
		s.Top().Draw(s.Notices.Draw(&s.Surface, area, s.Now))
	}
	// These cover the foot of any screen, since notices wait for a game to end.
	s.DrawRemark(area)
	s.DrawTrial(area)
	if s.foreign >= foreignLimit {
		s.Surface.Banner(area, widget.Wrap("Keys arrive as text: switch off your input method.", area.W-2))
	}
}
