package ui

import (
	"arcade/engine/grid"
	"arcade/engine/internal/ui/route"
	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/keys"
	"arcade/engine/internal/video/term"
)

// leastWindow is the smallest window that the menus work in.
var leastWindow = grid.Point{X: 20, Y: 6}

func (a *App) show(t *term.Terminal) {
	if a.repaint && a.link.mayRepaint() {
		a.repaint = false
		t.Repaint()
	}
	a.FollowImages(t.Images())
	a.followPicture(t)
	a.draw(t.Size())
	t.Show(&a.Surface.Canvas, a.Palette, a.Caps.Images)
}

// followPicture keeps to the part of the window that the link can keep up with.
func (a *App) followPicture(t *term.Terminal) {
	cols, rows := t.Size()
	margin := grid.Point{X: (cols - t.Picture().X) / 2, Y: (rows - t.Picture().Y) / 2}
	if margin != (grid.Point{}) && a.margin == (grid.Point{}) {
		a.Remark("The link is slow, so the picture is smaller. Ctrl-L tries again.")
	}
	a.margin = margin
}

func (a *App) draw(cols, rows int) {
	a.Surface.Reset(cols, rows)
	a.Surface.ForgetClicks()
	a.stale, a.Hidden = false, false
	a.Surface.Beat = widget.BeatAt(a.Now, a.Profile.Settings.ReducedFlashing)
	a.Surface.QuitLabel = a.Keyboard.Label(keys.Quit)
	area := a.Surface.Bounds().Inset(a.margin.X, a.margin.Y)
	switch _, whole := a.Top().(route.WholeWindow); {
	case whole:
		a.Top().Draw(area)
	case cols < leastWindow.X || rows < leastWindow.Y:
		a.DrawTooSmall(area, leastWindow)
	default:
		a.Top().Draw(a.Notices.Draw(&a.Surface, area, a.Now))
	}
	// These cover the foot of any screen, since notices wait for a game to end.
	a.DrawRemark(area)
	a.DrawTrial(area)
	if a.foreign >= foreignLimit {
		a.Surface.Banner(area, widget.Wrap("Keys arrive as text: switch off your input method.", area.W-2))
	}
}
