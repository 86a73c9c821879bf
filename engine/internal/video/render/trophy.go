package render

import (
	"embed"

	"arcade/engine/internal/video/art"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/look/cells"
	"arcade/engine/stage"
)

//go:embed trophy/*.txt
var trophyFiles embed.FS

var trophyArt = art.Lazy(trophyFiles)

// mostTrophyRows bounds a ceremony, since a larger trophy is only coarser, and costs more to send.
const mostTrophyRows = 34

// The pace of a ceremony, in ticks.
const (
	riseTicks  = 24
	glintTicks = 10
	hopTicks   = 16
)

// drawTrophy raises a trophy beside the winner, between the banner's words and
// the shelves. The last line is left for the cabinet's hint.
func (r *Renderer) drawTrophy(area canvas.Rect) {
	c, trophy, banner := r.canvas, &r.frame.Trophy, &r.frame.Banner
	area = area.Centered(area.W, min(area.H-2, mostTrophyRows))
	unit := max(2*area.H/mostTrophyRows, 1)
	head, area := area.CutTop(min(unit*cells.SignRows+1, area.H/4+1))
	hall, foot := area.CutBottom(min(2*unit+4, area.H/2))
	if !r.Scene.View.Calm {
		r.drawConfetti(hall, trophy.Age, banner.Color)
	}
	title, detail := head.CutBottom(1)
	r.Look.Sign(c, title, banner.Text, banner.Color)
	c.CenterText(detail, banner.Detail, stage.White, 0)

	half := min(hall.W/2, canvas.Aspect*hall.H+2)
	hall = hall.Centered(2*half, hall.H)
	_, figure := hall.First(half).CutBottom(hall.H * 5 / 6)
	figure.Y -= trophy.Age / hopTicks % 2
	r.Look.Portrait(c, figure, r.show.Art, trophy.Winner)
	cup := hall.Last(half)
	cup.Y += foot.H * max(riseTicks-trophy.Age, 0) / riseTicks
	r.Look.Portrait(c, cup, *trophyArt(), stage.Tile{Picture: "trophy", Frame: trophy.Age / glintTicks})

	c.Fill(foot, stage.Black) // which hides the trophy as it rises
	dais, shelves := foot.CutTop(1)
	dais = dais.Centered(hall.W+4, 1)
	for x := range dais.W * dais.H {
		c.SetGlyph(dais.X+x, dais.Y, c.Choose('▀', '='), banner.Color, 0)
	}
	width := min(shelves.W/len(trophy.Sides), 24*unit)
	shelves = shelves.Centered(width*len(trophy.Sides), shelves.H)
	for i, side := range trophy.Sides {
		r.drawShelf(shelves.Skip(i*width).First(width).Inset(1, 0), side, max(trophy.Rounds, side.Wins, 1))
	}
}

// drawShelf stands the trophies that a side has won over its name, with a dot for each that is missing.
func (r *Renderer) drawShelf(area canvas.Rect, side stage.Side, places int) {
	c := r.canvas
	shelf, words := area.CutBottom(2)
	c.CenterText(words.Line(0), side.Name, side.Color, 0)
	if side.Label != "" {
		line := words.Line(1).Centered(canvas.Width(side.Label)+1+canvas.NumberWidth(side.Value, 0), 1)
		c.Number(c.Text(line, side.Label, labelColor, 0).Skip(1), side.Value, 0, stage.White, 0)
	}
	width := min(shelf.W/places, canvas.Aspect*shelf.H)
	shelf = shelf.Centered(width*places, shelf.H)
	for place := range places {
		spot := shelf.Skip(place * width).First(width)
		if place < side.Wins {
			r.Look.Portrait(c, spot, *trophyArt(), stage.Tile{Picture: "trophy/small"})
		} else {
			c.CenterText(spot.Line(spot.H-1), ".", stage.Gray, 0)
		}
	}
}

// drawConfetti lets pieces fall through an area, each at its own pace.
func (r *Renderer) drawConfetti(area canvas.Rect, age int, winner stage.Color) {
	const columnsToAPiece, rowTicks = 3, 5
	colors := [...]stage.Color{winner, stage.Yellow, winner.Dark(), stage.Pink, stage.Cyan}
	for i := 0; i < area.W/columnsToAPiece && area.H > 0; i++ {
		fallen := age/(rowTicks+i*7%4) + i*i*i%101 // the cubes scatter the pieces
		x := area.X + i*columnsToAPiece + fallen/2%2
		r.canvas.SetGlyph(x, area.Y+fallen%area.H, r.canvas.Choose('▪', '*'), colors[i%len(colors)], 0)
	}
}
