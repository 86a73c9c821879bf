package rallyx

import (
	"testing"

	"arcade/games/internal/conform"
)

func TestManners(t *testing.T) {
	type trait = conform.Trait[*cup]
	conform.Manners(t, Spec(), cupMode.Mode, 9,
		trait{Figure: "flags", Plays: collects, Tally: func(g *cup, seat int) int { return g.cars[seat].log.flags }},
		trait{Figure: "prey rammed", Plays: rams, Tally: func(g *cup, seat int) int { return g.cars[seat].driver.Kills }},
		trait{Figure: "% of time laying smoke", Plays: smokes, Share: func(g *cup, seat int) (bool, bool) {
			return g.cars[seat].puffsOwed > 0, g.Phase == racing && !g.cars[seat].wrecked
		}},
	)
}
