package session

import (
	"runtime"
	"testing"
	"testing/synctest"
	"time"
	"weak"

	"arcade/engine/internal/dev/toy"
	"arcade/engine/internal/live/room"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/store"
	"arcade/engine/internal/store/records"
	"arcade/engine/internal/video/keys"
)

var (
	games = catalog.New(toy.Spec())
	game  = games[0]
)

// The toy's keys for the first player.
const score, die = keys.Right, keys.Down

// inArcade runs a test in an empty home, on synctest's clock.
func inArcade(t *testing.T, test func(*testing.T, *room.Lobby)) {
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	synctest.Test(t, func(t *testing.T) { test(t, new(room.Lobby)) })
}

func newSession(l *room.Lobby, name string) *Session {
	settings := store.DefaultSettings()
	s := &Session{
		Lobby: l, Records: records.Open(games, "scores.json"), Profile: NewProfile(settings, name, l.Shared),
		Keymap: NewKeymap(settings.Keys), Wake: make(chan struct{}, 1), MaxFPS: store.MaxFPS,
	}
	if l.Shared {
		s.Archive = nil
	}
	return s
}

func planFor(t *testing.T, choice catalog.Choice) Plan {
	t.Helper()
	pick, err := game.Select(choice, nil).Pick()
	if err != nil {
		t.Fatal(err)
	}
	return Plan{Pick: pick}
}

func start(t *testing.T, s *Session, plan Plan, replaces *Play) *Play {
	t.Helper()
	plan.Replaces = replaces
	play, err := s.Start(plan)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { play.Leave(time.Now()) })
	return play
}

// press lets a second go by after each key.
func press(play *Play, pressed ...keys.Key) {
	for _, key := range pressed {
		play.Key(keys.Event{Key: key}, time.Now())
		time.Sleep(time.Second)
		synctest.Wait()
		play.Update(time.Now())
	}
}

func TestARunIsRankedOnlyAgainstItsBoardsRivals(t *testing.T) {
	for _, c := range []struct {
		bots []string
		rank int
	}{
		{[]string{"hard"}, 1},
		{[]string{"easy"}, 0},
		{[]string{"hard", "hard", "easy"}, 0},
		{[]string{"easy", "hard", "hard"}, 1}, // the player takes the odd one's seat
	} {
		inArcade(t, func(t *testing.T, l *room.Lobby) {
			plan := planFor(t, catalog.Choice{Mode: "party", Difficulty: "hard"})
			plan.Watch = true
			if err := plan.Pick.SetBots(c.bots); err != nil {
				t.Fatal(err)
			}
			play := start(t, newSession(l, "ann"), plan, nil)
			press(play, keys.Space, score, die)
			if len(play.Runs) != 1 || play.Runs[0].Rank != c.rank {
				t.Errorf("against %v the runs are %+v, want one of rank %d", c.bots, play.Runs, c.rank)
			}
		})
	}
}

func TestLeavingRanksTheRunThatItCutsShort(t *testing.T) {
	inArcade(t, func(t *testing.T, l *room.Lobby) {
		play := start(t, newSession(l, "ann"), planFor(t, catalog.Choice{}), nil)
		press(play, score)
		runs := play.Leave(time.Now())
		if len(runs) != 1 || runs[0].Summary() != "ann scored 10: number 1 in the high scores." {
			t.Errorf("the runs are %+v", runs)
		}
	})
}

func TestTheLastRoomCanBePlayedAgainAndIsFreeOnceFinished(t *testing.T) {
	for _, mode := range []string{"solo", "party", "climb"} {
		inArcade(t, func(t *testing.T, l *room.Lobby) {
			l.Shared, l.MaxRooms = true, 1
			ann, bob := newSession(l, "ann"), newSession(l, "bob")
			plan, another := planFor(t, catalog.Choice{Mode: mode}), planFor(t, catalog.Choice{Difficulty: "easy"})
			first := start(t, ann, plan, nil)
			second := start(t, ann, plan, first)
			first.Leave(time.Now())
			if _, err := bob.Start(another); err == nil {
				t.Fatalf("%s: a room is taken from someone who is playing", mode)
			}
			press(second, die)
			start(t, bob, another, nil)
			if rooms := l.Rooms(); len(rooms) != 1 {
				t.Errorf("%s: %d rooms run", mode, len(rooms))
			}
		})
	}
}

func TestARoomThatIsRememberedKeepsNobodyWhoHasLeft(t *testing.T) {
	for _, mode := range []string{"solo", "party"} {
		inArcade(t, func(t *testing.T, l *room.Lobby) {
			l.Shared = true
			visit := func() (*room.Room, weak.Pointer[Session]) {
				s := newSession(l, "ann")
				play, err := s.Start(planFor(t, catalog.Choice{Mode: mode}))
				if err != nil {
					t.Fatal(err)
				}
				press(play, score, die)
				play.Leave(time.Now())
				return play.Room, weak.Make(s)
			}
			remembered, s := visit()
			synctest.Wait()
			runtime.GC()
			if s.Value() != nil {
				t.Errorf("%s: the visitor's session is still in memory", mode)
			}
			runtime.KeepAlive(remembered)
		})
	}
}
