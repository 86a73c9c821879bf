package bomber

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/games/internal/conform"
)

func TestNewcomer(t *testing.T) {
	spec := Spec()
	// It takes more battles to tell normal from hard than a quick test has time for.
	if flag.Lookup("newcomer").Value.String() == "0" {
		spec.Modes = slices.DeleteFunc(spec.Modes, func(mode engine.Mode) bool { return mode.Name == modeBattle })
	}
	conform.Newcomer[*game]{Seeds: 3, See: seeLate, Mind: func(g *game, seat int, rng *rand.Rand) engine.Bot {
		return newPlanner(g, seat, engine.Easy, rng) // easyBot never looks for a way out
	}}.Run(t, spec)
}

// seeLate sets back the rivals, their bombs and the monsters. Flames stay, since
// they follow from fuses that the player has had time to see.
func seeLate(view *conform.LateView, now, then *game, seat int) {
	if now.round != then.round {
		return
	}
	for other := range now.players {
		if other != seat {
			conform.Believe(view, &now.players[other], then.players[other])
		}
	}
	conform.Believe(view, &now.bombs, slices.DeleteFunc(slices.Clone(now.bombs), func(b bomb) bool {
		return b.owner != seat && b.laidAt > then.tick
	}))
	monsters := slices.Clone(then.quest.monsters)
	for i := range monsters {
		m := &monsters[i]
		if m.restUntil <= then.tick {
			m.Travel(conform.SightDelay*then.speedOf(m), now.size, func(at grid.Point) grid.Dir {
				if then.admits(m, at.Step(m.Dir)) {
					return m.Dir
				}
				return grid.None
			})
		}
	}
	conform.Believe(view, &now.quest.monsters, monsters)
	conform.Believe(view, &now.quest.boss, then.quest.boss)
}
