package clip

import (
	"cmp"
	"fmt"
	"image"
	"strconv"
	"strings"

	"arcade/engine"
	"arcade/engine/internal/video/look"
	"arcade/engine/internal/video/look/raster"
	"arcade/engine/stage"
)

const (
	panelWidth = 188 // fourteen letters and the margins
	rowHeight  = raster.LineHeight*textScale + 2
)

// panel writes the HUD from the top down, as far as there is room.
type panel struct {
	painter *raster.Painter
	picture *image.Paletted
	free    image.Rectangle
}

// take returns the next strip of the panel, which is empty if it would not fit.
func (p *panel) take(height int) image.Rectangle {
	if height > p.free.Dy() {
		return image.Rectangle{}
	}
	strip := p.free
	p.free.Min.Y += height
	strip.Max.Y = p.free.Min.Y
	return strip
}

// write puts a text at the left or the right end of a strip, and returns the rest.
// A text that is too wide is set in small letters.
func (p *panel) write(strip image.Rectangle, text string, color stage.Color, atRight bool) image.Rectangle {
	stamp := p.painter.Text(text, color, textScale)
	if stamp.Rect.Dx() > strip.Dx() {
		stamp = p.painter.Text(text, color, 1)
	}
	corner, rest := strip.Min.Add(image.Pt(0, (strip.Dy()-stamp.Rect.Dy())/2)), strip
	if atRight {
		corner.X = strip.Max.X - stamp.Rect.Dx()
		rest.Max.X = corner.X - margin
	} else {
		rest.Min.X += stamp.Rect.Dx() + margin
	}
	p.painter.Palette.Draw(p.picture, strip, stamp, corner)
	return rest
}

func (p *panel) drawTitle(title string, color stage.Color) {
	p.write(p.take(rowHeight), title, color, false)
	raster.Fill(p.picture, p.take(textScale), color.Dark())
	p.take(margin)
}

func (p *panel) drawHUD(s *stage.Stage, view engine.View) {
	if len(s.HUD.Roster) == 0 {
		p.write(p.take(rowHeight), nameOf(view, view.Seat), stage.Yellow, false)
	}
	for _, stat := range s.HUD.Stats {
		p.drawStat(p.take(rowHeight), stat)
	}
	p.take(margin)
	p.drawRadar(s)
	for _, entry := range s.HUD.Roster {
		color := cmp.Or(entry.Color, stage.White)
		if entry.Out {
			color = stage.Gray.Dark()
		}
		rest := p.write(p.take(rowHeight), strconv.Itoa(entry.Score), stage.White, true)
		p.write(rest, nameOf(view, entry.Seat), color, false)
	}
}

// nameOf returns a player's name, or the seat's number if the font lacks its letters.
func nameOf(view engine.View, seat int) string {
	if strings.ContainsFunc(strings.ToUpper(view.Names[seat]), func(char rune) bool { return char > '_' }) {
		return fmt.Sprint("PLAYER ", seat+1)
	}
	return view.Names[seat]
}

func (p *panel) drawStat(strip image.Rectangle, stat stage.Stat) {
	color := cmp.Or(stat.Color, stage.White)
	value := string((&look.Card{Stat: stat}).AppendValue(nil)) // icons are counted
	if stat.Kind == stage.Gauge {
		bar := p.write(strip, stat.Label, stage.Gray.Light(), false).Inset(margin + 1)
		raster.Fill(p.picture, bar, stage.Gray.Dark())
		bar.Max.X = bar.Min.X + bar.Dx()*min(stat.Value, stat.Max)/max(stat.Max, 1)
		raster.Fill(p.picture, bar, color)
		return
	}
	p.write(p.write(strip, value, color, true), stat.Label, stage.Gray.Light(), false)
}

// drawRadar shows the blips on a plan of the playfield, in the room that is left.
func (p *panel) drawRadar(s *stage.Stage) {
	if len(s.HUD.Blips) == 0 {
		return
	}
	const dot, tallest = 4, 9 * rowHeight
	height := min(p.free.Dx()*s.Size.Y/s.Size.X, tallest, p.free.Dy())
	plan, width := p.take(height), height*s.Size.X/s.Size.Y
	plan.Min.X += (plan.Dx() - width) / 2
	plan.Max.X = plan.Min.X + width
	raster.Fill(p.picture, plan, stage.Blue.Deep())
	for _, blip := range s.HUD.Blips {
		cell := blip.At.Cell().Wrap(s.Size)
		corner := plan.Min.Add(image.Pt(cell.X*(width-dot)/s.Size.X, cell.Y*(height-dot)/s.Size.Y))
		raster.Fill(p.picture, image.Rect(0, 0, dot, dot).Add(corner).Intersect(plan), blip.Color)
	}
	p.take(margin)
}
