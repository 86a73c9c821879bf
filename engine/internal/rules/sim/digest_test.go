package sim

import (
	"testing"

	"arcade/engine"
	"arcade/engine/internal/base"
)

type game[State any] struct {
	engine.Game
	state State
}

type ring struct {
	lists [2][]int
	next  *ring
}

func ringOf(first, second []int) engine.Game {
	r := &ring{lists: [2][]int{first, second}}
	r.next = r
	return game[*ring]{state: r}
}

func TestTheDigestFollowsValuesAndNotAddresses(t *testing.T) {
	want := Digest(ringOf([]int{1}, []int{2}))
	if got := Digest(ringOf([]int{1}, []int{2})); got != want {
		t.Errorf("equal games give %s and %s", got, want)
	}
	for _, other := range []engine.Game{ringOf([]int{1}, []int{3}), ringOf([]int{1, 2}, nil)} {
		if Digest(other) == want {
			t.Errorf("%v gives the same digest", other)
		}
	}
}

func TestStateThatIsNotDeterministicIsRefused(t *testing.T) {
	for _, g := range []engine.Game{game[float64]{}, game[map[int]int]{}, game[chan int]{}} {
		if base.Catch(func() { Digest(g) }) == nil {
			t.Errorf("%T is accepted", g)
		}
	}
}
