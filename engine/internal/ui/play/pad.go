package play

import (
	"time"

	"arcade/engine/grid"
	"arcade/engine/internal/live/session"
	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/keys"
	"arcade/engine/internal/video/render"
	"arcade/engine/stage"
)

const (
	buttonW, buttonH = 6, 3
	crossW, crossH   = 3 * buttonW, 3 * buttonH
	barH             = 2
)

// pad is the on-screen direction pad. It plays the first set of keys.
type pad struct {
	buttons [grid.Right + 1]canvas.Rect // the action button is under None
	pause   canvas.Rect
	bar     canvas.Rect // if the buttons are in one
	down    grid.Dir
}

// layOut places the pad, and returns what is left for the game. It takes less
// room if it would crop the playfield, and at the last lies over its outer wall.
func (p *pad) layOut(r *render.Renderer, area canvas.Rect) (rest canvas.Rect) {
	rest, p.bar = p.layOutCross(area), canvas.Rect{}
	aboveBar, bar := area.CutBottom(barH)
	switch {
	case r.ShowsAll(rest):
	case r.ShowsAll(aboveBar):
		p.layOutBar(bar)
		return aboveBar
	case r.ShowsAll(area):
		p.layOutBar(area.Line(0))
		return area
	}
	return rest
}

func (p *play) drawPad() {
	action := p.action()
	if p.part.Playing() == 0 {
		action = "take a seat"
	}
	p.pad.draw(&p.s.Surface, action)
}

func (p *pad) draw(s *widget.Surface, action string) {
	s.Fill(p.bar, stage.Black)
	arrows := [...]string{grid.Up: "▲▲", grid.Left: "◄◄", grid.Down: "▼▼", grid.Right: "►►"}
	if s.ASCII {
		arrows = [...]string{grid.Up: "^^", grid.Left: "<<", grid.Down: "vv", grid.Right: ">>"}
	}
	for _, dir := range grid.Dirs() {
		color := widget.Dim
		if dir == p.down {
			color = widget.Accent
		}
		drawPadButton(s, p.buttons[dir], arrows[dir], color)
	}
	drawPadButton(s, p.pause, "pause", widget.Dim)
	s.OnClick(p.pause, keys.Pause)
	if action == "" {
		p.buttons[grid.None] = canvas.Rect{}
	} else {
		drawPadButton(s, p.buttons[grid.None], action, stage.Red)
	}
}

func (p *pad) layOutCross(area canvas.Rect) (rest canvas.Rect) {
	const rowsForGame = 24
	var cross, others canvas.Rect
	if area.H >= rowsForGame+crossH || 2*area.H > area.W {
		var strip canvas.Rect
		rest, strip = area.CutBottom(crossH)
		strip = strip.Centered(4*crossW, crossH)
		cross, others = strip.First(crossW), strip.Skip(crossW+1).Last(crossW)
	} else {
		rest = area.First(area.W - crossW - 1)
		others, cross = area.Last(crossW).Centered(crossW, 2*crossH).CutBottom(crossH)
	}
	for _, dir := range grid.Dirs() {
		at := dir.Delta().Add(grid.Point{X: 1, Y: 1})
		p.buttons[dir] = canvas.Rect{X: cross.X + at.X*buttonW, Y: cross.Y + at.Y*buttonH, W: buttonW, H: buttonH}
	}
	p.pause, others = others.CutTop(buttonH)
	p.buttons[grid.None] = others.Centered(crossW, buttonH+2)
	return rest
}

func (p *pad) layOutBar(bar canvas.Rect) {
	const places = 7 // four arrows, two for the action, and pause
	p.bar = bar
	pitch := bar.W / places
	bar = bar.Centered(places*pitch-1, bar.H)
	for i, dir := range [...]grid.Dir{grid.Left, grid.Up, grid.Down, grid.Right} {
		p.buttons[dir] = bar.Skip(i * pitch).First(pitch - 1)
	}
	p.buttons[grid.None] = bar.Skip(4 * pitch).First(2*pitch - 1)
	p.pause = bar.Last(pitch - 1)
}

// drawPadButton frames a button that is tall enough, and fills one that is not.
func drawPadButton(s *widget.Surface, button canvas.Rect, label string, color stage.Color) {
	inside := button
	if button.H < buttonH {
		s.Fill(button, color.Dark())
	} else {
		s.Box(button, color, stage.Black)
		inside = button.Inset(1, 1)
	}
	if canvas.Width(label) <= inside.W {
		s.CenterText(inside.Centered(inside.W, 1), label, widget.Bright, 0)
		return
	}
	lines := widget.Wrap(label, inside.W)
	s.CenterLines(inside.Centered(inside.W, len(lines)), lines, widget.Bright)
}

// touch takes a click or its release, and reports whether it was the pad's.
func (p *pad) touch(part *session.Play, event keys.Event, now time.Time) bool {
	if event.Kind == keys.Unclick && p.down != grid.None {
		p.down = grid.None
		part.Touch(grid.None, now)
	}
	for dir, button := range p.buttons {
		if event.Kind != keys.Click || !button.Contains(event.X, event.Y) {
			continue
		}
		p.down = grid.Dir(dir)
		if p.down == grid.None {
			part.Act(0, now)
		} else {
			part.Touch(p.down, now)
		}
		return true
	}
	return false
}
