package catalog

import (
	"testing"
	"time"

	"arcade/engine/internal/dev/toy"
)

func TestTheDailyGameFollowsFromTheDateInUTCAlone(t *testing.T) {
	game := generating()[0]
	evening := time.Date(2026, 12, 31, 23, 30, 0, 0, time.UTC)
	play := func(now time.Time, seed uint64) (uint64, string) {
		setup := must(game.PickDaily(Day(now))).NewTable(seed).Game.(*toy.Game).Setup
		return setup.Seed, setup.Maps[0].Rows[0]
	}
	seed, row := play(evening, 1)
	if seed != 0x8f21d24f {
		t.Errorf("the seed is %d, so earlier releases play another game", seed)
	}
	if east, eastRow := play(evening.In(time.FixedZone("Tokyo", 9*60*60)), 2); east != seed || eastRow != row {
		t.Error("a friend for whom it is already tomorrow gets another game")
	}
	if next, nextRow := play(evening.Add(time.Hour), 1); next == seed || nextRow == row {
		t.Error("the next day has the same game")
	}
}
