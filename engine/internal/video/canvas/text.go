package canvas

import (
	"strconv"
	"unicode"
	"unicode/utf8"

	"github.com/mattn/go-runewidth"
	"github.com/rivo/uniseg"

	"arcade/engine/stage"
)

// narrow measures text as tcell does, whatever the locale: go-runewidth's own
// default would count box drawing as two columns in Japan.
var narrow = &runewidth.Condition{StrictEmojiNeutral: true}

// standIn replaces what an ASCII canvas can't show.
const standIn = '_'

// next splits off the first character as a reader sees it, with its width.
// What must not reach a terminal has no width.
func next(s string) (cluster, rest string, width int) {
	if s[0] < utf8.RuneSelf && (len(s) == 1 || s[1] < utf8.RuneSelf) {
		if s[0] >= ' ' && s[0] <= '~' {
			width = 1
		}
		return s[:1], s[1:], width
	}
	cluster, rest, width, _ = uniseg.FirstGraphemeClusterInString(s, -1)
	switch first, size := utf8.DecodeRuneInString(cluster); {
	case !unicode.IsGraphic(first) || !utf8.ValidString(cluster):
		width = 0
	case size == len(cluster): // go-runewidth doesn't know that a selector can widen a heart
		width = narrow.RuneWidth(first)
	}
	return cluster, rest, min(width, 2)
}

// Width returns the number of columns that text takes.
func Width(s string) int {
	total := 0
	for s != "" {
		var width int
		_, s, width = next(s)
		total += width
	}
	return total
}

// Text writes s from the left of a line, as far as it fits, and returns what
// is left of the line. With no background given, the one there is kept.
func (c *Canvas) Text(line Rect, s string, fg, bg stage.Color) Rect {
	for whole := s; s != "" && line.H > 0; {
		cluster, rest, width := next(s)
		if width > line.W {
			c.Cut = whole
			break
		}
		switch {
		case width == 0:
		case c.ASCII && len(cluster) > 1:
			for i := range width {
				c.SetGlyph(line.X+i, line.Y, standIn, fg, bg)
			}
		case width == 1:
			c.SetGlyph(line.X, line.Y, c.texts.code(cluster), fg, bg)
		default:
			c.set(line.X, line.Y, Slot{char: c.texts.code(cluster), ink: Tone(fg), part: wideHead}, bg)
			c.set(line.X+1, line.Y, Slot{char: ' ', part: wideTail}, bg)
		}
		s, line = rest, line.Skip(width)
	}
	return line
}

// CenterText writes s in the middle of a line.
func (c *Canvas) CenterText(line Rect, s string, fg, bg stage.Color) {
	c.Text(line.Centered(Width(s), 1), s, fg, bg)
}

// NumberWidth returns the number of columns that Number takes.
func NumberWidth(value, digits int) int {
	var buffer [20]byte
	return max(len(strconv.AppendInt(buffer[:0], int64(value), 10)), digits)
}

// Number is Text for a number, padded with zeros to the given digits.
func (c *Canvas) Number(line Rect, value, digits int, fg, bg stage.Color) Rect {
	var buffer [20]byte
	text := strconv.AppendInt(buffer[:0], int64(value), 10)
	for i := len(text) - max(digits, len(text)); i < len(text) && line.W > 0 && line.H > 0; i++ {
		digit := '0'
		if i >= 0 {
			digit = rune(text[i])
		}
		c.SetGlyph(line.X, line.Y, digit, fg, bg)
		line = line.Skip(1)
	}
	return line
}

// textTable turns characters into the codes that cells hold and back, without
// allocating for any that it has seen. A character of several runes, such as
// a joined emoji, gets a code beyond Unicode's.
type textTable struct {
	codes map[string]rune
	texts map[rune]string
}

const maxClusters = 1024

func (t *textTable) code(cluster string) rune {
	first, size := utf8.DecodeRuneInString(cluster)
	if size == len(cluster) {
		return first
	}
	code, known := t.codes[cluster]
	if known {
		return code
	}
	if len(t.codes) == maxClusters {
		return first
	}
	if t.codes == nil {
		t.codes = map[string]rune{}
	}
	code = unicode.MaxRune + 1 + rune(len(t.codes))
	t.codes[cluster] = code
	t.remember(code, cluster)
	return code
}

func (t *textTable) text(code rune) string {
	text, known := t.texts[code]
	if !known {
		text = string(code)
		t.remember(code, text)
	}
	return text
}

func (t *textTable) remember(code rune, text string) {
	if t.texts == nil {
		t.texts = map[rune]string{}
	}
	t.texts[code] = text
}
