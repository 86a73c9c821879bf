package rallyx

import (
	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/games/internal/kit"
)

// sight is the least of the course that a driver sees.
var sight = grid.Point{X: 11, Y: 11}

var flagPictures = [...]stage.Picture{plainFlag: "flag", specialFlag: "flag-s", luckyFlag: "flag-l"}

// drawField draws the course and all that is on it.
func (r *race) drawField(s *stage.Stage, view engine.View) {
	viewer := &r.cars[view.Seat]
	s.Size, s.Sight, s.Focus, s.Ground, s.Tiles = r.size, sight, viewer.Pos, stage.Gray.Deep(), r.scenery
	for _, cell := range r.rocks {
		s.Add(stage.Sprite{Picture: terrainPictures[rock], At: cell.Center()})
	}
	for _, f := range r.flags {
		s.Add(f.sprite(r.tick))
	}
	for _, p := range r.puffs {
		s.Add(stage.Sprite{Picture: p.picture(viewer.team), At: p.cell.Center(), Frame: p.frame(), Tint: p.team.color()})
	}
	for i := range r.cars {
		if i != view.Seat {
			r.drawCar(s, view, i)
		}
	}
	r.drawCar(s, view, view.Seat)
	if r.Phase == cleared && len(r.flags) == 0 {
		kit.Hit{At: r.lastFlag.Center(), Age: r.PhaseAge, Tint: stage.Yellow}.Draw(s, view)
	}
	r.popups.Draw(s, r.tick)
	r.drawNotice(s, view)
}

// sprite shows a flag going up its pole, and then waving.
func (f flag) sprite(tick int) stage.Sprite {
	const risingFrames, frameTicks = 3, 8
	frame := (tick - f.raisedAt) / frameTicks
	if f.raisedAt > 0 && frame < risingFrames {
		return stage.Sprite{Picture: "flag/rising", At: f.cell.Center(), Frame: frame}
	}
	return stage.Sprite{Picture: flagPictures[f.kind], At: f.cell.Center(), Frame: frame}
}

// picture shows as a thin haze the smoke that can neither help nor harm the viewer.
func (p puff) picture(viewer team) stage.Picture {
	if p.team == viewer.hunter() {
		return "haze"
	}
	return "smoke"
}

// frame makes a puff swell, billow and thin out.
func (p puff) frame() int {
	const (
		swellFrames, billowFrames, thinFrames = 2, 4, 2
		lastFrame                             = swellFrames + billowFrames + thinFrames - 1
		swellTicks, frameTicks                = 4, 8
	)
	age := puffTicks - p.left
	switch {
	case age < swellFrames*swellTicks:
		return age / swellTicks
	case p.left < thinFrames*frameTicks:
		return lastFrame - p.left/frameTicks
	}
	return swellFrames + age/frameTicks%billowFrames
}

// drawNotice puts a word under the viewer's car when it needs their attention.
func (r *race) drawNotice(s *stage.Stage, view engine.View) {
	const noticeTicks = 2 * engine.Second
	c := &r.cars[view.Seat]
	notice := stage.Label{At: c.Pos.Move(grid.Down, grid.Unit*5/4), Color: stage.White}
	switch {
	case c.wrecked || r.Phase > racing:
		return
	case view.Own[view.Seat] && (r.Phase == ready || c.shield > shieldTicks-engine.Second):
		notice.Text = "YOU"
	case c.fuel == 0 && r.tick%(3*noticeTicks) < noticeTicks/2:
		notice.Text, notice.Color = "EMPTY", stage.Orange
	case c.fuel <= lowFuel && c.fuel > lowFuel-noticeTicks:
		notice.Text, notice.Color = "LOW FUEL", stage.Orange
	default:
		return
	}
	if c.Dir == grid.Down && r.Phase == racing {
		notice.At = c.Pos.Move(grid.Up, grid.Unit*5/4) // never over the road ahead
	}
	s.AddLabel(notice)
}
