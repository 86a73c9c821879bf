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

// Trait is a figure by which a manner can be noticed. It has a Tally or a Share.
type Trait[G engine.Game] struct {
	Figure string
	Plays  string // the manner that must have the most of it

	Tally func(game G, seat int) int               // so far, which is given for each minute
	Share func(game G, seat int) (is, counts bool) // of the ticks that count, in percent
}

// Manners holds that at every skill each manner of a mode's cast has a tenth
// more of its trait than any other has. With -v it prints the figures.
func Manners[G engine.Game](t *testing.T, spec engine.Spec, mode engine.Mode, seeds int, traits ...Trait[G]) {
	const margin = 1.1
	for _, character := range mode.Cast {
		if !slices.ContainsFunc(traits, func(trait Trait[G]) bool { return trait.Plays == character.Plays }) {
			t.Errorf("no trait shows that %s %s", character.Name, character.Plays)
		}
	}
	for skill := range engine.Hard + 1 {
		figures := make([]ratios, len(traits))
		for i := range figures {
			figures[i] = ratios{}
		}
		for seed := range max(seeds, *castSeeds) {
			setup := gametest.Setup(t, spec, mode.Name, uint64(seed))
			setup.Difficulty = skill
			watchCast(rig.New(t, spec, setup), mode.Cast, setup, traits, figures)
		}
		for i, trait := range traits {
			own, next := figures[i].of(trait.Plays), 0.0
			for plays := range figures[i] {
				if plays != trait.Plays {
					next = max(next, figures[i].of(plays))
				}
			}
			t.Logf("%s, %s: %.1f for one who %s, and at most %.1f for others", skill, trait.Figure, own, trait.Plays, next)
			if own <= margin*next {
				t.Errorf("on %s nobody would notice that one %s", skill, trait.Plays)
			}
		}
	}
}

// ratios holds a sum and a count for each manner.
type ratios map[string][2]int

func (r ratios) add(plays string, sum, count int) {
	r[plays] = [2]int{r[plays][0] + sum, r[plays][1] + count}
}

func (r ratios) of(plays string) float64 { return float64(r[plays][0]) / float64(r[plays][1]) }

// watchCast adds a minute of play to the figures. The cast moves on a seat with each seed.
func watchCast[G engine.Game](r *rig.Rig, cast engine.Cast, setup engine.Setup, traits []Trait[G], figures []ratios) {
	const minute = 60 * engine.Second
	game, plays := r.Game.(G), make([]string, len(r.Bots))
	r.SeatBots(setup.Seed, slices.Repeat([]engine.Skill{setup.Difficulty}, len(r.Bots))...)
	for seat, bot := range r.Bots {
		character := (seat + int(setup.Seed)) % len(cast)
		bot.(engine.Actor).PlayAs(character)
		plays[seat] = cast[character].Plays
	}
	for tick := 1; tick <= minute; tick++ {
		r.Run(1)
		for i, trait := range traits {
			for seat := range plays {
				if trait.Share == nil {
					if tick == minute {
						figures[i].add(plays[seat], trait.Tally(game, seat), 1)
					}
				} else if is, counts := trait.Share(game, seat); is && counts {
					figures[i].add(plays[seat], 100, 1)
				} else if counts {
					figures[i].add(plays[seat], 0, 1)
				}
			}
		}
	}
}
