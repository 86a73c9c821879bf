package art

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

const bar = '|'

// frames cuts the rows of a picture into its frames.
func (p *parser) frames(rows []string, glyphs bool, plain Dot) ([]*Image, error) {
	layers := map[string][][]rune{}
	for _, row := range rows {
		label, rest, _ := strings.Cut(row, string(bar))
		label = strings.TrimSpace(label)
		layers[label] = append(layers[label], []rune(strings.TrimRight(rest, " \t\r")))
	}
	shape := layers[""]
	if len(shape) == 0 {
		return nil, errors.New("no rows follow")
	}
	for _, layer := range layers {
		ragged := slices.ContainsFunc(layer, func(row []rune) bool { return len(row) != len(shape[0]) })
		if ragged || len(layer) != len(shape) {
			return nil, errors.New("its rows, and any fg and bg rows, must match in length and number")
		}
	}
	width := frameWidth(shape)
	if width == 0 {
		return nil, errors.New("its frames must be equally wide, each closed by a bar")
	}

	var frames []*Image
	for left := 0; left < len(shape[0]); left += width + 1 {
		frame := &Image{W: width, H: len(shape), Glyphs: glyphs, Dots: make([]Dot, width*len(shape))}
		for i := range frame.Dots {
			x, y := left+i%width, i/width
			dot, err := p.dot(shape[y][x], layers, x, y, glyphs, plain)
			if err != nil {
				return nil, fmt.Errorf("row %d: %w", y+1, err)
			}
			frame.Dots[i] = dot
			if glyphs && dot.Fg == 0 {
				frame.Runes = append(frame.Runes, ' ')
			} else if glyphs {
				frame.Runes = append(frame.Runes, shape[y][x])
			}
		}
		frames = append(frames, frame)
	}
	return frames, nil
}

// frameWidth finds the narrowest frames that bars divide every row into,
// which lets a bar also be a glyph inside a frame.
func frameWidth(rows [][]rune) int {
	length := len(rows[0])
	for width := 1; width < length; width++ {
		fits := length%(width+1) == 0
		for x := width; fits && x < length; x += width + 1 {
			fits = !slices.ContainsFunc(rows, func(row []rune) bool { return row[x] != bar })
		}
		if fits {
			return width
		}
	}
	return 0
}

func (p *parser) dot(char rune, layers map[string][][]rune, x, y int, glyphs bool, plain Dot) (dot Dot, err error) {
	if !glyphs {
		dot.Fg, err = p.ink(char)
		return dot, err
	}
	dot = plain
	if inks := layers["fg"]; inks != nil && char != ' ' {
		if dot.Fg, err = p.ink(inks[y][x]); err != nil {
			return dot, err
		}
	}
	if inks := layers["bg"]; inks != nil {
		dot.Bg, err = p.ink(inks[y][x])
	}
	return dot, err
}
