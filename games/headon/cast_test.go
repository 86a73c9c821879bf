package headon

import (
	"testing"

	"arcade/games/internal/conform"
)

func TestManners(t *testing.T) {
	type trait = conform.Trait[*duel]
	conform.Manners(t, Spec(), duelMode.Mode, 2,
		trait{Figure: "% of time at speed", Plays: cast[hare].Plays, Sample: func(d *duel, seat int) (int, bool) {
			if seat == d.driver {
				return conform.Percent(d.race.controls.pace() == speeding), d.Phase == racing
			}
			return conform.Percent(d.race.chaserControls.pace() == speeding), d.Phase == racing
		}},
		trait{Figure: "% of its chase on the brakes", Plays: cast[hound].Plays, Sample: func(d *duel, seat int) (int, bool) {
			return conform.Percent(d.race.chaserControls.pace() == braking), d.Phase == racing && seat == d.chaser()
		}},
	)
}
