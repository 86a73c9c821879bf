package ui

import (
	"time"

	"arcade/engine/grid"
	"arcade/engine/internal/art"
	"arcade/engine/internal/canvas"
	"arcade/engine/internal/look"
	"arcade/engine/internal/look/looks"
	"arcade/engine/internal/term"
	"arcade/engine/internal/widget"
	"arcade/engine/stage"
)

// remarkTime is how long the reason for having no images stays on the screen.
const remarkTime = 6 * time.Second

// remark is a line over the foot of any screen. Unlike a notice, it does not
// wait for the game to end.
type remark struct {
	text  string
	until time.Time
}

// applyLook gives the renderer the best look that the terminal allows, and says
// why if that is not the bitmap look that was expected.
func (s *session) applyLook() {
	settings := &s.profile.Settings
	s.renderer.Look = looks.New(settings.Look, settings.Palette, s.caps)
	s.surface.ASCII = looks.Granted(settings.Look, s.caps) == art.ASCII
	switch text := looks.Refusal(settings.Look, s.caps); {
	case text == "":
		s.remark.until = time.Time{}
	case text != s.remark.text:
		s.remark = remark{text, s.now.Add(remarkTime)}
	}
}

// followImages fits the look to what the terminal has last said of itself.
func (s *session) followImages(images term.Images) {
	if images != s.caps.Images {
		s.caps.Images = images
		s.applyLook()
	}
}

// followPicture keeps to the part of the window that the link can keep up with.
func (s *session) followPicture(t *term.Terminal) {
	cols, rows := t.Size()
	margin := grid.Point{X: (cols - t.Picture().X) / 2, Y: (rows - t.Picture().Y) / 2}
	if margin != (grid.Point{}) && s.margin == (grid.Point{}) {
		s.remark = remark{"The link is slow, so the picture is smaller. Ctrl-L tries again.", s.now.Add(remarkTime)}
	}
	s.margin = margin
}

func (s *session) drawRemark(area canvas.Rect) {
	if s.now.Before(s.remark.until) {
		lines := widget.Wrap(s.remark.text, area.W)
		_, foot := area.CutBottom(len(lines))
		s.surface.Fill(foot, stage.Yellow.Deep())
		s.surface.CenterLines(foot, lines, stage.Yellow.Light())
	}
}

func (s *session) lookItem() widget.Item {
	const about = "Auto takes true pixels (bitmap) where the terminal shows images."
	item := widget.Cycle("Look", about, &s.profile.Settings.Look, look.Names, widget.AsIs)
	change := item.Change
	item.Change = func(step int) {
		change(step)
		if s.profile.Settings.Look == string(art.Bitmap) {
			s.remark = remark{} // so that a refusal is told again
		}
		s.applyLook()
	}
	return item
}
