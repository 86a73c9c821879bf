package clip

import (
	"cmp"
	"image"
	"strconv"

	"arcade/engine"
	"arcade/engine/internal/video/art"
	"arcade/engine/internal/video/look/raster"
	"arcade/engine/stage"
)

var (
	// largestView is the most pixels of playfield. On a larger one the camera follows the player.
	largestView = image.Pt(672, 512)
	// scrollingView is the same for a game that scrolls, whose clip grows with each pixel.
	scrollingView = image.Pt(384, 352)
)

const (
	textScale   = 2
	margin      = 4
	leastWidth  = 320            // that a banner needs
	leastHeight = 12 * rowHeight // that the panel needs
)

// camera turns stages into pictures of one size: the playfield, and the HUD beside it.
type camera struct {
	painter *raster.Painter
	field   raster.Field
	room    image.Rectangle // for the playfield
	size    image.Point

	ticksPerFrame int
	title         string
	color         stage.Color // of the title
}

// newCamera enlarges the art by the greatest whole number that fits.
func newCamera(game *engine.Spec, sheet *art.Sheet, s *stage.Stage) *camera {
	tiles, largest, pace := image.Pt(s.Size.X, s.Size.Y), largestView, ticksPerFrame
	needed := tiles
	if s.Sight.X > 0 {
		needed, largest, pace = image.Pt(s.Sight.X, s.Sight.Y), scrollingView, ticksPerScrollingFrame
	}
	scale := max(min(largest.X/needed.X, largest.Y/needed.Y)/sheet.Tile.X, 1)
	view := smaller(tiles.Mul(scale*sheet.Tile.X), largest)
	room := image.Rect(0, 0, max(view.X, leastWidth), max(view.Y, leastHeight))
	return &camera{
		painter: raster.NewPainter(sheet, "", scale*sheet.Tile.X), room: room, size: room.Max.Add(image.Pt(panelWidth, 0)),
		ticksPerFrame: pace, title: game.Title, color: game.Color,
	}
}

func smaller(a, b image.Point) image.Point { return image.Pt(min(a.X, b.X), min(a.Y, b.Y)) }

func (c *camera) shoot(s *stage.Stage, view engine.View) *image.Paletted {
	picture := raster.NewStamp(c.size)
	raster.Fill(picture, picture.Rect, stage.Black)

	shown := smaller(c.room.Size(), image.Pt(s.Size.X, s.Size.Y).Mul(c.painter.Tile))
	corner := c.room.Size().Sub(shown).Div(2)
	c.field.Arrange(c.painter, s, s.Tiles, image.Rectangle{Min: corner, Max: corner.Add(shown)})
	c.field.Paint(picture, c.room)
	c.drawBox(picture, s.HUD)
	c.drawBanner(picture, s.Banner)

	side := panel{painter: c.painter, picture: picture, free: image.Rect(c.room.Max.X, 0, c.size.X, c.size.Y).Inset(2 * margin)}
	side.drawTitle(c.title, c.color)
	side.drawHUD(s, view)
	return picture
}

// drawBox writes the title in the box that a game keeps free for its HUD, if it has one.
func (c *camera) drawBox(picture *image.Paletted, hud stage.HUD) {
	cells := image.Rect(0, 0, hud.BoxSize.X, hud.BoxSize.Y).Add(image.Pt(hud.BoxAt.X, hud.BoxAt.Y))
	box := image.Rectangle{Min: cells.Min.Mul(c.painter.Tile), Max: cells.Max.Mul(c.painter.Tile)}.Add(c.field.Origin)
	stamp := c.painter.Text(c.title, c.color, textScale)
	c.painter.Palette.Draw(picture, box.Intersect(c.room), stamp, box.Min.Add(box.Size().Sub(stamp.Rect.Size()).Div(2)))
}

func (c *camera) drawBanner(picture *image.Paletted, banner stage.Banner) {
	if banner.Text == "" {
		return
	}
	if banner.Number != 0 {
		banner.Text += " " + strconv.Itoa(banner.Number)
	}
	top := c.size.Y * 3 / 10
	for _, stamp := range []*raster.Stamp{
		c.painter.Text(banner.Text, cmp.Or(banner.Color, stage.White), textScale+1),
		c.painter.Text(banner.Detail, stage.White, textScale),
	} {
		c.painter.Palette.Draw(picture, c.room, stamp, image.Pt((c.room.Dx()-stamp.Rect.Dx())/2, top))
		top += stamp.Rect.Dy() + margin
	}
}
