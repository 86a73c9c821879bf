package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
)

// These tests hold the program to the commands, flags and JSON of release
// 4c1d1a1. Nothing may be taken out of them.

func TestTheReleasesCommandsStillRun(t *testing.T) {
	h := newHome(t)
	h.write("map.txt", h.output("maps", "show", "bomber/pit"))
	for args, printed := range map[string]string{
		"-h": "Usage", "--help": "Usage", "help sim": "Usage", "-v": "version", "--version": "version",
		"completion bash": "arcade", "completion zsh": "arcade", "completion fish": "arcade", "completion powershell": "arcade",
		"doctor": "xterm-256color", "man .": "",
		"maps": "check", "maps list": "rallyx/town", "maps check map.txt": "ok: bomber",
		"scores": "No scores", "scores pacman --server --json": "[]",
		"sim bomber --mode battle --map map.txt --bots hard,easy,easy,easy --ticks 60 --json":      `"bot":"hard"`,
		"sim pacman --mode pincer --option no-pellets --option no-turnback --map vault --ticks 60": "median score",
		"sim headon --mode arcade --difficulty hard --seed 5 --games 2 --ticks 60 --json":          `"difficulty":"hard","seed":6,"ticks":60`,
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
	for args, shown := range map[string]string{
		"--look auto --mute": "Bomber",
		"play bomber --mode survival --difficulty easy --map plaza --players 2 --seed 1 --look text --mute": "SCORE",
		"play pacman --mode wander --option no-pellets --look ascii":                                        "SCORE",
		"watch pacman --mode arcade --option no-pellets --map grand --look ascii":                           "SCORE",
		"watch rallyx --mode solo --difficulty hard --bots easy --seed 1 --look pixel --mute":               "SCORE",
		"serve --listen 127.0.0.1:0 --public --idle 1m --max-connections 2 --max-rooms 1":                   "@127.0.0.1",
		"serve --listen 127.0.0.1:0 --authorized-keys keys":                                                 "@127.0.0.1",
	} {
		w := h.start(120, 40, arcade, strings.Fields(args)...)
		w.see(shown)
		w.send(ctrlC)
		w.exit()
	}
}

func TestTheReleasesJSONKeepsItsKeysAndTypes(t *testing.T) {
	h := newHome(t)
	scores, err := os.ReadFile("../../store/testdata/scores-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	h.write(".local/share/arcade/scores.json", strings.Replace(string(scores), `"options": ""`, `"options": "no-pellets"`, 1))
	for args, released := range map[string]string{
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
