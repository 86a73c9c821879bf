package play

import (
	"fmt"
	"strconv"
	"time"

	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/keys"
	"arcade/engine/stage"
)

// newsTime is how long the others are told that a player has come or gone.
const newsTime = 5 * time.Second

// news is a line over the top of the playfield, which interrupts nobody.
type news struct {
	text  string
	color stage.Color
	until time.Time
}

func (p *play) tell(color stage.Color, format string, player int, detail string) {
	p.news = news{fmt.Sprintf(format, player+1, detail), color, p.s.Now.Add(newsTime)}
}

// drawOverlays puts what must not be missed over the playfield.
func (p *play) drawOverlays(field canvas.Rect) {
	s, part := p.s, p.part
	hint := p.coach.Hint(&s.Renderer.Scene, s.Now)
	switch count := part.State.Count; {
	case part.State.Over && p.party != nil:
		p.drawStrip(field.Line(field.H-1), "FINISHED", stage.Green)
	case part.Playing() == 0 && part.State.Over:
		p.announce(field, "GAME OVER", widget.EnterButton("plays again"))
	case !part.Owns() && part.State.Paused:
		p.announce(field, "PAUSED", widget.NewButton("", "by the player", 0))
	case count > 0:
		p.drawCount(field, count)
	case part.State.MaySkip:
		p.drawSkip(field.Line(field.H - 1))
	case part.State.MayRunOut:
		line := p.drawStrip(field.Line(field.H-1), "Enter skips to the end of the round", stage.Yellow)
		s.Surface.OnClick(line, keys.Enter)
	case hint != "":
		p.drawStrip(field.Line(field.H-1), hint, stage.Yellow)
	}
	if s.Now.Before(p.news.until) {
		p.drawStrip(field.Line(0), p.news.text, p.news.color)
	}
}

// drawStrip writes words on a band of colour, which may be wider than the line.
func (p *play) drawStrip(line canvas.Rect, text string, color stage.Color) canvas.Rect {
	c := &p.s.Surface
	width := min(canvas.Width(text)+2, c.Bounds().W)
	line.X, line.W = max(min(line.X+(line.W-width)/2, c.Bounds().W-width), 0), width
	c.Fill(line, color)
	c.CenterText(line, text, stage.Black, 0)
	return line
}

func (p *play) drawSkip(line canvas.Rect) {
	text := "Any key skips"
	if p.part.State.Skips && !p.part.MayPause() {
		text = "Waiting for the others"
	}
	p.s.Surface.OnClick(p.drawStrip(line, text, stage.Gray), keys.Enter)
}

// drawCount keeps above the middle, where the figure that the camera follows is.
func (p *play) drawCount(field canvas.Rect, count int) {
	s := &p.s.Surface
	top, _ := field.CutTop(max(field.H/3, s.HeadingRows()))
	sign := top.Centered(7*s.HeadingRows(), s.HeadingRows())
	s.Fill(sign, stage.Black)
	s.Heading(sign, strconv.Itoa(count), widget.Accent)
}

func (p *play) announce(area canvas.Rect, title string, buttons ...widget.Button) {
	p.s.Surface.Band(area, 0, 0, title, stage.Red, buttons...)
}
