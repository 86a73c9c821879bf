package sim

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"arcade/engine/internal/dev/toy"
	"arcade/engine/internal/rules/catalog"
)

func TestASeriesIsItsGamesInSeedOrder(t *testing.T) {
	game := catalog.New(toy.Spec())[0]
	pick, err := game.Pick(catalog.Choice{Mode: "party"}, game.MapSets(nil)[0])
	if err != nil {
		t.Fatal(err)
	}
	results := slices.Collect(Series(pick, 7, 100, 300))
	if len(results) != 100 {
		t.Fatalf("%d results", len(results))
	}
	for i, got := range results {
		if want := Play(pick, uint64(7+i), 300); !reflect.DeepEqual(got, want) || got.Ticks != 300 {
			t.Fatalf("game %d is %+v, want %+v", i, got, want)
		}
	}
}

func TestTheJSONFieldsNeverChange(t *testing.T) {
	const want = `{"game":"","mode":"","difficulty":"","seed":0,"ticks":0,"level":0,"digest":"",` +
		`"seats":[{"bot":"","score":0,"kills":0,"deaths":0,"suicides":0,"won":false}]}`
	if got, err := json.Marshal(Result{Seats: []Seat{{}}}); err != nil || string(got) != want {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestTheSummaryGivesMediansAndMeans(t *testing.T) {
	var out strings.Builder
	err := Summarize(&out, []Result{
		{Seed: 1, Ticks: 9000, Level: 9, Seats: []Seat{{Bot: "hard", Score: 900, Kills: 2, Won: true}}},
		{Seed: 2, Ticks: 60, Level: 1, Seats: []Seat{{Bot: "hard", Score: 10, Deaths: 3}}},
		{Seed: 3, Ticks: 3900, Level: 2, Seats: []Seat{{Bot: "hard", Score: 20}}},
	})
	got := strings.Join(strings.Fields(out.String()), " ")
	for _, want := range []string{"seeds 1 to 3", "1:05, level 2 (levels 1 to 9)", "0 hard 33.3% 20 0.67 1.00 0.00"} {
		if err != nil || !strings.Contains(got, want) {
			t.Errorf("%q lacks %q (error %v)", got, want, err)
		}
	}
}
