package ui

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"arcade/engine/internal/live/room"
	"arcade/engine/internal/live/session"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/store/records"
	"arcade/engine/internal/ui/route"
)

func TestLeavingASecondGameOfAModeAsksWhichStays(t *testing.T) {
	inRecordingArcade(t, func(t *testing.T, host Host) {
		u := sitDown(t, host).press(enter, right, right, "q", "q").see("!WHICH GAME")
		u.press(enter, "q", "q").see("!WHICH GAME") // no progress
		u.press(enter, right, "q", "q").see("Keep this one 10 points", "Keep the earlier one 20 points").press("q")
		u.moveTo("Continue").see("2 games").press(enter).see("CONTINUE", "10 0:02", "20 0:03")
		u.press(enter, "q", down, enter).see("Continue Toy", "20 points")
		if ranked() != "PLAYER;PLAYER;" {
			t.Errorf("the high scores hold %s", ranked())
		}
	})
}

func TestRestartingASavedGameAsksFirst(t *testing.T) {
	inRecordingArcade(t, func(t *testing.T, host Host) {
		u := sitDown(t, host).press(enter, right, "q", "q").moveTo("Continue").press(enter).moveTo("Restart").press(enter)
		u.see("This is a saved game").press("q").see("PAUSED").press(enter, enter).see("SCORE 0").press("q", "q").see("Continue Toy")
		u.press(enter).moveTo("Restart").press(enter, down, enter, "q", "q").see("!Continue")
	})
}

// hoard is all that a player has made, as it stands on disk.
type hoard struct {
	saves  map[string]int // scores by replay ID, of games that can be continued
	scores map[string]int // by replay ID
	kept   map[string]bool
	stars  int
}

func readHoard(host Host) hoard {
	disk := records.Open(host.Games, "scores.json")
	h := hoard{map[string]int{}, map[string]int{}, map[string]bool{}, disk.Progress.Stars("toy", "thrice")}
	items, _ := disk.Archive.List()
	for _, item := range items {
		h.kept[item.ID] = item.Kept
		if _, err := os.Stat(strings.TrimSuffix(item.Path, ".replay") + ".unfinished"); err == nil && item.Unfinished {
			h.saves[item.ID] = item.Score
		}
	}
	for _, table := range disk.Scores.Tables() {
		for _, entry := range table.Entries {
			h.scores[records.Behind(entry)] = entry.Score
		}
	}
	return h
}

// careless is a player who does anything at any time, on a machine that fails.
type careless struct {
	*tester
	host    Host
	full    bool // the disk is
	inGame  bool
	playing string // the ID of the save that has been taken up, if any
}

func (c *careless) sitDown() {
	c.host.Records, c.host.Lobby = records.Open(c.host.Games, "scores.json"), new(room.Lobby)
	c.tester, c.inGame, c.playing = sitDown(c.t, c.host), false, ""
}

func (c *careless) eachFile(change func(path string) error) {
	paths, _ := filepath.Glob(filepath.Join(os.Getenv("XDG_DATA_HOME"), "arcade", "replays", "*.replay"))
	for _, path := range paths {
		c.check(change(path))
	}
}

func (c *careless) check(err error) {
	if err != nil {
		c.t.Fatal(err)
	}
}

// fillDisk makes every file one that can't be written again, or undoes that.
func (c *careless) fillDisk(full bool) {
	c.full = full
	mode := map[bool]os.FileMode{true: 0o400, false: 0o600}[full]
	c.eachFile(func(path string) error { return os.Chmod(path, mode) })
	for _, name := range []string{"scores.json.new", "progress.json.new"} {
		obstacle := filepath.Join(os.Getenv("XDG_DATA_HOME"), "arcade", name)
		c.check(os.RemoveAll(obstacle))
		if full {
			c.check(os.MkdirAll(filepath.Join(obstacle, "full"), 0o700))
		}
	}
}

// kill goes on with a copy of the files as they are now, which no goodbye has touched.
func (c *careless) kill() {
	copied := c.t.TempDir()
	c.check(os.CopyFS(copied, os.DirFS(os.Getenv("XDG_DATA_HOME"))))
	c.quit()
	c.check(os.Setenv("XDG_DATA_HOME", copied)) // inArcade puts the old value back
	c.sitDown()
}

func (c *careless) play(plan session.Plan) {
	c.followTop(route.Play(plan))
	c.inGame = true
}

// act does one thing, and reports whether that answered a question about a save.
func (c *careless) act(rng *rand.Rand) (asked bool) {
	if text := c.press("").text(); strings.Contains(text, "WHICH GAME") || strings.Contains(text, "This is a saved game") {
		c.press(slices.Repeat([]string{down}, rng.IntN(3))...).press(enter)
		c.inGame, c.playing = c.seated(), ""
		return true
	}
	game, saves := c.Games[0], func() []records.Item { saves, _ := c.Archive.Saves(); return saves }()
	switch action := rng.IntN(16); {
	case action == 0:
		c.fillDisk(!c.full)
		if !c.full {
			c.quit() // which writes what has waited in memory
			c.sitDown()
		}
	case action == 1:
		c.eachFile(func(path string) error { return os.Chtimes(path, time.Time{}, time.Now().AddDate(40, 0, rng.IntN(9))) })
	case c.inGame && action < 6 && !c.full:
		c.press(right, "", "", "", "") // until it has been saved
		c.kill()
	case c.inGame && action < 12:
		c.press(right, "p", "q")
		c.inGame, c.playing = false, ""
	case c.inGame && action < 14:
		c.press("p", down, enter)
	case c.inGame:
		c.press(right, down, "", "v", "f", "\x03")
		c.fillDisk(false)
		c.quit()
		c.sitDown()
	case action < 6 && len(saves) > 0:
		c.playing = saves[rng.IntN(len(saves))].ID
		from, file, err := c.Archive.Continue(c.playing)
		c.check(err)
		c.play(session.Plan{From: from, File: file})
		c.press(enter, "")
	case action == 6:
		pick, err := game.PickChallenge("thrice")
		c.check(err)
		c.play(session.Plan{Pick: pick})
		c.press(enter).press(slices.Repeat([]string{"r"}, 12)...).press(right, " ", "", "q", "q")
		c.inGame = false
	case action < 9:
		pick, err := game.PickDaily(catalog.Day(c.Now))
		c.check(err)
		c.play(session.Plan{Pick: pick})
	default:
		c.play(session.Plan{Pick: pickToy(c.t, c.host, catalog.Choice{Mode: []string{"solo", "party"}[rng.IntN(2)]})})
	}
	return false
}

func TestNothingThatAPlayerHasMadeGoesWithoutAQuestion(t *testing.T) {
	for seed := range uint64(3) {
		inRecordingArcade(t, func(t *testing.T, host Host) {
			c, rng := &careless{tester: &tester{t: t}, host: host}, rand.New(rand.NewPCG(seed, 0))
			c.sitDown()
			before, questions := readHoard(host), 0
			for step := range 70 { // too few to fill a board, which drops its lowest score
				wasSaved, wasInGame := c.playing, c.inGame
				idle, _ := c.Archive.Saves()
				asked := c.act(rng)
				if asked {
					questions++
				}
				after := readHoard(host)
				for _, save := range idle {
					if _, stays := after.saves[save.ID]; !stays && (!asked || after.scores[save.ID] < save.Score) {
						t.Fatalf("seed %d, step %d: the save %s has gone unasked, or with its score", seed, step, save.ID)
					}
				}
				// A save that is being played may also end, which takes the program to its first screen.
				if _, stays := after.saves[wasSaved]; wasSaved != "" && !stays && !asked && wasInGame == c.inGame {
					t.Fatalf("seed %d, step %d: the continued game %s has gone", seed, step, wasSaved)
				}
				for id, score := range before.scores {
					if after.scores[id] < score {
						t.Fatalf("seed %d, step %d: the score of %s has gone", seed, step, id)
					}
				}
				for id, kept := range before.kept {
					if kept && !after.kept[id] {
						t.Fatalf("seed %d, step %d: the kept replay %s has gone", seed, step, id)
					}
				}
				if after.stars < before.stars {
					t.Fatalf("seed %d, step %d: a star has gone", seed, step)
				}
				before = after
			}
			if len(before.scores) < 10 || questions < 3 {
				t.Errorf("seed %d made only %d scores, and met %d questions", seed, len(before.scores), questions)
			}
		})
	}
}
