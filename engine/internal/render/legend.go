package render

import (
	"slices"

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
		Paint(c, row.First(size.X), sheet, entry.Tile)
		c.Text(row.Skip(size.X+2).Line((size.Y-1)/2), entry.Meaning, labelColor, 0)
	}
}

// legendSheet also returns the cells that the largest of the pictures takes.
func (r *Renderer) legendSheet(library art.Library, legend []engine.Legend, rows int) (sheet *art.Sheet, size grid.Point) {
	for _, look := range fallbacks[r.Style.Look] {
		for _, candidate := range slices.Backward(library) {
			if candidate.Look != look || !candidate.Auto && r.Style.Look == art.Auto {
				continue
			}
			sheet, size = candidate, grid.Point{X: 1, Y: 1}
			for _, entry := range legend {
				if picture := sheet.Pictures[entry.Tile.Picture]; picture != nil {
					if image := picture.Image(entry.Tile.Face, entry.Tile.Frame); image != nil {
						pixels := (&brush{scale: 1}).size(image)
						size = grid.Point{X: max(size.X, pixels.X), Y: max(size.Y, (pixels.Y+1)/2)}
					}
				}
			}
			if size.Y <= rows {
				return sheet, size
			}
		}
	}
	return sheet, size
}
