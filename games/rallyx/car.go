package rallyx

import (
	"arcade/engine"
	"arcade/engine/grid"
	"arcade/games/internal/kit"
)

const (
	fullSpeed = 4500 // thousandths of a cell a second
	lowFuel   = 15 * engine.Second
	veerTicks = 6 // how long a car's picture takes to swing round

	wreckTicks = 2 * engine.Second
	// touchReach is how near two cars are when they touch: less than the cell
	// between neighbouring lanes, and far more than they close in a tick.
	touchReach = grid.Unit * 2 / 3
)

// car is a player's car or a chaser.
type car struct {
	team     team
	seat     int // zero for a chaser
	slot     int // its place in the pit, which gives a bot its job
	start    grid.Mover
	topSpeed int
	tank     int // ticks of fuel in a full one

	driver kit.Seat
	log    logbook
	vacant bool  // has no driver, not even a bot, and counts as wrecked
	tally  tally // of the whole stage
	earned int   // for the team, by all who have driven it
	outing
}

// tally counts what a car has won.
type tally struct{ flags, kills int }

// outing is all of a car that starts afresh with each life and stage.
type outing struct {
	grid.Mover
	wheel
	fuel int
	run  tally // each flag or kill in a run is worth more than the last

	behind    grid.Point // the cell that it left last
	puffsOwed int        // of the smoke screen that it is laying
	dazed     bool       // has spun in this cell, so its smoke does no more harm
	recoiling bool       // is backing out of smoke, and can't reverse
	veerFrom  grid.Dir
	wrecked   bool

	// Ticks left of each state.
	spin, shield, veer, wait int
}

// restart puts a car on its start with a full tank.
func (c *car) restart() {
	c.outing = outing{Mover: c.start, fuel: c.tank, behind: c.start.Pos.Cell(), wrecked: c.vacant}
}

// speed returns the distance that a moving car covers in a tick.
func (c *car) speed() int {
	if c.fuel == 0 {
		return c.topSpeed / 2
	}
	return c.topSpeed
}

func (c *car) touches(other *car, size grid.Point) bool {
	return !c.wrecked && !other.wrecked && c.Pos.Near(other.Pos, touchReach, size)
}

// wreck destroys a car, which costs its driver a life.
func (c *car) wreck() {
	c.outing = outing{Mover: c.Mover, fuel: c.fuel, wrecked: true, wait: wreckTicks}
	c.driver.Die()
}

// drive runs one tick of a seat's car.
func (r *race) drive(seat int, smoke bool, cues *engine.Cues) {
	c := &r.cars[seat]
	if c.fuel > 0 {
		c.fuel--
		if c.fuel <= lowFuel && r.tick%engine.Second == 0 {
			cues.PlayFor(seat, soundLowFuel)
		}
	}
	c.shield = max(c.shield-1, 0)
	c.reverseIfAsked()
	r.move(c, func(at grid.Point) grid.Dir { return r.steer(c, at) })
	if smoke && r.startSmoke(c) {
		cues.PlayFor(seat, soundSmoke)
	}
	cues.Hold(seat, soundEngine, c.enginePitch())
}

// move takes a car a tick further, or through a tick of its spin.
func (r *race) move(c *car, steer func(at grid.Point) grid.Dir) {
	if c.spin > 0 {
		c.spinOn()
		return
	}
	from, heading := c.Pos.Cell(), c.Dir
	c.Travel(c.speed(), r.size, steer)
	c.veer = max(c.veer-1, 0)
	if c.Dir != heading {
		c.veer, c.veerFrom = veerTicks, heading
	}
	if c.Pos.Cell() != from {
		c.behind, c.dazed = from, false
		r.layPuff(c)
	}
}

// enginePitch returns the engine's note, in semitones above its cruise.
func (c *car) enginePitch() int {
	switch {
	case c.spin > 0:
		return 7 * c.spin / spinTicks
	case c.fuel == 0:
		return -7
	}
	return -c.veer / 2
}
