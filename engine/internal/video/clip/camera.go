package clip

import (
	"cmp"
	"fmt"
	"image"
	"strconv"
	"strings"

	"arcade/engine"
	"arcade/engine/internal/rules/replay"
	"arcade/engine/internal/video/art"
	"arcade/engine/internal/video/look/raster"
	"arcade/engine/stage"
)

var (
	// largestView is the most pixels of playfield. On a larger one the camera follows the player.
	largestView = image.Pt(672, 512)
	// scrollingView is the tiles shown of a game that scrolls, as in a terminal.
	scrollingView = image.Pt(15, 12)
)

const (
	leastWidth = 320 // that the score needs
	textScale  = 2
	margin     = 4
	barHeight  = raster.LineHeight*textScale + 2*margin
)

// camera turns stages into pictures of one size: a bar with the score, over the playfield.
type camera struct {
	painter *raster.Painter
	field   raster.Field
	size    image.Point
}

// newCamera enlarges the art by the greatest whole number that fits.
func newCamera(sheet *art.Sheet, s *stage.Stage) *camera {
	tiles := image.Pt(s.Size.X, s.Size.Y)
	if s.Sight.X > 0 {
		tiles = smaller(tiles, image.Pt(max(s.Sight.X, scrollingView.X), max(s.Sight.Y, scrollingView.Y)))
	}
	natural := tiles.Mul(sheet.Tile.X)
	scale := max(min(largestView.X/natural.X, largestView.Y/natural.Y), 1)
	view := smaller(natural.Mul(scale), largestView)
	return &camera{painter: raster.NewPainter(sheet, "", scale*sheet.Tile.X), size: image.Pt(max(view.X, leastWidth), view.Y+barHeight)}
}

func smaller(a, b image.Point) image.Point { return image.Pt(min(a.X, b.X), min(a.Y, b.Y)) }

func (c *camera) shoot(s *stage.Stage, name string) *image.Paletted {
	picture := raster.NewStamp(c.size)
	raster.Fill(picture, picture.Rect, stage.Black)

	room := image.Rect(0, barHeight, c.size.X, c.size.Y)
	view := smaller(room.Size(), image.Pt(s.Size.X, s.Size.Y).Mul(c.painter.Tile))
	corner := room.Min.Add(room.Size().Sub(view).Div(2))
	c.field.Arrange(c.painter, s, s.Tiles, image.Rectangle{Min: corner, Max: corner.Add(view)})
	c.field.Paint(picture, room)

	c.drawBar(picture, s.HUD.Stats, name)
	c.drawBanner(picture, s.Banner)
	return picture
}

// drawBar writes the first stat, which is the score, then the player's name if
// the font has its letters and the bar has room.
func (c *camera) drawBar(picture *image.Paletted, stats []stage.Stat, name string) {
	left := margin
	write := func(text string, color stage.Color, x int) int {
		stamp := c.painter.Text(text, color, textScale)
		c.painter.Palette.Draw(picture, picture.Rect, stamp, image.Pt(x, margin))
		return x + stamp.Rect.Dx()
	}
	if len(stats) > 0 {
		left = write(stats[0].Label+" ", stage.Gray.Light(), left)
		left = write(valueOf(stats[0])+" ", stage.White, left)
	}
	right := c.size.X - margin - c.painter.Text(name, stage.Yellow, textScale).Rect.Dx()
	foreign := strings.ContainsFunc(strings.ToUpper(name), func(char rune) bool { return char > '_' })
	if right >= left && !foreign {
		write(name, stage.Yellow, right)
	}
}

func valueOf(stat stage.Stat) string {
	if stat.Kind == stage.Clock {
		return replay.Clock(stat.Value * engine.Second)
	}
	return fmt.Sprintf("%0*d", stat.Digits, stat.Value)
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
		c.painter.Palette.Draw(picture, picture.Rect, stamp, image.Pt((c.size.X-stamp.Rect.Dx())/2, top))
		top += stamp.Rect.Dy() + margin
	}
}
