package headon

import (
	"arcade/engine"
	"arcade/engine/grid"
)

// pace is the player's speed, in halves of the usual one.
type pace int

const (
	braking  pace = 1
	cruising pace = 2
	speeding pace = 4
)

const (
	// tapTicks is the least that a press changes the pace for.
	tapTicks = engine.Second / 10
	// burstTicks is how long it does on a terminal that reports no releases:
	// long enough to find out whether the key is being held.
	burstTicks = 46
	// longHoldTicks tells a held key, which crosses two lanes, from a slow tap.
	longHoldTicks = engine.Second / 5

	lanesPerGap = 2
)

// controls turn arrows, which are relative to the screen, into a pace and
// lane changes, which are relative to the car.
type controls struct {
	arrows arrows

	chosen pace
	burst  int // ticks until the pace falls back to cruising

	queued    int  // lanes asked for by presses; inward is positive
	held      side // of a sideways arrow that is down
	heldTicks int
}

// read takes one tick's input, for a car.
func (c *controls) read(in engine.Input, driven *car) {
	c.burst = max(c.burst-1, 0)
	pressed := c.arrows.pressed(in, driven)
	var held side
	for _, arrow := range [...]grid.Dir{in.AlsoHold, in.Hold} {
		m := c.arrows.held(arrow, driven)
		if m.side != 0 {
			held = m.side
		} else if m.pace != 0 {
			c.keepPace(m.pace, in.Gait)
		}
	}
	c.heldTicks++
	if held != c.held {
		c.held, c.heldTicks = held, 0
	}
	for _, m := range pressed {
		if m != (meaning{}) {
			c.press(m, in.Gait)
		}
	}
}

func (c *controls) press(m meaning, gait engine.Gait) {
	switch {
	case m.side != 0 && m.side == sideOf(c.queued):
		c.queued = lanesPerGap * int(m.side)
	case m.side != 0:
		c.queued = int(m.side)
	case gait == engine.Stick:
		c.chosen, c.burst = m.pace, tapTicks
	default:
		c.chosen, c.burst = m.pace, burstTicks
	}
}

func (c *controls) keepPace(p pace, gait engine.Gait) {
	c.chosen, c.burst = p, max(c.burst, 1)
	if gait != engine.Stick {
		c.burst = tapTicks // the key repeats, so there is no silence left to bridge
	}
}

func (c *controls) pace() pace {
	if c.burst > 0 {
		return c.chosen
	}
	return cruising
}

// asked returns the lanes that the player wants to cross; inward is positive.
func (c *controls) asked() int {
	if c.held != 0 && c.heldTicks >= longHoldTicks && sideOf(c.queued) != -c.held {
		return lanesPerGap * int(c.held)
	}
	return c.queued
}

// crossed takes a lane that has been crossed off the queue.
func (c *controls) crossed() { c.queued -= int(sideOf(c.queued)) }
