// Package bitmap is the look of terminals that show images. It puts scenes of
// true pixels on the canvas, and leaves sending them to packages kitty and sixel.
package bitmap

import (
	"cmp"
	"image"

	"arcade/engine/grid"
	"arcade/engine/internal/video/art"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/frame"
	"arcade/engine/internal/video/look"
	"arcade/engine/internal/video/look/raster"
	"arcade/engine/stage"
)

// Look paints with true pixels, and keeps its stamps between frames.
type Look struct {
	Cell    image.Point // in pixels
	Palette string
	Shapes  bool      // colour can't be relied on, so the radar uses characters
	Cells   look.Look // for HUD icons, and for games that have no bitmap sheet

	painter *raster.Painter
	legend  *raster.Painter // for pictures that are shown alone
	fields  []*raster.Field // by their place among the canvas's images

	playfield    *raster.Scene                  // the last that was painted
	portraitists map[*art.Sheet]*raster.Painter // each at its sheet's own scale
}

// Fit makes the tiles as large as the room allows. Its scale is their side in pixels.
func (l *Look) Fit(wish look.Wish) (look.Fit, bool) {
	sheet, err := wish.Art.Bitmap()
	if err != nil {
		panic(err) // built-in art, so its author's bug
	}
	if sheet == nil {
		return l.Cells.Fit(wish)
	}
	room := l.pixels(wish.Room).Size()
	offered := room
	if wish.LastRow {
		room.Y -= l.Cell.Y
	}
	tile := min(room.X/wish.Least.X, room.Y/wish.Least.Y)
	whole := tile - tile%sheet.Tile.X
	fills := 100*whole*wish.Least.X >= look.LeastFill*offered.X || 100*whole*wish.Least.Y >= look.LeastFill*offered.Y
	if fills && !wish.Exact {
		tile = whole
	}
	if wish.Smallest {
		// No larger than text has them, unless all that may be shown would then not fill the room.
		tile = min(tile, max(canvas.Aspect*l.Cell.X, min(room.X/wish.Most.X, room.Y/wish.Most.Y)))
	}
	if tile < l.leastTile(wish.Preview) {
		return look.Fit{}, false
	}
	view := image.Pt(min(room.X, wish.Most.X*tile), min(room.Y, wish.Most.Y*tile))
	return look.Fit{
		Sheet: sheet, Icons: l.icons(wish.Art), Scale: tile, Preview: wish.Preview,
		Tile: grid.Point{X: tile, Y: tile}, Cell: grid.Point(l.Cell),
		Cells: l.cellsFor(view), Tiles: grid.Point(view.Div(tile)), Needs: wish.Size,
	}, true
}

// leastTile is the size below which a playfield had better scroll.
func (l *Look) leastTile(preview bool) int {
	if preview {
		return l.Cell.X
	}
	return l.Cell.X * 4 / 3
}

// icons returns the cell sheet that the smallest window would have.
func (l *Look) icons(library art.Library) *art.Sheet {
	const plenty = 256
	one := grid.Point{X: 1, Y: 1}
	fit, _ := l.Cells.Fit(look.Wish{Art: library, Room: canvas.Rect{W: plenty, H: plenty}, Least: one, Most: one, Smallest: true})
	return fit.Icons
}

func (l *Look) pixels(area canvas.Rect) image.Rectangle {
	return image.Rect(area.X*l.Cell.X, area.Y*l.Cell.Y, (area.X+area.W)*l.Cell.X, (area.Y+area.H)*l.Cell.Y)
}

func (l *Look) cellsFor(size image.Point) grid.Point {
	return grid.Point{X: (size.X + l.Cell.X - 1) / l.Cell.X, Y: (size.Y + l.Cell.Y - 1) / l.Cell.Y}
}

// centered returns a rectangle of at most some size in the middle of another.
func centered(room image.Rectangle, size image.Point) image.Rectangle {
	return image.Rectangle{Max: size}.Add(room.Min.Add(room.Size().Sub(size).Div(2))).Intersect(room)
}

// painterOf keeps one painter, since a screen shows one game at one scale.
func (l *Look) painterOf(sheet *art.Sheet, tile int) *raster.Painter {
	if l.painter == nil || l.painter.Sheet != sheet || l.painter.Tile != tile {
		l.painter, l.fields = raster.NewPainter(sheet, l.Palette, tile), nil
	}
	return l.painter
}

// place puts an image on the canvas, and returns it for filling.
func (l *Look) place(c *canvas.Canvas, area canvas.Rect) *raster.Field {
	for len(l.fields) <= c.Images() {
		l.fields = append(l.fields, new(raster.Field))
	}
	field := l.fields[c.Images()]
	c.Image(area, &field.Scene)
	return field
}

// placeBlank is place for an image that has no scenery.
func (l *Look) placeBlank(c *canvas.Canvas, area canvas.Rect, painter *raster.Painter) *raster.Scene {
	scene := &l.place(c, area).Scene
	*scene = raster.Scene{Painter: painter, Area: l.pixels(area), Pieces: scene.Pieces[:0]}
	return scene
}

// Playfield paints tiles, sprites and labels.
func (l *Look) Playfield(c *canvas.Canvas, area canvas.Rect, fit look.Fit, f *frame.Frame) look.Projection {
	if fit.Sheet.Look != art.Bitmap {
		return l.Cells.Playfield(c, area, fit, f)
	}
	painter := l.painterOf(fit.Sheet, fit.Scale)
	field := l.place(c, area)
	view := centered(l.pixels(area), image.Point(f.Size.Mul(fit.Scale)))
	if fit.Tiles == f.Size && !fit.Preview {
		view = view.Sub(image.Pt(0, l.boxOffset(view.Min.Y, fit.Scale, &f.HUD)))
		view = view.Add(image.Point(f.Shake).Mul(fit.Scale).Div(grid.Unit)) // the camera has nowhere to go
	}
	field.Arrange(painter, &f.Stage, f, view)
	field.Area = view.Intersect(l.pixels(area))
	field.Passing, l.playfield = fit.Preview, &field.Scene
	return look.Projection{Origin: grid.Point(field.Origin), Tile: fit.Tile, Cell: fit.Cell}
}

// boxOffset returns how far a HUD box lies below the nearest place where its
// rows of text would be in its middle. It is zero for a box with room to spare.
func (l *Look) boxOffset(top, tile int, hud *stage.HUD) int {
	rows, row := hud.BoxSize.Y, l.Cell.Y
	if rows == 0 || rows*tile >= (rows+1)*row {
		return 0
	}
	textTop := top + hud.BoxAt.Y*tile + rows*(tile-row)/2
	return (textTop+row/2)%row - row/2
}

// Radar marks each blip with a square or its shape, and rings the viewer's own.
func (l *Look) Radar(c *canvas.Canvas, area canvas.Rect, fit look.Fit, f *frame.Frame) {
	if fit.Sheet.Look != art.Bitmap {
		l.Cells.Radar(c, area, fit, f)
		return
	}
	painter := l.painterOf(fit.Sheet, fit.Scale)
	scene, line := l.placeBlank(c, area, painter), max(l.Cell.X/6, 1)
	dot := image.Pt(line, line).Mul(2).Add(image.Pt(l.Cell.X, l.Cell.X).Div(2))
	scene.Add(painter.Block(scene.Area.Size(), stage.Blue.Deep(), line, stage.Blue.Dark()), scene.Area.Min)
	inside := scene.Area.Inset(2 * line)
	for _, blip := range f.HUD.Blips {
		// A blip moves a tile at a time, and so is seldom sent.
		cell := blip.At.Cell().Wrap(f.Size)
		middle := inside.Min.Add(image.Pt((2*cell.X+1)*inside.Dx()/(2*f.Size.X), (2*cell.Y+1)*inside.Dy()/(2*f.Size.Y)))
		mark := func(stamp *raster.Stamp) { scene.Add(stamp, middle.Sub(stamp.Rect.Size().Div(2))) }
		switch {
		case blip.Shape == look.OwnBlip:
			mark(painter.Block(dot.Add(image.Pt(line, line).Mul(6)), raster.Clear, line, blip.Color))
			mark(painter.Block(dot, blip.Color, 0, 0))
		case l.Shapes:
			mark(painter.Text(string(rune(cmp.Or(blip.Shape, '*'))), blip.Color, line))
		default:
			mark(painter.Block(dot, blip.Color, line, stage.Blue.Deep()))
		}
	}
}

// legendPainter paints as the game does, but with tiles of two rows at most.
func (l *Look) legendPainter(fit look.Fit) *raster.Painter {
	most := 2 * l.Cell.Y
	tile := min(fit.Scale, cmp.Or(most-most%fit.Sheet.Tile.X, most))
	if l.legend == nil || l.legend.Sheet != fit.Sheet || l.legend.Tile != tile {
		l.legend = raster.NewPainter(fit.Sheet, l.Palette, tile)
	}
	return l.legend
}

// Measure returns the cells that a picture takes.
func (l *Look) Measure(fit look.Fit, tile stage.Tile) grid.Point {
	if fit.Sheet.Look != art.Bitmap {
		return l.Cells.Measure(fit, tile)
	}
	if stamp := l.legendPainter(fit).Picture(tile); stamp != nil {
		return l.cellsFor(stamp.Rect.Size())
	}
	return grid.Point{}
}

// Picture paints a picture in the middle of an area.
func (l *Look) Picture(c *canvas.Canvas, area canvas.Rect, fit look.Fit, tile stage.Tile) {
	if fit.Sheet.Look != art.Bitmap {
		l.Cells.Picture(c, area, fit, tile)
		return
	}
	painter := l.legendPainter(fit)
	stamp := painter.Picture(tile)
	if stamp == nil || area.Empty() {
		return
	}
	ground := c.Row(area.Y)[area.X].Halves[0].Named()
	scene := l.placeBlank(c, area, painter)
	scene.Add(painter.Block(scene.Area.Size(), ground, 0, 0), scene.Area.Min)
	scene.Add(stamp, centered(scene.Area, stamp.Rect.Size()).Min)
}
