package widget

import (
	"strings"

	"arcade/engine/internal/video/canvas"
	"arcade/engine/stage"
)

// The colours of words.
var (
	Bright = stage.White
	Plain  = stage.Gray.Light()
	Dim    = stage.Gray
	Accent = stage.Yellow
)

// Wrap breaks text into lines at spaces, and inside a word that is too long.
func Wrap(text string, width int) (lines []string) {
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

// Lines writes lines from the top of an area.
func (s *Surface) Lines(area canvas.Rect, lines []string, color stage.Color) {
	for y, line := range lines {
		s.Text(area.Line(y), line, color, 0)
	}
}

// RightText writes text at the end of a line.
func (s *Surface) RightText(line canvas.Rect, text string, color stage.Color) {
	s.Text(line.Last(canvas.Width(text)), text, color, 0)
}

// CenterLines writes lines from the top of an area, each in the middle.
func (s *Surface) CenterLines(area canvas.Rect, lines []string, color stage.Color) {
	for y, line := range lines {
		s.CenterText(area.Line(y), line, color, 0)
	}
}
