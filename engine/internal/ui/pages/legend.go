package pages

import (
	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/internal/ui/screen"
	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/look"
	"arcade/engine/internal/video/render"
	"arcade/engine/stage"
)

// legend is the pictures of a game as they look in this window, each on the
// game's ground and beside its meaning.
type legend struct {
	look    look.Look
	fit     look.Fit
	ground  stage.Color
	width   int // of the pictures
	entries []legendEntry
	height  int
}

type legendEntry struct {
	tile      stage.Tile
	meaning   []string
	top, rows int
}

func newLegend(s *screen.Services, show *render.Show, entries []engine.Legend, width int) legend {
	l := legend{look: s.Renderer.Look}
	l.fit, l.ground = s.Renderer.Fit(&s.Surface.Canvas, show)
	if l.fit.Sheet == nil {
		return l
	}
	sizes := make([]grid.Point, len(entries))
	for i, entry := range entries {
		sizes[i] = l.look.Measure(l.fit, entry.Tile)
		l.width = max(l.width, min(sizes[i].X+2, width/2))
	}
	for i, entry := range entries {
		meaning := widget.Wrap(entry.Meaning, width-l.width-1)
		l.entries = append(l.entries, legendEntry{entry.Tile, meaning, l.height, max(sizes[i].Y, 1)})
		l.height += max(sizes[i].Y, len(meaning)) + 1
	}
	l.height--
	return l
}

// draw shows the entries that are wholly in an area, which is scrolled by some rows.
func (l legend) draw(c *canvas.Canvas, area canvas.Rect, scrolled int) {
	scrolled = max(min(scrolled, l.height-area.H), 0)
	for _, entry := range l.entries {
		y := entry.top - scrolled
		if y < 0 || y+max(entry.rows, len(entry.meaning)) > area.H {
			continue
		}
		picture := canvas.Rect{X: area.X, Y: area.Y + y, W: l.width, H: entry.rows}
		c.Fill(picture, l.ground)
		l.look.Picture(c, picture, l.fit, entry.tile)
		y += max(entry.rows-len(entry.meaning), 0) / 2
		for i, line := range entry.meaning {
			c.Text(area.Line(y+i).Skip(l.width+1), line, stage.Gray.Light(), 0)
		}
	}
}
