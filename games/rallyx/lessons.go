package rallyx

import (
	"slices"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/games/internal/kit"
)

// warningRange is how many cells off a danger gets its lesson. It is beyond the
// edge of a small window, to leave time for reading.
const warningRange = 9

var ramLessons = [teamCount]string{"Green cars are your prey: ram them", "Blue cars are your prey: ram them", "Red cars are your prey: ram them"}

// drawLessons offers a newcomer the hints that matter now, the most urgent first.
func (r *race) drawLessons(s *stage.Stage, view engine.View) {
	const enoughTurns, enoughFlags = 3, 2
	const steerHintTicks, flagHintTicks = 5 * engine.Second, 10 * engine.Second
	c := &r.cars[view.Seat]
	driving := r.Phase <= racing && !c.wrecked
	offer := func(name, text string, matters, learned bool) {
		kit.Teach(s, name, text, matters && driving, learned)
	}
	hunterOn := func(cell grid.Point) bool { return r.teamOn(cell, c.team.hunter()) }
	rockOn := func(cell grid.Point) bool { return r.ground.At(cell) == rock && inSight(c.Pos.Cell(), cell) }
	underWay := c.tank - c.fuel // about the ticks since this life or stage began
	exposed := r.Phase == racing && c.shield < engine.Second

	offer("reverse", "Hunter ahead! Press back to turn round",
		exposed && r.inLine(c.Pos.Cell(), c.Dir, warningRange, hunterOn), c.log.reversals > 0)
	offer("rock", "Rock ahead! Turn off, or press back",
		r.inLine(c.Pos.Cell(), c.Dir, warningRange, rockOn), len(r.rocks) > 0 && r.level > 1)
	offer("smoke", "Hunter on your tail! {action} lays smoke",
		exposed && c.fuel > 0 && r.followed(c), c.log.spins > 0)
	offer("steer", "Press an arrow early to take the next turning", underWay < steerHintTicks, c.log.turns >= enoughTurns)
	offer("ram", ramLessons[c.team], r.seesPrey(c), c.driver.Kills > 0)
	offer("flags", "Take the flags: the yellow dots on the radar", len(r.flags) > 0 && underWay < flagHintTicks, c.log.flags >= enoughFlags)
}

// followed reports whether a hunter is near a car, and not in front of it.
func (r *race) followed(c *car) bool {
	const near = 5
	here := c.Pos.Cell()
	for i := range r.cars {
		other := &r.cars[i]
		steps := other.Pos.Cell().Manhattan(here)
		gaining := other.Pos.Cell().Manhattan(here.Step(c.Dir)) < steps
		moving := !other.wrecked && other.wait == 0 && other.spin == 0
		if other.team == c.team.hunter() && moving && steps <= near && !gaining {
			return true
		}
	}
	return false
}

func (r *race) seesPrey(c *car) bool {
	return slices.ContainsFunc(r.cars, func(other car) bool {
		return other.team == c.team.prey() && !other.wrecked && inSight(c.Pos.Cell(), other.Pos.Cell())
	})
}
