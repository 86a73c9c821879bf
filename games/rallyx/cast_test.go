package rallyx

import (
	"slices"
	"testing"

	"arcade/engine"
	"arcade/games/internal/conform"
)

func TestManners(t *testing.T) {
	type trait = conform.Trait[*cup]
	conform.Manners(t, Spec(), cupMode.Mode, 6,
		trait{Figure: "flags in 90 s", Plays: collects, Sample: func(g *cup, seat int) (int, bool) {
			return g.cars[seat].log.flags, g.tick == 90*engine.Second
		}},
		trait{Figure: "% of time within 5 steps of its prey", Plays: rams, Sample: func(g *cup, seat int) (int, bool) {
			c := &g.cars[seat]
			near := func(prey car) bool {
				return prey.team == c.team.prey() && !prey.wrecked && prey.Pos.Cell().Manhattan(c.Pos.Cell()) <= 5
			}
			return conform.Percent(slices.ContainsFunc(g.cars, near)), g.Phase == racing && !c.wrecked
		}},
		trait{Figure: "% of time laying smoke", Plays: smokes, Sample: func(g *cup, seat int) (int, bool) {
			return conform.Percent(g.cars[seat].puffsOwed > 0), g.Phase == racing && !g.cars[seat].wrecked
		}},
	)
}
