package render

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/internal/video/art"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/frame"
	"arcade/engine/internal/video/look/cells"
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
	banner             string
	faint              bool
}

func (y *yard) TileAt(cell grid.Point) stage.Tile {
	if cell == y.block || cell.X == 0 || cell.Y == 0 || cell.X == y.size.X-1 || cell.Y == y.size.Y-1 {
		return stage.Tile{Picture: "wall"}
	}
	return stage.Tile{}
}

func (y *yard) Draw(s *stage.Stage, _ engine.View) {
	s.Size, s.Sight, s.Focus, s.Tiles = y.size, y.sight, y.hero, y
	s.Add(stage.Sprite{Picture: "hero", At: y.hero, Faint: y.faint})
	s.Banner.Text = y.banner
	s.AddStat(stage.Stat{Label: "SCORE", Value: 120, Digits: 6})
}

func newScene(t *testing.T, y *yard, own ...bool) *Show {
	t.Helper()
	library, err := art.Load(sheets)
	if err != nil {
		t.Fatal(err)
	}
	source := &frame.Still{Game: y, Taken: own, View: engine.View{Own: own, Names: []string{"ann", "bob"}}}
	return &Show{Source: source, Art: library, Title: "Yard"}
}

func rendererFor(name art.Look) *Renderer { return &Renderer{Look: &cells.Look{Name: name}} }

var palette = canvas.NewPalette(256, "")

// show returns each cell of a frame, or nil if the window is too small.
func show(r *Renderer, scene *Show, cols, rows int) (cells []canvas.Cell) {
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
		{art.Pixel, 160, 50, "three", 1}, {art.Pixel, 200, 60, "three", 2}, {art.Text, 200, 60, "ascii", 1},
	} {
		r := rendererFor(c.look)
		plan, _ := r.capture(nil, canvas.Rect{W: c.cols, H: c.rows}, scene, r.layOut)
		if plan.fit.Sheet.Name != c.sheet || plan.fit.Scale != c.scale {
			t.Errorf("%+v: got %s at scale %d", c, plan.fit.Sheet.Name, plan.fit.Scale)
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
		scene, cols, rows := []*Show{alone, together}[number(0, 1)], number(1, 130), number(1, 40)
		r := rendererFor(art.ASCII)
		frame := text(show(r, scene, cols, rows))
		if need := r.need(); frame == "" && cols >= need.X && rows >= need.Y {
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
		painter := &cells.Look{Name: art.Pixel}
		kept, cols, rows := Renderer{Look: painter}, 80, 24
		for range 8 {
			switch n := 1 + rng.IntN(19); rng.IntN(4) {
			case 0:
				y.block = grid.Point{X: n, Y: n}
			case 1:
				y.hero = grid.Pos{X: n * grid.Unit, Y: n * grid.Unit / 3}
			case 2:
				cols, rows = 30+5*n, 12+n
			default:
				painter.Name = []art.Look{art.Auto, art.Pixel}[n%2]
			}
			got, want := show(&kept, scene, cols, rows), show(rendererFor(painter.Name), scene, cols, rows)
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
		frame := text(show(rendererFor(art.ASCII), newScene(t, y, true, true), 80, 24))
		if got := strings.Count(frame, "@@"); got != want {
			t.Errorf("a yard of %d has %d views, want %d", size, got, want)
		}
	}
}

// allTiles copies every tile, whatever it is asked for.
type allTiles struct{ frame.Source }

func (a allTiles) Capture(into *frame.Scene, _ grid.Point) bool {
	return a.Source.Capture(into, everything)
}

func TestEveryTileInViewIsCopied(t *testing.T) {
	y := &yard{size: grid.Point{X: 90, Y: 70}, sight: grid.Point{X: 15, Y: 11}}
	some, all := newScene(t, y, true), newScene(t, y, true)
	all.Source = allTiles{all.Source}
	r, rng := rendererFor(art.Pixel), rand.New(rand.NewPCG(1, 1))
	for range 300 {
		y.hero = grid.Pos{X: rng.IntN(y.size.X * grid.Unit), Y: rng.IntN(y.size.Y * grid.Unit)}
		cols, rows := 40+rng.IntN(100), 12+rng.IntN(30)
		if !slices.Equal(show(r, some, cols, rows), show(rendererFor(art.Pixel), all, cols, rows)) {
			t.Fatalf("tiles are missing at %dx%d round %v", cols, rows, y.hero.Cell())
		}
	}
}

func TestABannerNeverHidesThePlayer(t *testing.T) {
	y := &yard{size: grid.Point{X: 15, Y: 40}, sight: grid.Point{X: 11, Y: 11}, banner: "READY"}
	for views, scene := range map[int]*Show{1: newScene(t, y, true), 2: newScene(t, y, true, true)} {
		for row := 1; row < y.size.Y-1; row++ {
			y.hero = grid.Point{X: 7, Y: row}.Center()
			frame := text(show(rendererFor(art.ASCII), scene, 80, 24))
			if strings.Count(frame, "@@") != views || strings.Count(frame, "READY") != views {
				t.Errorf("in row %d of %d views: %q", row, views, frame)
			}
		}
	}
}

func TestAHintTooWideForThePanelTakesTwoLines(t *testing.T) {
	scene := newScene(t, &yard{size: grid.Point{X: 30, Y: 20}}, true)
	scene.Hints = []Hint{{Key: "Backspace", Does: "player 1 joins"}}
	if frame := text(show(rendererFor(art.ASCII), scene, 80, 24)); !strings.Contains(frame, "Backspace") || !strings.Contains(frame, "player 1 joins") {
		t.Errorf("the hint is cut off in %q", frame)
	}
}

func TestAFaintFigureIsToldApartWithOrWithoutColour(t *testing.T) {
	for _, look := range []cells.Look{{Name: art.ASCII}, {Name: art.Pixel}, {Name: art.ASCII, Shapes: true}} {
		r, y := &Renderer{Look: &look}, &yard{size: grid.Point{X: 9, Y: 7}, hero: grid.Point{X: 3, Y: 3}.Center()}
		solid := show(r, newScene(t, y, true), 80, 24)
		y.faint = true
		faint := show(r, newScene(t, y, true), 80, 24)
		sameText := slices.EqualFunc(solid, faint, func(a, b canvas.Cell) bool { return a.Text == b.Text })
		if slices.Equal(solid, faint) || look.Shapes && sameText {
			t.Errorf("in the %s look it can't be told from the player", look.Name)
		}
	}
}
