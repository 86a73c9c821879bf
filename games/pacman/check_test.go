package pacman

import (
	"strings"
	"testing"

	"arcade/games/internal/rig"
)

func TestMapFaults(t *testing.T) {
	// Each case edits the yard, whose grid starts on line 2 of its file.
	for name, c := range map[string]struct {
		edits []string
		first string // the start of the first fault
	}{
		"unknown character": {[]string{"#o", "#x"}, "line 9, column 2: unknown character 'x'"},
		"no start":          {[]string{"P", "."}, "line 2, column 1: there is no start"},
		"two starts":        {[]string{"o#", "P#"}, "line 9, column 10: a second start"},
		"no fruit":          {[]string{"F", "."}, "line 2, column 1: there is no place for the fruit"},
		"no dots":           {[]string{".", " ", "o", " "}, "line 2, column 1: there is nothing to eat"},
		"no house":          {[]string{"H", "#"}, "line 2, column 1: there is no ghost house"},
		"two houses":        {[]string{"HHHHH", "HHH#H"}, "line 5, column 4: the ghost house must be one rectangle"},
		"narrow house":      {[]string{"HHHHH", "#HH##"}, "line 5, column 5: the ghost house must be at least 3"},
		"house at the edge": {[]string{"#.#HHHHH", "HHHHHHHH"}, "line 5, column 1: the ghost house touches the edge"},
		"gap in the house":  {[]string{"H#.", "H.."}, "line 5, column 9: a gap in the wall"},
		"no door":           {[]string{"-", "#"}, "line 5, column 4: the ghost house has no door"},
		"door at the side":  {[]string{"-", "#", "#HH", "-HH"}, "line 5, column 3: a door must be in the top wall"},
		"two doors":         {[]string{"#-##", "#-#-"}, "line 4, column 8: a second door"},
		"blocked door":      {[]string{"#.........#", "#....#....#"}, "line 4, column 6: the door is blocked"},
		"ghosts walled off": {[]string{"#.........#", "#..#   #..#"}, "line 4, column 6: the ghosts can't reach"},
		"start at the door": {[]string{"P", ".", "#.........#", "#..P......#"}, "line 3, column 4: the player must start at least 4"},
		"one-ended tunnel":  {[]string{".~", ".#"}, "line 7, column 1: a tunnel with no other end"},
		"dots walled off":   {[]string{"#.........#", "#.#.......#", "#.###-", "#####-"}, "line 3, column 2: the player can't reach the dots"},
		"fruit walled off":  {[]string{".F.", "#F#", "#.###.###.#", "#.#######.#"}, "line 7, column 6: the player can't reach the fruit"},
	} {
		t.Run(name, func(t *testing.T) {
			faults := checkMap(readMap(t, strings.NewReplacer(c.edits...).Replace(yard)))
			if len(faults) == 0 || !strings.HasPrefix(faults[0].Error(), c.first) {
				t.Errorf("got %v, want %q first", faults, c.first)
			}
		})
	}
}

func TestPocketOfDotsIsOneFault(t *testing.T) {
	rig.Want(t, "faults", len(checkMap(readMap(t, yard+"\n#.........#\n###########"))), 1)
}

func TestBlankMarginsAreNoTunnels(t *testing.T) {
	rig.Want(t, "faults", len(checkMap(readMap(t, yard+"\n  ###"))), 0)
}
