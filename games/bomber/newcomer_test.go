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
	// A quest on hard is short, so it takes more of them to tell it from normal.
	seeds := map[string]int{modeSurvival: 3, modeQuest: 16}
	for i, declared := range Spec().Modes {
		// Battles against hard bots take longer than a quick test has.
		if declared.Name == modeBattle && flag.Lookup("newcomer").Value.String() == "0" {
			continue
		}
		spec := Spec()
		spec.Modes = spec.Modes[i : i+1]
		conform.Newcomer[mode]{Seeds: seeds[declared.Name], See: seeLate, Mind: func(m mode, seat int, rng *rand.Rand) engine.Bot {
			return newPlanner(m.shared(), seat, engine.Easy, rng) // easyBot never looks for a way out
		}}.Run(t, spec)
	}
}

// seeLate sets back the rivals, their bombs and the monsters. Flames stay, since
// they follow from fuses that the player has had time to see.
func seeLate(view *conform.LateView, current, late mode, seat int) {
	now, then := current.shared(), late.shared()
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
	monsters := slices.Clone(then.monsters)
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
	conform.Believe(view, &now.monsters, monsters)
	conform.Believe(view, &now.boss, then.boss)
}
