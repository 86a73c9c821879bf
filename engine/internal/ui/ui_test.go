package ui

import (
	"flag"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"time"

	"arcade/engine/internal/match"
	"arcade/engine/internal/store"
)

var update = flag.Bool("update", false, "rewrite the golden screens")

func TestGoldenScreens(t *testing.T) {
	inArcade(t, func(t *testing.T, host Host) {
		const file = "testdata/screens.txt"
		u, got := sitDown(t, host), ""
		for _, inputs := range [][]string{{}, {right}, {"?"}, {"q", enter, right}, {"p"}, {"p", down}, {escape, down, enter}, {"q", down, enter}} {
			got += u.press(inputs...).text() + strings.Repeat("=", u.cols) + "\n"
		}
		got = strings.ReplaceAll(got, time.Now().Format(time.DateOnly), "YYYY-MM-DD")
		if *update {
			if err := os.WriteFile(file, []byte(got), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		if want, err := os.ReadFile(file); err != nil || got != string(want) {
			t.Errorf("the screens differ from %s (%v); if these are right, run with -update:\n%s", file, err, got)
		}
	})
}

func TestAScoreIsSavedBeforeItsNameIsTyped(t *testing.T) {
	inArcade(t, func(t *testing.T, host Host) {
		u := sitDown(t, host).press(enter, right, down).see("GAME OVER", "1 PLAYER 10", "!WATCHING", "!P pause")
		if got := ranked(); got != "PLAYER;" {
			t.Fatalf("saved %q", got)
		}
		u.press(tab).see("1 PLAYER_").press("qmさくら👍🏽", "\x7f", "\x07 and then some more", enter).see("1 qmさくら and the 10")
		u.press(enter, right, right, down).see("1 qmさくら and the 20").press(enter).see("!GAME OVER", "BEST 20")
		if got := ranked(); got != "qmさくら and the;qmさくら and the;" {
			t.Errorf("saved %q", got)
		}
	})
}

func TestASlowedGameIsNotRanked(t *testing.T) {
	inArcade(t, func(t *testing.T, host Host) {
		host.Settings.Speed = store.MinSpeed
		if sitDown(t, host).press(enter, right, down).see("Slowed games are not ranked"); ranked() != "" {
			t.Errorf("saved %q", ranked())
		}
	})
}

func TestPlayersAtOneKeyboardJoinScoreAndAreRankedApart(t *testing.T) {
	inArcade(t, func(t *testing.T, host Host) {
		u := sitDown(t, choosing(host, store.Choice{Mode: "party"})).press(enter).see("E player 2 joins")
		u.press("e").see("P2 WASD E").press("d", "d", right, "s").see("!GAME OVER").press(down)
		u.see("P2 SCORE 20", "P1 SCORE 10").press(tab, "bob", enter, "ann", enter)
		if got := ranked(); got != "bob;ann;" {
			t.Errorf("saved %q", got)
		}
	})
}

func TestKeysAreBoundByPressingThemAndClashesRefused(t *testing.T) {
	inArcade(t, func(t *testing.T, host Host) {
		u := sitDown(t, host).moveTo("Settings").press(enter).moveTo("Keys of player 1").press(enter).moveTo("Right").press(enter)
		u.press("w").see("W is already a key of player 2").press("p").see("reserved").press("X").see("Right X")
		u.press("q", "q").moveTo("Toy").press(enter, "x").see("SCORE 10")
		if saved, err := store.LoadSettings(); err != nil || saved.Keys[0].Right != "x" {
			t.Errorf("saved %+v, %v", saved.Keys[0], err)
		}
	})
}

func TestSpectatorsAreToldSoAndOfferedTheNextSeat(t *testing.T) {
	inArcade(t, func(t *testing.T, host Host) {
		host = choosing(host, store.Choice{Mode: "party"})
		ann := visit(t, host, "ann").press(enter)
		visit(t, host, "bob").press(enter)
		visit(t, host, "cy").press(enter)
		di := visit(t, host, "di").see("3 playing").press(enter).see("WATCHING ann", "bob", "N new room")
		ann.press(right).see("di looks on").press("p").see("THE GAME GOES ON").press("q")
		di.press("").see("Space takes a seat").press(" ", right).see("!WATCHING", "SCORE 10")
		if got := ranked(); got != "ann;" {
			t.Errorf("saved %q", got)
		}
	})
}

func TestAPanicEndsOnlyItsRoom(t *testing.T) {
	for _, breaking := range []string{left, up} {
		inArcade(t, func(t *testing.T, host Host) {
			bob := visit(t, host, "bob").press(enter)
			ann := visit(t, choosing(host, store.Choice{Options: []string{"fragile"}}), "ann").press(enter, right)
			ann.press(breaking, "").see("a fault ended that game")
			if bob.press(right).see("SCORE 10"); ranked() != "ann;" {
				t.Errorf("saved %q", ranked())
			}
		})
	}
}

func TestSteadyPlayAllocatesNothing(t *testing.T) {
	inArcade(t, func(t *testing.T, host Host) {
		u := sitDown(t, choosing(host, store.Choice{Mode: "party"})).press(enter, right)
		step := func(t *match.Table) { t.Step(u.now) }
		allocs := testing.AllocsPerRun(100, func() {
			u.top().(*play).party.Room.Match.With(step)
			u.update()
			u.draw(u.cols, u.rows)
		})
		if allocs != 0 {
			t.Errorf("%v allocations a frame", allocs)
		}
	})
}

func TestNoKeysClicksOrSizesBreakASession(t *testing.T) {
	inputs := []string{
		up, down, down, left, right, enter, enter, escape, " ", "\t", "?", "e", "p", "n", "さ", "\x7f",
		"\x1b[O", "\x1b[<0;9;9M", "\x1b[<0;40;12M", "\x1b[<0;9;9m", "\x1b[<64;1;1M",
	}
	inArcade(t, func(t *testing.T, host Host) {
		rng := rand.New(rand.NewPCG(1, 1))
		for run := range 40 {
			host.Visitor, host.Settings.Pad = []string{"", "ann"}[run%2], run%3 == 0
			u := sitDown(t, host)
			for i := 0; i < 100 && u.top() != nil; i++ {
				u.cols, u.rows = 1+rng.IntN(120), 1+rng.IntN(40)
				u.press(inputs[rng.IntN(len(inputs))])
			}
			if u.quit(); u.err != nil && !strings.Contains(u.err.Error(), "the toy broke") {
				t.Fatal(u.err)
			}
		}
		if rooms := host.Lobby.Rooms(); len(rooms) > 0 {
			t.Errorf("%d rooms are left running", len(rooms))
		}
	})
}
