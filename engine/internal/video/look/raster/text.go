package raster

import (
	_ "embed"
	"image"
	"strings"
	"unicode"

	"arcade/engine/stage"
)

// font has the characters from space to underscore, sixteen to a band.
//
//go:embed font.txt
var font string

const (
	letterWidth, letterHeight = 5, 7
	letterPitch               = letterWidth + 1
	lettersInBand             = 16

	// LineHeight is the height of text with its outline, before enlarging.
	LineHeight = letterHeight + 2
)

type lettering struct {
	text  string
	char  byte // in place of the text
	color stage.Color
	scale int
	bold  bool
}

// Text returns a line of capitals with a black outline, enlarged by a whole
// number. A character that the font lacks shows as a question mark.
func (p *Painter) Text(text string, color stage.Color, scale int) *Stamp {
	return p.lettered(lettering{text: text, color: color, scale: scale})
}

func (p *Painter) lettered(key lettering) *Stamp {
	const mostKept = 1024 // scores and clocks make ever new texts
	if p.texts[key] != nil {
		return p.texts[key]
	}
	if len(p.texts) == mostKept {
		clear(p.texts)
	}
	text := []rune(strings.ToUpper(key.text))
	if key.char != 0 {
		text = append(text, unicode.ToUpper(rune(key.char)))
	}
	if key.bold {
		p.texts[key] = letterBoldly(text, key.color, key.scale)
	} else {
		small := letter(text, key.color)
		p.texts[key] = enlarge(small, small.Rect.Size().Mul(key.scale))
	}
	return p.texts[key]
}

func letter(text []rune, color stage.Color) *Stamp {
	stamp := NewStamp(image.Pt(len(text)*letterPitch+1, LineHeight))
	var inked []image.Point
	for i, char := range text {
		for y := range letterHeight {
			for x, dot := range letterRow(char, y) {
				if dot == '#' {
					inked = append(inked, image.Pt(1+i*letterPitch+x, 1+y))
				}
			}
		}
	}
	for _, at := range inked {
		Fill(stamp, image.Rect(-1, -1, 2, 2).Add(at), stage.Black)
	}
	for _, at := range inked {
		stamp.SetColorIndex(at.X, at.Y, uint8(color))
	}
	return stamp
}

func letterRow(char rune, y int) string {
	if char < ' ' || char > '_' {
		char = '?'
	}
	band, place := int(char-' ')/lettersInBand, int(char-' ')%lettersInBand
	return font[((band*letterHeight+y)*lettersInBand+place)*letterPitch:][:letterWidth]
}
