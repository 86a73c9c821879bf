package conform

import (
	"flag"
	"slices"
	"testing"

	"arcade/engine"
	"arcade/engine/gametest"
	"arcade/games/internal/rig"
)

var castSeeds = flag.Int("cast", 0, "measure the characters' manners on this many seeds")

// Trait is a figure by which a manner can be noticed.
type Trait[G engine.Game] struct {
	Figure string
	Plays  string // the manner that has much of it

	// Sample is called after each tick. The figure is the mean of the values that count.
	Sample func(game G, seat int) (value int, counts bool)
}

// Percent is the value to sample for the share of time in which something holds.
func Percent(holds bool) int {
	if holds {
		return 100
	}
	return 0
}

// mean is a running mean.
type mean struct{ sum, count int }

func (m mean) value() float64 { return float64(m.sum) / float64(m.count) }

// Manners holds that at every skill each manner of a mode's cast has clearly
// more of its trait than the others have. With -v it prints the figures.
func Manners[G engine.Game](t *testing.T, spec engine.Spec, mode engine.Mode, seeds int, traits ...Trait[G]) {
	const ticks, margin = 90 * engine.Second, 1.15
	for skill := range engine.Hard + 1 {
		own, others := make([]mean, len(traits)), make([]mean, len(traits))
		for seed := range max(seeds, *castSeeds) {
			r, characters := seatCast(t, spec, mode, skill, seed)
			for range ticks {
				r.Run(1)
				for i, trait := range traits {
					for seat, character := range characters {
						figure := &others[i]
						if character.Plays == trait.Plays {
							figure = &own[i]
						}
						if value, counts := trait.Sample(r.Game.(G), seat); counts {
							*figure = mean{figure.sum + value, figure.count + 1}
						}
					}
				}
			}
		}
		for i, trait := range traits {
			t.Logf("%s, %s: %.1f for one who %s, %.1f for the others", skill, trait.Figure, own[i].value(), trait.Plays, others[i].value())
			if own[i].count == 0 || own[i].value() <= margin*others[i].value() {
				t.Errorf("on %s nobody would notice that one %s", skill, trait.Plays)
			}
		}
	}
}

// seatCast starts a game among characters, who move on a seat with each seed.
func seatCast(t *testing.T, spec engine.Spec, mode engine.Mode, skill engine.Skill, seed int) (r *rig.Rig, characters engine.Cast) {
	setup := gametest.Setup(t, spec, mode.Name, uint64(seed))
	setup.Difficulty = skill
	r = rig.New(t, spec, setup)
	r.SeatBots(setup.Seed, slices.Repeat([]engine.Skill{skill}, mode.Seats)...)
	for seat, bot := range r.Bots {
		character := (seat + seed) % len(mode.Cast)
		bot.(engine.Actor).PlayAs(character)
		characters = append(characters, mode.Cast[character])
	}
	return r, characters
}
