package room

import (
	"math/rand/v2"
	"testing"
	"time"
)

func TestLateWakeUpsNeverAddUpToDrift(t *testing.T) {
	for percent, want := range map[int64]int{100: 36_000, 70: 25_200} {
		start, rng := time.Unix(0, 0), rand.New(rand.NewPCG(1, 1))
		c, end, ticks := clock{start: start, percent: percent}, start.Add(10*time.Minute), 0
		for now := start; now.Before(end); now = c.next().Add(time.Duration(rng.IntN(40)) * time.Millisecond) {
			ticks += c.owed(now)
		}
		if ticks += c.owed(end); ticks != want {
			t.Errorf("ten minutes at %d%% had %d ticks, want %d", percent, ticks, want)
		}
	}
}

func TestAStallIsCaughtUpByFiveTicksAtMost(t *testing.T) {
	c, now := clock{start: time.Unix(0, 0), percent: 100}, time.Unix(30, 0)
	if first, second := c.owed(now), c.owed(now); first != 5 || second != 0 {
		t.Errorf("owed %d ticks and then %d", first, second)
	}
}
