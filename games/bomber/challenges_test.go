package bomber

import (
	"math/rand/v2"
	"slices"
	"testing"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/games/internal/conform"
	"arcade/games/internal/kit"
	"arcade/maps"
)

func TestChallenges(t *testing.T) { conform.Challenges(t, Spec(), solve) }

// errand is a cell to drop a bomb in, and the way to throw it, if any.
type errand struct {
	cell  grid.Point
	throw grid.Dir
}

// answers holds the errands that solve each puzzle. The last cell is to wait in.
var answers = map[string][]errand{
	"dominoes": {{cell: at(7, 5)}, {cell: at(5, 3)}},
	"delivery": {{cell: at(4, 4)}, {cell: at(10, 4)}, {cell: at(10, 6)}, {cell: at(4, 6)}, {cell: at(7, 10)}, {cell: at(7, 6)}},
	"lob": {
		{at(6, 5), grid.Left}, {at(8, 5), grid.Right}, {at(9, 1), grid.Right}, {at(5, 1), grid.Left}, {at(5, 9), grid.Left},
		{at(7, 7), grid.Down}, {at(9, 9), grid.Right}, {at(7, 7), grid.Down}, {cell: at(7, 7)},
	},
}

// solve knows the answers to the puzzles, and leaves the rest to the hard bot.
func solve(challenge string, match engine.Game, _ *rand.Rand) engine.Bot {
	g := stateOf(match)
	me, field, errands := &g.players[0], grid.NewField(g.size), answers[challenge]
	if challenge == "skates" {
		return conform.Keys(func() engine.Input {
			gems := slices.DeleteFunc(kit.Find(&maps.Map{Rows: g.rows}, string(gemChar)), func(cell grid.Point) bool { return g.items.At(cell) == noItem })
			field.Spread(g.open, grid.Unreached, gems...)
			return engine.Input{Hold: field.Downhill(me.cell())}
		})
	}
	if errands == nil {
		return nil
	}
	return conform.Keys(func() engine.Input {
		last := len(errands) - 1
		next := errands[min(me.tally.bombs, last)]
		switch {
		case me.gear.glove && g.mined.At(me.cell()):
			return engine.Input{Action: true}
		case me.carried:
			return engine.Input{Hold: me.toCenter()}
		case !me.pos.Centered():
			return engine.Input{Hold: g.finishStep(me)}
		case me.cell() == next.cell:
			return engine.Input{Hold: next.throw, Action: me.tally.bombs < last}
		}
		field.Spread(g.open, grid.Unreached, next.cell)
		return engine.Input{Hold: field.Downhill(me.cell())}
	})
}
