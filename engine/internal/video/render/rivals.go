package render

import (
	"slices"

	"arcade/engine/internal/video/canvas"
	"arcade/engine/stage"
)

// Rival is someone who plays the same game in another room, or the player among them.
type Rival struct {
	Place        int
	Name, Figure string
	Own          bool // plays at this screen
}

func (r *Renderer) drawRival(line canvas.Rect, rival Rival) {
	c, figure := r.canvas, line.Last(canvas.Width(rival.Figure))
	color := stage.White
	if rival.Own {
		color = stage.Yellow
	}
	name := c.Number(line.First(line.W-figure.W-1), rival.Place, 0, stage.Gray, 0).Skip(1)
	c.Text(name, rival.Name, color, 0)
	c.Text(figure, rival.Figure, color, 0)
}

// drawRivalsAcross is for a layout with no panel. Its line shows as many as fit, from just ahead of the player.
func (r *Renderer) drawRivalsAcross(line canvas.Rect) {
	const leastWidth, mostWidth, gap = 19, 24, 3
	rivals := r.show.Rivals
	shown, own := min(len(rivals), line.W/leastWidth), slices.IndexFunc(rivals, func(rival Rival) bool { return rival.Own })
	first := max(min(own-shown/2, len(rivals)-shown), 0)
	width := min(line.W/max(shown, 1), mostWidth)
	line = line.Centered(shown*width, 1)
	r.canvas.Fill(line, stage.Black)
	for i, rival := range rivals[first : first+shown] {
		// A figure keeps close to its name, or it would be read as the next one's.
		snug := len("1   ") + canvas.Width(rival.Name) + canvas.Width(rival.Figure)
		r.drawRival(line.Skip(i*width+1).First(min(snug, width-gap)), rival)
	}
}
