package rallyx

import (
	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/games/internal/kit"
)

// sight is the least of the course that a driver sees.
var sight = grid.Point{X: 11, Y: 11}

// A car's colour shows its team, and its shape what it is to the viewer.
const (
	ownCar    stage.Picture = "own"
	mateCar   stage.Picture = "mate"
	preyCar   stage.Picture = "prey"
	hunterCar stage.Picture = "hunter"
)

// The frames of a car that faces left or right.
const (
	straight = iota
	slantUp
	slantDown
)

var (
	terrainPictures = [...]stage.Picture{wall: "wall", trees: "trees", water: "water", rock: "rock"}
	flagPictures    = [...]stage.Picture{plainFlag: "flag", specialFlag: "flag-s", luckyFlag: "flag-l"}

	// wallColors take turns by stage. None is a team's.
	wallColors = [...]stage.Color{stage.Sand, stage.Purple, stage.Cyan}
)

// litCourse is a race whose walls flash.
type litCourse race

// TileAt implements [stage.Tiler].
func (r *race) TileAt(cell grid.Point) stage.Tile {
	return stage.Tile{Picture: terrainPictures[r.ground.At(cell)], Tint: wallColors[(r.level-1)%len(wallColors)]}
}

// TileAt implements [stage.Tiler].
func (l *litCourse) TileAt(cell grid.Point) stage.Tile {
	return stage.Tile{Picture: terrainPictures[l.ground.At(cell)], Tint: stage.White}
}

// drawField draws the course and all that is on it.
func (r *race) drawField(s *stage.Stage, view engine.View) {
	viewer := &r.cars[view.Seat]
	s.Size, s.Sight, s.Focus, s.Ground, s.Tiles = r.size, sight, viewer.Pos, stage.Gray.Deep(), r
	if r.Phase == cleared && r.PhaseAge < flashTicks && kit.Flash(r.PhaseAge, view) {
		s.Tiles = (*litCourse)(r)
	}
	const waveTicks = 20
	for _, f := range r.flags {
		s.Add(stage.Sprite{Picture: flagPictures[f.kind], At: f.cell.Center(), Frame: r.tick / waveTicks})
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
	r.popups.Draw(s, r.tick)
	r.drawNotice(s, view)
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
		swelling, billowing, thinning      = 0, 1, 3
		swellTicks, billowTicks, thinTicks = 5, 15, 15
	)
	switch {
	case p.left > puffTicks-swellTicks:
		return swelling
	case p.left < thinTicks:
		return thinning
	}
	return billowing + p.left/billowTicks%2
}

func (r *race) drawCar(s *stage.Stage, view engine.View, i int) {
	c := &r.cars[i]
	if c.wrecked {
		r.drawWreck(s, c)
		return
	}
	sprite := stage.Sprite{Picture: r.carPicture(view, i), At: c.Pos, Tint: c.team.color()}
	sprite.Face, sprite.Frame = c.pose()
	if c.shield > 0 && r.Phase == racing && !kit.Blink(c.shield, view) {
		sprite.Picture = "ghost" // not hidden: it can still ram, and must still be steered
	}
	s.Add(sprite)
}

func (r *race) carPicture(view engine.View, i int) stage.Picture {
	viewer := r.cars[view.Seat].team
	switch {
	case i == view.Seat:
		return ownCar
	case r.cars[i].team == viewer:
		return mateCar
	case r.cars[i].team == viewer.prey():
		return preyCar
	}
	return hunterCar
}

// pose returns the face and frame of a car that may be turning or spinning.
func (c *car) pose() (face grid.Dir, frame int) {
	const eighthTicks = 3
	switch {
	case c.spin > 0:
		eighths := (spinTicks - c.spin) / eighthTicks
		face = c.Dir
		for range eighths / 2 % 4 {
			face = face.TurnLeft()
		}
		if eighths%2 == 1 {
			return aslant(face, face.TurnLeft())
		}
		return face, straight
	case c.veer > 0:
		return aslant(c.veerFrom, c.Dir)
	}
	return c.Dir, straight
}

// aslant returns the pose halfway between two directions at right angles.
func aslant(across, along grid.Dir) (face grid.Dir, frame int) {
	if !across.Horizontal() {
		across, along = along, across
	}
	if along == grid.Up {
		return across, slantUp
	}
	return across, slantDown
}

// drawWreck shows a blast, and then a burning shell until the car returns.
func (r *race) drawWreck(s *stage.Stage, c *car) {
	const blastFrames, frameTicks = 3, 8
	age := wreckTicks - c.wait
	if r.Phase == cleared {
		age += r.PhaseAge // the wait stands still, but the fire burns on
	}
	switch {
	case age < blastFrames*frameTicks:
		s.Add(stage.Sprite{Picture: "blast", At: c.Pos, Frame: age / frameTicks})
	case age < wreckTicks:
		s.Add(stage.Sprite{Picture: "wreck", At: c.Pos, Frame: age / frameTicks, Tint: c.team.color()})
	}
	kit.Sparks(s, "spark", c.Pos, age, c.team.color())
}

// drawNotice puts a word under the viewer's car when it needs their attention.
func (r *race) drawNotice(s *stage.Stage, view engine.View) {
	const noticeTicks = 2 * engine.Second
	c := &r.cars[view.Seat]
	notice := stage.Label{At: c.Pos.Move(grid.Down, grid.Unit), Color: stage.White}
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
		notice.At = c.Pos.Move(grid.Up, grid.Unit) // never over the road ahead
	}
	s.AddLabel(notice)
}
