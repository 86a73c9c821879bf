package ui

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"arcade/engine"
	"arcade/engine/internal/dev/toy"
	"arcade/engine/internal/live/session"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/rules/replay"
	"arcade/engine/internal/store"
	"arcade/engine/internal/store/records"
	"arcade/engine/internal/video/term"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// withSpec gives the host a changed toy.
func withSpec(host Host, change func(*engine.Spec)) Host {
	spec := toy.Spec()
	change(&spec)
	host.Games = catalog.New(spec)
	host.Records = records.Open(host.Games, "scores.json")
	return host
}

// livingIn returns a host with the data folder of a player, who has a name and a folder of downloads.
func livingIn(t *testing.T, host Host, home, name string) Host {
	t.Setenv("XDG_DATA_HOME", home)
	t.Setenv("XDG_DOWNLOAD_DIR", home)
	host.Records = records.Open(host.Games, "scores.json")
	if err := host.Scores.Rename("", name); err != nil {
		t.Fatal(err)
	}
	return host
}

// opening starts as "arcade FILE" does.
func opening(t *testing.T, host Host, start Start) *tester {
	u := &tester{App: Open(host, start), t: t, cols: 80, rows: 24}
	t.Cleanup(u.quit)
	u.attach(term.Caps{Colors: 256, Unicode: true}, nil)
	return u.press("")
}

func openReplay(t *testing.T, host Host, path string) *tester {
	return opening(t, host, Start{Watching: must(replay.NewDeck(must(replay.Open(path, host.Games)))), Ask: true})
}

func TestAGameIsSharedOpenedRacedWonAndSentBack(t *testing.T) {
	inArcade(t, func(t *testing.T, host Host) {
		anns, bobs := t.TempDir(), t.TempDir()
		ann := sitDown(t, livingIn(t, host, anns, "Ann")).press(enter, right, right, down, tab, "Annie", enter)
		sent := filepath.Join(anns, "toy-solo-annie-20.replay")
		if ann.press("x", enter, enter).see("Saved.").Clipboard != sent {
			t.Fatalf("%q was copied", ann.Clipboard)
		}

		bob := openReplay(t, livingIn(t, host, bobs, "Bob"), sent).see("Annie plays Toy, solo, normal: 20 points")
		bob.press(down, enter, "", "").see("LEAD -20").press(down).see("GAME OVER", "Annie wins by 20 points.", "not ranked")
		bob.press("r", right, right, right).see("LEAD +10").press(down).see("YOU WIN", "You beat Annie by 10 points!", "X send back")
		bob.press(tab, "Bobby").see("Type your name: Bobby_").press(enter, "x", enter).see("Saved.")
		if got := ranked(); got != "" {
			t.Errorf("a race was ranked for %s", got)
		}

		ann = openReplay(t, livingIn(t, host, anns, "Annie"), bob.Clipboard).see("Bobby plays Toy, solo, normal: 30 points")
		ann.press(enter, "f").see("WATCHING Bobby", "kept for good").press("b", "", "", "", "").see("LEAD -30")
	})
}

func TestSharingReplacesNoFileAndTellsOfAFailure(t *testing.T) {
	inArcade(t, func(t *testing.T, host Host) {
		home := t.TempDir()
		taken := filepath.Join(home, "toy-solo-a-b-10.replay")
		if err := os.WriteFile(taken, []byte("mine"), 0o600); err != nil {
			t.Fatal(err)
		}
		u := sitDown(t, livingIn(t, host, home, "../a/b")).press(enter, right, down, "x", enter)
		if u.Clipboard != filepath.Join(home, "toy-solo-a-b-10-2.replay") || string(must(os.ReadFile(taken))) != "mine" {
			t.Errorf("it went to %s", u.Clipboard)
		}
		u.press(down, enter).see("could not be saved", "no bitmap art")
	})
}

func TestAClipRunsFromTheMarkOrOverTheLastMoments(t *testing.T) {
	inRecordingArcade(t, func(t *testing.T, host Host) {
		u := sitDown(t, host).press(enter, right)
		time.Sleep(38500 * time.Millisecond)
		u.press(down, "x").see("0:25 to 0:40").press("q", "v", " ", "1", "x").see("0:00 to 0:15")
		u.press("q", "z", "3", "x").see("0:04 to 0:12")
	})
}

func TestTheHUDAndTheResultsNameTheNearestMedal(t *testing.T) {
	inArcade(t, func(t *testing.T, host Host) {
		host = withSpec(host, func(spec *engine.Spec) { spec.Modes[0].Medals[engine.Normal] = [3]int{20, 40, 50} })
		u := sitDown(t, host).press(enter).see("BRONZE 20").press(right, right).see("SILVER 40")
		u.press(right, down).see("BRONZE MEDAL! 10 more for silver.")
		u.press(enter).see("BEST 30").press(right, down).see("21 more for a new best.", "!MEDAL")
		u.press(enter, right, right, right, right, right, right).see("BEST 60").press(down).see("GOLD MEDAL! To beat: 60.")

		host.Settings.Speed = 50
		host.Scores, host.Progress = store.OpenScores("others.json"), new(store.Progress)
		sitDown(t, host).press(enter, right, right).see("!SILVER").press(down).see("!MEDAL")
	})
}

func TestAChallengeRacesItsBestAndIsShownAfterThreeFailures(t *testing.T) {
	inArcade(t, func(t *testing.T, host Host) {
		solutions := fstest.MapFS{}
		host = withSpec(host, func(spec *engine.Spec) { spec.Solutions = solutions })
		u := sitDownTo(t, host, session.Plan{Pick: must(host.Games[0].PickChallenge("thrice"))}).press(enter).see("!LEAD")
		u.press(right, right, right, " ").see("A new best! To beat: 4.02 s.")
		best := u.Progress.Best("toy", "thrice")
		solutions["solutions/thrice.replay"] = &fstest.MapFile{Data: must(os.ReadFile(u.Archive.Find(best.Replay)))}

		u.press("r", "").see("LEAD -0.9s").press(right, " ").see("To beat: 4.02 s.", "!new best", "!show me")
		u.press("r", down).see("!show me").press("r", down).see("? show me").press("?").see("WATCHING 3 STARS").press("q")
		for range records.Attempts {
			u.press("r", down)
		}
		u.press("r").see("LEAD").press(down, "q").see("Thrice 4.02 s").press(up, "v").see("WATCHING PLAYER")
	})
}

func TestAPastDayEarnsItsMedalAndMendsNoStreak(t *testing.T) {
	inRecordingArcade(t, func(t *testing.T, host Host) {
		u := sitDown(t, host).moveTo("Daily game").press(enter, "").see("Bronze", "gold").press(right).see("Sat 2000-01-01")
		u.press(left).see("Fri 1999-12-31", "December 1999").press(enter).see("ENDS 2:59", "BRONZE")
		for range 60 {
			u.press(right)
		}
		time.Sleep(2 * time.Minute)
		u.press("").see("TIME UP", "BRONZE MEDAL!", "Toy 1999-12-31 ▇██▁▁▁▁▁▁ 600, bronze, 1 try.")
		u.press("q").moveTo("Daily game").press(enter, left).see("31B", "600, bronze", "streak 0").press("x", enter)
		if !strings.HasPrefix(u.Clipboard, "Toy 1999-12-31") {
			t.Errorf("%q was copied", u.Clipboard)
		}
	})
}

func TestAMapIsOpenedPlayedAgainstItsAuthorAndInstalled(t *testing.T) {
	inRecordingArcade(t, func(t *testing.T, host Host) {
		path := filepath.Join(t.TempDir(), "pen.txt")
		if err := store.WriteFile(path, []byte("game: toy\nauthor: Kim\nbest: 10 in solo on hard, grid db840707\n\n####\n#  #\n####\n")); err != nil {
			t.Fatal(err)
		}
		u := opening(t, host, Start{MapPath: path, MapGame: host.Games[0]}).see("pen.txt is for Toy", "by Kim")
		u.moveTo("Install it").press(enter).see("offers it for Toy, as pen").moveTo("Play it")
		u.press(enter).see("KIM 10").press(right, right, down).see("You beat Kim!")
	})
}

func TestALongListOfReplaysReadsOnlyThoseInView(t *testing.T) {
	inRecordingArcade(t, func(t *testing.T, host Host) {
		u := sitDown(t, host).press(enter, right, down, "q")
		items, _ := u.Archive.List()
		file, kept := must(os.ReadFile(items[0].Path)), filepath.Join(filepath.Dir(items[0].Path), "kept")
		if err := os.Mkdir(kept, 0o700); err != nil {
			t.Fatal(err)
		}
		oldest := filepath.Join(kept, "000.replay")
		for n := range 100 {
			if err := os.WriteFile(filepath.Join(kept, fmt.Sprintf("%03d.replay", n)), file, 0o600); err != nil {
				t.Fatal(err)
			}
		}
		u.moveTo("Replays").press(enter).see("kept 10")
		if err := os.Truncate(oldest, 30); err != nil {
			t.Fatal(err)
		}
		u.press("\x1b[F").see("000 can't be read")
	})
}
