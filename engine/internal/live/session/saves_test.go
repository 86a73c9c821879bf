package session

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"arcade/engine"
	"arcade/engine/internal/dev/toy"
	"arcade/engine/internal/live/room"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/rules/replay"
	"arcade/engine/internal/store"
	"arcade/engine/internal/video/keys"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// atHome runs a test for a player at the host.
func atHome(t *testing.T, test func(*testing.T, *Session)) {
	inArcade(t, func(t *testing.T, l *room.Lobby) { test(t, newSession(l, "Ann")) })
}

// playAndLeave returns the ID of the game's replay.
func playAndLeave(t *testing.T, s *Session, mode string, pressed ...keys.Key) string {
	play := start(t, s, planFor(t, catalog.Choice{Mode: mode}), nil)
	press(play, pressed...)
	play.Leave(time.Now())
	return play.Recorded.ReplayID
}

func continueLatest(t *testing.T, s *Session, mode string) *Play {
	t.Helper()
	from, file, err := s.Archive.ContinueLatest(game, mode)
	if err != nil {
		t.Fatal(err)
	}
	play := start(t, s, Plan{From: from, File: file}, nil)
	play.Pause(false)
	return play
}

func savedScores(s *Session) (scores []int) {
	saves, _ := s.Archive.Saves()
	for _, save := range saves {
		scores = append(scores, save.Score)
	}
	return scores
}

func wantSaves(t *testing.T, s *Session, scores ...int) {
	t.Helper()
	if got := savedScores(s); !slices.Equal(got, scores) {
		t.Errorf("the saved games have %v points, want %v", got, scores)
	}
}

func TestAGameIsContinuedOnceFromWhereItWasLeft(t *testing.T) {
	atHome(t, func(t *testing.T, s *Session) {
		id := playAndLeave(t, s, "party", score, score)
		wantSaves(t, s, 20)
		second := continueLatest(t, s, "")
		wantSaves(t, s)
		if _, _, err := s.Archive.Continue(id); err == nil || second.State.Ticks != 2*engine.Second {
			t.Errorf("it came back at tick %d, and a second window gets %v", second.State.Ticks, err)
		}
		press(second, score)
		second.Leave(time.Now())
		// The bot that takes the seat starts from nothing, and is left out of the replay.
		press(continueLatest(t, s, "party"), die)
		wantSaves(t, s)
		items, _ := s.Archive.List()
		if len(items) != 1 || items[0].Score != 30 || items[0].Ticks != second.State.Ticks+1 || len(s.Scores.Tables()[0].Entries) != 1 {
			t.Fatalf("the archive holds %+v, and the scores %+v", items, s.Scores.Tables())
		}
		must(must(replay.Open(items[0].Path, games)).Check(nil))
	})
}

func TestAGameIsSavedWhileItIsOn(t *testing.T) {
	atHome(t, func(t *testing.T, s *Session) {
		play := start(t, s, planFor(t, catalog.Choice{}), nil)
		for range 30 {
			press(play, score)
			items, _ := s.Archive.List()
			// Ten seconds at the slowest speed are this many ticks.
			if lost := play.State.Ticks - items[0].Ticks; lost+engine.Second > 10*engine.Second*store.MinSpeed/100 {
				t.Fatalf("%d ticks would be lost", lost)
			}
		}
	})
}

func TestNoOtherGameCostsASave(t *testing.T) {
	atHome(t, func(t *testing.T, s *Session) {
		first := playAndLeave(t, s, "solo", score, score, score)
		playAndLeave(t, s, "solo", keys.Up) // no progress
		playAndLeave(t, s, "solo", score, die)
		playAndLeave(t, s, "party", score)
		borrowed := must(must(replay.Open(s.Archive.Find(first), games)).TakeOver(2, 0, time.Now()))
		start(t, s, Plan{From: borrowed}, nil).Leave(time.Now())
		damaged := filepath.Join(filepath.Dir(s.Archive.Find(first)), "toy-20990101-000000-aaaa")
		must(0, errors.Join(store.WriteFile(damaged+".unfinished", nil), store.WriteFile(damaged+".replay", []byte("cut"))))

		wantSaves(t, s, 10, 30)
		if solo, latest := continueLatest(t, s, "solo").State.Score, continueLatest(t, s, "").State.Score; solo != 30 || latest != 10 {
			t.Errorf("games of %d and %d points come back", solo, latest)
		}
	})
}

func TestAFailedSaveIsToldOnceAndPlayGoesOn(t *testing.T) {
	atHome(t, func(t *testing.T, s *Session) {
		must(0, store.WriteFile(must(store.DataPath("replays")), nil)) // where the folder should be
		play := start(t, s, planFor(t, catalog.Choice{}), nil)
		press(play, slices.Repeat([]keys.Key{score}, 12)...)
		if first, second := s.Archive.Notice(), s.Archive.Notice(); !strings.HasPrefix(first, "The game can't be saved: ") || second != "" {
			t.Errorf("the notices are %q and %q", first, second)
		}
		if play.Leave(time.Now()); play.Recorded.Saved || s.Archive.Notice() == "" {
			t.Error("leaving claims to have kept the game")
		}
	})
}

func TestBotsAloneAreNotKept(t *testing.T) {
	atHome(t, func(t *testing.T, s *Session) {
		plan := planFor(t, catalog.Choice{})
		plan.Watch = true
		play := start(t, s, plan, nil)
		time.Sleep(time.Minute)
		play.Leave(time.Now())
		if items, _ := s.Archive.List(); len(items) > 0 {
			t.Errorf("the archive holds %+v", items)
		}
	})
}

func TestABotThatMindsAPartnerScoresForNobody(t *testing.T) {
	spec := toy.Spec()
	spec.New = func(setup engine.Setup) engine.Game { return sharedPoints{toy.Spec().New(setup)} }
	inArcade(t, func(t *testing.T, l *room.Lobby) {
		l.Shared = true
		plan := Plan{Pick: must(catalog.New(spec)[0].Select(catalog.Choice{Mode: "climb"}, nil).Pick())}
		away := newSession(l, "bob")
		ann, bob := start(t, newSession(l, "ann"), plan, nil), start(t, away, plan, nil)
		press(ann, score)
		away.Away = true
		bob.Update(time.Now())
		time.Sleep(20 * time.Second)
		ann.Update(time.Now())
		if run := ann.Leave(time.Now())[0]; ann.State.Score <= toy.Points || run.Score != toy.Points {
			t.Errorf("the side has %d points, and %d are ranked as ann's", ann.State.Score, run.Score)
		}
	})
}

// sharedPoints is the toy with one score for both partners.
type sharedPoints struct{ engine.Game }

func (g sharedPoints) Status() engine.Status {
	status := g.Game.Status()
	both := engine.SeatStatus{Score: status.Seats[0].Score + status.Seats[1].Score}
	status.Seats = []engine.SeatStatus{both, both}
	return status
}
