package ui

import (
	"flag"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"arcade/engine"
	"arcade/engine/internal/live/session"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/store"
)

var update = flag.Bool("update", false, "rewrite the golden screens")

func TestGoldenScreens(t *testing.T) {
	inArcade(t, func(t *testing.T, host Host) {
		const file = "testdata/screens.txt"
		u, got := sitDown(t, host), ""
		for _, inputs := range [][]string{{""}, {tab}, {"?"}, {"q", enter, right}, {"p"}, {"p", down}, {escape, down, enter}, {"q", down, enter}} {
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
		u.press(tab).see("name: PLAYER_").press("qmさくら👍🏽", "\x7f", "\x07 and then some more", enter).see("1 qmさくら and the 10")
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
		u := sitDown(t, choosing(host, catalog.Choice{Mode: "party"})).press(enter).see("Tab player 2 joins")
		u.press("e").see("!P2 WASD E").press("\t", "e", "").see("P2 WASD E").press("d", "d", right, "s").see("!GAME OVER").press(down)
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
		if saved, err := session.Vocabulary.LoadSettings(); err != nil || saved.Keys[0].Right != "x" {
			t.Errorf("saved %+v, %v", saved.Keys[0], err)
		}
	})
}

func TestSpectatorsAreToldSoAndOfferedTheNextSeat(t *testing.T) {
	inArcade(t, func(t *testing.T, host Host) {
		host = choosing(host, catalog.Choice{Mode: "party"})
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
			ann := visit(t, choosing(host, catalog.Choice{Options: []string{"fragile"}}), "ann").press(enter, right)
			ann.press(breaking, "").see("a fault ended that game")
			if bob.press(right).see("SCORE 10"); ranked() != "ann;" {
				t.Errorf("saved %q", ranked())
			}
		})
	}
}

func TestSteadyPlayAllocatesNothing(t *testing.T) {
	inArcade(t, func(t *testing.T, host Host) {
		u := sitDown(t, choosing(host, catalog.Choice{Mode: "party"})).press(enter, right)
		allocs := testing.AllocsPerRun(100, func() {
			time.Sleep(time.Second / engine.Second)
			synctest.Wait()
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
			for i := 0; i < 100 && u.Top() != nil; i++ {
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

func TestAPlayerWhoIsOutIsToldAndComesBackOnlyOnPurpose(t *testing.T) {
	inArcade(t, func(t *testing.T, host Host) {
		u := sitDown(t, choosing(host, catalog.Choice{Mode: "party", Players: 2})).press(enter, right, down)
		u.see("PLAYER 1 IS OUT, with 10 points", "Tab P1 plays again").press(" ", " ").see("!P1 Arrows")
		u.press("\t").see("WHO JOINS?", "press Space to join").press(" ").see("PLAYER 1 JOINS", "P1 Arrows")
	})
}

func TestFriendsSetUpAMatchWithNoBots(t *testing.T) {
	inArcade(t, func(t *testing.T, host Host) {
		u := sitDown(t, choosing(host, catalog.Choice{Mode: "bout"})).press(tab).moveTo("Match setup").press(enter)
		u.moveTo("Seat 3").press(left, left).see("Seat 1 ‹ player 1", "Seat 3 ‹ nobody", "not ranked")
		u.moveTo("Seat 2").press(left, left).see("needs 2 or more seats").press("q").see("MATCH SETUP")
		u.press(right).moveTo("Rounds to win").press(right, "q").see("custom").press("q", enter).see("P2 WASD E", "!NPC")
		if setup := u.room().Pick.Setup; setup.Rounds != 3 {
			t.Errorf("the match is to %d rounds", setup.Rounds)
		}
	})
}

func TestAWinShowsItsNumbersAndAStageReachedCanBeStartedFrom(t *testing.T) {
	inArcade(t, func(t *testing.T, host Host) {
		u := sitDown(t, choosing(host, catalog.Choice{Mode: "climb"})).press(tab).see("!From stage", "!Map")
		u.press(enter, right, up, up, "", "").see("YOU WIN", "SCORE 10", "PRESSES 1", "score over time", "!LEVEL")
		u.press("q", tab).moveTo("From stage").press(right).see("From stage ‹ 2 ›")
		u.press("q", enter, right, up).see("later stage are not ranked")
		saved, err := session.Vocabulary.LoadSettings()
		if err != nil || saved.Reached["toy/climb"] < 2 || ranked() != "PLAYER;" {
			t.Errorf("reached %v, %v; ranked %q", saved.Reached, err, ranked())
		}
	})
}

func TestAHintShowsUntilItHasBeenLearnedForGood(t *testing.T) {
	inArcade(t, func(t *testing.T, host Host) {
		const hint = "Right scores, Space waves"
		u := sitDown(t, choosing(host, catalog.Choice{Mode: "climb"})).press(enter).see(hint)
		u.press(right).see("!"+hint).press("q", "q", enter).see("!" + hint)
		if saved, err := session.Vocabulary.LoadSettings(); err != nil || !slices.Equal(saved.Learned, []string{"toy/score"}) {
			t.Errorf("saved %v, %v", saved.Learned, err)
		}
	})
}

func TestEnterRunsOutARoundThatNoPersonIsIn(t *testing.T) {
	inArcade(t, func(t *testing.T, host Host) {
		const offer = "Enter skips"
		sitDown(t, choosing(host, catalog.Choice{Mode: "bout"})).press(enter).see("!"+offer).press(down, "", "").see(offer).press(enter, "").see("!" + offer)
	})
}

func TestPauseLeadsToTheSettingsAndEndsWithACountdown(t *testing.T) {
	inArcade(t, func(t *testing.T, host Host) {
		u := sitDown(t, host).press(enter, "p").moveTo("Settings").press(enter).see("SETTINGS", "Hints").press("q").see("PAUSED")
		if u.press("p"); u.ticks() != engine.Second || u.press("").ticks() != engine.Second*9/5 {
			t.Errorf("two seconds after the pause the game is at tick %d", u.ticks())
		}
	})
}

func TestAScoreThatWasNotSavedIsNotCalledRanked(t *testing.T) {
	inArcade(t, func(t *testing.T, host Host) {
		if err := os.MkdirAll(host.Scores.Path(), 0o700); err != nil {
			t.Fatal(err)
		}
		u := sitDown(t, host).press(enter, right, down).see("This score could not be saved", "!High score")
		u.press(enter, right, "q", "q").see("scored 10, which could not be saved", "!number")
	})
}
