package render

import (
	"arcade/engine/internal/video/canvas"
	"arcade/engine/stage"
)

// DrawPlainStat fills a line with a stat as the panel would, where there is no
// art to take icons from.
func DrawPlainStat(c *canvas.Canvas, line canvas.Rect, stat stage.Stat) {
	stat.Icon = ""
	if stat.Kind == stage.Icons {
		stat.Kind = stage.Number
	}
	(&Renderer{canvas: c}).drawStat(line, &stat)
}
