package canvas

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/rivo/uniseg"

	"arcade/engine/stage"
)

func oneRow(cols int) *Canvas {
	c := new(Canvas)
	c.Reset(cols, 1)
	return c
}

var standard = NewPalette(256, "")

func firstLine(c *Canvas) (line string) {
	for x := range c.cols {
		line += c.Cell(x, 0, standard).Text
	}
	return line
}

func TestWidthAgreesWithTcell(t *testing.T) {
	for _, text := range []string{"abc", "さくら", "ｻｸﾗ", "é", "e\u0301", "▀─●", "😀", "❤️", "🇯🇵", "👍🏽", "👨‍👩‍👧", "한글", "नमस्ते"} {
		if got, want := Width(text), uniseg.StringWidth(text); got != want {
			t.Errorf("%+q is %d columns wide, and %d to tcell", text, got, want)
		}
	}
}

func TestNoControlCharacterReachesACell(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		pieces := []string{"\x1b", "[2J", "\u009b", "\x9b", "\a", "\r\n", "\u0301", "\u0600", "\u200d", "さ", "x"}
		rng.Shuffle(len(pieces), func(i, j int) { pieces[i], pieces[j] = pieces[j], pieces[i] })
		c := oneRow(40)
		c.Text(c.Bounds(), strings.Join(pieces, ""), stage.White, 0)
		if line := firstLine(c); strings.ContainsFunc(line, unicode.IsControl) || strings.ContainsRune(line, unicode.ReplacementChar) {
			t.Fatalf("the line is %+q", line)
		}
	}
}

func TestWideCharactersAreShownWholeOrNotAtAll(t *testing.T) {
	c := oneRow(5)
	c.Text(c.Bounds(), "さくら", stage.White, 0)
	if got := firstLine(c); got != "さく " {
		t.Errorf("cut off: %q", got)
	}
	c.SetGlyph(1, 0, 'a', stage.White, 0)
	c.SetGlyph(2, 0, 'b', stage.White, 0)
	if got := firstLine(c); got != " ab  " {
		t.Errorf("half covered: %q", got)
	}
}

func TestAnASCIICanvasKeepsColumnsLinedUp(t *testing.T) {
	c := oneRow(5)
	c.ASCII = true
	c.Text(c.Bounds(), "éさx", stage.White, 0)
	if got := firstLine(c); got != "___x " {
		t.Errorf("got %q", got)
	}
}

func TestNumbersArePadded(t *testing.T) {
	c := oneRow(8)
	c.Number(c.Number(c.Bounds(), 42, 4, stage.White, 0), 123, 2, stage.White, 0)
	if got := firstLine(c); got != "0042123 " {
		t.Errorf("got %q", got)
	}
}

func TestPixelsBecomeHalfBlocksAndFlatAreasSpaces(t *testing.T) {
	c := oneRow(2)
	c.Fill(c.Bounds(), stage.Blue)
	c.Row(0)[0].SetHalf(1, stage.Red)
	if got, want := c.Cell(0, 0, standard), (Cell{"▀", 33, 196}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
	if got := c.Cell(1, 0, standard); got.Text != " " || got.Bg != 33 {
		t.Errorf("a flat cell is %v", got)
	}
	c.Row(0)[0].SetHalf(0, stage.Black)
	if got, want := c.Cell(0, 0, NewPalette(0, "")), (Cell{"▄", Default, Default}); got != want {
		t.Errorf("without colour: got %v, want %v", got, want)
	}
}

func TestEveryHueShowsOnBlackAtEveryDepth(t *testing.T) {
	for _, colors := range []int{8, 16, 256} {
		for _, name := range Palettes {
			p := NewPalette(colors, name)
			for hue := range full {
				if n := p.numbers[hue]; int(n) >= colors || hue != stage.Black && n == p.numbers[stage.Black] {
					t.Errorf("%s at %d colours gives hue %d the number %d", name, colors, hue, n)
				}
			}
		}
	}
}

func TestChangesAreTheCellsThatDifferAndThoseABlockMaySmear(t *testing.T) {
	c, shown := oneRow(9), new(Canvas)
	expect := func(when string, want ...int) {
		t.Helper()
		var got []int
		c.Changes(shown, func(x, _ int) { got = append(got, x) })
		if !slices.Equal(got, want) {
			t.Errorf("%s: visited %v, want %v", when, got, want)
		}
	}
	expect("at first", 0, 1, 2, 3, 4, 5, 6, 7, 8)
	expect("unchanged")
	c.Row(0)[4].SetHalf(0, stage.Red)
	expect("a block appears", 4)
	c.Reset(9, 1)
	expect("it goes", 3, 4, 5)
}

func TestEightColoursKeepWallsBrightAndFiguresApart(t *testing.T) {
	const black, blue = 0, 4
	seen := map[uint8]bool{black: true, blue: true}
	p := NewPalette(8, Standard)
	for _, color := range []stage.Color{stage.Red, stage.Pink, stage.Orange, stage.Yellow, stage.Green, stage.Blue} {
		if seen[p.numbers[color]] {
			t.Errorf("colour %d becomes %d, which is dim or taken", color, p.numbers[color])
		}
		seen[p.numbers[color]] = true
	}
}
