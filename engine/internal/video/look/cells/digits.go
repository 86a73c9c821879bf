package cells

import (
	"strings"

	"arcade/engine/internal/video/canvas"
	"arcade/engine/stage"
)

// lineDigits are figures made of lines, for where block letters would be too wide.
var lineDigits = [SignRows][]rune{
	[]rune("┏━┓╺┓ ╺━┓╺━┓╻ ╻┏━╸┏━╸╺━┓┏━┓┏━┓ ╻ "),
	[]rune("┃ ┃ ┃ ┏━┛ ━┫┗━┫┗━┓┣━┓  ┃┣━┫┗━┫   "),
	[]rune("┗━┛╺┻╸┗━╸╺━┛  ╹╺━┛┗━┛  ╹┗━┛╺━┛ ╹ "),
}

// Digits writes a number or a time three rows high or more, and reports whether it had room.
func Digits(c *canvas.Canvas, area canvas.Rect, figures []byte, color stage.Color) bool {
	const width, blockWidth, scoreDigits = 3, 5, 6
	if c.ASCII || area.H < SignRows || width*len(figures) > area.W {
		return false
	}
	// All the numbers of a panel take the style that its score has room for.
	if blockWidth*max(len(figures), scoreDigits) <= area.W+1 {
		return !letters(c, area, string(figures), color).Empty()
	}
	area = area.Centered(width*len(figures), SignRows)
	for i, figure := range figures {
		first := width * max(strings.IndexByte("0123456789:", figure), 0)
		for y, row := range lineDigits {
			for x, char := range row[first:][:width] {
				c.SetGlyph(area.X+i*width+x, area.Y+y, char, color, 0)
			}
		}
	}
	return true
}
