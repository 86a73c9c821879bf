package headon

import (
	"strings"
	"testing"
)

const tiny = `
	###########
	#.P.......#
	#.###:###.#
	#.#1...2#.#
	#.#.###.#.#
	#.#....3#.#
	#.#######.#
	#.........#
	###########`

// edited returns the tiny track with text written over it, from a line and
// column of its file.
func edited(line, column int, rows ...string) string {
	lines := strings.Split(strings.ReplaceAll(tiny, "\t", ""), "\n")
	for i, text := range rows {
		old := lines[line-1+i]
		lines[line-1+i] = old[:column-1] + text + old[column-1+len(text):]
	}
	return strings.Join(lines, "\n")
}

func TestMapCheck(t *testing.T) {
	for _, c := range []struct{ name, rows, want string }{
		{"sound", edited(3, 3, ".....P"), ""},
		{"unknown character", edited(9, 4, "x"), `line 9, column 4: unknown character 'x'`},
		{"no player", edited(3, 3, "."), "there is no start for the player"},
		{"two players", edited(9, 4, "P"), "line 9, column 4: a second start for the player"},
		{"no third chaser", edited(7, 8, "."), "there is no start for chaser 3"},
		{"lane blocked", edited(9, 5, "#"), "line 9, column 4: the lane doesn't close"},
		{"lane leaks", edited(10, 5, "."), "line 9, column 5: the lane forks"},
		{"gap drawn as road", edited(4, 6, " "), "line 3, column 6: the lane forks"},
		{"gap in the outer wall", edited(2, 6, ":"), "line 2, column 6: a gap must lie between"},
		{"gap at a corner", edited(4, 4, ":"), "line 4, column 4: a gap must lie between"},
		{"gap within one lane", edited(6, 6, ":"), "line 6, column 6: a gap must lie between"},
		{"no gap", edited(4, 6, "#"), "line 5, column 4: this lane can't be reached"},
		{"only a side gap", edited(4, 6, "####", "..2#", "##.:"), "line 5, column 4: chasers can't leave"},
		{"no escape", edited(5, 2, "1#."), "line 5, column 2: chaser 1 would hit the player"},
		{"boost and oil", edited(6, 4, ">###O"), ""},
		{"oil before the first gap", edited(3, 3, "....OP"), "line 3, column 8: there is oil between this start and the first gap"},
		{"chasers skid past the only gap", edited(5, 5, "O"), "line 5, column 4: chasers can't leave"},
		{"small score box", edited(6, 5, "==="), "line 6, column 5: the score box must be"},
		{"one lane", "\nP12\n.#3\n...", "line 2, column 1: there is only one lane"},
		{"lanes side by side", "\nP..#1..\n.#.:.#.\n...#23.", "line 3, column 4: a gap must lie between"},
	} {
		t.Run(c.name, func(t *testing.T) {
			faults := checkMap(drawn(t, c.rows))
			if c.want == "" && len(faults) > 0 || c.want != "" && (len(faults) == 0 || !strings.Contains(faults[0].Error(), c.want)) {
				t.Errorf("got %v, want %q", faults, c.want)
			}
		})
	}
}
