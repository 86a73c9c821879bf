package cells

import (
	_ "embed"
	"strings"
	"sync"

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

// sign is a word in big letters.
type sign struct {
	text   string
	colors []stage.Color // of the letters, in turn
	bold   int           // pixels by which each stroke is widened
	scale  int
}

func (g sign) width() (width int) {
	for _, char := range g.text {
		width += len(font()[char][0]) + g.bold + 1
	}
	return (width - 1) * g.scale
}

// Sign centres a word in an area, in letters as big as fit. Where pixels can't
// be shown, or none of them fit, it falls back on spaced capitals.
func Sign(c *canvas.Canvas, area canvas.Rect, word string, colors ...stage.Color) {
	g := sign{text: strings.ToUpper(word), colors: colors}
	for g.scale = area.H / SignRows; g.scale > 0 && !c.ASCII; g.scale-- {
		for g.bold = 1; g.bold >= 0; g.bold-- {
			if g.width() <= area.W {
				g.paint(c, area.Centered(g.width(), g.scale*SignRows))
				return
			}
		}
	}
	line := area.Centered(2*len(g.text)-1, 1)
	if area.H >= SignRows {
		c.Box(area.Centered(line.W+6, SignRows), g.colors[0], stage.Black)
	}
	for i, char := range g.text {
		line = c.Text(line, string(char), g.colors[i%len(g.colors)], 0).Skip(1)
	}
}

func (g sign) paint(c *canvas.Canvas, area canvas.Rect) {
	left := area.X
	for i, char := range g.text {
		color, pixels := g.colors[i%len(g.colors)], font()[char]
		// Lit from above, like a painted cabinet top.
		shades := [fontHeight]stage.Color{color.Light(), color, color, color, color, color.Dark()}
		for y := range fontHeight * g.scale {
			for x, pixel := range pixels[y/g.scale] {
				for dx := 0; dx < (1+g.bold)*g.scale && pixel == '#'; dx++ {
					setPixel(c, left+x*g.scale+dx, 2*area.Y+y, shades[y/g.scale])
				}
			}
		}
		left += (len(pixels[0]) + g.bold + 1) * g.scale
	}
}
