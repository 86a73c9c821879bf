package records

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"arcade/engine"
	"arcade/engine/internal/dev/toy"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/rules/match"
	"arcade/engine/internal/store"
	"arcade/maps"
)

// medalRecords returns empty records, and a game whose medals are at 30, 60 and 90.
func medalRecords(t *testing.T) (Records, catalog.Pick) {
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	spec := toy.Spec()
	spec.Modes[0].Medals[engine.Normal] = [3]int{30, 60, 90}
	games := catalog.New(spec)
	pick, err := games[0].Select(catalog.Choice{}, nil).Pick()
	if err != nil {
		t.Fatal(err)
	}
	return Open(games, "scores.json"), pick
}

func scoring(pick catalog.Pick, score int) *Run {
	return &Run{Pick: pick, Result: match.Result{SeatStatus: engine.SeatStatus{Score: score}}}
}

func TestScoresThatWereStoredBeforeEarnTheirMedals(t *testing.T) {
	r, pick := medalRecords(t)
	if _, _, err := r.Scores.Add(pick.Board(), pick.MapName, store.Entry{Score: 60}); err != nil {
		t.Fatal(err)
	}
	if got := r.Medal(pick.Game, pick.Mode, engine.Normal); got != catalog.Silver {
		t.Errorf("got %s", got)
	}
	r.SharedScores = true
	if got := r.Medal(pick.Game, pick.Mode, engine.Normal); got != catalog.NoMedal {
		t.Errorf("a visitor has %s from the server's scores", got)
	}
	r.Enter(scoring(pick, 30), time.Now())
	if got := r.Medal(pick.Game, pick.Mode, engine.Normal); got != catalog.Bronze {
		t.Errorf("a visitor has %s from their own", got)
	}
}

func TestOnlyARankedGameOnABuiltInMapEarnsAMedal(t *testing.T) {
	for name, change := range map[string]func(*Run){
		"slowed": func(run *Run) { run.Slowed = true }, "together": func(run *Run) { run.Partnered = true },
		"a race": func(run *Run) { run.Pick.Kind = catalog.Race }, "an own map": func(run *Run) { run.Pick.MapName = "mine" },
	} {
		r, pick := medalRecords(t)
		run := scoring(pick, 90)
		change(run)
		r.Enter(run, time.Now())
		if got := r.Medal(pick.Game, pick.Mode, engine.Normal); got != catalog.NoMedal {
			t.Errorf("%s earns %s", name, got)
		}
	}
}

func TestTheNearestGoalIsTheLowestThatIsLeft(t *testing.T) {
	r, pick := medalRecords(t)
	pick.Setup.Maps = []*maps.Map{{Author: "Kim", Best: pick.AsBest(70), Rows: pick.Setup.Maps[0].Rows}}
	r.Enter(scoring(pick, 40), time.Now())
	for score, want := range map[int]string{0: "best", 40: "best", 41: "silver", 60: "Kim", 70: "Kim", 71: "gold", 90: ""} {
		if got := Nearest(r.Goals(pick), score).Name; got != want {
			t.Errorf("at %d the goal is %q, want %q", score, got, want)
		}
	}
}

func TestTheReplayOfABestTrackTimeIsNeverPruned(t *testing.T) {
	r, pick := medalRecords(t)
	id := func(n int) string { return fmt.Sprintf("toy-20260101-%06d-aaaa", n) }
	for n, ticks := range []int{500, 400, 450} {
		run := scoring(pick, 0)
		run.ID, run.Report.Splits = id(n)+"/1", []engine.Split{{Name: "meadow", Title: "Meadow", Ticks: ticks}}
		r.Enter(run, time.Now())
		if want := []int{0, 500, 400}[n]; run.OldBests[0].Ticks != want {
			t.Errorf("run %d had %v to beat, and not %d ticks", n, run.OldBests, want)
		}
		if err := store.WriteFile(r.Archive.path(id(n), false), []byte("a replay")); err != nil {
			t.Fatal(err)
		}
	}
	r.Archive.prune(0)
	if left, _ := os.ReadDir(r.Archive.dir); len(left) != 1 || left[0].Name() != filepath.Base(r.Archive.Find(id(1))) {
		t.Errorf("%v are left", left)
	}
}

func TestThreeEveningsInLosAngelesAreAStreakOfThree(t *testing.T) {
	r, pick := medalRecords(t)
	var now time.Time
	for day, hour := range []int{15, 20, 15} { // on either side of midnight in UTC
		now = time.Date(2026, 12, 1+day, hour, 0, 0, 0, time.FixedZone("", -8*60*60))
		pick, _ = pick.Game.PickDaily(catalog.Day(now))
		r.Enter(scoring(pick, 10), now)
	}
	if line := r.Boast(pick, catalog.Day(now), false); !strings.Contains(line, "2026-12-03") || !strings.Contains(line, "streak 3") {
		t.Errorf("the line is %q", line)
	}
}

func TestALineToShareShowsNothingButAStrip(t *testing.T) {
	r, pick := medalRecords(t)
	pick, _ = pick.Game.PickDaily("2026-12-30")
	r.Progress.NoteDay("toy", pick.Day, store.Day{Score: 60, Strip: "07x\x1b[2J9.and more", Tries: 2, Medals: catalog.Medals{30, 60, 90}})
	want := "Toy 2026-12-30 ▁█x..▃... 60, silver, 2 tries. arcade play toy --daily --day 2026-12-30"
	if got := r.Boast(pick, "2026-12-31", false); got != want {
		t.Errorf("got %q", got)
	}
}
