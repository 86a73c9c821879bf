package look

import (
	"strconv"

	"arcade/engine/internal/video/canvas"
	"arcade/engine/stage"
)

// Dashboard is a Look that draws the HUD in a pixel font and the game's own
// pictures. What it reports that it can't draw is written as text.
type Dashboard interface {
	// Card fills an area with one stat, as large as fits.
	Card(c *canvas.Canvas, area canvas.Rect, fit Fit, card Card) bool
	// Banner lays a band over part of the playfield that was painted last.
	Banner(area canvas.Rect, fit Fit, banner *stage.Banner) bool
}

// Card is a stat, and how to present it.
type Card struct {
	stage.Stat
	Stacked bool        // the value is centred under the label, and not at the right of it
	Plate   stage.Color // of the glass behind it; zero for none
}

// AppendValue appends the card's value in ASCII.
func (c *Card) AppendValue(text []byte) []byte {
	switch c.Kind {
	case stage.Words, stage.Items:
		return append(text, c.Text...)
	case stage.Clock:
		text = append(strconv.AppendInt(text, int64(c.Value/60), 10), ':')
		return appendPadded(text, c.Value%60, 2)
	}
	return appendPadded(text, c.Value, c.Digits)
}

func appendPadded(text []byte, value, digits int) []byte {
	for range digits - canvas.NumberWidth(value, 0) {
		text = append(text, '0')
	}
	return strconv.AppendInt(text, int64(value), 10)
}

// AppendCaption appends a text and then a number, unless that is zero.
func AppendCaption(to []byte, text string, number int) []byte {
	to = append(to, text...)
	if number == 0 {
		return to
	}
	return strconv.AppendInt(append(to, ' '), int64(number), 10)
}
