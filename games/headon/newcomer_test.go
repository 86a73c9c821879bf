package headon

import (
	"flag"
	"math/rand/v2"
	"testing"

	"arcade/engine"
	"arcade/games/internal/conform"
)

func TestNewcomer(t *testing.T) {
	seeds := map[string]int{classicMode.Name: 31, arcadeMode.Name: 15, duelMode.Name: 15, grandPrixMode.Name: 5}
	for _, mode := range Spec().Modes {
		spec := Spec()
		spec.Modes = []engine.Mode{mode}
		if flag.Lookup("newcomer").Value.String() == "0" {
			spec.New = startOneRound // the table has whole matches
		}
		newcomer := conform.Newcomer[engine.Game]{Seeds: seeds[mode.Name], ScoreSeeds: 100, See: seeLate, Mind: newcomerMind}
		newcomer.Run(t, spec)
	}
}

func startOneRound(setup engine.Setup) engine.Game {
	setup.Rounds = 1
	return start(setup)
}

// seeLate puts the other cars where they would be if they had kept their
// lanes and their pace.
func seeLate(view *conform.LateView, now, then engine.Game, seat int) {
	r, old := &circuitOf(now).race, circuitOf(then).race
	if circuitOf(now).Phase != racing || circuitOf(then).Phase != racing {
		return
	}
	old.chasers.gaps = noGaps
	old.controls = controls{chosen: old.controls.pace(), burst: 1}
	old.roll(conform.SightDelay)
	old.chasers.gaps = r.chasers.gaps
	if d, ok := now.(*duel); ok && d.driver != seat {
		conform.Believe(view, &r.player, old.player)
		return
	}
	conform.Believe(view, &r.chasers, old.chasers)
	conform.Believe(view, &r.chaserControls, old.chaserControls)
}

// newcomerMind is the easy bot, less the delay that its view already has.
func newcomerMind(played engine.Game, seat int, rng *rand.Rand) engine.Bot {
	driving, chasing := talents[engine.Easy], tempers[engine.Easy]
	driving.delay, chasing.delay = 0, 0
	if d, ok := played.(*duel); ok {
		return d.newBot(seat, driving, chasing, rng)
	}
	return newBot(circuitOf(played), driving, rng)
}
