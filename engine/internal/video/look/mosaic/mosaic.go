// Package mosaic shows bitmap scenery in plain characters: each cell gets the
// block element and the two colours that fit its pixels best.
//
// Its unit of length is the quarter of a cell, half a column by half a row. A
// tile is a whole number of them, so like tiles look alike.
package mosaic

import (
	"arcade/engine/grid"
	"arcade/engine/internal/video/art"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/look/raster"
	"arcade/engine/stage"
)

// mostKept bounds the memory for fitted cells. A whole course that scrolls in a
// very large window has more, but no screenful does.
const mostKept = 1 << 14

// Mosaic paints the scenery of one sheet with tiles of one size. It fits each
// distinct cell once.
type Mosaic struct {
	Sheet *art.Sheet
	Tile  grid.Point // in quarters

	painter *raster.Painter
	field   raster.Field
	tiles   stage.Tiler // that are being painted
	fitted  map[contents]canvas.Slot
}

// contents says what a cell holds: the tile under each of its quarters, in
// reading order, and the place in its tile of the first.
type contents struct {
	stamps [4]*raster.Stamp
	first  grid.Point
}

// New returns a mosaic of a bitmap sheet in the named palette.
func New(sheet *art.Sheet, palette string, tile grid.Point) *Mosaic {
	painter := raster.NewPainter(sheet, palette, sheet.Tile.X)
	return &Mosaic{Sheet: sheet, Tile: tile, painter: painter, fitted: map[contents]canvas.Slot{}}
}

// Paint fills an area with the scenery of a stage, whose top left corner is at
// the quarter origin. What lies beyond the stage is black.
func (m *Mosaic) Paint(c *canvas.Canvas, area canvas.Rect, origin grid.Point, s *stage.Stage, tiles stage.Tiler) {
	m.tiles = tiles
	m.field.Lay(m.painter, s, m)
	if len(m.fitted) > mostKept {
		clear(m.fitted)
	}
	area = area.Intersect(c.Bounds())
	for y := area.Y; y < area.Y+area.H; y++ {
		for x := area.X; x < area.X+area.W; x++ {
			cell := m.contentsAt(grid.Point{X: 2 * x, Y: 2 * y}.Sub(origin), s.Size)
			slot, known := m.fitted[cell]
			if !known {
				picture := m.sample(cell)
				slot = picture.fit()
				m.fitted[cell] = slot
			}
			c.Row(y)[x] = slot
		}
	}
}

// TileAt returns a tile of the scenery. For a figure, that is what it lies on.
func (m *Mosaic) TileAt(cell grid.Point) stage.Tile {
	tile := m.tiles.TileAt(cell)
	if under, isFigure := m.Sheet.Figures[tile.Picture]; isFigure {
		return stage.Tile{Picture: under}
	}
	return tile
}

// contentsAt returns what is in the cell that starts at a quarter of the playfield.
func (m *Mosaic) contentsAt(corner, size grid.Point) contents {
	cell := contents{first: corner.Wrap(m.Tile)}
	for i := range cell.stamps {
		quarter := corner.Add(grid.Point{X: i % 2, Y: i / 2})
		if quarter.In(grid.Point{X: size.X * m.Tile.X, Y: size.Y * m.Tile.Y}) {
			cell.stamps[i] = m.field.Scenery.Stamp(quarter.X/m.Tile.X, quarter.Y/m.Tile.Y)
		}
	}
	return cell
}

// sample takes the pixel under the middle of each point of a cell.
func (m *Mosaic) sample(cell contents) (p picture) {
	const inCell, inQuarter = canvas.MaskSide, canvas.MaskSide / 2
	pixel := func(first, sample, tile int) int {
		if m.Sheet.Crisp {
			sample += inQuarter - 1 - sample%inQuarter // the last point, so that lines round as figures do
		}
		inTile := (first*inQuarter + sample) % (tile * inQuarter)
		return (2*inTile + 1) * m.Sheet.Tile.X / (2 * tile * inQuarter)
	}
	var columns [inCell]int
	for x := range columns {
		columns[x] = pixel(cell.first.X, x, m.Tile.X)
	}
	for y := range inCell {
		row := pixel(cell.first.Y, y, m.Tile.Y)
		for x, column := range columns {
			if stamp := cell.stamps[y/inQuarter*2+x/inQuarter]; stamp != nil {
				p[y*inCell+x] = sumOf(m.painter.Palette.Colors[stamp.Pix[row*stamp.Stride+column]])
			}
		}
	}
	return p
}
