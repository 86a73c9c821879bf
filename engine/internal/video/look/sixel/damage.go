package sixel

import (
	"image"
	"slices"

	"arcade/engine/internal/video/look/raster"
)

// memory is a layer as it was last drawn. It spares painting and comparing the
// pixels that can't have changed, which in a still view is nearly all of them.
type memory struct {
	view   view
	open   []image.Rectangle
	pieces []raster.Piece
	stamps []*raster.Stamp // of the scenery in view
}

type view struct {
	painter *raster.Painter
	scenery *raster.Scenery
	area    image.Rectangle
	origin  image.Point
}

// update takes the layer as it now is, and appends the pixels that may differ.
func (m *memory) update(damage []image.Rectangle, layer raster.Layer, screen image.Rectangle) []image.Rectangle {
	now := view{layer.Painter, layer.Scenery, layer.Area, layer.Origin}
	moved := m.view != now || !slices.Equal(m.open, layer.Open)
	for i := range max(len(m.pieces), len(layer.Pieces)) {
		if i < min(len(m.pieces), len(layer.Pieces)) && m.pieces[i] == layer.Pieces[i] {
			continue
		}
		if i < len(m.pieces) {
			damage = append(damage, m.pieces[i].Bounds())
		}
		if i < len(layer.Pieces) {
			damage = append(damage, layer.Pieces[i].Bounds())
		}
	}
	if layer.Scenery != nil {
		damage = m.updateScenery(damage, layer.Scene)
	}
	m.view, m.open, m.pieces = now, append(m.open[:0], layer.Open...), append(m.pieces[:0], layer.Pieces...)
	if moved {
		return append(damage[:0], screen)
	}
	return damage
}

func (m *memory) updateScenery(damage []image.Rectangle, scene *raster.Scene) []image.Rectangle {
	cells := scene.Scenery.CellsUnder(scene.Area.Sub(scene.Origin))
	m.stamps = slices.Grow(m.stamps[:0], cells.Dx()*cells.Dy())[:cells.Dx()*cells.Dy()]
	for i, old := range m.stamps {
		cell := cells.Min.Add(image.Pt(i%cells.Dx(), i/cells.Dx()))
		m.stamps[i] = scene.Scenery.Stamp(cell.X, cell.Y)
		if m.stamps[i] != old {
			damage = append(damage, m.stamps[i].Rect.Add(cell.Mul(scene.Painter.Tile).Add(scene.Origin)))
		}
	}
	return damage
}
