package raster

import (
	"bytes"
	"image"
	"image/color"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/fstest"

	"arcade/engine/grid"
	"arcade/engine/internal/video/art"
	"arcade/engine/stage"
)

const sheetSource = `look: bitmap
tile: 2x2
ink: r=red g=green w=white s=#00000080 1=tint
pixels wall
|rr|
|rr|
pixels tree
|.gg.|
|.ggg|
|.gg.|
|....|
pixels hero
|1.|
|11|
pixels shadow
|ss|
|ss|
pixels pond quarters
|ww|rr|gg|rg|gr|
|ww|rr|gg|rg|gr|
pixels stripes
|rgwgr|
`

type tiles map[grid.Point]stage.Picture

func (t tiles) TileAt(cell grid.Point) stage.Tile { return stage.Tile{Picture: t[cell]} }

func newPainter(t *testing.T, tile int) *Painter {
	t.Helper()
	sheet, err := art.LoadBitmap(fstest.MapFS{"bitmap.txt": {Data: []byte(sheetSource)}})
	if err != nil {
		t.Fatal(err)
	}
	return NewPainter(sheet, "", tile)
}

func letters(m *image.Paletted) string {
	names := map[stage.Color]string{Clear: " ", stage.Black: ".", stage.Red: "r", stage.Green: "g", stage.White: "w", stage.Blue: "b"}
	var text strings.Builder
	for i, c := range m.Pix {
		text.WriteString(names[stage.Color(c)])
		if (i+1)%m.Stride == 0 {
			text.WriteString("/")
		}
	}
	return text.String()
}

func TestAFieldIsItsTilesThenItsSprites(t *testing.T) {
	painter, world := newPainter(t, 2), tiles{{X: 0, Y: 1}: "wall", {X: 1, Y: 1}: "tree"}
	s := stage.Stage{Size: grid.Point{X: 3, Y: 2}, Tiles: world, Wraps: true}
	s.Add(stage.Sprite{Picture: "hero", At: grid.Pos{X: -grid.Unit / 2}, Tint: stage.Blue})
	var field Field
	field.Arrange(painter, &s, s.Tiles, image.Rect(0, 0, 6, 4))
	if got, want := letters(field.Image()), ".....b/b.gg.b/rrggg./rrgg../"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	delete(world, grid.Point{X: 1, Y: 1})
	field.Arrange(painter, &s, s.Tiles, image.Rect(0, 0, 6, 4))
	if got, want := letters(field.Image()), ".....b/b....b/rr..../rr..../"; got != want {
		t.Errorf("with the tree felled got %s, want %s", got, want)
	}
}

func TestTheCameraMovesAPixelAtATimeAndStopsAtTheEdge(t *testing.T) {
	painter, s := newPainter(t, 50), stage.Stage{Size: grid.Point{X: 6, Y: 1}}
	var field Field
	for last := 0; s.Focus.X < 6*grid.Unit; s.Focus.X += grid.Unit / 100 {
		field.Arrange(painter, &s, s.Tiles, image.Rect(0, 0, 100, 50))
		if step := last - field.Origin.X; step < 0 || step > 1 {
			t.Fatalf("the camera jumped %d pixels", step)
		}
		last = field.Origin.X
	}
	if field.Origin.X != -200 {
		t.Errorf("the camera ended at %d, want -200", field.Origin.X)
	}
}

func TestAnUnevenScaleKeepsAFigureSymmetrical(t *testing.T) {
	if got, want := letters(newPainter(t, 3).Picture(stage.Tile{Picture: "stripes"})), "rrgwwgrr/rrgwwgrr/"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAShadowDarkensWhatIsUnderIt(t *testing.T) {
	s := stage.Stage{Size: grid.Point{X: 1, Y: 1}, Tiles: tiles{{}: "wall"}, Sprites: []stage.Sprite{{Picture: "shadow"}}}
	var field Field
	field.Arrange(newPainter(t, 2), &s, s.Tiles, image.Rect(0, 0, 2, 2))
	if got, want := field.Image().At(0, 0), (color.NRGBA{R: 0x77, G: 0x15, B: 0x15, A: 0xff}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTextIsOutlinedCapitals(t *testing.T) {
	want := ".......      /.wwwww.      /...w...      /  .w.        /  .w.        /  .w.        /  .w.        /  .w.        /  ...        /"
	if got := letters(newPainter(t, 2).Text("t ", stage.White, 1)); got != want {
		t.Errorf("got %s", got)
	}
}

func TestKeptSceneryLooksLikeFreshScenery(t *testing.T) {
	painter, world, rng := newPainter(t, 2), tiles{}, rand.New(rand.NewPCG(1, 1))
	s, area := stage.Stage{Size: grid.Point{X: 6, Y: 6}}, image.Rect(0, 0, 12, 12)
	var kept Field
	for range 300 {
		for range 1 + rng.IntN(6) {
			world[grid.Point{X: rng.IntN(6), Y: rng.IntN(6)}] = [...]stage.Picture{"", "wall", "tree", "pond", "pond"}[rng.IntN(5)]
		}
		var fresh Field
		kept.Arrange(painter, &s, world, area)
		fresh.Arrange(painter, &s, world, area)
		if got, want := letters(kept.Image()), letters(fresh.Image()); got != want {
			t.Fatalf("got %s, want %s", got, want)
		}
	}
}

func TestAFaintSpriteHasHalfItsPixelsAndKeepsItsStamp(t *testing.T) {
	var field Field
	painter := newPainter(t, 4)
	s := &stage.Stage{Size: grid.Point{X: 1, Y: 1}, Sprites: []stage.Sprite{{Picture: "wall", Faint: true}}}
	field.Arrange(painter, s, nil, image.Rect(0, 0, 4, 4))
	first := field.Pieces[0].Stamp
	field.Arrange(painter, s, nil, image.Rect(0, 0, 4, 4))
	if holes := bytes.Count(first.Pix, []byte{Clear}); holes != len(first.Pix)/2 || field.Pieces[0].Stamp != first {
		t.Errorf("%d of %d pixels are clear, and the stamp went from %p to %p", holes, len(first.Pix), first, field.Pieces[0].Stamp)
	}
}
