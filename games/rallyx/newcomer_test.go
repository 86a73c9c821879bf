package rallyx

import (
	"math/rand/v2"
	"slices"
	"testing"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/games/internal/conform"
)

func TestNewcomer(t *testing.T) {
	conform.Newcomer[engine.Game]{
		Seeds: 3,
		See:   seeLate,
		// The easy bot never steers away from a hunter.
		Mind: func(game engine.Game, seat int, rng *rand.Rand) engine.Bot { return game.Bot(seat, engine.Normal, rng) },
	}.Run(t, Spec())
}

// seeLate shows the other cars as if they had gone straight on, and no flag or
// rival's smoke that is too new to have been noticed.
func seeLate(view *conform.LateView, nowGame, thenGame engine.Game, seat int) {
	now, then := raceOf(nowGame), raceOf(thenGame)
	if _, thinks := now.nextTurn(seat); !thinks || now.level != then.level {
		return
	}
	for i, other := range then.cars {
		if i == seat {
			continue
		}
		if !other.wrecked && other.spin == 0 && other.wait == 0 {
			other.Travel(conform.SightDelay*other.speed(), then.size, func(at grid.Point) grid.Dir {
				if then.open(at.Step(other.Dir)) {
					return other.Dir
				}
				return grid.None
			})
		}
		conform.Believe(view, &now.cars[i], other)
	}
	newFlag := func(f flag) bool { return f.raisedAt > then.tick }
	newPuff := func(p puff) bool { return p.seat != seat && puffTicks-p.left < conform.SightDelay }
	conform.Believe(view, &now.flags, slices.DeleteFunc(slices.Clone(now.flags), newFlag))
	conform.Believe(view, &now.puffs, slices.DeleteFunc(slices.Clone(now.puffs), newPuff))
}
