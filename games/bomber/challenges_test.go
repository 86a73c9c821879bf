package bomber

import (
	"math/rand/v2"
	"testing"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/games/internal/conform"
)

func TestChallenges(t *testing.T) { conform.Challenges(t, Spec(), solve) }

// solve knows the answer to the puzzle, and leaves the rest to the hard bot.
func solve(challenge string, match engine.Game, _ *rand.Rand) engine.Bot {
	if challenge != "dominoes" {
		return nil
	}
	g := stateOf(match)
	me, crossing, shelter := &g.players[0], at(7, 5), at(5, 3)
	field := grid.NewField(g.size)
	return conform.Keys(func() engine.Input {
		if !me.pos.Centered() {
			return engine.Input{Hold: g.finishStep(me)}
		}
		goal := crossing
		if me.tally.bombs > 0 {
			goal = shelter
		}
		field.Spread(g.open, grid.Unreached, goal)
		return engine.Input{Hold: field.Downhill(me.cell()), Action: me.cell() == crossing}
	})
}
