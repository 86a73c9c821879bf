package render

import (
	"math/rand/v2"
	"strings"
	"testing"
	"testing/fstest"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/internal/art"
	"arcade/engine/internal/canvas"
	"arcade/engine/stage"
)

var sheets = fstest.MapFS{
	"ascii.txt": {Data: []byte("look: ascii\ntile: 2x2\nglyphs wall\n|##|\nglyphs hero\n|@@|\n")},
	"two.txt":   {Data: []byte("look: pixel\ntile: 2x2\nauto: no\nink: b=blue r=red\npixels wall\n|bb|\n|bb|\npixels hero halo\n|rr|\n|rr|\n")},
	"three.txt": {Data: []byte("look: pixel\ntile: 3x3\nbase: two\n")},
}

// yard is a walled playfield with a hero in it.
type yard struct {
	engine.Game
	size, sight, block grid.Point
	hero               grid.Pos
}

func (y *yard) TileAt(cell grid.Point) stage.Tile {
	if cell == y.block || cell.X == 0 || cell.Y == 0 || cell.X == y.size.X-1 || cell.Y == y.size.Y-1 {
		return stage.Tile{Picture: "wall"}
	}
	return stage.Tile{}
}

func (y *yard) Draw(s *stage.Stage, _ engine.View) {
	s.Size, s.Sight, s.Focus, s.Tiles = y.size, y.sight, y.hero, y
	s.Add(stage.Sprite{Picture: "hero", At: y.hero})
	s.AddStat(stage.Stat{Label: "SCORE", Value: 120, Digits: 6})
}

func newScene(t *testing.T, y *yard, own ...bool) *Scene {
	t.Helper()
	library, err := art.Load(sheets)
	if err != nil {
		t.Fatal(err)
	}
	return &Scene{Game: y, Art: library, Title: "Yard", People: own, View: engine.View{Own: own, Names: []string{"ann", "bob"}}}
}

var palette = canvas.NewPalette(256, "")

// show returns each cell of a frame, or nil if the window is too small.
func show(r *Renderer, scene *Scene, cols, rows int) (cells []canvas.Cell) {
	var c canvas.Canvas
	c.Reset(cols, rows)
	if _, ok := r.Draw(&c, c.Bounds(), scene); !ok {
		return nil
	}
	for i := range cols * rows {
		cells = append(cells, c.Cell(i%cols, i/cols, palette))
	}
	return cells
}

func text(cells []canvas.Cell) string {
	var all strings.Builder
	for _, cell := range cells {
		all.WriteString(cell.Text)
	}
	return all.String()
}

func TestTheLargestWholeScaleIsChosen(t *testing.T) {
	scene := newScene(t, &yard{size: grid.Point{X: 20, Y: 20}}, true)
	for _, c := range []struct {
		look       art.Look
		cols, rows int
		sheet      string
		scale      int
	}{
		{art.Auto, 80, 24, "ascii", 1}, {art.Pixel, 80, 24, "two", 1}, {art.Auto, 120, 30, "three", 1},
		{art.Pixel, 160, 50, "two", 2}, {art.Pixel, 200, 60, "three", 2}, {art.Text, 200, 60, "ascii", 1},
	} {
		r := Renderer{Style: Style{Look: c.look}}
		r.begin(nil, scene, 0)
		if plan, _ := r.layOut(canvas.Rect{W: c.cols, H: c.rows}, 1); plan.fit.sheet.Name != c.sheet || plan.fit.scale != c.scale {
			t.Errorf("%+v: got %s at scale %d", c, plan.fit.sheet.Name, plan.fit.scale)
		}
	}
}

func TestAnyWindowShowsTheHeroAndScoreOrIsSmallerThanTheSizeNamed(t *testing.T) {
	y := new(yard)
	alone, together := newScene(t, y, true, false), newScene(t, y, true, true)
	rng := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		number := func(least, most int) int { return least + rng.IntN(most-least+1) }
		y.size = grid.Point{X: number(7, 256), Y: number(3, 256)}
		y.hero = grid.Point{X: number(1, y.size.X-2), Y: number(1, y.size.Y-2)}.Center()
		scene, cols, rows := []*Scene{alone, together}[number(0, 1)], number(1, 130), number(1, 40)
		r := Renderer{Style: Style{Look: art.ASCII}}
		frame := text(show(&r, scene, cols, rows))
		if need := r.need(countTrue(scene.View.Own)); frame == "" && cols >= need.X && rows >= need.Y {
			t.Fatalf("%dx%d is refused, though %v is said to do", cols, rows, need)
		}
		if frame != "" && (!strings.Contains(frame, "@@") || !strings.Contains(frame, "SCORE")) {
			t.Fatalf("%dx%d shows %q", cols, rows, frame)
		}
	}
}

func TestKeptSceneryLooksLikeFreshScenery(t *testing.T) {
	y := &yard{size: grid.Point{X: 30, Y: 21}}
	scene := newScene(t, y, true)
	rng := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		kept, cols, rows := Renderer{Style: Style{Look: art.Pixel}}, 80, 24
		for range 8 {
			switch n := 1 + rng.IntN(19); rng.IntN(4) {
			case 0:
				y.block = grid.Point{X: n, Y: n}
			case 1:
				y.hero = grid.Pos{X: n * grid.Unit, Y: n * grid.Unit / 3}
			case 2:
				cols, rows = 30+5*n, 12+n
			default:
				kept.Style.Look = []art.Look{art.Auto, art.Pixel}[n%2]
			}
			got, want := show(&kept, scene, cols, rows), show(&Renderer{Style: kept.Style}, scene, cols, rows)
			for i := range want {
				if got[i] != want[i] {
					t.Fatalf("cell %d,%d is %v, want %v", i%cols, i/cols, got[i], want[i])
				}
			}
		}
	}
}

func TestAScrollingGameSplitsTheScreenAndAWholeOneDoesNot(t *testing.T) {
	for size, want := range map[int]int{15: 1, 60: 2} {
		y := &yard{size: grid.Point{X: size, Y: size}, sight: grid.Point{X: 15, Y: 15}, hero: grid.Point{X: 5, Y: 5}.Center()}
		frame := text(show(&Renderer{Style: Style{Look: art.ASCII}}, newScene(t, y, true, true), 80, 24))
		if got := strings.Count(frame, "@@"); got != want {
			t.Errorf("a yard of %d has %d views, want %d", size, got, want)
		}
	}
}
