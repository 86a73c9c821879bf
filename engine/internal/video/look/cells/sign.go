package cells

import (
	_ "embed"
	"strings"
	"sync"
	"unicode"

	"arcade/engine/grid"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/stage"
)

// fontFile has a line of characters, and under each its pixels.
//
//go:embed font.txt
var fontFile string

const (
	fontHeight = 6 // pixels
	// SignRows is the height of a sign at its smallest.
	SignRows = fontHeight / 2
)

type letter [fontHeight]string

var font = sync.OnceValue(func() map[rune]letter {
	lines := strings.Split(fontFile, "\n")
	letters := map[rune]letter{' ': {".", ".", ".", ".", ".", "."}}
	for y, line := range lines[1 : 1+fontHeight] {
		names := strings.Fields(lines[0])
		for i, pixels := range strings.Fields(line) {
			l := letters[rune(names[i][0])]
			l[y] = pixels
			letters[rune(names[i][0])] = l
		}
	}
	return letters
})

// sign is a style of block letters. It is measured in quarters of a cell.
type sign struct {
	dot  grid.Point // the size of a pixel of the font
	bold int        // by which each stroke is widened
}

// pitch returns the columns from a letter to the next.
func (g sign) pitch(l letter) int { return ((len(l[0])+1)*g.dot.X + g.bold + 1) / 2 }

// columns returns the width of the sign, or zero if the font lacks any of its characters.
func (g sign) columns(words string) (width int) {
	for _, char := range words {
		l, known := font()[unicode.ToUpper(char)]
		if !known {
			return 0
		}
		width += g.pitch(l)
	}
	return width - g.dot.X/2
}

// Sign writes block letters if any fit, and else text.
func (*Look) Sign(c *canvas.Canvas, area canvas.Rect, words string, color stage.Color) canvas.Rect {
	style, taken := fitSign(c, area, words)
	if taken.Empty() {
		taken = area.Centered(canvas.Width(words), 1)
		c.Text(taken, words, color, 0)
		return taken
	}
	style.paint(c, taken, words, color)
	return taken
}

// fitSign tries bold letters, then thin ones, then narrow ones, at each size that
// the height allows. It also returns the cells that they take, or none if none fit.
func fitSign(c *canvas.Canvas, area canvas.Rect, words string) (sign, canvas.Rect) {
	for scale := area.H / SignRows; scale > 0 && !c.ASCII; scale-- {
		square, narrow := grid.Point{X: 2 * scale, Y: scale}, grid.Point{X: scale, Y: scale}
		for _, g := range [...]sign{{square, square.X}, {square, 0}, {narrow, narrow.X}} {
			if width := g.columns(words); width > 0 && width <= area.W {
				return g, area.Centered(width, scale*SignRows)
			}
		}
	}
	return sign{}, canvas.Rect{}
}

// paint writes words from the left of an area, lit from above.
func (g sign) paint(c *canvas.Canvas, area canvas.Rect, words string, color stage.Color) {
	shades := [fontHeight]stage.Color{color.Light(), color, color, color, color, color.Dark()}
	for _, char := range words {
		l := font()[unicode.ToUpper(char)]
		cells := area.First(g.pitch(l)).Intersect(c.Bounds())
		for y := cells.Y; y < cells.Y+cells.H; y++ {
			for x := cells.X; x < cells.X+cells.W; x++ {
				var cell quarters
				for i := range cell {
					across, row := 2*(x-area.X)+i%2, (2*(y-area.Y)+i/2)/g.dot.Y
					if g.inks(l[row], across) || g.inks(l[row], across-g.bold) {
						cell[i] = shades[row]
					}
					if cell[i] != 0 && g.dot.X == 1 {
						cell[i] = color // a cell that shows ground has no room for two shades
					}
				}
				cell.paint(&c.Row(y)[x])
			}
		}
		area = area.Skip(g.pitch(l))
	}
}

// inks reports whether a row of a letter covers a quarter.
func (g sign) inks(row string, across int) bool {
	return across >= 0 && across/g.dot.X < len(row) && row[across/g.dot.X] == '#'
}
