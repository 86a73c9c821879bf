package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/store"
	"arcade/engine/internal/store/records"
)

const home = "\x1b[H"

// inRecordingArcade is inArcade with the files that a player at the host has.
func inRecordingArcade(t *testing.T, test func(*testing.T, Host)) {
	inArcade(t, func(t *testing.T, host Host) {
		host.Records = records.Open(host.Games, "scores.json")
		test(t, host)
	})
}

func (u *tester) ticks() int { return u.Lobby.Rooms()[0].Ticks }

func TestAGameThatIsLeftComesBackPausedAndCountsOnce(t *testing.T) {
	inRecordingArcade(t, func(t *testing.T, host Host) {
		u := sitDown(t, host).see("!Continue").press(enter, right, right, "p")
		left := u.ticks()
		u.quit()

		u = sitDown(t, host).moveTo("Continue").see("20 points").press(enter, "").see("PAUSED", "SCORE 20")
		if u.ticks() != left {
			t.Errorf("it was left at tick %d, and came back at %d", left, u.ticks())
		}
		u.press(enter, "", right, "q", "q").see("The game is kept")
		u.moveTo("Continue").press(enter, enter, "", right, down).see("GAME OVER", "SCORE 40").press("q").see("!Continue Toy")
		if ranked() != "PLAYER;" {
			t.Errorf("the high scores hold %s", ranked())
		}
	})
}

func TestEveryoneAtTheKeyboardGetsTheirSeatBack(t *testing.T) {
	inRecordingArcade(t, func(t *testing.T, host Host) {
		host = choosing(host, catalog.Choice{Mode: "party", Players: 2})
		sitDown(t, host).press(enter, right, "d", "d").quit()
		sitDown(t, host).moveTo("Continue").press(enter, enter, "", "d").quit()
		entries := store.OpenScores("scores.json").Tables()[0].Entries
		if len(entries) != 2 || entries[0].Name != "PLAYER 2" || entries[0].Score != 30 || entries[1].Score != 10 {
			t.Errorf("the high scores hold %+v", entries)
		}
	})
}

func TestASlowedGameStaysUnrankedAtFullSpeed(t *testing.T) {
	inRecordingArcade(t, func(t *testing.T, host Host) {
		slow := host
		slow.Settings.Speed = store.MinSpeed
		sitDown(t, slow).press(enter, right).quit()
		sitDown(t, host).moveTo("Continue").press(enter, enter, "", down).see("Slowed games are not ranked")
	})
}

func TestARestartedGameIsNotKeptToContinue(t *testing.T) {
	inRecordingArcade(t, func(t *testing.T, host Host) {
		sitDown(t, host).press(enter, right, "p").moveTo("Restart").press(enter, down, "q").see("Challenges", "!Continue")
	})
}

func TestAReplayIsWatchedFromTheResultsTheScoresAndTheList(t *testing.T) {
	inRecordingArcade(t, func(t *testing.T, host Host) {
		u := sitDown(t, host).press(enter, right, right, down).see("V watch")
		u.press("v", " ", "9").see("WATCHING PLAYER", "SCORE 20", "|| 0:02").press(home).see("SCORE 0")
		u.press("f").see("kept for good").press("q").see("GAME OVER").press("q")
		u.moveTo("High scores").press(enter).see("V watch").press("v").see("WATCHING").press("q", "q")
		u.moveTo("Replays").press(enter).see("Solo, Normal kept 20 0:03").press("f").see("!kept 20").press(enter).see("WATCHING")
	})
}

func TestPlayingFromAReplayIsUnranked(t *testing.T) {
	inRecordingArcade(t, func(t *testing.T, host Host) {
		u := sitDown(t, host).press(enter, right, right, down, "v", " ", "\x1b[F", enter).see("the game is over by then")
		u.press("5", enter).see("PAUSED", "SCORE 10").press(enter, "", right, right, down).see("SCORE 30", "from a replay are not ranked")
		if ranked() != "PLAYER;" {
			t.Errorf("the high scores hold %s", ranked())
		}
	})
}

func TestPlayingFromABotsSeatNeedsNoWaitForTheRound(t *testing.T) {
	inRecordingArcade(t, func(t *testing.T, host Host) {
		u := sitDown(t, choosing(host, catalog.Choice{Mode: "bout"})).press(enter, "", "q", "q")
		u.moveTo("Replays").press(enter, enter, " ", "5", tab).see("WATCHING NPC 001").press(enter, enter, "").see("!next round", "▸PLAYER")
		before := u.Renderer.Scene.Followed().HUD.Stats[0].Value
		if after := u.press(right).Renderer.Scene.Followed().HUD.Stats[0].Value; after != before+10 {
			t.Errorf("the score went from %d to %d", before, after)
		}
	})
}

func TestADiskThatFailsIsReportedWhilePlayGoesOn(t *testing.T) {
	inRecordingArcade(t, func(t *testing.T, host Host) {
		if err := store.WriteFile(filepath.Join(os.Getenv("XDG_DATA_HOME"), "arcade", "replays"), nil); err != nil {
			t.Fatal(err)
		}
		u := sitDown(t, host).press(enter, right).see("The game can't be saved", "SCORE 10")
		u.press("q", "q").see("The game can't be saved", "!The game is kept")
		u.press(enter, down).see("GAME OVER", "!V watch")
	})
}

func TestAChallengeIsBriefedRetriedAndStarred(t *testing.T) {
	inRecordingArcade(t, func(t *testing.T, host Host) {
		u := sitDown(t, host).moveTo("Challenges").see("lessons").press(enter).see("▸ 1 Thrice try next").press(enter, "")
		u.see("Score, then wave.", "!TIME").press(enter, right).see("PRESSES 1", "3 STARS 0:05")
		u.press("r").see("PRESSES 0", "!Score, then wave.").press(down).see("NOT QUITE", "!Enter next")
		u.press("r", right, right, " ").see("TIME 3.02 s", "Score twice (done)").press(enter).see("Stay alive.")
		u.press("q").see("Thrice 3.02 s ★ ★ ·", "▸ 2 Last try next").press("q").see("★ 2/6", "!Continue")
		if stars := store.OpenProgress().Stars("toy", "thrice"); stars != 2 || ranked() != "" {
			t.Errorf("%d stars are saved, and the high scores hold %s", stars, ranked())
		}
	})
}

func TestTheDailyGameKeepsItsBestAndOffersALine(t *testing.T) {
	inRecordingArcade(t, func(t *testing.T, host Host) {
		u := sitDown(t, host)
		line := "Toy " + catalog.Day(u.Now) + " █........ 20, no medal, 1 try, streak 1."
		u.moveTo("Daily game").press(enter).see("not played yet").press(enter, right, right, down).see(line)
		u.press(enter, right).see("BEST 20").press(down)
		line = strings.Replace(line, "1 try", "2 tries", 1)
		u.see(line).press("q").see("Daily game streak 1")
		if got := strings.Join(u.boasts(), "\n"); got != line+" arcade play toy --daily" {
			t.Errorf("the shell gets %q", got)
		}
	})
}

func TestAVisitorsProgressIsTheirsAloneAndNeverOnDisk(t *testing.T) {
	inArcade(t, func(t *testing.T, host Host) {
		ann, bob := visit(t, host, "ann"), visit(t, host, "bob")
		for _, u := range []*tester{ann, bob} {
			u.see("!Replays").moveTo("Challenges").press(enter, down, enter)
		}
		// The mode has three seats, but each is in a room of their own.
		ann.press(enter, right, "").see("Score (done)", "!bob", "!V watch").press("q", "q").see("★ 1/6")
		bob.see("Stay alive.", "!done").press("q", "q").see("lessons")
		ann.moveTo("Daily game").press(enter, enter, right, down).see("10, no medal, 1 try, streak 1")
		if _, err := os.Stat(filepath.Join(os.Getenv("XDG_DATA_HOME"), "arcade", "progress.json")); err == nil {
			t.Error("the host's progress was written")
		}
	})
}
