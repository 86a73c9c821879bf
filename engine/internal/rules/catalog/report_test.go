package catalog

import (
	"slices"
	"strings"
	"testing"

	"arcade/engine/internal/dev/toy"
	"arcade/maps"
)

func report(t *testing.T, games Catalog, text string) []string {
	t.Helper()
	own := ownMaps(t, map[string]string{"map.txt": text})
	return games.Report(games.ReadMapSet(own[0].Path))
}

func TestReport(t *testing.T) {
	const legend = "a toy map is made of '#' wall, ' ' ground"
	const advice = `for a map from another program, "arcade maps edit FILE" asks what its characters mean`
	for text, want := range map[string][]string{
		"game: toy\n###":             nil,
		"game: toy\n#\\;\n;;;":       {`line 2, column 2: unknown characters '\' ';' (5 places; next at 2:3, 3:1, 3:2)`, legend, advice},
		"game: toy\n#█":              {"line 2, column 2: unknown character '█'", legend, advice},
		"###":                        {`line 1, column 1: a line such as "game: NAME" must come before the grid`, advice},
		"game: toy\nname: \xe9\n###": {"warning: line 2, column 7: the file is not UTF-8, so a letter here is garbled; save it as UTF-8"},
	} {
		if got := report(t, games, text); !slices.Equal(got, want) {
			t.Errorf("%q gave\n%s", text, strings.Join(got, "\n"))
		}
	}
}

func TestAReportHasTenLinesAtMost(t *testing.T) {
	spec := toy.Spec()
	spec.CheckMap = func(m *maps.Map) []maps.Fault {
		faults := m.Unknown("#")
		for kind := range 30 {
			faults = append(faults, m.FaultAt(0, 0, "fault %d", kind), m.FaultAt(1, 0, "fault %d", kind))
		}
		return faults
	}
	got := report(t, New(spec), "game: toy\n#?")
	if len(got) != 10 || got[7] != "line 2, column 1: fault 6 (2 places; next at 2:2) (and 23 more kinds)" {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
}
