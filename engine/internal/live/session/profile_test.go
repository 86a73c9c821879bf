package session

import (
	"testing"

	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/store"
)

func TestOnlyALocalPlayersSettingsAreKept(t *testing.T) {
	for visiting, want := range map[bool]string{true: "", false: "party"} {
		t.Setenv("XDG_CONFIG_HOME", t.TempDir())
		p := NewProfile(store.DefaultSettings(), "ann", visiting)
		p.Remember("toy", catalog.Choice{Mode: "party"})
		if err := p.Save(); err != nil {
			t.Fatal(err)
		}
		if saved, err := Vocabulary.LoadSettings(); err != nil || saved.Choices["toy"].Mode != want {
			t.Errorf("visiting %v: saved %+v, %v", visiting, saved.Choices, err)
		}
	}
}
