package rallyx

import (
	"cmp"
	"slices"

	"arcade/engine/stage"
)

// team is a car's side. In solo the player is blue and the chasers are red.
type team uint8

const (
	blue team = iota
	red
	green

	teamCount = 3
	teamSize  = 3
)

// prey returns the team that t hunts: blue green, green red, and red blue.
func (t team) prey() team { return [...]team{blue: green, green: red, red: blue}[t] }

// hunter returns the team that hunts t.
func (t team) hunter() team { return t.prey().prey() }

// seat returns the seat of the team's ith car.
func (t team) seat(i int) int { return int(t)*teamSize + i }

// ranked returns the teams in the order of their places.
func ranked(place func(team) int) [teamCount]team {
	order := [...]team{blue, red, green}
	slices.SortStableFunc(order[:], func(a, b team) int { return cmp.Compare(place(a), place(b)) })
	return order
}

func (t team) color() stage.Color { return [...]stage.Color{stage.Blue, stage.Red, stage.Green}[t] }

func (t team) String() string { return [...]string{"BLUE", "RED", "GREEN"}[t] }
