package seating

import (
	"runtime"
	"testing"
	"testing/synctest"
	"time"
	"weak"

	"arcade/engine"
	"arcade/engine/internal/dev/toy"
	"arcade/engine/internal/live/lobby"
	"arcade/engine/internal/live/match"
	"arcade/engine/internal/live/profile"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/store"
	"arcade/engine/internal/video/keys"
)

var game = catalog.New(toy.Spec())[0]

// The toy's keys for the first player.
const score, die = keys.Right, keys.Down

// inArcade runs a test in an empty home, on synctest's clock.
func inArcade(t *testing.T, test func(*testing.T, *lobby.Lobby)) {
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	synctest.Test(t, func(t *testing.T) { test(t, new(lobby.Lobby)) })
}

func newDesk(l *lobby.Lobby, name string) *Desk {
	settings := store.DefaultSettings()
	return &Desk{
		Lobby: l, Scores: store.OpenScores("scores.json"), Profile: profile.New(settings, name, l.Shared),
		Keymap: NewKeymap(settings.Keys), Wake: make(chan struct{}, 1), FPS: store.MaxFPS,
	}
}

func planFor(t *testing.T, choice store.Choice) Plan {
	t.Helper()
	pick, err := game.Select(choice, nil).Pick()
	if err != nil {
		t.Fatal(err)
	}
	return Plan{Pick: pick}
}

func start(t *testing.T, desk *Desk, plan Plan, replaces *Party) *Party {
	t.Helper()
	party, err := desk.Start(plan, replaces, nil)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { party.Leave(time.Now()) })
	return party
}

// press lets a second go by after each key.
func press(party *Party, pressed ...keys.Key) {
	for _, key := range pressed {
		party.Key(keys.Event{Key: key}, time.Now())
		time.Sleep(time.Second)
		synctest.Wait()
		party.Update(time.Now())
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
		inArcade(t, func(t *testing.T, l *lobby.Lobby) {
			plan := planFor(t, store.Choice{Mode: "party", Difficulty: "hard"})
			plan.Watch = true
			if err := plan.Pick.SetBots(c.bots); err != nil {
				t.Fatal(err)
			}
			party := start(t, newDesk(l, "ann"), plan, nil)
			press(party, keys.Space, score, die)
			if len(party.Runs) != 1 || party.Runs[0].Rank != c.rank {
				t.Errorf("against %v the runs are %+v, want one of rank %d", c.bots, party.Runs, c.rank)
			}
		})
	}
}

func TestLeavingRanksTheRunThatItCutsShort(t *testing.T) {
	inArcade(t, func(t *testing.T, l *lobby.Lobby) {
		party := start(t, newDesk(l, "ann"), planFor(t, store.Choice{}), nil)
		press(party, score)
		runs := party.Leave(time.Now())
		if len(runs) != 1 || runs[0].Summary() != "ann scored 10: number 1 in the high scores." {
			t.Errorf("the runs are %+v", runs)
		}
	})
}

func TestTheLastRoomCanBePlayedAgainAndIsFreeOnceFinished(t *testing.T) {
	for _, mode := range []string{"solo", "party", "climb"} {
		inArcade(t, func(t *testing.T, l *lobby.Lobby) {
			l.Shared, l.MaxRooms = true, 1
			ann, bob := newDesk(l, "ann"), newDesk(l, "bob")
			plan, another := planFor(t, store.Choice{Mode: mode}), planFor(t, store.Choice{Difficulty: "easy"})
			first := start(t, ann, plan, nil)
			second := start(t, ann, plan, first)
			first.Leave(time.Now())
			if _, err := bob.Start(another, nil, nil); err == nil {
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
		inArcade(t, func(t *testing.T, l *lobby.Lobby) {
			l.Shared = true
			visit := func() (*lobby.Room, weak.Pointer[Desk]) {
				desk := newDesk(l, "ann")
				party, err := desk.Start(planFor(t, store.Choice{Mode: mode}), nil, func(*match.Table, engine.View) {})
				if err != nil {
					t.Fatal(err)
				}
				press(party, score, die)
				party.Leave(time.Now())
				return party.Room, weak.Make(desk)
			}
			room, desk := visit()
			synctest.Wait()
			runtime.GC()
			if desk.Value() != nil {
				t.Errorf("%s: the visitor's desk is still in memory", mode)
			}
			runtime.KeepAlive(room)
		})
	}
}
