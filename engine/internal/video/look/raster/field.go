package raster

import (
	"cmp"
	"image"
	"strconv"
	"strings"

	"arcade/engine/grid"
	"arcade/engine/stage"
)

// Field arranges one view of a playfield, frame after frame.
type Field struct {
	Scene

	faint map[*Stamp]*Stamp // by the stamps that they were made from
}

// Lay brings the scenery alone up to date.
func (f *Field) Lay(painter *Painter, s *stage.Stage, tiles stage.Tiler) {
	ground := cmp.Or(s.Ground, stage.Black)
	if old := f.Scenery; old == nil || old.painter != painter || old.size != s.Size || old.ground != ground || old.floor != s.Floor {
		f.Painter, f.Scenery = painter, newScenery(painter, s.Size, ground, s.Floor)
		f.faint = map[*Stamp]*Stamp{}
	}
	if tiles != nil {
		f.Scenery.update(tiles)
	}
}

// Arrange makes the scene show a stage in an area, with the camera on the
// stage's focus. The area must be no larger than the playfield.
func (f *Field) Arrange(painter *Painter, s *stage.Stage, tiles stage.Tiler, area image.Rectangle) {
	f.Lay(painter, s, tiles)
	tile := painter.Tile
	scroll := func(focus, cells, room int) int {
		return max(min(f.toPixels(focus)+(tile-room)/2, cells*tile-room), 0)
	}
	f.Area, f.Pieces = area, f.Pieces[:0]
	f.Origin = area.Min.Sub(image.Pt(scroll(s.Focus.X-s.Shake.X, s.Size.X, area.Dx()), scroll(s.Focus.Y-s.Shake.Y, s.Size.Y, area.Dy())))
	for _, sprite := range s.Sprites {
		f.addSprite(sprite, s)
	}
	for _, label := range s.Labels {
		f.addLabel(label)
	}
}

// toPixels converts a coordinate to the nearest pixel.
func (f *Field) toPixels(units int) int { return grid.Pos{X: units * f.Painter.Tile}.Cell().X }

// Corner returns where a picture of some size starts when it is centred on a position.
func (f *Field) Corner(at grid.Pos, size image.Point) image.Point {
	// Rounding the position and the margin apart keeps every picture of a
	// figure in step with the camera that follows it.
	tile := f.Painter.Tile
	return f.Origin.Add(image.Pt(f.toPixels(at.X)+(tile-size.X)>>1, f.toPixels(at.Y)+(tile-size.Y)>>1))
}

func (f *Field) addSprite(sprite stage.Sprite, s *stage.Stage) {
	stamp := f.Painter.Picture(stage.Tile{Picture: sprite.Picture, Frame: sprite.Frame, Face: sprite.Face, Tint: sprite.Tint})
	if stamp == nil {
		return
	}
	if sprite.Faint {
		stamp = f.faded(stamp)
	}
	corner := f.Corner(sprite.At, stamp.Rect.Size())
	f.Add(stamp, corner)
	if !s.Wraps {
		return
	}
	world := s.Size.Mul(f.Painter.Tile)
	for _, d := range grid.Dirs() {
		f.Add(stamp, corner.Add(image.Pt(d.Delta().X*world.X, d.Delta().Y*world.Y)))
	}
}

// faded returns a stamp with every other pixel left out, as on a chessboard.
// That needs no new colours, so it looks the same in every protocol.
func (f *Field) faded(stamp *Stamp) *Stamp {
	if f.faint[stamp] == nil {
		faded := NewStamp(stamp.Rect.Size())
		for y := range faded.Rect.Dy() {
			for x := y % 2; x < faded.Rect.Dx(); x += 2 {
				faded.SetColorIndex(x, y, stamp.ColorIndexAt(x, y))
			}
		}
		f.faint[stamp] = faded
	}
	return f.faint[stamp]
}

func (f *Field) addLabel(label stage.Label) {
	if label.Size > 0 {
		f.addCounter(label)
		return
	}
	text := label.Text
	if label.Number != 0 {
		text = strings.TrimSpace(text + " " + strconv.Itoa(label.Number))
	}
	stamp := f.Painter.Text(text, cmp.Or(label.Color, stage.White), f.Painter.scaled(1))
	f.Add(stamp, f.labelCorner(label.At, stamp.Rect.Size()))
}

// addCounter writes a large multiplier, which is outlined since it may lie on fire.
func (f *Field) addCounter(label stage.Label) {
	var buffer [32]byte
	text := strconv.AppendInt(append(buffer[:0], 'x'), int64(label.Number), 10)
	pen := Pen{Color: cmp.Or(label.Color, stage.White), Scale: f.Painter.scaled(2+label.Size) / 2}
	f.Write(pen, f.labelCorner(label.At, pen.Size(len(text))), text)
}

// labelCorner slides a label at the edge inward, so that it can be read whole.
func (f *Field) labelCorner(at grid.Pos, size image.Point) image.Point {
	corner := f.Corner(at, size)
	if (image.Rectangle{Max: size}).Add(corner).Overlaps(f.Area) {
		corner.X = max(min(corner.X, f.Area.Max.X-size.X), f.Area.Min.X)
		corner.Y = max(min(corner.Y, f.Area.Max.Y-size.Y), f.Area.Min.Y)
	}
	return corner
}
