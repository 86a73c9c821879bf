package editor

import (
	"cmp"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/store/workshop"
	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/art"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/frame"
	"arcade/engine/internal/video/keys"
	"arcade/engine/internal/video/look"
	"arcade/engine/stage"
)

// view shows the part of a grid that there is room for.
type view struct {
	current func() look.Look
	look    look.Look // that the zooms are for
	art     art.Library
	tiles   []engine.MapTile
	ground  stage.Color
	floor   stage.Picture

	// zooms go from small to large. The first has no art: it is the file's characters.
	zooms  []look.Fit
	zoom   int
	chosen bool // the player picked the zoom, so it no longer follows the window

	// As last drawn.
	rows        workshop.Grid
	first, span grid.Point  // the tiles in view
	area        canvas.Rect // that they take
	placed      look.Projection
	scene       frame.Scene
}

func newView(current func() look.Look, game *catalog.Game, tiles []engine.MapTile) *view {
	first := game.FirstFrame(game.BuiltinMaps()[0])
	v := &view{current: current, art: art.Of(&game.Spec), tiles: tiles, ground: cmp.Or(first.Ground, stage.Black), floor: first.Floor}
	v.followLook()
	return v
}

func (v *view) followLook() {
	if l := v.current(); l != v.look {
		v.look, v.zooms, v.chosen = l, zoomsOf(l, v.art), false
	}
}

// zoomsOf asks the look what it would use at each size of tile.
func zoomsOf(l look.Look, library art.Library) []look.Fit {
	const leastSide, mostSide = 2, 8 // of a tile, in columns
	one := grid.Point{X: 1, Y: 1}
	zooms := []look.Fit{{Tile: one, Cell: one}}
	for side := leastSide; side <= mostSide; side++ {
		room := canvas.Rect{W: side, H: (side + 1) / canvas.Aspect}
		fit, ok := l.Fit(look.Wish{Art: library, Room: room, Size: one, Least: one, Most: one, Exact: true})
		// Characters in rows of uneven height would not be where the mouse points.
		if ok && fit.Tile != zooms[len(zooms)-1].Tile && (!fit.Sheet.Glyphs || fit.Tile.Y%fit.Cell.Y == 0) {
			zooms = append(zooms, fit)
		}
	}
	return zooms
}

func (v *view) nextZoom() { v.zoom, v.chosen = (v.zoom+1)%len(v.zooms), true }

// spanIn returns the tiles of a grid that some room holds.
func (v *view) spanIn(room canvas.Rect) grid.Point {
	fit := &v.zooms[v.zoom]
	return within(grid.Point{X: room.W * fit.Cell.X / fit.Tile.X, Y: room.H * fit.Cell.Y / fit.Tile.Y}, v.rows.Size())
}

// within returns the point nearest to p that lies between zero and most.
func within(p, most grid.Point) grid.Point {
	return grid.Point{X: max(min(p.X, most.X), 0), Y: max(min(p.Y, most.Y), 0)}
}

// layOut takes the largest art that shows the whole grid, or else the smallest,
// and scrolls just far enough to show a cell, if one is given.
func (v *view) layOut(room canvas.Rect, keep *grid.Point) {
	if !v.chosen {
		v.zoom = len(v.zooms) - 1
		for v.zoom > 1 && v.spanIn(room) != v.rows.Size() {
			v.zoom--
		}
	}
	v.span = v.spanIn(room)
	if keep != nil {
		v.first.X = min(max(v.first.X, keep.X+1-v.span.X), keep.X)
		v.first.Y = min(max(v.first.Y, keep.Y+1-v.span.Y), keep.Y)
	}
	v.first = within(v.first, v.rows.Size().Sub(v.span))
	tile, cell := v.zooms[v.zoom].Tile, v.zooms[v.zoom].Cell
	v.area = room.Centered((v.span.X*tile.X+cell.X-1)/cell.X, (v.span.Y*tile.Y+cell.Y-1)/cell.Y)
	v.placed = look.Projection{Origin: grid.Point{X: v.area.X * cell.X, Y: v.area.Y * cell.Y}, Tile: tile, Cell: cell}
}

// screenful returns how far Home, End, PageUp or PageDown scrolls.
func (v *view) screenful(key keys.Key) grid.Point {
	return map[keys.Key]grid.Point{keys.Home: {X: -v.span.X}, keys.End: {X: v.span.X}, keys.PageUp: {Y: -v.span.Y}, keys.PageDown: {Y: v.span.Y}}[key]
}

// cellAt returns the cell of the grid under a cell of the screen. Beside the
// view, that is the next one that way.
func (v *view) cellAt(x, y int) grid.Point {
	one := grid.Point{X: 1, Y: 1}
	return v.first.Add(within(v.placed.TileAt(x, y).Add(one), v.span.Add(one))).Sub(one)
}

// rectOf returns the cells of the screen that a tile takes: none if it is out of view.
func (v *view) rectOf(cell grid.Point) canvas.Rect {
	at := cell.Sub(v.first)
	if !at.In(v.span) {
		return canvas.Rect{}
	}
	return v.placed.CellsOf(at)
}

// draw shows a grid with one cell of it in view, if one is given.
func (v *view) draw(s *widget.Surface, room canvas.Rect, rows workshop.Grid, keep *grid.Point) {
	v.followLook()
	v.rows = rows
	v.layOut(room.Inset(1, 0), keep)
	if v.span.X == 0 || v.span.Y == 0 {
		return
	}
	if v.zoom > 0 {
		v.scene.Capture(v, engine.View{Own: []bool{true}}, nil, v.span)
		v.placed = v.look.Playfield(&s.Canvas, v.area, v.zooms[v.zoom], v.scene.Followed())
	}
	for y := range v.span.Y {
		for x := range v.span.X {
			v.drawChar(s, v.first.Add(grid.Point{X: x, Y: y}))
		}
	}
	v.drawArrows(s)
}

// tileOf returns what a cell of the grid means. An unknown character is only itself.
func (v *view) tileOf(cell grid.Point) engine.MapTile {
	char := v.rows.At(cell)
	if at := workshop.TileOf(v.tiles, char); at >= 0 {
		return v.tiles[at]
	}
	return engine.MapTile{Char: char, Marked: true}
}

// Draw puts the tiles in view on a stage, as if they were a whole playfield.
func (v *view) Draw(s *stage.Stage, _ engine.View) {
	s.Size, s.Tiles, s.Ground, s.Floor = v.span, v, v.ground, v.floor
	for y := range v.span.Y {
		for x := range v.span.X {
			cell := grid.Point{X: x, Y: y}
			if figure := v.tileOf(v.first.Add(cell)).Figure; figure.Picture != "" {
				s.Add(stage.Sprite{Picture: figure.Picture, At: cell.Center(), Frame: figure.Frame, Face: figure.Face, Tint: figure.Tint})
			}
		}
	}
}

// TileAt implements [stage.Tiler].
func (v *view) TileAt(cell grid.Point) stage.Tile { return v.tileOf(v.first.Add(cell)).Tile }

// drawChar writes a cell's character on it, where the art does not say enough.
func (v *view) drawChar(s *widget.Surface, cell grid.Point) {
	tile, color := v.tileOf(cell), widget.Plain
	switch {
	case tile.Most > 0:
		color = widget.Accent
	case tile.Char == v.tiles[0].Char:
		color = stage.Blue.Light()
	}
	if rect := v.rectOf(cell); v.zoom == 0 || tile.Marked {
		s.SetGlyph(rect.X+rect.W/2, rect.Y+(rect.H-1)/2, rune(tile.Char), color, stage.Black)
	}
}

// drawArrows shows the ways in which there is more. A click on one scrolls.
func (v *view) drawArrows(s *widget.Surface) {
	middle, beyond := v.area.Centered(1, 1), v.rows.Size().Sub(v.first).Sub(v.span)
	draw := func(more bool, x, y int, glyph rune, key keys.Key) {
		if more {
			s.SetGlyph(x, y, glyph, stage.Black, stage.Cyan)
			s.OnClick(canvas.Rect{X: x, Y: y, W: 1, H: 1}, key)
		}
	}
	left, right := v.area.X-1, v.area.X+v.area.W
	draw(v.first.X > 0, left, middle.Y, s.Choose('◂', '<'), keys.Home)
	draw(beyond.X > 0, right, middle.Y, s.Choose('▸', '>'), keys.End)
	draw(v.first.Y > 0, right, v.area.Y, s.Choose('▴', '^'), keys.PageUp)
	draw(beyond.Y > 0, right, v.area.Y+v.area.H-1, s.Choose('▾', 'v'), keys.PageDown)
}

// drawFlaw marks a cell, and leaves as much of its picture as it can.
func (v *view) drawFlaw(s *widget.Surface, flaw workshop.Flaw) {
	rect, glyph := v.rectOf(flaw.Cell), '!'
	if rect.W == 1 {
		glyph = rune(v.rows.At(flaw.Cell))
	}
	if rect.W > 0 {
		s.SetGlyph(rect.X, rect.Y, glyph, stage.White, flawColor(flaw))
	}
}

func flawColor(flaw workshop.Flaw) stage.Color {
	if flaw.Warning {
		return stage.Orange
	}
	return stage.Red
}

// drawCursor puts brackets on either side of a cell, so that it stays in sight.
func (v *view) drawCursor(s *widget.Surface, cell grid.Point, color stage.Color) {
	rect := v.rectOf(cell)
	for y := rect.Y; y < rect.Y+rect.H; y++ {
		s.SetGlyph(rect.X-1, y, '[', stage.Black, color)
		s.SetGlyph(rect.X+rect.W, y, ']', stage.Black, color)
	}
}

// drawSample shows a tile in one row, in the smallest art.
func (v *view) drawSample(s *widget.Surface, area canvas.Rect, tile engine.MapTile) {
	if len(v.zooms) > 1 {
		s.Fill(area, v.ground)
		v.look.Picture(&s.Canvas, area, v.zooms[1], cmp.Or(tile.Figure, tile.Tile))
	}
}
