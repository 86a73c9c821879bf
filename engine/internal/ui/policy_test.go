package ui

import (
	"os"
	"path/filepath"
	"testing"

	"arcade/engine/grid"
	"arcade/engine/internal/dev/toy"
	"arcade/engine/internal/live/room"
	"arcade/engine/internal/live/session"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/rules/replay"
	"arcade/engine/internal/rules/sim"
	"arcade/engine/internal/store"
	"arcade/engine/internal/store/records"
	"arcade/engine/internal/ui/route"
	"arcade/engine/internal/ui/viewer"
)

const blur = "\x1b[O"

func TestAnOptionIsTurnedOnAndOffInTheMenu(t *testing.T) {
	inArcade(t, func(t *testing.T, host Host) {
		u := sitDown(t, host).press(tab).moveTo("Fragile").press(" ").see("Fragile ‹ on")
		u.press(right).see("Fragile ‹ off").press("q", enter)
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
	sitDownTo(t, host, session.Plan{Pick: pickToy(t, host, catalog.Choice{Mode: "climb", Stage: 2})}).press(right, "", up).quit()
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
		if saved, err := session.Vocabulary.LoadSettings(); err != nil || len(saved.Reached) > 0 {
			t.Errorf("reached %v, %v", saved.Reached, err)
		}
	})
}

func TestPlayingAgainLeavesTheRecordedFileAlone(t *testing.T) {
	inRecordingArcade(t, func(t *testing.T, host Host) {
		plan := session.Plan{Pick: pickToy(t, host, catalog.Choice{}), Record: filepath.Join(t.TempDir(), "game.replay")}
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
		u := sitDown(t, choosing(host, catalog.Choice{Mode: "party"})).press(enter, pressW, releaseW, pressW)
		held := func() grid.Dir { return u.Renderer.Scene.Followed().Sprites[0].Face }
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

func TestAScreenThatCannotBeSeenTakesOnlyCtrlC(t *testing.T) {
	inArcade(t, func(t *testing.T, host Host) {
		u := sitDown(t, host).press(enter, right)
		u.cols, u.rows = 12, 2
		u.press("", "", down, " ", "q", "q")
		u.cols, u.rows = 80, 24
		u.press("").see("▸ Resume", "SCORE 10")
		u.cols, u.rows = 12, 2
		if u.press("", "\x03").Top() != nil {
			t.Error("Ctrl-C does not quit")
		}
	})
}

func TestTakingABotsSeatUnlocksNoStage(t *testing.T) {
	inRecordingArcade(t, func(t *testing.T, host Host) {
		plan := session.Plan{Pick: pickToy(t, host, catalog.Choice{Mode: "climb", Stage: 2}), Watch: true}
		sitDownTo(t, host, plan).press(" ", right).see("!WATCHING").quit()
		sitDown(t, host).moveTo("Continue").press(enter, enter, "", right).quit()
		if saved, err := session.Vocabulary.LoadSettings(); err != nil || len(saved.Reached) > 0 {
			t.Errorf("reached %v, %v", saved.Reached, err)
		}
	})
}

func TestARestartAfterPlayingOnFromAReplayKeepsTheSeedAndIsUnranked(t *testing.T) {
	inRecordingArcade(t, func(t *testing.T, host Host) {
		u := sitDown(t, host).press(enter, right, right, down, "v", " ", "1", enter).moveTo("Restart")
		u.press(enter, right, down).see("SCORE 10", "from a replay are not ranked")
		items, _ := u.Archive.List()
		seeds := map[uint64]bool{}
		for _, item := range items {
			recorded, err := replay.Open(item.Path, u.Games)
			if err != nil {
				t.Fatal(err)
			}
			seeds[recorded.Setup.Seed] = true
		}
		if len(items) < 2 || len(seeds) != 1 {
			t.Errorf("%d replays have the seeds %v", len(items), seeds)
		}
	})
}

func TestALostGameGoesOnFromItsStageUnranked(t *testing.T) {
	inArcade(t, func(t *testing.T, host Host) {
		u := sitDown(t, choosing(host, catalog.Choice{Mode: "climb"})).press(enter, up, down, "").see("C go on from stage 2, unranked")
		if pick := u.press("c").room().Pick; pick.Setup.Stage != 2 || pick.Unranked(0) == "" {
			t.Errorf("the game begins at stage %d", pick.Setup.Stage)
		}
	})
}

func TestAnOpenMenuSeesWhatAnotherWindowAchieves(t *testing.T) {
	inRecordingArcade(t, func(t *testing.T, host Host) {
		u := sitDown(t, host).see("lessons", "!Continue", "!Best")
		host.Records, host.Lobby = records.Open(host.Games, "scores.json"), new(room.Lobby)
		other := sitDown(t, host).press(enter, right, "q", "q").moveTo("Challenges").press(enter, enter, enter, right, " ")
		other.quit()
		sitDown(t, choosing(host, catalog.Choice{Mode: "climb"})).press(enter, up).quit()
		u.press("").see("★ 1/6", "Continue", "Best 10").press(left, tab).see("From stage")
	})
}

func TestNoKeyOfAReplayAlsoSteers(t *testing.T) {
	inRecordingArcade(t, func(t *testing.T, host Host) {
		u := sitDown(t, host).press(enter, right, down, enter, right, right, down, "q").moveTo("Replays").press(enter)
		u.press("j", "k").see("!kept").press(enter, " ").see("1x").press("k").see("2x", "!kept").press("0", "l").see("SCORE 20")
	})
}

func TestAReplayFromAFileCanBeKept(t *testing.T) {
	inRecordingArcade(t, func(t *testing.T, host Host) {
		_, recorded := sim.Record(pickToy(t, host, catalog.Choice{}), 1, 600)
		deck, err := replay.NewDeck(recorded)
		if err != nil {
			t.Fatal(err)
		}
		u := sitDown(t, host)
		u.followTop(route.To(viewer.New(u.Services, deck, "")))
		u.press("f").see("kept for good").press("q").moveTo("Replays").press(enter).see("Normal kept")
	})
}
