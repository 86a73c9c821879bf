package headon

import (
	"errors"
	"strings"
	"testing"

	"arcade/games/internal/conform"
	"arcade/games/internal/rig"
	"arcade/maps"
)

func TestMaps(t *testing.T) {
	conform.Maps{Pinned: "6d35d6db6095c426", Designed: gapsAreStaggered, Mode: "classic"}.Run(t, Spec())
}

func gapsAreStaggered(m *maps.Map) error {
	s := surveyMap(m)
	for _, here := range s.cells.All() {
		if here.lane == 1 && here.gapIn && !here.gapOut {
			return nil
		}
	}
	return errors.New("the gaps of the second lane all line up")
}

func TestHopelessTrackGetsAWarning(t *testing.T) {
	track := func(top, middle, bottom string) []string {
		return []string{"P............", top, ".#" + middle + "#.", ".#.#######.#.", ".#.........#.", bottom, "............."}
	}
	const shut, open = ".###########.", ".#####:#####."
	for name, c := range map[string]struct {
		rows []string
		want string
	}{
		"the chaser comes out before the only gap": {track(".########:##.", "1......23", shut), "line 2, column 2: no player can clear level 1 of classic"},
		"two gaps leave a way":                     {track(open, "......123", open), ""},
	} {
		m := rig.Map(t, "headon", c.rows...)
		got := ""
		for _, fault := range append(checkMap(m), warnMap(m)...) {
			got += fault.Error()
		}
		if !strings.HasPrefix(got, c.want) || c.want == "" && got != "" {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
