package records

import (
	"testing"
	"time"

	"arcade/engine/internal/dev/toy"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/store"
)

func TestOnlyFairRunsAreSavedAndTheyCanBeRenamed(t *testing.T) {
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	pick, err := catalog.New(toy.Spec())[0].Select(catalog.Choice{}, nil).Pick()
	if err != nil {
		t.Fatal(err)
	}
	fair := Run{Pick: pick, Name: "ann"}
	fair.Score = 10
	slowed, helped, pointless := fair, fair, fair
	slowed.Slowed, helped.Helped, pointless.Score = true, true, 0

	r := Open(games, "scores.json")
	for _, run := range []*Run{&slowed, &helped, &pointless, &fair} {
		r.Enter(run, time.Time{})
	}
	fair.Rename(r.Scores, " bob\a")
	saved := Entries(store.OpenScores("scores.json"), pick.Board())
	if len(saved) != 1 || saved[0].Name != "bob" || fair.Rank != 1 {
		t.Errorf("saved %+v for %+v", saved, fair)
	}
}
