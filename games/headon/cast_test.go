package headon

import (
	"testing"

	"arcade/games/internal/conform"
)

// followsAtGaps samples each gap that a chaser enters in another lane than the driver's.
func followsAtGaps() func(*duel, int) (int, bool) {
	var wasAtGap, apart bool
	var lane int
	return func(d *duel, seat int) (int, bool) {
		if seat != d.chaser() {
			return 0, false
		}
		chaser := &d.race.chasers.cars[0]
		atGap := d.race.track.cells.At(chaser.Pos.Cell()).atGap()
		leaves := wasAtGap && !atGap
		if atGap && !wasAtGap {
			lane, apart = chaser.lane, !d.race.oncoming()
		}
		wasAtGap = atGap
		return conform.Percent(chaser.lane != lane), leaves && apart && d.Phase == racing
	}
}

func TestManners(t *testing.T) {
	type trait = conform.Trait[*duel]
	conform.Manners(t, Spec(), duelMode.Mode, 6,
		trait{Figure: "% of its chase at speed", Plays: cast[hare].Plays, Sample: func(d *duel, seat int) (int, bool) {
			return conform.Percent(d.race.chaserControls.pace() == speeding), d.Phase == racing && seat == d.chaser()
		}},
		trait{Figure: "% of gaps at which it follows", Plays: cast[hound].Plays, Sample: followsAtGaps()},
	)
}
