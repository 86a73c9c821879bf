package widget

import (
	"time"

	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/look/cells"
	"arcade/engine/stage"
)

// Panel is the colour of the cabinet's control panel, on which the keys are named.
var Panel = stage.Blue.Deep()

// BeatAt returns the [Surface.Beat] of a time. For those who want calm, it stands still.
func BeatAt(now time.Time, calm bool) int {
	const beat, cycle = 200, 1 << 20 // milliseconds, and beats
	if calm {
		return 0
	}
	return int(now.UnixMilli() / beat % cycle)
}

// Sign centres words in an area, in letters as large as fit, and returns the cells that they take.
func (s *Surface) Sign(area canvas.Rect, words string, color stage.Color) canvas.Rect {
	return s.Look.Sign(&s.Canvas, area, words, color)
}

// HeadingRows returns the height of a heading, which grows with the window.
func (s *Surface) HeadingRows() int {
	const windowRowsForEach = 8
	rows := s.Bounds().H / windowRowsForEach
	if rows < cells.SignRows {
		return 1
	}
	return rows
}

// Heading sets a title between stripes that run to the edges of an area.
func (s *Surface) Heading(area canvas.Rect, title string, color stage.Color) {
	const gap = 2
	words := s.Sign(area.Inset(min(gap, area.W/40), 0), title, color)
	stripes := area.Centered(area.W, max(words.H, cells.SignRows))
	shades := [...]stage.Color{color.Light(), color, color.Dark()}
	for y := range stripes.H {
		line := stripes.Line(y)
		for x := line.X; x < line.X+line.W; x++ {
			// The ends of the stripes slant, as if the title were speeding along.
			if x < words.X-gap-y || x >= words.X+words.W+gap+stripes.H-1-y {
				s.SetGlyph(x, line.Y, s.Choose('━', '='), shades[y*len(shades)/stripes.H], 0)
			}
		}
	}
}

// Keys draws the control panel along a line.
func (s *Surface) Keys(line canvas.Rect, buttons ...Button) {
	s.Fill(line, Panel)
	s.Buttons(line, buttons...)
}

// Page makes a screen of an area: a [Surface.Band] over the wallpaper.
func (s *Surface) Page(area canvas.Rect, w, h int, title string, color stage.Color, buttons ...Button) canvas.Rect {
	s.Wallpaper(area)
	return s.Band(area, w, h, title, color, buttons...)
}

// EmptyPage stands for a list that has nothing in it yet.
func (s *Surface) EmptyPage(area canvas.Rect, title, why string) {
	lines := Wrap(why, area.W-4)
	s.CenterLines(s.Page(area, area.W, len(lines), title, Accent, BackButton), lines, Plain)
}

// BandRows returns the height of a band that has some rows inside it.
func (s *Surface) BandRows(inside int) int { return s.HeadingRows() + inside + 4 }

// Band runs across the middle of an area, with a title above and buttons below.
// It returns its inside, which is at most w by h.
func (s *Surface) Band(area canvas.Rect, w, h int, title string, color stage.Color, buttons ...Button) canvas.Rect {
	const leastInside = 10 // rows, for the sake of which the margins go
	band := area.Centered(area.W, s.BandRows(h))
	s.Fill(band, stage.Black)
	band, foot := band.CutBottom(1)
	s.Keys(foot, buttons...)
	if band.H+1 == s.BandRows(h) {
		for x := range band.W {
			s.SetGlyph(band.X+x, band.Y, s.Choose('▀', ' '), Panel, 0)
		}
		_, band = band.CutTop(1)
	}
	head, inside := band.CutTop(s.HeadingRows())
	s.Heading(head, title, color)
	if inside.H >= min(h, leastInside)+2 {
		inside = inside.Inset(0, 1)
	}
	return inside.Inset(min(2, inside.W/30), 0).Centered(w, inside.H)
}

// Wallpaper covers an area with dark chequers.
func (s *Surface) Wallpaper(area canvas.Rect) {
	s.Fill(area, stage.Black)
	side := max(s.HeadingRows()/2, 1) // in rows
	for y := 0; y < area.H; y += side {
		for x := y / side % 2 * 2 * side; x < area.W; x += 4 * side {
			s.Fill(canvas.Rect{X: area.X + x, Y: area.Y + y, W: 2 * side, H: side}.Intersect(area), stage.Black.Light())
		}
	}
}

// Confetti falls through an area, a row at each beat.
func (s *Surface) Confetti(area canvas.Rect) {
	const cellsForEach = 24
	colors := [...]stage.Color{stage.Red, stage.Orange, stage.Yellow, stage.Green, stage.Cyan, stage.Pink}
	flakes := [...]rune{'▘', '▝', '▗', '▖'}
	for i := range area.W * area.H / cellsForEach {
		x, y := scatter(i, area)
		s.SetGlyph(area.X+x, area.Y+(y+s.Beat)%area.H, s.Choose(flakes[(i+s.Beat)%len(flakes)], '\''), colors[i%len(colors)], 0)
	}
}

// scatter returns a place in an area that looks random, and is always the same for one i.
func scatter(i int, area canvas.Rect) (x, y int) {
	hash := uint32(i+1) * 2654435761
	hash = (hash ^ hash>>15) * 2246822519
	return int(hash>>20) % area.W, int(hash>>8&0xfff) % area.H
}
