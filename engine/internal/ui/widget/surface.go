// Package widget holds the parts that screens are made of: pages, buttons,
// forms and notices, on a surface that knows what a click on it means.
package widget

import (
	"slices"
	"strings"

	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/keys"
	"arcade/engine/internal/video/render"
	"arcade/engine/stage"
)

// Surface is a canvas on which a click can stand for a key.
type Surface struct {
	canvas.Canvas
	QuitLabel keys.Key // of the key that goes back, which some layouts move

	targets []clickTarget
}

type clickTarget struct {
	area canvas.Rect
	key  keys.Key
	form *Form // whose cursor first moves to the item, if any
	item int
}

// OnClick makes a click in an area stand for a key. It covers earlier targets.
func (s *Surface) OnClick(area canvas.Rect, key keys.Key) {
	s.targets = append(s.targets, clickTarget{area: area, key: key})
}

// ForgetClicks makes all that has been drawn so far deaf to clicks.
func (s *Surface) ForgetClicks() { s.targets = s.targets[:0] }

// Click returns the key press that a click stands for, or else the click.
func (s *Surface) Click(event keys.Event) keys.Event {
	for _, target := range slices.Backward(s.targets) {
		if target.area.Contains(event.X, event.Y) {
			if target.form != nil {
				target.form.At = target.item
			}
			return keys.Event{Kind: keys.Press, Key: target.key}
		}
	}
	return event
}

// Button is a hint that can be clicked in place of its key.
type Button struct {
	render.Hint
	key keys.Key
}

// NewButton returns a button that shows a key's name and what it does.
func NewButton(name, does string, key keys.Key) Button {
	return Button{render.Hint{Key: name, Does: does}, key}
}

// BackButton goes on every page that [GoesBack] leaves.
var BackButton = NewButton("Q", "back", keys.Quit)

// EnterButton says what Enter does.
func EnterButton(does string) Button { return NewButton("Enter", does, keys.Enter) }

// SidewaysButton says what Left and Right do.
func (s *Surface) SidewaysButton(does string) Button {
	return NewButton(s.Arrows("←→", "Left/Right"), does, keys.Right)
}

// Buttons centres buttons on a line. If they don't fit, the first go.
func (s *Surface) Buttons(line canvas.Rect, buttons ...Button) {
	const gap = 3
	width := -gap
	for _, b := range buttons {
		width += b.Width() + gap
	}
	for ; width > line.W && len(buttons) > 1; buttons = buttons[1:] {
		width -= buttons[0].Width() + gap
	}
	line = line.Centered(width, 1)
	for _, b := range buttons {
		if b.key == keys.Quit && s.QuitLabel != 0 {
			b.Key = strings.ToUpper(s.QuitLabel.Name())
		}
		s.OnClick(line.First(b.Width()), b.key)
		line = b.Draw(&s.Canvas, line).Skip(gap)
	}
}

// Page frames a screen of at most the given size, with a title above and
// buttons below, and returns the inside.
func (s *Surface) Page(area canvas.Rect, w, h int, title string, color stage.Color, buttons ...Button) canvas.Rect {
	box, foot := area.Centered(w, h).CutBottom(1)
	s.Dialog(box, title, color)
	s.Buttons(canvas.Rect{X: area.X, Y: foot.Y, W: area.W, H: 1}, buttons...)
	if box.H < 14 {
		return box.Inset(2, 1)
	}
	return box.Inset(3, 2)
}

// Dialog draws an empty box with a title.
func (s *Surface) Dialog(box canvas.Rect, title string, color stage.Color) {
	s.Box(box, color, stage.Black)
	s.CenterText(box.Inset(1, 0).Line(0), " "+title+" ", color, stage.Black)
}

// Highlight marks a line as the one under the cursor.
func (s *Surface) Highlight(line canvas.Rect) {
	s.Fill(line, stage.Blue.Deep())
	s.SetGlyph(line.X, line.Y, s.Choose('▸', '>'), Accent, 0)
}

// Arrows returns the names of arrow keys, as glyphs where there are any.
func (s *Surface) Arrows(glyphs, words string) string {
	if s.ASCII {
		return words
	}
	return glyphs
}
