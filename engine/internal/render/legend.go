package render

import (
	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/internal/art"
	"arcade/engine/internal/canvas"
)

// DrawLegend lists pictures and their meanings, from the largest sheet that fits.
func (r *Renderer) DrawLegend(c *canvas.Canvas, area canvas.Rect, library art.Library, legend []engine.Legend) {
	if len(legend) == 0 {
		return
	}
	rows := max(area.H/len(legend), 1)
	sheet, size := r.legendSheet(library, legend, rows)
	step := min(rows, size.Y+1)
	for _, entry := range legend {
		var row canvas.Rect
		row, area = area.CutTop(step)
		row, _ = row.CutTop(size.Y)
		r.Look.Picture(c, row.First(size.X), sheet, entry.Tile)
		c.Text(row.Skip(size.X+2).Line((size.Y-1)/2), entry.Meaning, labelColor, 0)
	}
}

// legendSheet also returns the cells that the largest of the pictures takes.
func (r *Renderer) legendSheet(library art.Library, legend []engine.Legend, rows int) (sheet *art.Sheet, size grid.Point) {
	for _, sheet = range r.Look.Sheets(library) {
		size = grid.Point{X: 1, Y: 1}
		for _, entry := range legend {
			cells := r.Look.Measure(sheet, entry.Tile)
			size = grid.Point{X: max(size.X, cells.X), Y: max(size.Y, cells.Y)}
		}
		if size.Y <= rows {
			break
		}
	}
	return sheet, size
}
