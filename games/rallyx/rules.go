package rallyx

import "math"

// rules are the numbers that differ between the modes.
type rules struct {
	seats int
	lives int // that a person has
	tank  int // ticks of fuel in a full one
}

// endlessLives is more than anyone can lose.
const endlessLives = math.MaxInt32
