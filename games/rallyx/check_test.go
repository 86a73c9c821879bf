package rallyx

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/games/internal/conform"
	"arcade/games/internal/rig"
	"arcade/maps"
)

var smallCourse = []string{
	"#####################",
	"#111....222....333..#",
	"#.####T##~~########.#",
	"#P...........C......#",
	"#####################",
}

func TestMapFaultsAreReportedWithTheirPlace(t *testing.T) {
	rig.Want(t, "faults of a sound map", len(checkMap(rig.Map(t, "rallyx", smallCourse...))), 0)
	for _, c := range []struct {
		x, y  int
		chars string
		want  string
	}{
		{4, 1, "?", "line 3, column 5: unknown character '?'"},
		{0, 2, " ", "line 4, column 1: the road runs off the edge"},
		{1, 3, ".", "there is no start for the solo player"},
		{3, 3, "P", "line 5, column 4: a second start for the solo player"},
		{8, 1, ".", "there are 2 starts in pit 2; mark 3"},
		{18, 1, "3", "line 3, column 19: too many starts in pit 3"},
		{6, 1, "2.22.", "line 3, column 7: '2' must start at least 4 cells from its prey '1'"},
		{13, 3, ".", "there are 0 garages"},
		{10, 3, "CCCCCCCCC", "line 5, column 19: too many garages"},
		{2, 3, "C", "line 5, column 3: 'C' must start at least 4 cells from its prey 'P'"},
		{15, 3, "#.#", "line 5, column 17: this road is cut off"},
		{11, 3, "C.C", "line 5, column 13: a chaser parked in its garage would cut this road off"},
		{2, 3, "###########C#####", "the flags need 16"},
	} {
		rows := slices.Clone(smallCourse)
		rows[c.y] = rows[c.y][:c.x] + c.chars + rows[c.y][c.x+len(c.chars):]
		got := fmt.Sprint(checkMap(rig.Map(t, "rallyx", rows...)))
		if !strings.Contains(got, c.want) {
			t.Errorf("got %s, want %q", got, c.want)
		}
	}
}

func TestMapWithNoRoadIsRefused(t *testing.T) {
	rig.Want(t, "refused", len(checkMap(rig.Map(t, "rallyx", "#"))) > 0, true)
}

// burrow returns a course dug by a random walk, which leaves yards, lanes and
// dead ends, with the starts anywhere on it.
func burrow(size grid.Point, rng *rand.Rand) *maps.Map {
	cells := grid.New[byte](size)
	cells.Fill(wallChar)
	var dug []grid.Point
	at, heading := grid.Point{X: 1, Y: 1}, grid.Right
	for range size.X * size.Y * 2 {
		if cells.At(at) == wallChar {
			cells.Set(at, '.')
			dug = append(dug, at)
		}
		if rng.IntN(4) == 0 {
			heading = grid.Dirs()[rng.IntN(4)]
		}
		next := at.Step(heading)
		if next.Sub(grid.Point{X: 1, Y: 1}).In(size.Sub(grid.Point{X: 2, Y: 2})) {
			at = next
		}
	}
	for _, char := range []byte("111222333PC") {
		cells.Set(dug[rng.IntN(len(dug))], char)
	}
	m := &maps.Map{Game: "rallyx", Rows: make([]string, size.Y)}
	for cell, char := range cells.All() {
		m.Rows[cell.Y] += string(char)
	}
	return m
}

// soundBurrow digs until the course passes the checks.
func soundBurrow(size grid.Point, seed uint64) *maps.Map {
	for rng := rand.New(rand.NewPCG(seed, 0)); ; {
		m := burrow(size, rng)
		if len(checkMap(m)) == 0 {
			return m
		}
	}
}

// playChecked has bots of every skill play both modes on a map.
func playChecked(t *testing.T, m *maps.Map, seed uint64, ticks int) error {
	for _, mode := range Spec().Modes {
		r := newScene(t, engine.Setup{Seed: seed, Mode: mode.Name, Difficulty: skills[seed%3], Maps: []*maps.Map{m}})
		r.seatBots(skills[seed%3], skills[(seed%3+1)%3], skills[(seed%3+2)%3])
		check := invariants(r.Game)
		for range ticks {
			r.Run(1)
			if err := check(); err != nil {
				return fmt.Errorf("%s, tick %d: %w\n%s", mode.Name, r.tick, err, strings.Join(m.Rows, "\n"))
			}
		}
	}
	return nil
}

func TestAnyMapThatPassesPlays(t *testing.T) {
	conform.Seeded(t, func(rt *rapid.T) {
		size := grid.Point{X: rapid.IntRange(14, 30).Draw(rt, "width"), Y: rapid.IntRange(10, 24).Draw(rt, "height")}
		seed := rapid.Uint64().Draw(rt, "seed")
		if err := playChecked(t, soundBurrow(size, seed), seed, 6*engine.Second); err != nil {
			rt.Fatal(err)
		}
	})
}

var largest = grid.Point{X: 256, Y: 256}

func TestSmallAndLargestMapsPlay(t *testing.T) {
	for _, m := range []*maps.Map{rig.Map(t, "rallyx", smallCourse...), soundBurrow(largest, 1)} {
		if err := playChecked(t, m, 2, 20*engine.Second); err != nil {
			t.Error(err)
		}
	}
}

func BenchmarkTickOnLargestMap(b *testing.B) {
	r := newScene(b, engine.Setup{Mode: teamsMode.Name, Maps: []*maps.Map{soundBurrow(largest, 1)}}).seatBots(engine.Hard)
	for b.Loop() {
		r.Run(1)
	}
}
