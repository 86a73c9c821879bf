package catalog

import (
	"fmt"
	"strings"
	"testing"

	"arcade/engine/internal/dev/toy"
)

func TestALineUpIsCheckedAndIsStandardOnlyIfNothingDiffers(t *testing.T) {
	game := New(toy.Spec())[0]
	list := strings.Fields
	for _, c := range []struct {
		choice Choice
		want   string // the players' seats, the bots and whether it is standard; or an error
	}{
		{Choice{Mode: "bout"}, "[] [normal normal normal] true"},
		{Choice{Mode: "bout", Rounds: 2, Seats: list("bot Person normal")}, "[1] [normal normal normal] true"},
		{Choice{Mode: "bout", Seats: list("person nobody person")}, "[0 2] [normal nobody normal] false"},
		{Choice{Mode: "bout", Seats: list("person hard bot")}, "[0] [normal hard normal] false"},
		{Choice{Mode: "bout", Rounds: 5}, "[] [normal normal normal] false"},
		{Choice{Mode: "bout", Teams: list("red blue red")}, "[] [normal normal normal] false"},
		{Choice{Mode: "party", Players: 2, Teams: list("away away")}, "[1 2] [normal normal normal] true"},
		{Choice{Mode: "climb", Stage: 1}, "[] [normal nobody] true"},
		{Choice{Mode: "climb", Stage: 2}, "[] [normal nobody] false"},
		{Choice{Mode: "climb", Seats: list("person bot")}, "[0] [normal normal] false"},

		{Choice{Mode: "bout", Seats: list("person nobody nobody")}, "toy bout needs 2 or more seats filled"},
		{Choice{Mode: "bout", Seats: list("bot bot bot")}, "no seat is a person's"},
		{Choice{Mode: "bout", Seats: list("person bot")}, "2 seats named, and toy bout has 3"},
		{Choice{Mode: "bout", Seats: list("person nobody bot"), Teams: list("red blue red")}, "everyone is in team red"},
		{Choice{Mode: "bout", Teams: list("red blue")}, "2 teams named"},
		{Choice{Mode: "bout", Rounds: 10}, "a match can't be to 10 rounds"},
		{Choice{Mode: "party", Seats: list("person nobody bot")}, `unknown toy party seat "nobody"`},
		{Choice{Mode: "party", Players: 2, Teams: list("home home")}, "team home has too few seats"},
		{Choice{Mode: "solo", Rounds: 2}, "toy solo is not played in rounds"},
		{Choice{Mode: "climb", Stage: 4}, "toy climb has no stage 4"},
		{Choice{Mode: "climb", Map: "shed"}, "toy climb has maps of its own"},
	} {
		pick, err := game.Pick(c.choice, game.MapSets(nil)[0])
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprint(pick.Seats, namesOf(pick.Bots, BotName), pick.Standard(0))
		}
		if !strings.HasPrefix(got, c.want) {
			t.Errorf("%+v gives %q, want %q", c.choice, got, c.want)
		}
	}
}

func TestAStoredLineUpThatNoLongerFitsIsDropped(t *testing.T) {
	stored := Choice{Mode: "solo", Map: "shed", Seats: []string{"person", "bot"}, Teams: []string{"red"}, Rounds: 4, Stage: 2}
	selection := New(toy.Spec())[0].Select(stored, nil)
	for _, mode := range selection.Game.ModeNames() {
		selection.Mode = mode
		selection.FitMode()
		if pick, err := selection.Pick(); err != nil || !pick.Standard(0) {
			t.Errorf("%s gives %+v, %v", mode, pick.Setup, err)
		}
	}
}
