// Package widget holds the parts that screens are made of: pages, buttons,
// forms and notices, on a surface that knows what a click on it means.
package widget

import (
	"slices"
	"strings"

	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/keys"
	"arcade/engine/internal/video/look"
	"arcade/engine/internal/video/render"
	"arcade/engine/stage"
)

// Surface is a canvas on which a click can stand for a key.
type Surface struct {
	canvas.Canvas
	Look      look.Look // draws its large letters and its pictures
	Beat      int       // counts the steps of all that blinks or drifts
	QuitLabel keys.Key  // of the key that goes back, which some layouts move

	targets []clickTarget
}

type clickTarget struct {
	area  canvas.Rect
	key   keys.Key
	first func() // if not nil, it moves a cursor to what was clicked
}

// OnClick makes a click in an area stand for a key. It covers earlier targets.
func (s *Surface) OnClick(area canvas.Rect, key keys.Key) {
	s.targets = append(s.targets, clickTarget{area: area, key: key})
}

// OnClickAt is OnClick for something that a cursor must first be moved to.
func (s *Surface) OnClickAt(area canvas.Rect, key keys.Key, move func()) {
	s.targets = append(s.targets, clickTarget{area, key, move})
}

// ForgetClicks makes all that has been drawn so far deaf to clicks.
func (s *Surface) ForgetClicks() { s.targets = s.targets[:0] }

// Click returns the key press that a click stands for, or else the click.
func (s *Surface) Click(event keys.Event) keys.Event {
	for _, target := range slices.Backward(s.targets) {
		if target.area.Contains(event.X, event.Y) {
			if target.first != nil {
				target.first()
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
		s.Text(s.Text(line, b.Key, Accent, 0).Skip(1), b.Does, Plain, 0)
		line = line.Skip(b.Width() + gap)
	}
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
