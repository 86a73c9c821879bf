package art

import (
	"strings"
	"testing"
	"testing/fstest"

	"arcade/engine/grid"
	"arcade/engine/stage"
)

const (
	plainSheet = "look: ascii\ntile: 2x2\nink: w=white\nglyphs dot fg=w\n|.|\n"
	pixelHead  = "look: pixel\ntile: 2x2\nink: r=red 1=tint 2=dark-tint\n"
)

func load(source string) (*Sheet, error) {
	library, err := Load(fstest.MapFS{"plain.txt": {Data: []byte(plainSheet)}, "test.txt": {Data: []byte(source)}})
	if err != nil {
		return nil, err
	}
	return library.Sheets[len(library.Sheets)-1], nil
}

func picture(t *testing.T, source string) *Picture {
	t.Helper()
	sheet, err := load(source)
	if err != nil {
		t.Fatal(err)
	}
	return sheet.Pictures["it"]
}

// shape writes an image as its rows, with # for ink.
func shape(m *Image) (text string) {
	for i, dot := range m.Dots {
		switch {
		case m.Glyphs:
			text += string(m.Runes[i])
		case dot.Fg != 0:
			text += "#"
		default:
			text += "."
		}
		if (i+1)%m.W == 0 {
			text += "/"
		}
	}
	return text
}

func TestMissingFacesAreMirroredAndTurned(t *testing.T) {
	p := picture(t, pixelHead+"pixels it right rotate\n|r..|\n|rrr|\n")
	for face, want := range map[grid.Dir]string{
		grid.None: "#../###/", grid.Right: "#../###/", grid.Left: "..#/###/", grid.Up: ".#/.#/##/", grid.Down: "##/.#/.#/",
	} {
		if got := shape(p.Image(face, 0)); got != want {
			t.Errorf("%v is %s, want %s", face, got, want)
		}
	}
}

func TestFramesGoRoundAndMayHoldABar(t *testing.T) {
	p := picture(t, pixelHead+"glyphs it\n|a||cd|\n")
	for frame, want := range []string{"a|/", "cd/", "a|/"} {
		if got := shape(p.Image(grid.None, frame)); got != want {
			t.Errorf("frame %d is %s, want %s", frame, got, want)
		}
	}
}

func TestTintInksTakeTheGivenHue(t *testing.T) {
	dots := picture(t, pixelHead+"pixels it\n|r12|\n").Image(grid.None, 0).Dots
	for i, want := range []stage.Color{stage.Red, stage.Green, stage.Green.Dark()} {
		if got := dots[i].Fg.Color(stage.Green); got != want {
			t.Errorf("dot %d is %d, want %d", i, got, want)
		}
	}
}

func TestABaseLendsItsPicturesAndInks(t *testing.T) {
	sheet, err := load(pixelHead + "base: plain\nsame it dot\nblank none\npixels white\n|w|\n")
	if err != nil {
		t.Fatal(err)
	}
	if got := shape(sheet.Pictures["it"].Image(grid.Up, 0)); got != "./" || sheet.Pictures["none"].Image(grid.Up, 0) != nil {
		t.Errorf("the borrowed picture is %s, or the blank one is not blank", got)
	}
}

func TestQuartersFollowTheNeighbours(t *testing.T) {
	p := picture(t, pixelHead+"glyphs it quarters\n|aa|hh|vv|xx|bb|\n|aa|hh|vv|xx|bb|\n")
	for n, want := range map[Neighbours]string{0: "aa/aa/", East: "ah/ah/", North | West: "xv/ha/", North | West | NorthWest: "bv/ha/"} {
		if got := shape(p.Among(n, 0)); got != want {
			t.Errorf("among %08b it is %s, want %s", n, got, want)
		}
	}
}

func TestLinesOutlineAThickWall(t *testing.T) {
	p := picture(t, pixelHead+"glyphs it lines\n|o|╵|╴|┘|╷|│|┐|┤|╶|└|─|┴|┌|├|┬|┼|#|\n")
	for n, want := range map[Neighbours]string{
		West | East | South: "┬/", West | East | South | SouthWest | SouthEast: "─/", 0xff &^ SouthEast: "┌/", 0xff: "#/",
	} {
		if got := shape(p.Among(n, 0)); got != want {
			t.Errorf("among %08b it is %s, want %s", n, got, want)
		}
	}
}

func TestMistakesAreNamedWithTheirLine(t *testing.T) {
	for source, want := range map[string]string{
		"tile: 2x2\n":                           "needs a look",
		"look: neon\n":                          "test.txt, line 1: look \"neon\"",
		pixelHead + "ink: z=mauve\n":            "line 4: unknown colour",
		pixelHead + "pixels it\n|z|\n":          "line 4: it: row 1: unknown ink 'z'",
		pixelHead + "pixels it\n|r|\n|rr|\n":    "must match in length",
		pixelHead + "pixels it shiny\n|r|\n":    "unknown flag \"shiny\"",
		pixelHead + "pixels it quarters\n|r|\n": "quarters takes 5",
		pixelHead + "base: test\n":              "its own base",
		pixelHead + "same it nothing\n":         "defined before it",
	} {
		if _, err := load(source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", source, err, want)
		}
	}
}

func TestTheFramePicksASetOfQuarters(t *testing.T) {
	p := picture(t, pixelHead+"glyphs it quarters\n|a|h|v|x|b|A|H|V|X|B|\n")
	if got := shape(p.Among(East, 0)) + shape(p.Among(East, 1)) + shape(p.Among(East, 2)); got != "h/H/h/" {
		t.Errorf("three frames are %s", got)
	}
}

func TestAMissingVariantIsThePlainPicture(t *testing.T) {
	sheet, err := load(pixelHead + "pixels wall\n|r|\npixels wall/town\n|1|\n")
	if err != nil {
		t.Fatal(err)
	}
	if plain := sheet.Picture("wall"); sheet.Picture("wall/farm") != plain || sheet.Picture("wall/town") == plain {
		t.Error("the farm should be the plain wall, and the town its own")
	}
}
