package conform

import (
	"flag"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"arcade/engine"
	"arcade/engine/gametest"
)

var medalSeeds = flag.Int("medals", 0, "play the newcomer and a bot on this many seeds, and print the medals that follow")

func medalsRise(t *testing.T, mode engine.Mode) {
	for difficulty, medals := range mode.Medals {
		if medals[0] <= 0 || medals[1] <= medals[0] || medals[2] <= medals[1] {
			t.Errorf("the medals on %s are %v; docs/challenges.md tells how to measure them", engine.Skill(difficulty), medals)
		}
	}
}

// measureMedals returns the medals of a mode by the method of docs/challenges.md.
func (n Newcomer[G]) measureMedals(t *testing.T, spec engine.Spec, mode engine.Mode) (medals [3][3]int) {
	for difficulty := range engine.Hard + 1 {
		setup := gametest.Setup(t, spec, mode.Name, 0)
		setup.Difficulty = difficulty
		median := func(play func() turn) int {
			scores := make([]int, *medalSeeds)
			for i := range scores {
				setup.Seed = uint64(i + 1)
				scores[i] = play().score
			}
			slices.Sort(scores)
			return scores[len(scores)/2]
		}
		const leastScore = 1000 // or a few bricks would earn gold where the newcomer kills nobody
		newcomer := max(median(func() turn { return n.play(t, spec, mode, setup) }), leastScore)
		mostGold := 4 * newcomer // since in some modes no person could match the bot
		gold := min(mostGold, median(func() turn {
			table, seat := gametest.NewTable(t, spec, setup, difficulty), firstSeat(mode)
			table.Join(seat, table.Game().Bot(seat, engine.Hard, rand.New(rand.NewPCG(setup.Seed, 0))))
			return playTurn(table, seat, mostGold)
		}))
		bronze := min(newcomer, gold/2)
		silver := int(math.Sqrt(float64(bronze) * float64(gold)))
		medals[difficulty] = [3]int{twoDigits(bronze), twoDigits(silver), twoDigits(gold)}
	}
	return medals
}

// twoDigits rounds a score down to two significant digits.
func twoDigits(score int) int {
	unit := 1
	for score >= 100*unit {
		unit *= 10
	}
	return score / unit * unit
}
