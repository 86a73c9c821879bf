package cells

import (
	"bytes"

	"arcade/engine/internal/video/canvas"
	"arcade/engine/stage"
)

// Digits writes a number or a time in block letters, and reports whether it had room.
// The zeros that pad a number are dim, so that its size shows at a glance.
func Digits(c *canvas.Canvas, area canvas.Rect, figures []byte, color stage.Color) bool {
	style, taken := fitSign(c, area, string(figures))
	if taken.Empty() {
		return false
	}
	zeros := min(len(figures)-len(bytes.TrimLeft(figures, "0")), len(figures)-1)
	if bytes.ContainsRune(figures, ':') {
		zeros = 0
	}
	dim := stage.Gray.Dark() // a terminal without colour would show only parts of a deeper shade
	taken = style.paint(c, taken, string(figures[:zeros]), shading{dim, dim, dim, dim, dim, dim})
	style.paint(c, taken, string(figures[zeros:]), litFromAbove(color))
	return true
}
