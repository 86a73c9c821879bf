package bitmap

import (
	"cmp"
	"image"
	"math/bits"
	"strconv"

	"arcade/engine/internal/video/art"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/look"
	"arcade/engine/internal/video/look/raster"
	"arcade/engine/stage"
)

// longestText is the letters that a card or a banner can hold without allocating.
const longestText = 64

// dot returns the side of the finest pixel that can be seen at this size of font.
func (l *Look) dot() int { return max(l.Cell.Y/14, 1) }

// Card implements [look.Dashboard].
func (l *Look) Card(c *canvas.Canvas, area canvas.Rect, fit look.Fit, card look.Card) bool {
	var icon *art.Image
	if fit.Sheet.Look == art.Bitmap {
		icon = fit.Sheet.Image(stage.Tile{Picture: card.Icon})
	}
	lacksIcon := card.Kind == stage.Icons && (icon == nil || icon.Glyphs)
	onLastRow := area.Y+area.H >= c.Bounds().H
	if lacksIcon || onLastRow || area.Empty() || !raster.CanLetter(card.Label) || !raster.CanLetter(card.Text) {
		return false
	}
	scene, dot := l.placeBlank(c, area, l.letterer()), l.dot()
	room := scene.Area
	if card.Plate != 0 {
		gap := image.Pt(2*dot, min(area.H, 3)*dot)
		room.Max = room.Max.Sub(gap)
		scene.Add(scene.Painter.Plate(room.Size(), card.Plate, dot*min(area.H-1, 1)), room.Min)
		margin := image.Pt(2*dot+room.Dy()/16, max(room.Dy()-l.Cell.Y, 0)/10)
		room = image.Rectangle{Min: room.Min.Add(margin), Max: room.Max.Sub(margin)}
	}
	room = l.drawLabel(scene, room, &card, c.Bounds().H)
	if card.Kind == stage.Gauge {
		l.drawGauge(scene, room, &card)
	} else {
		l.drawValue(scene, room, &card, icon != nil)
	}
	return true
}

// drawLabel writes a card's label, and returns the room that is left for its value.
func (l *Look) drawLabel(scene *raster.Scene, room image.Rectangle, card *look.Card, windowRows int) image.Rectangle {
	var buffer [longestText]byte
	label := append(buffer[:0], card.Label...)
	if len(label) == 0 {
		return room
	}
	// The size goes by the window, so that all labels match.
	const pixelsPerScale = 300
	pen := raster.Pen{Color: stage.Gray.Light(), Scale: windowRows * l.Cell.Y / pixelsPerScale}
	if card.Stacked {
		pen = pen.Within(image.Pt(room.Dx(), room.Dy()*2/5), len(label))
		size := pen.Size(len(label))
		scene.Write(pen, image.Pt(centered(room, size).Min.X, room.Min.Y), label)
		room.Min.Y += size.Y + pen.Scale
		return room
	}
	pen = pen.Within(image.Pt(room.Dx()*2/3, room.Dy()*3/4), len(label))
	size := pen.Size(len(label))
	scene.Write(pen, image.Pt(room.Min.X, centered(room, size).Min.Y), label)
	room.Min.X += size.X + 2*pen.Scale
	return room
}

// drawGauge lights a row of lamps.
func (l *Look) drawGauge(scene *raster.Scene, room image.Rectangle, card *look.Card) {
	const lamps = 16
	gap := max(room.Dx()/lamps/5, 1)
	lamp := image.Pt(max(room.Dx()/lamps-gap, 1), max(room.Dy()*3/4, 1))
	corner := centered(room, image.Pt(lamps*(lamp.X+gap)-gap, lamp.Y)).Min
	lit := (card.Value*lamps + card.Max - 1) / max(card.Max, 1)
	for i := range lamps {
		color, rim := stage.Black, stage.Black
		if i < lit {
			color = cmp.Or(card.Color, stage.White)
			rim = color.Dark()
		}
		scene.Add(scene.Painter.Block(lamp, color, lamp.X/6, rim), corner.Add(image.Pt(i*(lamp.X+gap), 0)))
	}
}

// drawValue draws a card's pictures and then its letters, as large as they fit.
func (l *Look) drawValue(scene *raster.Scene, room image.Rectangle, card *look.Card, hasIcon bool) {
	var buffer [longestText]byte
	text, icons := card.AppendValue(buffer[:0]), 0
	switch {
	case !hasIcon:
	case card.Kind == stage.Items:
		text, icons = nil, max(bits.Len(uint(card.Value)), card.Max)
	case card.Kind != stage.Icons:
		icons = 1
	case card.Value*l.Cell.Y*3/4 <= room.Dx() || card.Value == 1:
		text, icons = nil, card.Value
	default:
		text, icons = strconv.AppendInt(append(text[:0], 'x'), int64(card.Value), 10), 1
	}

	side := min(room.Dy(), room.Dx()/max(icons+min(len(text), 2), 1))
	pen := raster.Pen{Color: cmp.Or(card.Color, stage.White), Scale: room.Dy() / 8, Bold: true}
	if card.Stacked {
		const usualLetters = 4 // so that a single digit is no larger than the clock beside it
		pen = pen.Within(room.Size(), usualLetters)
	}
	pen = pen.Within(room.Size().Sub(image.Pt(icons*side, 0)), len(text))
	letters := pen.Size(len(text))
	x := room.Max.X - icons*side - letters.X
	if card.Stacked {
		x = (room.Min.X + x) / 2
	}
	for i := range icons {
		place, icon := image.Rect(x, room.Min.Y, x+side, room.Max.Y), stage.Tile{Picture: card.Icon, Tint: card.Color}
		if card.Kind == stage.Items {
			icon.Frame = i
		}
		if card.Kind == stage.Items && card.Value>>i&1 == 0 {
			socket := centered(place, image.Pt(side, side).Mul(3).Div(4))
			scene.Add(scene.Painter.Block(socket.Size(), stage.Black, l.dot(), stage.Gray.Deep()), socket.Min)
		} else {
			addIcon(scene, place, icon)
		}
		x += side
	}
	corner := image.Pt(x, centered(room, letters).Min.Y)
	// The zeros that pad a number are dim, so that its size shows at a glance.
	if zeros := card.Digits - canvas.NumberWidth(card.Value, 0); card.Kind == stage.Number && zeros > 0 {
		corner = scene.Write(raster.Pen{Color: stage.Gray, Scale: pen.Scale, Bold: pen.Bold}, corner, text[:zeros])
		text = text[zeros:]
	}
	scene.Write(pen, corner, text)
}

func addIcon(scene *raster.Scene, room image.Rectangle, icon stage.Tile) {
	if stamp := scene.Painter.Icon(icon, min(room.Dx(), room.Dy())); stamp != nil {
		scene.Add(stamp, centered(room, stamp.Rect.Size()).Min)
	}
}

// Banner implements [look.Dashboard].
func (l *Look) Banner(area canvas.Rect, fit look.Fit, banner *stage.Banner) bool {
	if fit.Sheet.Look != art.Bitmap || !raster.CanLetter(banner.Text) || !raster.CanLetter(banner.Detail) {
		return false
	}
	scene, color := l.playfield, cmp.Or(banner.Color, stage.White)
	band := l.pixels(area).Intersect(scene.Area)
	if band.Empty() {
		return false
	}
	edge := max(band.Dy()/36, 1)
	beyond := image.Pt(2*edge, 0) // the plate's corners are out of sight
	scene.Add(scene.Painter.Plate(band.Size().Add(beyond.Mul(2)), color, edge), band.Min.Sub(beyond))
	scene.Add(scene.Painter.Block(image.Pt(band.Dx(), edge), color.Dark(), 0, 0), image.Pt(band.Min.X, band.Max.Y-edge))

	room := band.Inset(4 * edge)
	var buffer [longestText]byte
	if banner.Detail != "" {
		foot := room
		foot.Min.Y = room.Max.Y - room.Dy()/3
		room.Max.Y = foot.Min.Y
		writeCentered(scene, foot, raster.Pen{Color: stage.White}, append(buffer[:0], banner.Detail...))
	}
	writeCentered(scene, room, raster.Pen{Color: color, Bold: true}, look.AppendCaption(buffer[:0], banner.Text, banner.Number))
	return true
}

// writeCentered writes a text as large as fits.
func writeCentered(scene *raster.Scene, room image.Rectangle, pen raster.Pen, text []byte) {
	pen.Scale = room.Dy() / 8
	pen = pen.Within(room.Size(), len(text))
	scene.Write(pen, centered(room, pen.Size(len(text))).Min, text)
}
