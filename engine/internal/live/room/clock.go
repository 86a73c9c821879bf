package room

import (
	"time"

	"arcade/engine"
)

// maxCatchUp is the most ticks run at once after a stall. The rest are
// forgiven, since nobody can play a game that fast-forwards.
const maxCatchUp = 5

// clock is given the time and returns the ticks owed. It counts from a fixed
// start, so rounding and late wake-ups never add up to drift.
type clock struct {
	start   time.Time
	ticks   int64 // paid since start
	percent int64 // of full speed
}

func (c *clock) restart(now time.Time) { c.start, c.ticks = now, 0 }

// next returns when the next tick is due.
func (c *clock) next() time.Time {
	const span = 100 * time.Second // which holds a whole number of ticks at any speed
	n, rate := c.ticks+1, engine.Second*c.percent
	return c.start.Add(time.Duration(n/rate)*span + time.Duration(n%rate)*span/time.Duration(rate))
}

func (c *clock) owed(now time.Time) (ticks int) {
	for ; !c.next().After(now); ticks++ {
		if ticks == maxCatchUp {
			c.restart(now)
			break
		}
		c.ticks++
	}
	return ticks
}
