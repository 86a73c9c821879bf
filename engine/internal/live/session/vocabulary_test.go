package session

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"arcade/engine/internal/store"
)

// homeWith makes a settings file, and returns its path and what it holds.
func homeWith(t *testing.T, text string) (string, store.Settings) {
	t.Helper()
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	path, _ := store.SettingsPath()
	if os.MkdirAll(filepath.Dir(path), 0o700) != nil || os.WriteFile(path, []byte(text), 0o600) != nil {
		t.Fatal("the settings can't be written")
	}
	settings, err := Vocabulary.LoadSettings()
	if err != nil {
		t.Fatal(err)
	}
	return path, settings
}

func TestTheDefaultsAndEveryFixtureAreInTheVocabulary(t *testing.T) {
	defaults, v := store.DefaultSettings(), Vocabulary
	if defaults.Look != v.Looks[0] || defaults.Walk != v.Walks[0] || defaults.Palette != v.Palettes[0] || defaults.Layout != v.Layouts[0] {
		t.Errorf("the defaults are not the first of their lists: %+v", defaults)
	}
	for _, version := range "123" {
		text, err := os.ReadFile("../../store/testdata/config-v" + string(version) + ".toml")
		if err != nil {
			t.Fatal(err)
		}
		homeWith(t, string(text))
	}
}

func TestAStoredRetryKeyIsReplacedAndNothingElseIsLost(t *testing.T) {
	for bound, want := range map[string]string{
		"version = 1\nkeys.player2.action = 'R'":                            "R is reserved for retrying, so player 2 has E in its place.",
		"version = 2\nkeys.player2.action = 'к'":                            "К is reserved for retrying, so player 2 has E in its place.",
		"version = 2\nkeys.player2.action = 'r'\nkeys.player1.action = 'e'": "R is reserved for retrying, so player 2 has SPACE in its place.",
	} {
		path, stored := homeWith(t, "music = 7 # mine\n"+bound)
		p := NewProfile(stored, "ann", false)
		if message := FreeRetryKey(&p.Settings); message != want {
			t.Errorf("got %q, want %q", message, want)
		}
		if err := p.Save(); err != nil {
			t.Fatal(err)
		}
		text, _ := os.ReadFile(path)
		_, saved := homeWith(t, string(text))
		stored.Keys[1].Action = p.Settings.Keys[1].Action
		if !reflect.DeepEqual(saved, stored) || !strings.Contains(string(text), "# mine") || FreeRetryKey(&saved) != "" {
			t.Errorf("saved:\n%s", text)
		}
	}
}
