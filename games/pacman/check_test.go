package pacman

import (
	"reflect"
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
		"no dots":           {[]string{".", " ", "o", " "}, "line 2, column 1: there is nothing to eat"},
		"no house":          {[]string{"H", "#"}, "line 2, column 1: there is no ghost house"},
		"two fruits":        {[]string{"o#", "F#"}, "line 9, column 10: a second place for the fruit"},
		"house at the edge": {[]string{"#.#HHHHH", "HHHHHHHH"}, "line 5, column 1: the ghost house touches the edge"},
		"gap in the house":  {[]string{"H#.", "H.."}, "line 5, column 9: a gap in the ghost house"},
		"stray door":        {[]string{"#.###.###.#", "#.#-#.###.#"}, "line 8, column 4: a door must be in a wall of the ghost house"},
		"door indoors":      {[]string{"HHHHH", "H-HHH"}, "line 5, column 5: this door leads to no corridor"},
		"no door":           {[]string{"-", "#"}, "line 5, column 4: the ghost house has no door"},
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

func TestCorrectDoorIsNeverBlamed(t *testing.T) {
	for fault, edit := range map[string][2]string{
		"line 5, column 6: a gap":                     {"HHHHH", "HH~HH"},
		"line 5, column 6: unknown character":         {"HHHHH", "HHxHH"},
		"line 5, column 6: this wall stands between":  {"HHHHH", "HH#HH"},
		"line 2, column 1: there is no ghost house":   {"HHHHH", "#####"},
		"line 3, column 6: this wall blocks the door": {"#.........#", "#....#....#"},
		"line 3, column 6: unknown character":         {"#.........#", "#....x....#"},
	} {
		faults := checkMap(readMap(t, strings.Replace(yard, edit[0], edit[1], 1)))
		if len(faults) != 1 || !strings.HasPrefix(faults[0].Error(), fault) {
			t.Errorf("got %v, want only %q", faults, fault)
		}
	}
}

func TestPocketOfDotsIsOneFault(t *testing.T) {
	rig.Want(t, "faults", len(checkMap(readMap(t, yard+"\n#.........#\n###########"))), 1)
}

func TestBlankMarginsAreNoTunnels(t *testing.T) {
	rig.Want(t, "faults", len(checkMap(readMap(t, yard+"\n  ###"))), 0)
}

func TestAHollowHouseIsTheSameAsAFullOne(t *testing.T) {
	full := readLayout(readMap(t, yard))
	for _, house := range []string{"HH HH", " HHH ", "    H", "     "} {
		hollow := readMap(t, strings.Replace(yard, "HHHHH", house, 1))
		if faults := checkMap(hollow); len(faults) > 0 || !reflect.DeepEqual(readLayout(hollow), full) {
			t.Errorf("the house %q is another, with the faults %v", house, faults)
		}
	}
	leaking := readMap(t, strings.Replace(yard, "HHHHH#", "HHH   ", 1))
	if faults := checkMap(leaking); len(faults) == 0 || !strings.Contains(faults[0].Message, "a gap in the ghost house") {
		t.Errorf("a house that is open to the corridors has the faults %v", faults)
	}
}
