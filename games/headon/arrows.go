package headon

import (
	"arcade/engine"
	"arcade/engine/grid"
)

// meaning is what an arrow asks for: a pace or a side.
type meaning struct {
	pace pace
	side side
}

func meaningOf(arrow grid.Dir, driven *car) meaning {
	switch arrow {
	case driven.heading:
		return meaning{pace: speeding}
	case driven.heading.Opposite():
		return meaning{pace: braking}
	case driven.toward(inward):
		return meaning{side: inward}
	}
	return meaning{side: outward}
}

// arrows remember what each arrow meant when it was pressed. Otherwise a key
// held for speed would turn into a lane change at the next corner.
type arrows struct {
	meanings [grid.Right + 1]meaning
	last     grid.Dir

	// When the last arrow comes again just after a corner, it may be a new
	// press or the old one starting to repeat. This is its meaning if new.
	doubtful meaning
}

// pressed returns what a tick's presses mean, oldest first: one that was in
// doubt until now, and a new one. Either may be the zero meaning.
func (a *arrows) pressed(in engine.Input, driven *car) (presses [2]meaning) {
	switch {
	case a.doubtful == meaning{}:
	case in.Hold == a.last:
		a.doubtful = meaning{}
	case !in.MayRepeat || in.Press != grid.None:
		presses[0], a.meanings[a.last], a.doubtful = a.doubtful, a.doubtful, meaning{}
	}
	if in.Press == grid.None {
		return presses
	}
	now := meaningOf(in.Press, driven)
	if in.MayRepeat && in.Press == a.last && now != a.meanings[in.Press] {
		a.doubtful = now
	} else {
		presses[1], a.meanings[in.Press] = now, now
	}
	a.last = in.Press
	return presses
}

// held returns what an arrow that is down means.
func (a *arrows) held(arrow grid.Dir, driven *car) meaning {
	if arrow != grid.None && a.meanings[arrow] == (meaning{}) {
		a.meanings[arrow] = meaningOf(arrow, driven) // it was down before the race began
	}
	return a.meanings[arrow]
}
