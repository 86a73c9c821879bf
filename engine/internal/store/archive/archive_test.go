package archive

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/internal/dev/toy"
	"arcade/engine/internal/live/match"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/rules/replay"
	"arcade/engine/internal/store"
)

var (
	games   = catalog.New(toy.Spec())
	toyGame = games[0]
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func open(t *testing.T) *Archive {
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	return Open(games, store.OpenScores("scores.json"))
}

// sitting is one person at a recorded game.
type sitting struct {
	*Recording
	person *match.Person
	press  grid.Dir
}

func (s *sitting) Next(time.Time) engine.Input { return engine.Input{Press: s.press} }

func sitAt(r *Recording) *sitting {
	s := &sitting{Recording: r}
	s.person = &match.Person{Name: "Ann", Controls: s}
	r.Start(func() (party replay.Party) {
		if s.person.Seated() {
			party.Players = []replay.Sitter{{}}
		}
		return party
	}, "")
	return s
}

func start(a *Archive, mode string) *sitting {
	s := sitAt(a.Record(must(toyGame.Pick(store.Choice{Mode: mode}, toyGame.MapSets(nil)[0])), 1, time.Now()))
	s.Table.Join(s.person, 0)
	return s
}

func resume(t *testing.T, a *Archive) *sitting {
	t.Helper()
	r, err := a.Continue(toyGame)
	if err != nil {
		t.Fatal(err)
	}
	s := sitAt(r)
	s.Table.Resume([]*match.Person{s.person})
	return s
}

func (s *sitting) play(press grid.Dir, ticks int) *sitting {
	s.press = press
	for range ticks {
		s.Table.Step(time.Time{})
	}
	return s
}

func (s *sitting) quit() bool { return s.Close(s.Last(true)) }

func cantContinue(t *testing.T, a *Archive, why string) {
	t.Helper()
	_, offered := a.Unfinished(toyGame)
	if _, err := a.Continue(toyGame); err == nil || offered {
		t.Errorf("a game can be continued, though %s", why)
	}
}

func TestAGameIsContinuedOnceFromWhereItWasLeft(t *testing.T) {
	a := open(t)
	first := start(a, "party").play(grid.Right, 7)
	if !first.quit() {
		t.Fatal(a.Notice())
	}
	if summary, _ := a.Unfinished(toyGame); summary.Score != 70 || summary.Name != "Ann" {
		t.Errorf("on offer is %+v", summary)
	}
	second := resume(t, a)
	cantContinue(t, a, "it is being played")
	if second.Table.Ticks != 7 || second.RunID(second.person) != first.RunID(first.person) {
		t.Errorf("it came back at tick %d, as %s", second.Table.Ticks, second.RunID(second.person))
	}
	second.play(grid.Right, 3).quit()
	// The bot that takes the seat starts from nothing, and is left out of the replay.
	resume(t, a).play(grid.Down, 5).quit()
	cantContinue(t, a, "it has ended")
	items, _ := a.List()
	if len(items) != 1 || items[0].Score != 100 || items[0].Ticks != 11 {
		t.Fatalf("the archive holds %+v", items)
	}
	must(must(replay.Open(items[0].Path, games)).Check(nil))
}

func TestAGameIsSavedWhileItIsOn(t *testing.T) {
	a := open(t)
	synctest.Test(t, func(t *testing.T) {
		s := start(a, "solo")
		defer s.quit()
		for range 30 {
			s.play(grid.Right, engine.Second)
			synctest.Wait()
			// Ten seconds at the slowest speed are this many ticks.
			if lost := s.Table.Ticks - must(replay.Summarize(a.Find(s.ID))).Ticks; lost+engine.Second > 10*engine.Second*store.MinSpeed/100 {
				t.Fatalf("%d ticks would be lost", lost)
			}
		}
		s.mark.Close() // as when the process is killed
		if summary, _ := a.Unfinished(toyGame); summary.Ticks == 0 {
			t.Error("nothing is on offer")
		}
	})
}

func TestOnlyTheLastUnfinishedGameIsOffered(t *testing.T) {
	a := open(t)
	start(a, "solo").play(grid.Right, 1).quit()
	start(a, "solo").play(grid.Right, 2).quit()
	start(a, "solo").play(grid.Down, 1).quit()
	restarted := start(a, "solo").play(grid.Right, 3)
	restarted.Close(restarted.Last(false))
	s := resume(t, a)
	if s.Table.Ticks != 2 {
		t.Errorf("it came back at tick %d", s.Table.Ticks)
	}
	s.play(grid.Down, 1).quit()
	cantContinue(t, a, "a later one took its place")
}

func TestNeitherABorrowedNorADamagedGameCostsTheRealOne(t *testing.T) {
	a := open(t)
	ranked := start(a, "solo").play(grid.Right, 5)
	ranked.quit()
	borrowed := sitAt(must(a.Borrow(must(replay.Open(a.Find(ranked.ID), games)), 2, 0, time.Now())))
	borrowed.Table.Resume([]*match.Person{borrowed.person})
	borrowed.play(grid.Right, 1).quit()

	const damaged = "toy-20990101-000000-aaaa"
	later := time.Now().Add(time.Hour)
	must(0, store.WriteFile(a.markPath(damaged), nil))
	must(0, store.WriteFile(filepath.Join(a.dir, damaged+".replay"), []byte("cut")))
	must(0, os.Chtimes(a.Find(damaged), later, later))

	summary, _ := a.Unfinished(toyGame)
	s := resume(t, a)
	defer s.quit()
	if summary.Ticks != 5 || s.Table.Ticks != 5 {
		t.Errorf("a game of %d ticks is offered, and one of %d comes back", summary.Ticks, s.Table.Ticks)
	}
}

func TestDamagedScoresCostNoReplay(t *testing.T) {
	a := open(t)
	must(0, store.WriteFile(a.scores.Path(), []byte("{")))
	for range Recent + 2 {
		start(a, "solo").play(grid.Down, 1).quit()
	}
	if items, _ := a.List(); len(items) != Recent+2 {
		t.Errorf("%d replays are left", len(items))
	}
}

func TestAFailedSaveIsToldOnceAndPlayGoesOn(t *testing.T) {
	a := open(t)
	must(0, store.WriteFile(a.dir, nil)) // where the folder should be
	synctest.Test(t, func(t *testing.T) {
		s := start(a, "solo")
		for range 3 {
			s.play(grid.Right, saveEvery)
			synctest.Wait()
		}
		if first, second := a.Notice(), a.Notice(); !strings.HasPrefix(first, "The game can't be saved: ") || second != "" {
			t.Errorf("the notices are %q and %q", first, second)
		}
		if s.quit() || a.Notice() == "" {
			t.Error("quitting claims to have kept the game")
		}
	})
}

func TestBotsAloneAreNotKept(t *testing.T) {
	a := open(t)
	s := start(a, "solo")
	s.Table.Leave(s.person)
	s.play(grid.None, saveEvery).quit()
	if items, _ := a.List(); len(items) > 0 {
		t.Errorf("the archive holds %+v", items)
	}
}

func TestPruningSparesTheRecentTheBestTheKeptAndTheUnfinished(t *testing.T) {
	a := open(t)
	var ids []string
	for n := range 6 + Recent {
		s := start(a, "solo").play(grid.Right, 1)
		if n > 0 {
			s.play(grid.Down, 1)
		}
		s.quit()
		ids = append(ids, s.ID)
		then := time.Now().Add(time.Duration(n-99) * time.Minute)
		must(0, os.Chtimes(a.Find(s.ID), then, then))
		switch {
		case n == 1:
			must(0, a.Keep(s.ID, true))
			must(0, os.Link(a.Find(s.ID), filepath.Join(a.dir, "friend.replay")))
		case n > 1 && n < 6:
			_, _, err := a.scores.Add(s.Pick.Board(), "", store.Entry{ID: s.RunID(s.person), Score: n})
			must(0, err)
		}
	}
	gone := func() []string {
		return slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return a.Find(id) != "" })
	}
	if !slices.Equal(gone(), ids[2:3]) {
		t.Errorf("gone are %v, and not just the fourth best, %s", gone(), ids[2])
	}
	a.prune(must(os.Stat(a.Find(ids[len(ids)-1]))).Size())
	if !slices.Equal(gone(), ids[2:len(ids)-1]) || a.Find("friend") == "" {
		t.Errorf("with room for one, gone are %v", gone())
	}
}
