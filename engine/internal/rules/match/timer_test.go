package match_test

import (
	"strings"
	"testing"
	"time"

	"arcade/engine"
	"arcade/engine/internal/dev/toy"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/rules/match"
	"arcade/engine/stage"
)

// typist gives each key one second.
type typist struct {
	keys  string
	ticks int
}

func (t *typist) Think() (in engine.Input) {
	t.ticks++
	if second := t.ticks / engine.Second; t.ticks%engine.Second == 1 && second < len(t.keys) {
		in = toyKeys[rune(t.keys[second])]
	}
	return in
}

func TestATimeLimitEndsAnyGameAndTellsHowItWent(t *testing.T) {
	const seconds = 2 * match.StripLength
	for _, c := range []struct {
		mode, keys, strip, headline string
		ticks                       int
	}{
		{"solo", ">> >  >>" + strings.Repeat(" ", 10) + ">>", "730700000", "TIME UP", seconds * engine.Second},
		{"party", "  >", "070000000", "TIME UP", seconds * engine.Second},
		{"solo", "> v", "70.......", "", 2*engine.Second + 1},
	} {
		pick, err := catalog.New(toy.Spec())[0].Select(catalog.Choice{Mode: c.mode}, nil).Pick()
		if err != nil {
			t.Fatal(err)
		}
		pick.Setup.Seconds = seconds
		table, player := pick.NewTable(1), &match.Player{Controls: match.BotControls{Bot: &typist{keys: c.keys}}}
		table.Join(player, 0)
		for !table.Status.Over && table.Ticks < 2*c.ticks {
			table.Step(time.Time{})
		}
		result, _ := player.Result()
		if table.Ticks != c.ticks || result.Strip != c.strip || result.Report.Headline != c.headline || len(result.Report.Stats) == 0 {
			t.Errorf("%s %q ended after %d ticks as %+v", c.mode, c.keys, table.Ticks, result)
		}
	}
}

// clocked is a game with a long clock and a short one.
type clocked struct{ engine.Game }

func (clocked) Draw(s *stage.Stage, _ engine.View) {
	s.HUD.Stats = []stage.Stat{{Label: "SCORE", Value: 500}, {Label: "LONG", Kind: stage.Clock, Value: 300}, {Label: "SHORT", Kind: stage.Clock, Value: 30}}
}

func TestATimeLimitHidesAClockThatCannotRunOut(t *testing.T) {
	spec := toy.Spec()
	plain := spec.New
	spec.New = func(setup engine.Setup) engine.Game { return clocked{plain(setup)} }
	var s stage.Stage
	match.StartGame(&spec, engine.Setup{Mode: "solo", Seconds: 90}).Draw(&s, engine.View{})
	labels := ""
	for _, stat := range s.HUD.Stats {
		labels += stat.Label + " "
	}
	if labels != "SCORE ENDS SHORT " {
		t.Errorf("the HUD has %s", labels)
	}
}
