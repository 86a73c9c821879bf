package pages

import (
	"fmt"
	"testing"

	"arcade/engine"
)

func TestHelpFitsTheOptionsThatAreOn(t *testing.T) {
	game := &engine.Spec{Help: []string{"Lamps shine.", "Run."}, Legend: []engine.Legend{{Meaning: "lamp"}, {Meaning: "you"}}}
	mode := engine.Mode{Options: []engine.Option{{Name: "dark", Help: "It is dark.", Omits: "Lamps shine.\nlamp"}, {Name: "mute"}}}
	for _, c := range []struct {
		options []string
		want    string
	}{
		{[]string{"dark", "mute"}, "[Run. It is dark.] you"},
		{nil, "[Lamps shine. Run.] lamp"}, // and the game's own words are as they were
	} {
		played := asPlayed(game, mode, c.options)
		got := fmt.Sprint(played.Help, " ", played.Legend[0].Meaning)
		if got != c.want {
			t.Errorf("with %v: got %q, want %q", c.options, got, c.want)
		}
	}
}
