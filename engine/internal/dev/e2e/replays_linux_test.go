package e2e

import (
	"encoding/json"
	"image/gif"
	"os"
	"strings"
	"syscall"
	"testing"
)

type listedReplay struct {
	File         string
	Ticks, Score int
}

// onlyReplay returns the one game that has been played in a home.
func (h *home) onlyReplay(t *testing.T) listedReplay {
	t.Helper()
	var list []listedReplay
	if err := json.Unmarshal([]byte(h.output("replays", "list", "--json")), &list); err != nil || len(list) != 1 {
		t.Fatalf("the list is %+v (%v)", list, err)
	}
	return list[0]
}

func TestASimulationChecksAsItWasPlayedAndBadFilesAreRefused(t *testing.T) {
	h := newHome(t)
	path := h.write("good.replay", "")
	played := h.output("sim", "bomber", "--ticks", "900", "--json", "--record", path)
	if checked := h.output("replays", "check", path, "--json"); checked != played {
		t.Errorf("sim printed\n%sand check\n%s", played, checked)
	}
	good := h.read("good.replay")
	for cause, content := range map[string]string{"cut short": good[:len(good)/2], "changed": good + "more of it", "not a replay": "hello"} {
		bad := h.write("bad.replay", content)
		for _, args := range [][]string{{"check", bad}, {"watch", bad}, {"gif", bad, bad + ".gif"}} {
			_, stderr, status := h.run(append([]string{"replays"}, args...)...)
			oneLine(t, stderr, status, "bad.replay", cause)
		}
	}
	for cause, args := range map[string][]string{
		"lasts 0:15":                        {"replays", "gif", path, path + ".gif", "--from", "1m"},
		"later than 0:05":                   {"replays", "gif", path, path + ".gif", "--from", "0:05", "--to", "5"},
		"the replay itself":                 {"replays", "gif", path, path},
		"can't be written":                  {"play", "pacman", "--record", path + "/below"},
		"holds one game":                    {"sim", "pacman", "--games", "2", "--record", path},
		"is yet to come":                    {"play", "pacman", "--daily", "--day", "2999-01-01"},
		"is no date":                        {"play", "pacman", "--daily", "--day", "31.12.2026"},
		"goes with --daily":                 {"play", "pacman", "--day", "2026-01-01"},
		"leave --mode out":                  {"play", "--beat", "game.replay", "--mode", "rush"},
		"no such file, and unknown command": {"gone.replay"},
		"leave --seed out":                  {"play", "pacman", "--daily", "--seed", "1"},
		"no unfinished game":                {"play", "pacman", "--continue"},
		"choose from change-":               {"play", "headon", "--challenge", "none"},
	} {
		_, stderr, status := h.run(args...)
		oneLine(t, stderr, status, cause)
	}
}

func TestAGameOutlivesItsProcessAndIsThenWatchedAndFilmed(t *testing.T) {
	h := newHome(t)
	w := h.open("play", "pacman", "--look", "ascii").playing()
	w.roam(left, right)
	w.signal(syscall.SIGHUP)
	w.exit()
	kept := h.onlyReplay(t)

	for _, signal := range []syscall.Signal{syscall.SIGKILL, syscall.SIGTERM} {
		w = h.open("play", "pacman", "--continue")
		w.see("Resume")
		_, stderr, status := h.run("play", "pacman", "--continue")
		oneLine(t, stderr, status, "no unfinished game")
		w.signal(signal)
		w.exit()
		if again := h.onlyReplay(t); again != kept || kept.Score == 0 {
			t.Fatalf("it was left as %+v, and after %v is %+v", kept, signal, again)
		}
	}
	if entries := strings.Count(h.output("scores", "--json"), `"score"`); entries != 1 {
		t.Errorf("it counts %d times", entries)
	}

	w = h.open("replays", "watch", kept.File, "--look", "ascii")
	w.see("WATCHING")
	w.send("\x1b[F")
	w.until("the last score", func(screen string) bool { return score(screen) == kept.Score })

	clip := h.write("clip.gif", "")
	h.output("replays", "gif", kept.File, clip, "--to", "1s")
	file, err := os.Open(clip)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if film, err := gif.DecodeAll(file); err != nil || len(film.Image) != 21 {
		t.Errorf("the clip is no GIF of a second: %v", err)
	}
}

func TestChallengesAreListedWithTheirStars(t *testing.T) {
	h := newHome(t)
	h.write(".local/share/arcade/progress.json", `{"version": 1, "stars": {"headon": {"change-lanes": 2}}}`)
	var list []struct {
		Game, Name string
		Stars      int
	}
	if err := json.Unmarshal([]byte(h.output("challenges", "headon", "--json")), &list); err != nil || len(list) != 10 {
		t.Fatalf("the list is %+v (%v)", list, err)
	}
	if first := list[0]; first.Game != "headon" || first.Name != "change-lanes" || first.Stars != 2 || list[1].Stars != 0 {
		t.Errorf("the list is %+v", list)
	}
}
