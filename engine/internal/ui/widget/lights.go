package widget

import (
	"arcade/engine/internal/video/canvas"
	"arcade/engine/stage"
)

// Rainbow is the colours of the letters of a festive sign.
var Rainbow = []stage.Color{stage.Red, stage.Orange, stage.Yellow, stage.Green, stage.Cyan, stage.Pink}

// Marquee edges a band with lights that chase each other, and returns its inside.
func (s *Surface) Marquee(band canvas.Rect, beat int) canvas.Rect {
	s.drawBulbs(band.Line(0), beat)
	s.drawBulbs(band.Line(band.H-1), -beat)
	return band.Inset(0, 1)
}

// drawBulbs draws a row of lights, of which every fourth is lit in turn.
func (s *Surface) drawBulbs(line canvas.Rect, beat int) {
	for x := 0; x < line.W*line.H; x += 2 {
		if (x/2-beat)%4 == 0 {
			s.SetGlyph(line.X+x, line.Y, s.Choose('•', '*'), stage.Yellow, 0)
		} else {
			s.SetGlyph(line.X+x, line.Y, s.Choose('·', '.'), stage.Orange.Dark(), 0)
		}
	}
}
