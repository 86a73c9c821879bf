package play

import (
	"strings"

	"arcade/engine"
	"arcade/engine/internal/store"
	"arcade/engine/internal/ui/screen"
	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/canvas"
)

// StarRow returns a challenge's stars. It tells the earned ones apart by shape, for those who can't by colour.
func StarRow(s *screen.Services, earned int) string {
	stars := strings.Repeat(s.Surface.Arrows("★ ", "* "), earned) + strings.Repeat(s.Surface.Arrows("· ", ". "), store.MostStars-earned)
	return strings.TrimSpace(stars)
}

// DrawTerms sets out a challenge's goal, and lights the stars that are earned.
func DrawTerms(s *screen.Services, area canvas.Rect, terms engine.Challenge, earned int) {
	goal := widget.Wrap(terms.Goal, area.W)
	s.Surface.Lines(area, goal, widget.Bright)
	_, area = area.CutTop(len(goal) + 1)
	drawStars(s, area, terms, earned)
}

func drawStars(s *screen.Services, area canvas.Rect, terms engine.Challenge, earned int) {
	for y, star := range terms.Stars {
		color, mark := widget.Plain, ""
		if y < earned {
			color, mark = widget.Accent, " (done)"
		}
		words := s.Surface.Text(area.Line(0), StarRow(s, y+1), color, 0).Skip(2)
		lines := widget.Wrap(star.Text+mark, words.W)
		words.H = area.H
		s.Surface.Lines(words, lines, color)
		_, area = area.CutTop(len(lines))
	}
}
