package catalog

import (
	"testing"
	"testing/synctest"
	"time"

	"arcade/engine"
)

func TestTheDailyGameFollowsFromTheLocalDateAlone(t *testing.T) {
	game := generating()[0]
	play := func(zone, hour int, seed uint64) (uint64, string) {
		now := time.Date(2026, 12, 31, hour, 30, 0, 0, time.FixedZone("", zone*60*60))
		setup := must(game.PickDaily(Day(now))).SetupWith(seed)
		return setup.Seed, setup.Maps[0].Rows[0]
	}
	seed, row := play(-8, 23, 1)
	if seed != 0x8f21d24f {
		t.Errorf("the seed is %d, so earlier releases play another game", seed)
	}
	if east, eastRow := play(9, 0, 2); east != seed || eastRow != row {
		t.Error("Tokyo and Los Angeles get different games on the same date")
	}
	if next, nextRow := play(-8, 24, 1); next == seed || nextRow == row {
		t.Error("the next day has the same game")
	}
}

func TestADayMayBePastButNotToCome(t *testing.T) {
	const today = "2026-12-31"
	game := generating()[0]
	past, present := must(game.PickDay("2026-12-30", today)), must(game.PickDay(today, today))
	if past.Policy().Streak || !present.Policy().Streak || past.Board().Day() != "2026-12-30" || past.Again(today, 0).Day != past.Day {
		t.Errorf("got %+v and %+v", past, present)
	}
	for _, day := range []string{"2027-01-01", "2026-02-30", "2026-1-5", "yesterday", ""} {
		if _, err := game.PickDay(day, today); err == nil {
			t.Errorf("%q was taken", day)
		}
	}
}

func TestADaysMedalsComeFromItsBotsWithoutAWait(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pick := must(generating()[0].PickDaily("2026-12-31"))
		if early := pick.Medals(); early != (Medals{}) {
			t.Errorf("the first call waited for %v", early)
		}
		synctest.Wait()
		medals, bot := pick.Medals(), pick.botScore(engine.Hard)
		if medals.For(bot) != Gold || medals.For(bot/2) != Silver || medals.For(bot/4) != Bronze || medals.For(0) != NoMedal {
			t.Errorf("a bot scores %d, and the medals are %v", bot, medals)
		}
	})
}

func TestARaceCountsAsADailyGameOnlyIfItIsThatVeryGame(t *testing.T) {
	const today = "2026-12-31"
	daily := must(generating()[0].PickDaily(today))
	for name, c := range map[string]struct {
		change func(*engine.Setup)
		today  string
		want   Kind
	}{
		"today's":     {func(*engine.Setup) {}, today, Daily},
		"yesterday's": {func(*engine.Setup) {}, "2027-01-01", PastDay},
		"tomorrow's":  {func(*engine.Setup) {}, "2026-12-30", Race},
		"untimed":     {func(s *engine.Setup) { s.Seconds = 0 }, today, Race},
		"another map": {func(s *engine.Setup) { s.Maps = daily.Game.read("shed") }, today, Race},
	} {
		setup := daily.SetupWith(0)
		c.change(&setup)
		race := daily.Race(setup, 0, c.today)
		if race.Kind != c.want || !sameSetup(race.Again(c.today, 0).SetupWith(7), setup) {
			t.Errorf("%s: got kind %d with %+v", name, race.Kind, race.Setup)
		}
	}
}
