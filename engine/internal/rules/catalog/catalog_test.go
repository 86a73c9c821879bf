package catalog

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"arcade/engine"
	"arcade/engine/internal/dev/toy"
	"arcade/maps"
)

var games = New(toy.Spec())

// ownMaps puts files in a folder, and reads them as the player's own maps.
func ownMaps(t *testing.T, files map[string]string) []MapSet {
	t.Helper()
	folder := t.TempDir()
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return games.MapSetsIn(folder)
}

func TestNamesIgnoreCaseAndHyphens(t *testing.T) {
	valid := []string{"bomber", "pacman"}
	if i, err := Choose("game", "Pac-Man", valid); i != 1 || err != nil {
		t.Errorf("got %d, %v", i, err)
	}
	if _, err := Choose("game", "pong\x1b", valid); err == nil || err.Error() != `unknown game "pong\x1b": choose from bomber, pacman` {
		t.Errorf("got %v", err)
	}
}

// Stored scores are filed under this value: printf '##\n#.\n\n' | sha256sum
func TestTheFingerprintNeverChanges(t *testing.T) {
	if got := fingerprint([]*maps.Map{{Name: "any", Rows: []string{"##", "#."}}}); got != "ae23f6c6cac97a3f" {
		t.Errorf("got %s", got)
	}
}

func TestScoresFollowAMapsContent(t *testing.T) {
	own := ownMaps(t, map[string]string{"copy.txt": "Game: TOY\r\nname: Mine\r\n\r\n#####\r\n#   #\r\n#####"})
	board := func(name string) Board {
		return must(games[0].Pick(Choice{}, must(games.MapSet(games[0], name, own...)))).Board()
	}
	if board("copy") != board("toy/shed") || board("copy") == board("yard") {
		t.Errorf("the copy of shed is on %v, shed on %v and yard on %v", board("copy"), board("shed"), board("yard"))
	}
}

func TestOwnMapsAreListedAfterTheBuiltInOnes(t *testing.T) {
	const good = "game: toy\n\n###\n"
	own := ownMaps(t, map[string]string{"bad.txt": "game: toy\n\n#?#\n", "yard.txt": good, "old.txt~": good, ".hidden": good})
	mapSets := games[0].MapSets(own)
	names := namesOf(mapSets, func(c MapSet) string { return c.Name })
	if want := []string{"yard", "shed", "bad", "yard.txt~"}; !slices.Equal(names, want) {
		t.Fatalf("got %v, want %v", names, want)
	}
	if about := mapSets[2].About(); !strings.Contains(about, "broken: line 3, column 2") {
		t.Errorf("the broken map says %q", about)
	}
}

func TestAPickHasOneSpellingAndItsRivalsMatchTheDifficulty(t *testing.T) {
	choice := Choice{Mode: "PARTY", Difficulty: "Hard", Options: []string{"Fragile", "fragile"}}
	pick := must(games[0].Pick(choice, games[0].builtin("yard")))
	if got := pick.Game.Describe(pick.Board(), pick.MapName); got != "party, hard, yard, fragile" || pick.Bots[2] != engine.Hard {
		t.Errorf("got %s, with the bots %v", got, pick.Bots)
	}
	if err := pick.SetBots([]string{"easy", "hard", "normal"}); err != nil || !slices.Equal(pick.Bots, []engine.Skill{engine.Easy, engine.Hard, engine.Normal}) {
		t.Errorf("the bots are %v: %v", pick.Bots, err)
	}
	if pick.SetBots([]string{"easy", "hard"}) == nil {
		t.Error("two bots are accepted for three seats")
	}
}

func TestAPresetOptionIsOnUntilItIsTurnedOffAndOnlyInTheMenu(t *testing.T) {
	spec := toy.Spec()
	spec.Modes[0].Options[0].Preset = true
	game, option := New(spec)[0], spec.Modes[0].Options[0]
	menu := game.Select(Choice{}, nil)
	if flags := must(game.Pick(Choice{}, game.defaultMapSet())); !must(menu.Pick()).Setup.Has(option.Name) || flags.Setup.Has(option.Name) {
		t.Error("it is not on in the menu alone")
	}
	menu.Toggle(option)
	if on := game.Select(menu.Choice, nil).OptionsOn(); on != nil {
		t.Errorf("after it was turned off and stored, %v are on", on)
	}
}

func TestAChangeOfRulesBeginsANewBoardAndLabelsTheOld(t *testing.T) {
	spec := toy.Spec()
	spec.Rules, spec.Modes[0].ScoresSince = 2, 1
	before, today := must(games[0].Select(Choice{}, nil).Pick()), must(New(spec)[0].Select(Choice{}, nil).Pick())
	continued := today
	continued.Setup.Rules = 0
	if continued.Board() != before.Board() || today.Board() == before.Board() || today.Board().MapID() != before.Board().Map {
		t.Errorf("the boards are %v before, %v today and %v for an old save", before.Board(), today.Board(), continued.Board())
	}
	if continued.Caption() != "Solo, Normal, Yard, Old Rules" || today.Caption() != "Solo, Normal, Yard" {
		t.Errorf("they are called %q and %q", continued.Caption(), today.Caption())
	}
}

func TestTitleTurnsNamesIntoWords(t *testing.T) {
	if got := Title("grand-prix, daily-2026-12-29, no-pellets"); got != "Grand Prix, Daily 2026-12-29, No Pellets" {
		t.Errorf("got %q", got)
	}
}
