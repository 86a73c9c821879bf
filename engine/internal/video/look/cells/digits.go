package cells

import (
	"arcade/engine/internal/video/canvas"
	"arcade/engine/stage"
)

// Digits writes a number or a time in block letters, and reports whether it had room.
// The zeros that pad a number are left out: at this size a row of them reads as a fence.
func Digits(c *canvas.Canvas, area canvas.Rect, figures []byte, color stage.Color) bool {
	for len(figures) > 1 && figures[0] == '0' && figures[1] != ':' {
		figures = figures[1:]
	}
	style, taken := fitSign(c, area, string(figures))
	if taken.Empty() {
		return false
	}
	if style.dot.X == style.dot.Y {
		style.bold = 0 // which would close the holes of a narrow digit
	}
	style.paint(c, taken, string(figures), color)
	return true
}
