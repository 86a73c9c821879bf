package kit

import (
	"arcade/engine"
	"arcade/engine/grid"
)

// Wanted returns the direction that an input asks for: a fresh press, or else
// what is held.
func Wanted(in engine.Input) grid.Dir {
	if in.Press != grid.None {
		return in.Press
	}
	return in.Hold
}

// Seat is the record of whoever holds a seat in a game that people drop into
// and out of. A person has a number of lives; a bot has no limit.
type Seat struct {
	engine.SeatStatus
	Person int
	Lives  int
}

// Occupy notes who sent this tick's input. If that is someone new, it starts
// the record afresh with the given lives and reports true.
func (s *Seat) Occupy(in engine.Input, lives int) bool {
	if in.Person == s.Person {
		return false
	}
	*s = Seat{Person: in.Person}
	if s.Person != 0 {
		s.Lives = lives
	}
	return true
}

// Die counts a death, which costs a person a life.
func (s *Seat) Die() {
	s.Deaths++
	s.Lives = max(s.Lives-1, 0)
}

// Spent reports whether a person has used up every life.
func (s *Seat) Spent() bool { return s.Person != 0 && s.Lives == 0 }
