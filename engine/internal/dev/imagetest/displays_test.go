package imagetest

import (
	"bytes"
	"image"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/charmbracelet/x/vt"

	"arcade/engine/grid"
	"arcade/engine/internal/video/art"
	"arcade/engine/internal/video/look/kitty"
	"arcade/engine/internal/video/look/raster"
	"arcade/engine/internal/video/look/sixel"
	"arcade/engine/stage"
)

const sheetSource = `look: bitmap
tile: 4x4
ink: g=#208040 b=#b06030 k=black w=white s=#00000080 1=tint 2=dark-tint
pixels grass
|gggg|gwgg|
|ggwg|gggg|
|gggg|ggbg|
|gggg|gggg|
pixels tree
|..22..|
|.2112.|
|211112|
|.2112s|
|..bbss|
|..bbs.|
pixels hero right rotate
|.11k.|.11..|
|11w11|11w1k|
|.22ss|.2.2s|
`

type display interface {
	Draw(out []byte, size, cell image.Point, layers []raster.Layer) []byte
	Clear(out []byte) []byte
}

var displays = map[Kind]func() display{
	Kitty:        func() display { return new(kitty.Display) },
	Sixel:        func() display { return new(sixel.Display) },
	SixelOverlay: func() display { return &sixel.Display{Overlays: true} },
}

// world is a playfield that changes at random, on a terminal.
type world struct {
	t        *testing.T
	random   *rand.Rand
	terminal *Terminal
	display  display
	painter  *raster.Painter
	field    raster.Field
	stage    stage.Stage
	tiles    map[grid.Point]stage.Tile
}

func newWorld(t *testing.T, kind Kind, size grid.Point) *world {
	t.Helper()
	sheet, err := art.LoadBitmap(fstest.MapFS{"bitmap.txt": {Data: []byte(sheetSource)}})
	if err != nil {
		t.Fatal(err)
	}
	w := &world{
		t: t, random: rand.New(rand.NewPCG(1, 2)), display: displays[kind](), tiles: map[grid.Point]stage.Tile{},
		terminal: Attach(vt.NewEmulator(20, 10), kind, image.Pt(5, 11)), painter: raster.NewPainter(sheet, "", 9),
	}
	w.stage = stage.Stage{Size: size, Tiles: w, Floor: "grass", Wraps: true}
	for range size.X * size.Y / 3 {
		w.changeTile()
	}
	for i := range 6 {
		w.stage.Add(stage.Sprite{Picture: "hero", At: grid.Point{X: i, Y: 3}.Center(), Tint: stage.Red + 4*stage.Color(i%3)})
	}
	return w
}

func (w *world) TileAt(cell grid.Point) stage.Tile { return w.tiles[cell] }

func (w *world) changeTile() {
	cell := grid.Point{X: w.random.IntN(w.stage.Size.X), Y: w.random.IntN(w.stage.Size.Y)}
	w.tiles[cell] = [...]stage.Tile{{}, {Picture: "tree", Tint: stage.Green}, {Picture: "tree", Tint: stage.Pink}}[w.random.IntN(3)]
}

func (w *world) step() {
	w.changeTile()
	sprites := w.stage.Sprites
	for i := range sprites[1:] {
		sprites[i].At.X += w.random.IntN(grid.Unit) - grid.Unit/3
		sprites[i].At.Y += w.random.IntN(grid.Unit) - grid.Unit/3
		sprites[i].Frame, sprites[i].Face = w.random.IntN(2), grid.Dir(w.random.IntN(5))
	}
	sprites[1], sprites[2] = sprites[2], sprites[1]
	w.stage.Focus = sprites[0].At
}

// show draws a frame in which the given cells are open, checks it, and returns its bytes.
func (w *world) show(open ...image.Rectangle) []byte {
	w.t.Helper()
	w.field.Arrange(w.painter, &w.stage, w, image.Rect(7, 13, 7+80, 13+70))
	layers := []raster.Layer{{Scene: &w.field.Scene, Open: open}}
	out := w.display.Draw(nil, image.Pt(w.terminal.Width(), w.terminal.Height()), w.terminal.Cell, layers)
	w.write(string(out))
	if err := w.terminal.Shows(layers); err != nil {
		w.t.Fatal(err)
	}
	return out
}

func (w *world) write(text string) {
	if _, err := w.terminal.WriteString(text); err != nil {
		w.t.Fatal(err)
	}
}

var (
	whole       = image.Rect(1, 1, 18, 8)
	roundDialog = []image.Rectangle{image.Rect(1, 1, 18, 3), image.Rect(1, 3, 5, 4), image.Rect(11, 3, 18, 4), image.Rect(1, 4, 18, 8)}
)

func forEachKind(t *testing.T, size grid.Point, test func(t *testing.T, w *world)) {
	for kind := range displays {
		t.Run(string(kind), func(t *testing.T) { test(t, newWorld(t, kind, size)) })
	}
}

func TestTheTerminalShowsEachFrameThroughScrollingAndDialogs(t *testing.T) {
	for _, size := range []grid.Point{{X: 9, Y: 8}, {X: 25, Y: 20}} {
		forEachKind(t, size, func(t *testing.T, w *world) {
			for frame := range 60 {
				w.step()
				if frame%40 == 30 { // a new level
					for range 200 {
						w.changeTile()
					}
				}
				if frame%10 < 7 {
					w.show(whole)
					continue
				}
				w.write("\x1b[4;6HPAUSED")
				w.show(roundDialog...)
				if !strings.Contains(w.terminal.String(), "PAUSED") {
					t.Fatal("an image has covered the dialog")
				}
			}
		})
	}
}

func TestAStillPictureSendsNothing(t *testing.T) {
	forEachKind(t, grid.Point{X: 9, Y: 8}, func(t *testing.T, w *world) {
		w.show(whole)
		if out := w.show(whole); len(out) > 0 {
			t.Errorf("sent %q", out)
		}
	})
}

func TestOneStepSendsAFractionOfThePicture(t *testing.T) {
	forEachKind(t, grid.Point{X: 9, Y: 8}, func(t *testing.T, w *world) {
		first := w.show(whole)
		w.stage.Sprites[5].At.X += grid.Unit / 4
		if step := w.show(whole); len(step) == 0 || len(step) > len(first)/4 {
			t.Errorf("the step took %d bytes, and the whole picture %d", len(step), len(first))
		}
	})
}

func TestANewFontOrPaletteIsDrawnAfresh(t *testing.T) {
	forEachKind(t, grid.Point{X: 25, Y: 20}, func(_ *testing.T, w *world) {
		w.show(whole)
		w.painter = raster.NewPainter(w.painter.Sheet, "contrast", 13)
		w.show(whole)
		w.terminal.Cell = image.Pt(6, 12)
		w.show(whole)
	})
}

func TestKittyUploadsNothingOnceItHasTheScenery(t *testing.T) {
	w := newWorld(t, Kitty, grid.Point{X: 25, Y: 20})
	w.stage.Sprites = nil
	for range 9 {
		w.show(whole)
	}
	for x := range 25 {
		w.stage.Focus = grid.Point{X: x, Y: x * 4 / 5}.Center()
		if out := w.show(whole); bytes.Contains(out, []byte("a=t")) || bytes.Count(out, []byte("a=p")) > 4 {
			t.Fatalf("scrolling sent %q", out)
		}
	}
	w.write(string(w.display.Clear(nil)))
	if err := w.terminal.Shows(nil); err != nil || w.terminal.Kept() > 0 {
		t.Errorf("%d images are left in memory, and on the screen: %v", w.terminal.Kept(), err)
	}
}

func TestKittyCanMoveWithoutReplacingAPlacement(t *testing.T) {
	for _, deleteFirst := range []bool{false, true} {
		w := newWorld(t, Kitty, grid.Point{X: 25, Y: 20})
		w.display = &kitty.Display{DeleteFirst: deleteFirst}
		for frame := range 20 {
			if frame == 10 {
				w.write(string(w.display.Clear(nil)))
			}
			w.step()
			w.show(whole)
		}
		if (w.terminal.Replaced == 0) != deleteFirst {
			t.Errorf("DeleteFirst is %v, and %d placements were replaced", deleteFirst, w.terminal.Replaced)
		}
	}
}

func TestKittyFreesTheImagesOfAPainterThatHasGone(t *testing.T) {
	w := newWorld(t, Kitty, grid.Point{X: 9, Y: 8})
	w.show(whole)
	first := w.terminal.Kept()
	for range 3 {
		w.painter = raster.NewPainter(w.painter.Sheet, "", 9)
		w.show(whole)
	}
	if kept := w.terminal.Kept(); kept != first {
		t.Errorf("the terminal keeps %d images, where one painter needs %d", kept, first)
	}
}

func TestKittyIsNeverAskedToKeepMoreThanItWill(t *testing.T) {
	const side, kittysLimit = 2000, 80_000_000 // its 320 MB, at four bytes a pixel
	w := newWorld(t, Kitty, grid.Point{X: 9, Y: 8})
	uploads := 0
	for range kittysLimit/(side*side) + 1 {
		// The commands are counted and not decoded, which would take seconds.
		scene := &raster.Scene{Painter: w.painter, Pieces: []raster.Piece{{Stamp: raster.NewStamp(image.Pt(side, side))}}}
		out := w.display.Draw(nil, image.Pt(20, 10), w.terminal.Cell, []raster.Layer{{Scene: scene}})
		uploads += bytes.Count(out, []byte("a=t")) - bytes.Count(out, []byte("d=I"))
		if uploads*side*side > kittysLimit {
			t.Fatalf("the terminal keeps %d images of %d pixels", uploads, side*side)
		}
	}
	if uploads == 0 {
		t.Error("nothing was uploaded")
	}
}

func TestALargePictureIsSentInSixelsThatXtermTakes(t *testing.T) {
	for _, cell := range []image.Point{{70, 11}, {5, 150}} {
		w := newWorld(t, Sixel, grid.Point{X: 9, Y: 8})
		w.terminal.Cell = cell
		w.show(whole)
	}
}
