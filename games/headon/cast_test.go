package headon

import (
	"testing"

	"arcade/games/internal/conform"
)

func TestManners(t *testing.T) {
	type trait = conform.Trait[*duel]
	conform.Manners(t, Spec(), duelMode.Mode, 4,
		trait{Figure: "% of time at speed", Plays: cast[hare].Plays, Share: func(d *duel, seat int) (bool, bool) {
			if seat == d.driver {
				return d.race.controls.pace() == speeding, d.Phase == racing
			}
			return d.race.chaserControls.pace() == speeding, d.Phase == racing
		}},
		trait{Figure: "% of its chase on the brakes", Plays: cast[hound].Plays, Share: func(d *duel, seat int) (bool, bool) {
			return d.race.chaserControls.pace() == braking, d.Phase == racing && seat == d.chaser()
		}},
	)
}
