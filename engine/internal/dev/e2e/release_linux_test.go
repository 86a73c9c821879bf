package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
)

// These tests hold the program to the commands, flags and JSON of releases
// 4c1d1a1 and d100f69. Nothing may be taken out of them.

func TestTheReleasesCommandsStillRun(t *testing.T) {
	h := newHome(t)
	h.write("map.txt", h.output("maps", "show", "bomber/pit"))
	h.output("sim", "pacman", "--ticks", "90", "--record", "game.replay")
	h.write(".local/share/arcade/replays/game.replay", h.read("game.replay"))
	for args, printed := range map[string]string{
		"-h": "Usage", "--help": "Usage", "help sim": "Usage", "-v": "version", "--version": "version",
		"completion bash": "arcade", "completion zsh": "arcade", "completion fish": "arcade", "completion powershell": "arcade",
		"doctor": "xterm-256color", "man .": "",
		"maps": "check", "maps list": "rallyx/town", "maps check map.txt": "ok: bomber",
		"scores": "No scores", "scores pacman --server --json": "[]",
		"sim bomber --mode battle --map map.txt --bots hard,easy,easy,easy --ticks 60 --json":      `"bot":"hard"`,
		"sim pacman --mode pincer --option no-pellets --option no-turnback --map vault --ticks 60": "median score",
		"sim headon --mode arcade --difficulty hard --seed 5 --games 2 --ticks 60 --json":          `"difficulty":"hard","seed":6,"ticks":60`,

		"challenges": "bomber", "challenges headon --json": `"stars"`, "maps new pacman --seed 7 --size 20x17": "game: pacman",
		"replays": "check", "replays list": "game", "replays keep game": "game.replay", "replays check game": "90 ticks",
		"replays gif game.replay clip.gif --from 0:01 --to 1.1s":                     "clip.gif",
		"sim bomber --mode quest --stage 2 --ticks 60 --json":                        `"mode":"quest"`,
		"sim bomber --mode battle --rounds 1 --teams pink,pink,cyan,cyan --ticks 60": "median score",
	} {
		stdout := h.output(strings.Fields(args)...)
		if !strings.Contains(stdout, printed) {
			t.Errorf("arcade %s does not print %q:\n%s", args, printed, stdout)
		}
	}
}

func TestTheReleasesScreensStillOpen(t *testing.T) {
	h := newHome(t)
	h.write("keys", "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAI"+strings.Repeat("A", 43)+"\n")
	h.output("sim", "pacman", "--ticks", "600", "--record", "game.replay")
	for args, shown := range map[string]string{
		"--look auto --mute": "Survival",
		"play bomber --mode survival --difficulty easy --map plaza --players 2 --seed 1 --look text --mute": "SCORE",
		"play pacman --mode wander --option no-pellets --look ascii":                                        "SCORE",
		"watch pacman --mode arcade --option no-pellets --map grand --look ascii":                           "SCORE",
		"watch rallyx --mode solo --difficulty hard --bots easy --seed 1 --look pixel --mute":               "SCORE",
		"serve --listen 127.0.0.1:0 --public --idle 1m --max-connections 2 --max-rooms 1":                   "@127.0.0.1",
		"serve --listen 127.0.0.1:0 --authorized-keys keys":                                                 "@127.0.0.1",

		"play bomber --mode battle --seats person,bot,hard,nobody --rounds 1 --record mine.replay": "FIRST TO",
		"play pacman --daily": "SCORE", "play bomber --challenge dominoes": "Enter",
		"maps edit new.txt --look ascii --mute": "NEW MAP", "replays watch game.replay --look text --mute": "SCORE",
	} {
		w := h.start(120, 40, arcade, strings.Fields(args)...)
		w.see(shown)
		w.send(ctrlC)
		w.exit()
	}
}

func TestTheReleasesFlagsAreStillThere(t *testing.T) {
	const setup, screen = "difficulty map mode option rounds seed stage teams ", "look mute "
	h := newHome(t)
	for command, flags := range map[string]string{
		"": screen + "version", "play": setup + screen + "challenge continue daily players record seats",
		"watch": setup + screen + "bots", "sim": setup + "bots games json record ticks",
		"serve":  "authorized-keys idle listen max-connections max-per-address max-rooms public",
		"doctor": "keys", "challenges": "json", "scores": "json server", "maps new": "seed size", "maps edit": screen,
		"replays list": "json", "replays check": "json", "replays watch": screen, "replays gif": "from to",
	} {
		_, listed, _ := strings.Cut(h.output(strings.Fields(command+" --help")...), "\nFlags:")
		for _, flag := range strings.Fields(flags) {
			if !strings.Contains(listed, "  --"+flag+" ") && !strings.Contains(listed, ", --"+flag+" ") {
				t.Errorf("arcade %s has lost --%s", command, flag)
			}
		}
	}
}

func TestTheReleasesJSONKeepsItsKeysAndTypes(t *testing.T) {
	h := newHome(t)
	scores, err := os.ReadFile("../../store/testdata/scores-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	h.write(".local/share/arcade/scores.json", strings.Replace(string(scores), `"options": ""`, `"options": "no-pellets"`, 1))
	// These two were recorded by release d100f69.
	for _, name := range []string{"challenge.replay", "daily.replay"} {
		recorded, err := os.ReadFile("testdata/d100f69/" + name)
		if err != nil {
			t.Fatal(err)
		}
		h.write(".local/share/arcade/replays/kept/"+name, string(recorded))
	}
	for args, released := range map[string]string{
		"challenges --json": `[{"game": "", "name": "", "stars": 0, "title": "", "goal": ""}]`,
		"replays list --json": `[{"id": "", "file": "", "kept": false, "game": "", "mode": "", "difficulty": "", "map": "",
			"challenge": "", "daily": "", "date": "", "ticks": 0, "level": 0, "name": "", "score": 0}]`,
		"replays check challenge --json": `{"game": "", "mode": "", "difficulty": "", "seed": 0, "ticks": 0, "level": 0, "digest": "", "challenge": "", "stars": 0,
			"seats": [{"bot": "", "name": "", "score": 0, "kills": 0, "deaths": 0, "suicides": 0, "won": false}]}`,
		"sim rallyx --ticks 60 --json": `{"game": "", "mode": "", "difficulty": "", "seed": 0, "ticks": 0, "level": 0, "digest": "",
			"seats": [{"bot": "", "score": 0, "kills": 0, "deaths": 0, "suicides": 0, "won": false}]}`,
		"scores --json": `[{"game": "", "mode": "", "difficulty": "", "map": "", "map_id": "", "options": [""],
			"entries": [{"name": "", "score": 0, "level": 0, "date": ""}]}]`,
	} {
		printed := fieldsOf(t, h.output(strings.Fields(args)...))
		for _, field := range fieldsOf(t, released) {
			if !slices.Contains(printed, field) {
				t.Errorf("arcade %s no longer prints %s", args, field)
			}
		}
	}
}

// fieldsOf lists the values in a JSON text by path and type, as ".seats[].won bool".
func fieldsOf(t *testing.T, text string) (fields []string) {
	var walk func(path string, value any)
	walk = func(path string, value any) {
		switch value := value.(type) {
		case map[string]any:
			for key, inner := range value {
				walk(path+"."+key, inner)
			}
		case []any:
			for _, inner := range value {
				walk(path+"[]", inner)
			}
		default:
			fields = append(fields, fmt.Sprintf("%s %T", path, value))
		}
	}
	var whole any
	if err := json.Unmarshal([]byte(text), &whole); err != nil {
		t.Fatal(err)
	}
	walk("", whole)
	return fields
}
