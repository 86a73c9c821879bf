package grid_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"arcade/engine/grid"
)

func TestTurnsAgreeWithDeltas(t *testing.T) {
	for _, d := range grid.Dirs() {
		if d.TurnLeft().TurnLeft() != d.Opposite() || d.TurnLeft().TurnRight() != d {
			t.Errorf("the turns of %v don't add up", d)
		}
		if want := (grid.Point{X: d.Delta().Y, Y: -d.Delta().X}); d.TurnLeft().Delta() != want {
			t.Errorf("left of %v moves by %v, want %v", d, d.TurnLeft().Delta(), want)
		}
	}
}

func TestAPositionLiesInTheNearestCell(t *testing.T) {
	const half = grid.Unit / 2
	for x, want := range map[int]int{0: 0, half - 1: 0, half: 1, -half: 0, -half - 1: -1, -grid.Unit: -1} {
		if got := (grid.Pos{X: x}).Cell().X; got != want {
			t.Errorf("%d lies in cell %d, want %d", x, got, want)
		}
	}
}

func TestNearReachesRoundTheEdge(t *testing.T) {
	size, first := grid.Point{X: 10, Y: 10}, grid.Pos{}
	last := grid.Point{X: 9}.Center()
	if !first.Near(last, grid.Unit+1, size) || first.Near(last, grid.Unit, size) {
		t.Error("the first and the last column should be exactly one cell apart")
	}
}

func TestOutsideAGridIsTheZeroValue(t *testing.T) {
	g := grid.New[int](grid.Point{X: 2, Y: 2})
	g.Fill(7)
	for _, p := range []grid.Point{{X: -1}, {X: 2}, {Y: -1}, {Y: 2}} {
		if g.At(p) != 0 {
			t.Errorf("%v holds %d", p, g.At(p))
		}
	}
}

func TestAMoverMissesNoCentreAtAnySpeed(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		size, m := grid.Point{X: 5, Y: 1}, grid.Mover{Dir: grid.Left}
		var asked, want []int
		total := 0
		for range 10 {
			total += m.Travel(rng.IntN(13)*grid.Unit/4, size, func(at grid.Point) grid.Dir {
				asked = append(asked, at.X)
				return grid.Right
			})
		}
		for cell := 0; cell*grid.Unit < total; cell++ {
			want = append(want, cell%size.X)
		}
		if !slices.Equal(asked, want) {
			t.Fatalf("steered at %v, want %v", asked, want)
		}
	}
}

func TestAMoverStopsOnACentreStillFacingItsWay(t *testing.T) {
	m := grid.Mover{Pos: grid.Pos{X: grid.Unit - 10}, Dir: grid.Right}
	went := m.Travel(500, grid.Point{X: 5, Y: 1}, func(grid.Point) grid.Dir { return grid.None })
	if want := (grid.Mover{Pos: grid.Pos{X: grid.Unit}, Dir: grid.Right}); went != 10 || m != want {
		t.Errorf("went %d to %+v", went, m)
	}
}

func TestFieldDistances(t *testing.T) {
	maze := []string{
		"#######",
		"  # #  ",
		"# ### #",
		"#     #",
		"#######",
	}
	open := func(p grid.Point) bool { return maze[p.Y][p.X] == ' ' }
	f, source := grid.NewField(grid.Point{X: 7, Y: 5}), grid.Point{X: 1, Y: 1}
	f.Spread(open, grid.Unreached, source)
	for p, want := range map[grid.Point]int{source: 0, {X: 5, Y: 1}: 3, {X: 3, Y: 3}: 4, {X: 3, Y: 1}: grid.Unreached} {
		if f.At(p) != want {
			t.Errorf("%v is %d steps away, want %d", p, f.At(p), want)
		}
	}
	if got := f.Downhill(grid.Point{X: 6, Y: 1}); got != grid.Right {
		t.Errorf("the way back is %v, want right, through the tunnel", got)
	}

	if allocs := testing.AllocsPerRun(1, func() { f.Spread(open, 1, source) }); allocs != 0 || len(f.Reached()) != 3 {
		t.Errorf("a search of one step reached %v, with %v allocations", f.Reached(), allocs)
	}
	if got := f.At(grid.Point{X: 3, Y: 3}); got != grid.Unreached {
		t.Errorf("a distance of %d is left from the search before", got)
	}
}
