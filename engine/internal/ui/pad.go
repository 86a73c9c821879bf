package ui

import (
	"arcade/engine/grid"
	"arcade/engine/internal/canvas"
	"arcade/engine/internal/keys"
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

	c := &s.canvas
	glyphs := [...]rune{grid.Up: c.Choose('▲', '^'), grid.Left: c.Choose('◄', '<'), grid.Down: c.Choose('▼', 'v'), grid.Right: c.Choose('►', '>')}
	for _, dir := range grid.Dirs() {
		at := dir.Delta().Add(grid.Point{X: 1, Y: 1})
		box := canvas.Rect{X: cross.X + at.X*buttonW, Y: cross.Y + at.Y*buttonH, W: buttonW, H: buttonH}
		color := dim
		if dir == p.down {
			color = accent
		}
		c.Box(box, color, stage.Black)
		c.SetGlyph(box.X+buttonW/2-1, box.Y+1, glyphs[dir], bright, 0)
		c.SetGlyph(box.X+buttonW/2, box.Y+1, glyphs[dir], bright, 0)
		p.buttons[dir] = box
	}

	pauseBox, actionBox := others.CutTop(buttonH)
	actionBox = actionBox.Centered(crossW, buttonH+2)
	c.Box(pauseBox, dim, stage.Black)
	c.CenterText(pauseBox.Line(1), "pause", plain, 0)
	s.spots = append(s.spots, spot{area: pauseBox, key: pauseKey})
	if action == "" {
		action = "action"
	}
	c.Box(actionBox, stage.Red, stage.Black)
	c.CenterText(actionBox.Inset(1, 0).Line(actionBox.H/2), action, bright, 0)
	p.buttons[grid.None] = actionBox
	return rest
}

// touch takes a click or its release, and reports whether it was the pad's.
func (p *pad) touch(game *play, event keys.Event) bool {
	stick := &game.seats.players[0].stick
	if event.Kind == keys.Unclick && p.down != grid.None {
		p.down = grid.None
		stick.Touch(grid.None, game.s.now)
	}
	for dir, button := range p.buttons {
		if event.Kind != keys.Click || !button.Contains(event.X, event.Y) {
			continue
		}
		if p.down = grid.Dir(dir); p.down == grid.None {
			game.act(0)
		} else {
			stick.Touch(p.down, game.s.now)
		}
		return true
	}
	return false
}
