package ui

import (
	"os"
	"path/filepath"
	"testing"

	"arcade/engine/grid"
	"arcade/engine/internal/dev/toy"
	"arcade/engine/internal/live/match"
	"arcade/engine/internal/live/seating"
	"arcade/engine/internal/rules/replay"
	"arcade/engine/internal/store"
)

const blur = "\x1b[O"

func TestAnOptionIsTurnedOnAndOffInTheMenu(t *testing.T) {
	inArcade(t, func(t *testing.T, host Host) {
		u := sitDown(t, host).press(right).moveTo("fragile").press(enter).see("fragile ‹ on")
		u.press(enter).see("fragile ‹ off").press("q", enter)
		if options := u.room().Pick.Setup.Options; len(options) > 0 {
			t.Errorf("the game has the options %v", options)
		}
	})
}

func TestContinueOffersTheLatestGame(t *testing.T) {
	inRecordingArcade(t, func(t *testing.T, host Host) {
		host = withTwoGames(host)
		sitDown(t, host).press(enter, right).quit()
		sitDown(t, host).moveTo("Top").press(enter, right, right).quit()
		sitDown(t, host).moveTo("Continue").see("20 points")
	})
}

// watchSomeoneElsesClimb opens the viewer, paused, on a game that began at
// stage 2, for a player who has never got that far.
func watchSomeoneElsesClimb(t *testing.T, host Host) *tester {
	sitDownTo(t, host, seating.Plan{Pick: pickToy(t, host, store.Choice{Mode: "climb", Stage: 2})}).press(right, "", up).quit()
	if path, err := store.SettingsPath(); err != nil || os.RemoveAll(path) != nil {
		t.Fatal("the settings can't be removed")
	}
	return sitDown(t, host).moveTo("Replays").press(enter, enter, " ").see("WATCHING")
}

func TestARestartDropsAStageThatWasNotEarned(t *testing.T) {
	inRecordingArcade(t, func(t *testing.T, host Host) {
		u := watchSomeoneElsesClimb(t, host).press(enter).moveTo("Restart").press(enter)
		if stage := u.room().Pick.Setup.Stage; stage != 0 {
			t.Errorf("the game begins again at stage %d", stage)
		}
	})
}

func TestAReplayThatIsTakenOverUnlocksNoStage(t *testing.T) {
	inRecordingArcade(t, func(t *testing.T, host Host) {
		watchSomeoneElsesClimb(t, host).press(enter, enter, "", right).see("!PAUSED").quit()
		if saved, err := store.LoadSettings(); err != nil || len(saved.Reached) > 0 {
			t.Errorf("reached %v, %v", saved.Reached, err)
		}
	})
}

func TestPlayingAgainLeavesTheRecordedFileAlone(t *testing.T) {
	inRecordingArcade(t, func(t *testing.T, host Host) {
		plan := seating.Plan{Pick: pickToy(t, host, store.Choice{}), Record: filepath.Join(t.TempDir(), "game.replay")}
		sitDownTo(t, host, plan).press(right, right, down).see("GAME OVER").press(enter, right, down).quit()
		if summary, err := replay.Summarize(plan.Record); err != nil || summary.Score != 2*toy.Points {
			t.Errorf("the file holds a game of %d points, %v", summary.Score, err)
		}
	})
}

// While one person plays, W steers them. Once it is a second player's key, its
// release would never reach the first.
func TestJoiningLetsGoOfEveryKey(t *testing.T) {
	const pressW, releaseW = "\x1b[119;1:1u", "\x1b[119;1:3u"
	inArcade(t, func(t *testing.T, host Host) {
		u := sitDown(t, choosing(host, store.Choice{Mode: "party"})).press(enter, pressW, releaseW, pressW)
		held := func() (dir grid.Dir) {
			u.room().Match.With(func(t *match.Table) { dir = t.Game.(*toy.Game).Inputs[0].Hold })
			return dir
		}
		if held() != grid.Up {
			t.Fatal("W is not held")
		}
		if u.press(tab, "e", "", "").see("P2 WASD E"); held() != grid.None {
			t.Errorf("player 1 still holds %v", held())
		}
	})
}

func TestLosingTheFocusPauses(t *testing.T) {
	inArcade(t, func(t *testing.T, host Host) {
		u := sitDown(t, host).press(enter, blur).see("PAUSED")
		if before := u.ticks(); u.press("").ticks() != before {
			t.Error("the game runs on")
		}
	})
}

func TestAWindowThatIsTooSmallPauses(t *testing.T) {
	inArcade(t, func(t *testing.T, host Host) {
		u := sitDown(t, host).press(enter)
		u.cols, u.rows = 12, 2
		if before := u.press("").see("too small").ticks(); u.press("").ticks() != before {
			t.Error("the game runs on")
		}
		u.cols, u.rows = 80, 24
		u.press("").see("PAUSED")
	})
}
