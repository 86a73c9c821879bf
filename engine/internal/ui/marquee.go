package ui

import (
	_ "embed"
	"strings"
	"sync"

	"arcade/engine/internal/canvas"
	"arcade/engine/stage"
)

// fontFile has a line of characters, and under each its pixels.
//
//go:embed font.txt
var fontFile string

const (
	fontHeight = 6 // pixels
	fontRows   = fontHeight / 2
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
	for _, char := range strings.ToUpper(g.text) {
		width += len(font()[char][0]) + g.bold + 1
	}
	return (width - 1) * g.scale
}

// draw centres the sign in an area, as large as fits. Where pixels can't be
// shown, or none of them fit, it falls back on spaced capitals.
func (g sign) draw(c *canvas.Canvas, area canvas.Rect) {
	for g.scale = area.H / fontRows; g.scale > 0 && !c.ASCII; g.scale-- {
		for g.bold = 1; g.bold >= 0; g.bold-- {
			if g.width() <= area.W {
				g.paint(c, area.Centered(g.width(), g.scale*fontRows))
				return
			}
		}
	}
	text := strings.ToUpper(g.text)
	line := area.Centered(2*len(text)-1, 1)
	if area.H >= fontRows {
		c.Box(area.Centered(line.W+6, fontRows), g.colors[0], stage.Black)
	}
	for i, char := range text {
		line = c.Text(line, string(char), g.colors[i%len(g.colors)], 0).Skip(1)
	}
}

func (g sign) paint(c *canvas.Canvas, area canvas.Rect) {
	left := area.X
	for i, char := range strings.ToUpper(g.text) {
		color, pixels := g.colors[i%len(g.colors)], font()[char]
		// Lit from above, like a painted cabinet top.
		shades := [fontHeight]stage.Color{color.Light(), color, color, color, color, color.Dark()}
		for y := range fontHeight * g.scale {
			for x, pixel := range pixels[y/g.scale] {
				for dx := 0; dx < (1+g.bold)*g.scale && pixel == '#'; dx++ {
					c.SetPixel(left+x*g.scale+dx, 2*area.Y+y, shades[y/g.scale])
				}
			}
		}
		left += (len(pixels[0]) + g.bold + 1) * g.scale
	}
}

var logo = sign{text: "ARCADE", colors: []stage.Color{stage.Red, stage.Orange, stage.Yellow, stage.Green, stage.Cyan, stage.Pink}}

// drawBulbs draws a row of lights, of which every fourth is lit in turn.
func drawBulbs(c *canvas.Canvas, line canvas.Rect, beat int) {
	for x := 0; x < line.W*line.H; x += 2 {
		if (x/2-beat)%4 == 0 {
			c.SetGlyph(line.X+x, line.Y, c.Choose('•', '*'), stage.Yellow, 0)
		} else {
			c.SetGlyph(line.X+x, line.Y, c.Choose('·', '.'), stage.Orange.Dark(), 0)
		}
	}
}
