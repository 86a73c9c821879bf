package screen

import (
	"time"

	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/art"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/look"
	"arcade/engine/internal/video/look/cells"
	"arcade/engine/internal/video/look/looks"
	"arcade/engine/internal/video/term"
)

// remarkTime is how long a remark stays on the screen.
const remarkTime = 6 * time.Second

// remark is a line over the foot of any screen. Unlike a notice, it does not
// wait for the game to end.
type remark struct {
	text      string
	until     time.Time
	isRefusal bool // of a look, so it goes when the look changes
}

// Remark shows a line at once, in place of any other.
func (s *Services) Remark(text string) { s.remark = remark{text: text, until: s.Now.Add(remarkTime)} }

// DrawRemark covers the foot of an area, until the remark's time is up.
func (s *Services) DrawRemark(area canvas.Rect) {
	if s.Now.Before(s.remark.until) {
		s.Surface.Banner(area, widget.Wrap(s.remark.text, area.W))
	}
}

// applyLook gives the renderer the best look that the terminal allows, and says
// why if that is not the bitmap look that was expected.
func (s *Services) applyLook() {
	settings := &s.Profile.Settings
	name, caps := s.lookInForce()
	s.Renderer.Look = looks.New(name, settings.Palette, caps)
	s.Surface.Look = s.Renderer.Look
	if s.trial.step == waiting {
		// A heading proves too little, so the trial begins at a playfield.
		s.Surface.Look = &cells.Look{Name: looks.Granted(name, caps)}
	}
	s.Surface.ASCII = looks.Granted(name, caps) == art.ASCII
	switch text := looks.Refusal(name, caps); {
	case text == "" && s.remark.isRefusal:
		s.remark.until = time.Time{}
	case text != "" && text != s.remark.text:
		s.Remark(text)
		s.remark.isRefusal = true
	}
}

// FollowImages fits the look to what the terminal has last said of itself.
func (s *Services) FollowImages(images term.Images) {
	if images != s.Caps.Images {
		s.Caps.Images = images
		s.applyLook()
	}
}

// LookItem returns the line of a form that changes the look.
func (s *Services) LookItem() widget.Item {
	const about = "Auto takes true pixels (bitmap) where they work."
	name, _ := s.lookInForce()
	return widget.Cycle("Look", about, &name, look.Names, widget.AsIs).Then(func() {
		s.trial.stop()
		if name == string(art.Bitmap) {
			s.remark = remark{} // so that a refusal is told again
		}
		if name == string(art.Bitmap) && s.pixelsInDoubt() {
			s.startTrial()
			return
		}
		s.Profile.Settings.Look = name
		s.applyLook()
	})
}
