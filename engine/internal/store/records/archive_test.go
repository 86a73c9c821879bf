package records

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"

	"arcade/engine"
	"arcade/engine/internal/dev/toy"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/rules/replay"
	"arcade/engine/internal/rules/sim"
	"arcade/engine/internal/store"
	"arcade/games/pacman"
)

var games = catalog.New(toy.Spec())

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func open(t *testing.T) Records {
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	return Open(games, "scores.json")
}

var solo = must(games[0].Select(catalog.Choice{}, nil).Pick())

// add puts a bot's game of ten seconds in the archive, and returns its ID.
func add(a *Archive, pick catalog.Pick, players ...replay.Player) string {
	_, recorded := sim.Record(pick, 1, 10*engine.Second)
	recorded.Seating.Players = players
	file := a.NewFile(pick.Game, time.Now())
	file.Start("")
	file.Close(recorded)
	return file.ID
}

func gone(a *Archive, ids []string) []string {
	return slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return a.Find(id) != "" })
}

func TestDamagedScoresCostNoReplay(t *testing.T) {
	r := open(t)
	must(0, store.WriteFile(r.Scores.Path(), []byte("{")))
	for range Recent + 2 {
		add(r.Archive, solo)
	}
	if items, _ := r.Archive.List(); len(items) != Recent+2 {
		t.Errorf("%d replays are left", len(items))
	}
}

func TestPruningSparesTheRecentTheBestTheKeptAndTheUnfinished(t *testing.T) {
	r := open(t)
	a := r.Archive
	ids := []string{add(a, solo, replay.Player{})}
	for n := 1; n < 6+Recent; n++ {
		ids = append(ids, add(a, solo))
		switch {
		case n == 1:
			must(0, a.Keep(ids[n], true))
			must(0, os.Link(a.Find(ids[n]), filepath.Join(a.dir, "friend.replay")))
		case n < 6:
			_, _, err := r.Scores.Add(solo.Board(), "", store.Entry{ID: ids[n] + "/1", Score: n})
			must(0, err)
		}
	}
	if !slices.Equal(gone(a, ids), ids[2:3]) {
		t.Errorf("gone are %v, and not just the fourth best, %s", gone(a, ids), ids[2])
	}
	a.prune(must(os.Stat(a.Find(ids[len(ids)-1]))).Size())
	if !slices.Equal(gone(a, ids), ids[2:len(ids)-1]) || a.Find("friend") == "" {
		t.Errorf("with room for one, gone are %v", gone(a, ids))
	}
}

func TestRetriesOfAChallengeCrowdOutNoGame(t *testing.T) {
	a := open(t).Archive
	var ids []string
	for range 10 {
		ids = append(ids, add(a, solo))
	}
	for range Recent + 1 {
		add(a, must(games[0].PickChallenge("thrice")))
	}
	if items, _ := a.List(); len(gone(a, ids)) > 0 || len(items) != len(ids)+Attempts {
		t.Errorf("%d replays are left, and gone are %v", len(items), gone(a, ids))
	}
}

func TestNewGamesOutlastThoseThatAreDatedAhead(t *testing.T) {
	a := open(t).Archive
	for range Recent {
		must(0, os.Chtimes(a.Find(add(a, solo)), time.Time{}, time.Now().Add(2*time.Hour)))
	}
	ids := []string{add(a, solo), add(a, solo)}
	if items, _ := a.List(); len(gone(a, ids)) > 0 || items[0].ID != ids[1] {
		t.Errorf("gone are %v, and the list begins with %s", gone(a, ids), items[0].ID)
	}
}

// The fixture is what release d100f69 left of a game of Pac-Man that was killed.
func TestASaveOfTheSecondReleaseContinuesAndItsScoreOutlivesIt(t *testing.T) {
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	r := Open(catalog.New(pacman.Spec()), "scores.json")
	must(0, os.CopyFS(r.Archive.dir, os.DirFS("testdata/killed-d100f69")))
	save := must(r.Archive.Saves())[0]
	branch, file, err := r.Archive.Continue(save.ID)
	if err != nil || save.Score == 0 || branch.Table.Status.Seats[0].Score != save.Score {
		t.Fatalf("%+v comes back with %v", save, err)
	}
	file.release()

	must(0, r.GiveUp(save.ID, time.Now()))
	if best := Best(r.Scores, branch.Pick.Board()); best.Score != save.Score || best.Name != save.Name || len(must(r.Archive.Saves())) > 0 {
		t.Errorf("%+v is ranked for %+v", best, save)
	}
}

func TestALongListOpensOnlyTheFilesThatHaveChanged(t *testing.T) {
	r, pick := medalRecords(t)
	write := func(n int, content []byte) {
		if err := os.WriteFile(r.Archive.path(strconv.Itoa(n), false), content, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	_, recorded := sim.Record(pick, 1, 60)
	file := recorded.Bytes()
	if err := os.MkdirAll(r.Archive.dir, 0o700); err != nil {
		t.Fatal(err)
	}
	for n := range manyReplays + 1 {
		write(n, file)
	}
	first, _ := r.Archive.List()
	// One file is blanked behind the list's back, and another is cut short.
	hidden := first[slices.IndexFunc(first, func(item Item) bool { return item.ID == "0" })]
	write(0, make([]byte, len(file)))
	if err := os.Chtimes(hidden.Path, time.Time{}, hidden.written); err != nil {
		t.Fatal(err)
	}
	write(1, file[:len(file)/2])
	if second, faults := r.Archive.List(); len(second) != manyReplays || len(faults) != 1 || second[0].Ticks != 60 {
		t.Errorf("%d are listed, with the faults %v", len(second), faults)
	}
}
