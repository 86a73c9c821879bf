package ui

import (
	"strings"

	"arcade/engine/internal/canvas"
	"arcade/engine/internal/keys"
	"arcade/engine/internal/render"
	"arcade/engine/internal/store"
	"arcade/engine/stage"
)

// The colours of words.
var (
	bright = stage.White
	plain  = stage.Gray.Light()
	dim    = stage.Gray
	accent = stage.Yellow
)

// wrap breaks text into lines at spaces, and inside a word that is too long.
func wrap(text string, width int) (lines []string) {
	line := ""
	for word := range strings.FieldsSeq(text) {
		if line != "" && canvas.Width(line)+1+canvas.Width(word) <= width {
			line += " " + word
			continue
		}
		if line != "" {
			lines = append(lines, line)
		}
		line = ""
		for _, char := range word {
			if line != "" && canvas.Width(line+string(char)) > width {
				lines, line = append(lines, line), ""
			}
			line += string(char)
		}
	}
	if line != "" {
		lines = append(lines, line)
	}
	return lines
}

func centerLines(c *canvas.Canvas, area canvas.Rect, lines []string, color stage.Color) {
	for y, line := range lines {
		c.CenterText(area.Line(y), line, color, 0)
	}
}

// button is a hint that can be clicked in place of its key.
type button struct {
	render.Hint
	key keys.Key
}

func hint(name, does string, key keys.Key) button {
	return button{render.Hint{Key: name, Does: does}, key}
}

var backButton = hint("Q", "back", quitKey)

// drawButtons centres buttons on a line. If they don't fit, the first go.
func (s *session) drawButtons(line canvas.Rect, buttons ...button) {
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
		s.spots = append(s.spots, spot{area: line.First(b.Width()), key: b.key})
		line = b.Draw(&s.canvas, line).Skip(gap)
	}
}

// drawPage frames a screen of at most the given size, with a title above and
// buttons below, and returns the inside.
func (s *session) drawPage(area canvas.Rect, w, h int, title string, color stage.Color, buttons ...button) canvas.Rect {
	box, foot := area.Centered(w, h).CutBottom(1)
	s.drawBox(box, title, color)
	s.drawButtons(canvas.Rect{X: area.X, Y: foot.Y, W: area.W, H: 1}, buttons...)
	if box.H < 14 {
		return box.Inset(2, 1)
	}
	return box.Inset(3, 2)
}

func (s *session) drawBox(box canvas.Rect, title string, color stage.Color) {
	s.canvas.Box(box, color, stage.Black)
	s.canvas.CenterText(box.Inset(1, 0).Line(0), " "+title+" ", color, stage.Black)
}

// arrows returns the names of arrow keys, as glyphs where there are any.
func (s *session) arrows(glyphs, words string) string {
	if s.canvas.ASCII {
		return words
	}
	return glyphs
}

// keyLabel returns how a key from the settings is written on screen.
func keyLabel(name string) string {
	if len([]rune(name)) == 1 {
		return strings.ToUpper(name)
	}
	return strings.ToUpper(name[:1]) + name[1:]
}

// steeringLabel names a player's four direction keys.
func steeringLabel(k store.Keys) string {
	names := []string{keyLabel(k.Up), keyLabel(k.Left), keyLabel(k.Down), keyLabel(k.Right)}
	switch joined := strings.Join(names, ""); {
	case joined == "UpLeftDownRight":
		return "Arrows"
	case canvas.Width(joined) == len(names):
		return joined
	}
	return strings.Join(names, "/")
}
