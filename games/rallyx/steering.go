package rallyx

import (
	"arcade/engine"
	"arcade/engine/grid"
)

// wheel is what a driver is asking for.
type wheel struct {
	wish           grid.Dir // the newest press, kept until it can be taken
	hold, alsoHold grid.Dir
}

// listen notes a tick's input.
func (c *car) listen(in engine.Input) {
	switch {
	case in.Press != grid.None:
		c.wish = in.Press
	case in.Hold != c.hold && in.Hold == c.Dir.Opposite():
		// Letting go of the newer of two opposite keys is as good as a press.
		c.wish = in.Hold
	}
	c.hold, c.alsoHold = in.Hold, in.AlsoHold
}

// reverseIfAsked turns a car round between two cell centres. On a centre
// there may be a wall behind it, so steer decides.
func (c *car) reverseIfAsked() {
	if c.wish == c.Dir.Opposite() && c.spin == 0 && !c.recoiling && !c.Pos.Centered() {
		c.veer, c.veerFrom = veerTicks, c.Dir
		c.Dir, c.wish = c.wish, grid.None
		c.log.reversals++
	}
}

// steer returns the way that a seat's car leaves a cell centre.
func (r *race) steer(c *car, at grid.Point) grid.Dir {
	c.recoiling = false
	wish := c.wish
	if wish != grid.None && r.open(at.Step(wish)) {
		c.wish = grid.None
		if wish != c.Dir {
			c.log.turns++
		}
		return wish
	}
	way := r.wayWithoutWish(c, at)
	if c.wish == way.Opposite() {
		// It was meant as a turn. Kept, it would now throw the car into reverse.
		c.wish = grid.None
	}
	return way
}

// wayWithoutWish follows a held key, or else goes straight on, or else takes
// an open side at random. It turns back only in a dead end.
func (r *race) wayWithoutWish(c *car, at grid.Point) grid.Dir {
	back := c.Dir.Opposite()
	for _, d := range [...]grid.Dir{c.hold, c.alsoHold, c.Dir} {
		if d != grid.None && d != back && r.open(at.Step(d)) {
			return d
		}
	}
	left, right := c.Dir.TurnLeft(), c.Dir.TurnRight()
	leftOpen, rightOpen := r.open(at.Step(left)), r.open(at.Step(right))
	switch {
	case leftOpen && (!rightOpen || r.rng.IntN(2) == 0):
		return left
	case rightOpen:
		return right
	}
	return back
}
