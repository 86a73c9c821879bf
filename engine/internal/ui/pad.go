package ui

import (
	"time"

	"arcade/engine/grid"
	"arcade/engine/internal/canvas"
	"arcade/engine/internal/keys"
	"arcade/engine/internal/seating"
	"arcade/engine/internal/widget"
	"arcade/engine/stage"
)

const (
	buttonW, buttonH = 6, 3
	crossW, crossH   = 3 * buttonW, 3 * buttonH
)

// pad is the on-screen direction pad. It plays the first set of keys.
type pad struct {
	buttons [grid.Right + 1]canvas.Rect // the action button is under None
	down    grid.Dir
}

// draw puts the pad below the game in a tall window and beside it in a wide
// one, and returns what is left for the game.
func (p *pad) draw(s *session, area canvas.Rect, action string) (rest canvas.Rect) {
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

	c := &s.surface.Canvas
	glyphs := [...]rune{grid.Up: c.Choose('▲', '^'), grid.Left: c.Choose('◄', '<'), grid.Down: c.Choose('▼', 'v'), grid.Right: c.Choose('►', '>')}
	for _, dir := range grid.Dirs() {
		at := dir.Delta().Add(grid.Point{X: 1, Y: 1})
		box := canvas.Rect{X: cross.X + at.X*buttonW, Y: cross.Y + at.Y*buttonH, W: buttonW, H: buttonH}
		color := widget.Dim
		if dir == p.down {
			color = widget.Accent
		}
		c.Box(box, color, stage.Black)
		c.SetGlyph(box.X+buttonW/2-1, box.Y+1, glyphs[dir], widget.Bright, 0)
		c.SetGlyph(box.X+buttonW/2, box.Y+1, glyphs[dir], widget.Bright, 0)
		p.buttons[dir] = box
	}

	pauseBox, actionBox := others.CutTop(buttonH)
	actionBox = actionBox.Centered(crossW, buttonH+2)
	c.Box(pauseBox, widget.Dim, stage.Black)
	c.CenterText(pauseBox.Line(1), "pause", widget.Plain, 0)
	s.surface.OnClick(pauseBox, keys.Pause)
	if action == "" {
		action = "action"
	}
	c.Box(actionBox, stage.Red, stage.Black)
	c.CenterText(actionBox.Inset(1, 0).Line(actionBox.H/2), action, widget.Bright, 0)
	p.buttons[grid.None] = actionBox
	return rest
}

// touch takes a click or its release, and reports whether it was the pad's.
func (p *pad) touch(party *seating.Party, event keys.Event, now time.Time) bool {
	if event.Kind == keys.Unclick && p.down != grid.None {
		p.down = grid.None
		party.Touch(grid.None, now)
	}
	for dir, button := range p.buttons {
		if event.Kind != keys.Click || !button.Contains(event.X, event.Y) {
			continue
		}
		p.down = grid.Dir(dir)
		if p.down == grid.None {
			party.Act(0, now)
		} else {
			party.Touch(p.down, now)
		}
		return true
	}
	return false
}
