package rallyx

import (
	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/games/internal/kit"
)

// A car's colour shows its team, and its shape what it is to the viewer.
const (
	ownCar    stage.Picture = "own"
	mateCar   stage.Picture = "mate"
	preyCar   stage.Picture = "prey"
	hunterCar stage.Picture = "hunter"
)

func (r *race) drawCar(s *stage.Stage, view engine.View, i int) {
	c := &r.cars[i]
	switch {
	case c.vacant:
		return
	case c.wrecked:
		r.drawWreck(s, view, c)
		return
	}
	sprite := stage.Sprite{Picture: r.carPicture(view, i), At: c.Pos, Tint: c.team.color(), Followed: i == view.Seat}
	sprite.Face, sprite.Frame = c.bearing().pose()
	addWithShadow(s, sprite)
	wearingOff := c.shield < engine.Second && !kit.Blink(c.shield, view)
	if c.shield > 0 && r.Phase == racing && !wearingOff {
		const frameTicks = 6
		s.Add(stage.Sprite{Picture: "shield", At: c.Pos, Frame: r.tick / frameTicks, Tint: c.team.color()})
	}
}

func addWithShadow(s *stage.Stage, car stage.Sprite) {
	at := car.At.Move(grid.Right, grid.Unit/16).Move(grid.Down, grid.Unit/8)
	s.Add(stage.Sprite{Picture: "shadow", At: at, Face: car.Face, Frame: car.Frame})
	s.Add(car)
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

// bearing is where a car's nose points, in sixteenths of a turn anticlockwise
// from right. The rules turn a car at once; its picture swings round after.
type bearing int

const quarterTurn, fullTurn bearing = 4, 16

func bearingOf(d grid.Dir) bearing {
	return quarterTurn * [...]bearing{grid.Right: 0, grid.Up: 1, grid.Left: 2, grid.Down: 3}[d]
}

func (c *car) bearing() bearing {
	const spinTurns = 3
	now := bearingOf(c.Dir)
	if c.spin > 0 {
		// It slows down, and ends facing the way that it came.
		whole := int(spinTurns*fullTurn + fullTurn/2)
		return now + bearing(whole-whole*c.spin*c.spin/(spinTicks*spinTicks))
	}
	behind := (bearingOf(c.veerFrom) - now + fullTurn) % fullTurn
	if behind > fullTurn/2 {
		behind -= fullTurn // the short way round
	}
	return now + behind*bearing(c.veer)/(veerTicks+1)
}

// pose returns the nearest face, and the frame that leans the rest of the way:
// straight, a little left, half left, half right or a little right.
func (b bearing) pose() (face grid.Dir, frame int) {
	const frames = 5
	b += fullTurn // it may have been negative
	quarters := (b + quarterTurn/2) / quarterTurn
	face = [...]grid.Dir{grid.Right, grid.Up, grid.Left, grid.Down}[quarters%4]
	lean := int(b - quarters*quarterTurn)
	if face == grid.Left || face == grid.Down {
		lean = -lean // those faces are mirror images
	}
	return face, (lean + frames) % frames
}

// drawWreck shows a blast, and then a burning shell until the car returns.
func (r *race) drawWreck(s *stage.Stage, view engine.View, c *car) {
	const blastFrames, frameTicks = 6, 5
	age := wreckTicks - c.wait
	if r.Phase == cleared {
		age += r.PhaseAge // the wait stands still, but the fire burns on
	}
	if age < wreckTicks {
		s.Add(stage.Sprite{Picture: "wreck", At: c.Pos, Frame: age / frameTicks, Tint: c.team.color()})
	}
	if age < blastFrames*frameTicks {
		s.Add(stage.Sprite{Picture: "blast", At: c.Pos, Frame: age / frameTicks})
	}
	kit.Hit{At: c.Pos, Age: age, Tint: c.team.color(), Heavy: c == &r.cars[view.Seat]}.Draw(s, view)
}
