package e2e

import (
	"encoding/json"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestMistakesGetOneLineThatNamesTheValidValues(t *testing.T) {
	h := newHome(t)
	for args, valid := range map[string]string{
		"play tetris":                             "bomber, rallyx, headon, pacman",
		"play":                                    "bomber, rallyx, headon, pacman",
		"scores tetris":                           "bomber, rallyx, headon, pacman",
		"bomber":                                  "play",
		"maps lost":                               "list, new, show",
		"sim bomber --mode x":                     "survival, battle",
		"watch pacman --difficulty x":             "easy, normal, hard",
		"sim pacman --option no-turnback":         "no-pellets",
		"sim bomber --bots hard,easy":             "4 seats",
		"sim bomber --bots x":                     "easy, normal, hard",
		"sim headon --map x":                      "classic",
		"sim headon --games 0":                    "1 or more",
		"sim headon --seed x":                     `--seed can't be "x"; use a whole number`,
		"sim headon --games 99999999999999999999": "too many digits",
		"sim headon --json=x":                     "true or false",
		"serve --idle 5":                          "such as 90s",
		"maps show":                               `"arcade maps show GAME/NAME"`,
		"scores a b":                              `"arcade scores [GAME]"`,
		"help nope":                               "play",
		"help maps nope":                          "list",
		"completion nope":                         "bash, fish",
		"--look x":                                "auto, bitmap, mosaic, pixel, text, ascii",
		"play bomber --players 5":                 "1 to 4",
		"play bomber --players 0":                 "1 or more",
		"maps show pacman/x":                      "garden",
		"maps check /dev/zero":                    "1 MB",
		"play \x1b[31m":                           "unknown game",
		"serve --listen 0.0.0.0:2222":             "--authorized-keys",
		"serve --authorized-keys /missing":        "/missing",
	} {
		stdout, stderr, status := h.run(strings.Fields(args)...)
		oneLine(t, stderr, status, valid)
		if stdout != "" {
			t.Errorf("%s printed %q", args, stdout)
		}
	}
}

func TestLeadingZerosAreNotOctal(t *testing.T) {
	if game := newHome(t).output("sim", "headon", "--seed", "010", "--ticks", "1", "--json"); !strings.Contains(game, `"seed":10,`) {
		t.Errorf("got %s", game)
	}
}

func TestSimPrintsTheSameGamesInSeedOrder(t *testing.T) {
	h := newHome(t)
	series := h.output("sim", "Rally-X", "--seed", "5", "--games", "6", "--ticks", "600", "--bots", "easy", "--json")
	lines := strings.SplitAfter(series, "\n")
	for i, line := range lines[:6] {
		var game struct {
			Game, Mode, Digest string
			Seed, Ticks, Level int
			Seats              []map[string]json.RawMessage
		}
		if err := json.Unmarshal([]byte(line), &game); err != nil {
			t.Fatal(err)
		}
		if game.Game != "rallyx" || game.Mode != "teams" || game.Seed != 5+i || game.Ticks != 600 || game.Level != 1 || game.Digest == "" || len(game.Seats) != 9 {
			t.Fatalf("line %d is %s", i, line)
		}
	}
	if alone := h.output("sim", "RALLYX", "--seed", "7", "--ticks", "600", "--bots", "easy", "--json"); alone != lines[2] {
		t.Errorf("seed 7 gave\n%salone, and in a series\n%s", alone, lines[2])
	}
	if table := h.output("sim", "pac-man", "--ticks", "600"); !strings.Contains(table, "median score") {
		t.Errorf("the summary is:\n%s", table)
	}
}

func TestEveryBuiltInMapCanBeCopiedCheckedAndPlayed(t *testing.T) {
	h := newHome(t)
	for line := range strings.Lines(h.output("maps", "list")) {
		name := strings.Fields(line)[0]
		game, short, _ := strings.Cut(name, "/")
		file := h.write("copy.txt", "\ufeff"+strings.ReplaceAll(h.output("maps", "show", name), "\n", " \r\n"))
		if summary := h.output("maps", "check", file); !strings.HasPrefix(summary, "ok: "+game) || strings.Contains(summary, "copy.txt") {
			t.Errorf("%s: the summary is %q", name, summary)
		}
		sim := func(m string) string { return h.output("sim", game, "--ticks", "300", "--json", "--map", m) }
		if copied, builtin := sim(file), sim(short); copied != builtin {
			t.Errorf("%s plays differently as a file:\n%s%s", name, copied, builtin)
		}
	}
}

// Scores are filed under a map's id, so a released map must keep it.
func TestMapsOfFormatOneOpenWithTheSameID(t *testing.T) {
	h := newHome(t)
	for game, summary := range map[string]string{
		"bomber": `"Yard", 9x9 cells, id b10cf89545ece01c`,
		"rallyx": `"Town", 32x56 cells, id adbb8206938203a0`,
		"headon": `"Tiny", 11x9 cells, id 3ebb393a200579c2`,
		"pacman": `"Grand", 28x31 cells, id 4e28e29b7bfa4e64`,
	} {
		file, err := filepath.Abs("../../../../maps/testdata/v1/" + game + ".txt")
		if err != nil {
			t.Fatal(err)
		}
		if got := h.output("maps", "check", file); !strings.Contains(got, summary) {
			t.Errorf("%s: got %q, want %q", game, got, summary)
		}
	}
}

func TestABrokenMapIsListedWithItsReasonAndHarmsNothing(t *testing.T) {
	h := newHome(t)
	file := h.write(".config/arcade/maps/oops.txt", strings.Replace(bomberCell, "1...3", "1.Z.3", 1))
	if _, stderr, status := h.run("maps", "check", file); status == 0 || !strings.Contains(stderr, "line 4, column 4") {
		t.Errorf("status %d, %q", status, stderr)
	}
	if list := h.output("maps", "list"); !regexp.MustCompile(`bomber/oops .*broken: line 4`).MatchString(list) {
		t.Errorf("the list is:\n%s", list)
	}
	w := h.open()
	w.send(right + "\t" + down + down + down + down + left + left) // past the random map
	w.see("‹ Oops ›", "broken: line 4")
	w.send(right + right + "\t" + enter)
	w.see("SCORE")
}

func TestAMistakeInTheSettingsIsNamedAndLeftAlone(t *testing.T) {
	h := newHome(t)
	const content = "# mine\nlook = 'fancy'\n"
	h.write(".config/arcade/config.toml", content)
	w := h.open()
	status := w.exit()
	oneLine(t, w.output(), status, "config.toml", "look", "pixel")
	if got := h.read(".config/arcade/config.toml"); got != content {
		t.Errorf("the file became %q", got)
	}
}

func TestTheMenuRemembersChoicesAndFlagsAreNotStored(t *testing.T) {
	h := newHome(t)
	w := h.open("--look", "ascii")
	w.send(right + right + "q")
	w.exit()
	if config := h.read(".config/arcade/config.toml"); regexp.MustCompile(`look *= *.ascii`).MatchString(config) {
		t.Errorf("the flag was stored:\n%s", config)
	}
	h.open().see("‹Battle›")
}

func TestThePlayerIsToldOfScoreTrouble(t *testing.T) {
	t.Parallel()
	t.Run("damaged", func(t *testing.T) {
		h := newHome(t)
		h.write(".local/share/arcade/scores.json", "{oops")
		h.open().see("damaged")
	})
	t.Run("no HOME", func(t *testing.T) {
		h := newHome(t)
		h.env = h.env[1:]
		h.open("play", "headon").see("play again", "can't be saved")
	})
}

func TestVersionAndHelp(t *testing.T) {
	h := newHome(t)
	if version := h.output("--version"); !regexp.MustCompile(`^arcade version \d+\.\d+\.\d+\S*\n$`).MatchString(version) {
		t.Errorf("the version is %q", version)
	}
	if help := h.output("play", "--help"); !strings.Contains(help, "pincer [no-pellets no-turnback]") {
		t.Errorf("the help is:\n%s", help)
	}
}
