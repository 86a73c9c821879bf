package editor

import (
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"arcade/docs/example/snake"
	"arcade/engine/grid"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/store/workshop"
	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/art"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/keys"
	"arcade/engine/internal/video/look"
	"arcade/engine/internal/video/look/bitmap"
	"arcade/engine/internal/video/look/cells"
	"arcade/engine/stage"
	"arcade/games/bomber"
	"arcade/games/pacman"
	"arcade/maps"
)

const (
	up, down, right, left = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
	enter, escape         = "\r", "\x1b"
	end, pageDown         = "\x1b[F", "\x1b[6~"

	arena = "game: bomber\n\n#######\n#1...2#\n#.#.#.#\n#3...4#\n#######\n"
)

var games = catalog.New(bomber.Spec(), pacman.Spec(), snake.Spec())

// tester sits at an editor that has no terminal.
type tester struct {
	look look.Look
	*Editor
	t          *testing.T
	path       string
	surface    widget.Surface
	cols, rows int

	tried  string          // "person" or "bot"
	scored func(maps.Best) // ends that trial
	left   bool
}

// legibleSigns is a look whose large letters are text, which a test can read.
type legibleSigns struct{ cells.Look }

func (l *legibleSigns) Sign(c *canvas.Canvas, area canvas.Rect, words string, color stage.Color) canvas.Rect {
	return l.Look.Sign(c, area.Centered(area.W, 1), words, color)
}

// edit opens a file with some text in it, or one that is not there.
func edit(t *testing.T, text string) *tester {
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	path := filepath.Join(t.TempDir(), "mine.txt")
	if text != "" {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return reopen(t, path)
}

func reopen(t *testing.T, path string) *tester {
	opened, err := workshop.Open(games, path)
	if err != nil {
		t.Fatal(err)
	}
	u := &tester{t: t, path: path, cols: 80, rows: 24}
	u.surface.Look = &legibleSigns{}
	try := func(_ *catalog.Game, _ *maps.Map, byBot bool, scored func(maps.Best)) error {
		u.scored = scored
		u.tried = map[bool]string{false: "person", true: "bot"}[byBot]
		return nil
	}
	u.look = &cells.Look{Name: art.Auto}
	u.Editor = New(Host{Games: games, Player: "Ann", Look: func() look.Look { return u.look }, Try: try, Leave: func() { u.left = true }}, opened)
	return u.press("")
}

func (u *tester) press(inputs ...string) *tester {
	for _, input := range inputs {
		decoder := keys.Decoder{Emit: func(event keys.Event) {
			if event.Kind == keys.Click {
				event = u.surface.Click(event)
			}
			u.Handle(event)
		}}
		decoder.Feed([]byte(input))
		decoder.Flush()
		u.surface.Reset(u.cols, u.rows)
		u.surface.ForgetClicks()
		u.Draw(&u.surface, u.surface.Bounds())
	}
	return u
}

// drag moves the mouse from one cell of the map to another, with button 0 or 2 down.
func (u *tester) drag(button int, from, to grid.Point) *tester {
	report := func(code int, cell grid.Point, final string) string {
		rect := u.drawing.view.rectOf(cell)
		return fmt.Sprintf("\x1b[<%d;%d;%d%s", code, rect.X+rect.W, rect.Y+rect.H, final)
	}
	const motion = 32
	return u.press(report(button, from, "M"), report(button+motion, to, "M"), report(button, to, "m"))
}

// clickOn clicks the first place on the screen that has some text.
func (u *tester) clickOn(text string) *tester {
	for y, line := range strings.Split(u.text(), "\n") {
		if before, _, found := strings.Cut(line, text); found {
			return u.press(fmt.Sprintf("\x1b[<0;%d;%dM\x1b[<0;%[1]d;%[2]dm", canvas.Width(before)+1, y+1))
		}
	}
	return u.see(text)
}

func (u *tester) text() string {
	var screen strings.Builder
	palette := canvas.NewPalette(256, "")
	for y := range u.rows {
		for x := range u.cols {
			screen.WriteString(u.surface.Cell(x, y, palette).Text)
		}
		screen.WriteString("\n")
	}
	return screen.String()
}

func (u *tester) see(phrases ...string) *tester {
	u.t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(strings.Join(strings.Fields(u.text()), " "), phrase) {
			u.t.Fatalf("expected %q on this screen:\n%s", phrase, u.text())
		}
	}
	return u
}

// saved checks the rows inside the arena's top and bottom walls, as the file has them.
func (u *tester) saved(want string) *tester {
	u.t.Helper()
	raw, _ := os.ReadFile(u.path)
	if got := strings.Join(strings.Fields(string(raw))[3:6], " "); got != want {
		u.t.Fatalf("the file has %s, want %s", got, want)
	}
	return u
}

func at(x, y int) grid.Point { return grid.Point{X: x, Y: y} }

func TestPaintingByKeys(t *testing.T) {
	u := edit(t, arena).see("mine.txt", "# wall", "+ brick", "No faults")
	u.press(right, "+", "s").saved("#1+..2# #.#.#.# #3...4#")
	u.press("m", down, enter, down, right, enter, "s").saved("#1+..2# #.+.+.# #3+++4#")
	u.press("u", "l", "[", "[", " ", up, up, escape, left, " ", right, " ", "s").saved("#1###2# #.#.#.# #3...4#")
}

func TestPaintingByMouseAtEveryZoomOfEveryLook(t *testing.T) {
	inCells := &cells.Look{Name: art.Auto}
	for _, l := range []look.Look{inCells, &cells.Look{Name: art.Mosaic}, &bitmap.Look{Cell: image.Pt(8, 17), Cells: inCells}} {
		u := edit(t, arena)
		u.look = l
		u.press("")
		if _, isBitmap := l.(*bitmap.Look); isBitmap != (u.surface.Images() > 0) {
			t.Errorf("%T has %d images", l, u.surface.Images())
		}
		paintAtEveryZoom(u)
	}
}

func paintAtEveryZoom(u *tester) {
	for range u.drawing.view.zooms {
		u.clickOn("zoom").clickOn("brick").clickOn("block").drag(0, at(2, 1), at(4, 2))
		u.clickOn("draw").drag(2, at(3, 1), at(3, 3)).clickOn("s save").saved("#1+.+2# #.+.+.# #3...4#")
		u.clickOn("undo").clickOn("undo").clickOn("s save").saved("#1...2# #.#.#.# #3...4#")
	}
}

func TestFaultsShowAsTheyAreDrawnAndStopPlay(t *testing.T) {
	u := edit(t, arena).press(up, ".").see("Here: a gap in the border").press(down, down).see("!", "1 fault: a gap")
	if u.press("p").see("It can't be played yet").tried != "" {
		t.Error("a map with a fault was played")
	}
	if u.press("u", "p").tried != "person" || u.press("w").tried != "bot" {
		t.Errorf("the last to try it was %q", u.tried)
	}
}

func TestLeavingWithChangesAsksFirst(t *testing.T) {
	u := edit(t, arena).press(right, "+", "q").see("UNSAVED CHANGES").press(escape)
	if u.left {
		t.Fatal("it left on Escape")
	}
	if u.press("q", down, enter).saved("#1...2# #.#.#.# #3...4#"); !u.left || u.Close() != "" {
		t.Error("it did not leave, or kept what was to be thrown away")
	}
	if u = edit(t, arena).press(right, "+", "q", enter).saved("#1+..2# #.#.#.# #3...4#"); !u.left {
		t.Error("it did not leave after saving")
	}
}

func TestAHangUpKeepsADraftThatIsOfferedNextTime(t *testing.T) {
	u := edit(t, arena).press(right, "+")
	u.Close()
	u = reopen(t, u.path).see("UNSAVED WORK").press(escape)
	u.Close()
	reopen(t, u.path).see("UNSAVED WORK").press(enter, "s").saved("#1+..2# #.#.#.# #3...4#")
	reopen(t, u.path).see("No faults").press(right, ".").Close()
	reopen(t, u.path).press(down, enter, "s").saved("#1+..2# #.#.#.# #3...4#")
}

func TestANewMapOfAGameThatDeclaresNothing(t *testing.T) {
	u := edit(t, "").see("NEW MAP").press(left, down, enter).see("S head", "exactly one start")
	u.press("S").see("No faults").press("s").see("TITLE").press("Lawn", enter).see("AUTHOR", "Ann_").press(enter)
	if set := games.ReadMapSet(u.path); set.Err != nil || set.GameID() != "snake" || set.About() != "Lawn by Ann." {
		t.Errorf("got %+v", set)
	}
}

func TestAForeignGridIsTranslatedAndSavedUnderANewName(t *testing.T) {
	u := edit(t, "XXXXXXX\nX1_*_2X\nX_X_X_X\nX3_*_4X\nXXXXXXX").see("Game ‹ Bomber", "'*' 2 ‹ brick", "No faults")
	u.press(down, down, down, down, left).see("'*' 2 ‹ floor").clickOn("Save as").see("mine-bomber").press("o", "urs", enter)
	u.path = filepath.Join(filepath.Dir(u.path), "ours.txt")
	u.saved("#1...2# #.#.#.# #3...4#").see("ours.txt")
}

func TestTheLargestMapScrollsInAnyWindow(t *testing.T) {
	u := edit(t, arena).press("r", "300x9", enter).see("from 1x1 to 256x256").press(escape, "r", "256x256", enter)
	u.press(strings.Repeat(end, 40), strings.Repeat(pageDown, 60)).see("256x256 at 256,256")
	if rect := u.drawing.view.rectOf(at(255, 255)); rect.W == 0 {
		t.Errorf("the cursor is out of view:\n%s", u.text())
	}
	for _, size := range []grid.Point{at(20, 6), at(21, 4), at(44, 9), at(200, 60)} {
		u.cols, u.rows = size.X, size.Y
		u.press("z", "?", escape, "a", escape, "\x1b[<0;2;2M", "\x1b[<32;999;999M", "\x1b[<0;999;999m")
	}
}

func TestMashingKeysAndTheMouseLosesNothing(t *testing.T) {
	inputs := append(strings.Split("dflbkmzuyin#.+1 \t?", ""), up, down, left, right, enter, escape, end, pageDown, "r3x2\r", "r40x30\r")
	for seed := range uint64(3) {
		u, rng := edit(t, arena), rand.New(rand.NewPCG(seed, 0))
		u.cols, u.rows = 20+rng.IntN(80), 6+rng.IntN(30)
		for range 400 {
			code := []int{0, 2, 32, 34, 64, 65}[rng.IntN(6)]
			mouse := fmt.Sprintf("\x1b[<%d;%d;%d%c", code, 1+rng.IntN(u.cols/2), 1+rng.IntN(u.rows-2), "Mm"[rng.IntN(2)])
			u.press(inputs[rng.IntN(len(inputs))], mouse).dialog = nil
		}
		if u.press(strings.Repeat("u", 800)).drawing.doc.Text() != arena {
			t.Errorf("seed %d: undoing everything gave\n%s", seed, u.drawing.doc.Text())
		}
	}
}

func TestADraftAsksBeforeItReplacesAnotherProgramsWork(t *testing.T) {
	u := edit(t, arena).press(right, "+")
	reopen(t, u.path).press(down, "+", "s")
	u.Close()
	u = reopen(t, u.path).see("UNSAVED WORK").press(enter, "s").see("THE FILE HAS CHANGED").saved("#1...2# #+#.#.# #3...4#")
	u.press(down, enter).saved("#1+..2# #.#.#.# #3...4#")
}

func TestEditorsOfOneFileLeaveEachOthersDraftsAlone(t *testing.T) {
	first := edit(t, arena).press(right, "+")
	second, leaver, discarder, saver := reopen(t, first.path), reopen(t, first.path), reopen(t, first.path), reopen(t, first.path)
	first.Close()
	second.press(down, "+").Close()
	leaver.press("q")
	discarder.press("+", "q", down, enter)
	saver.press("s")
	u := reopen(t, first.path).see("UNSAVED WORK")
	offered := u.drawing.doc.Text()
	if u.press(down, enter).see("UNSAVED WORK").drawing.doc.Text() == offered {
		t.Error("the same draft is offered twice")
	}
	u.press(down, enter).see("No faults")
}

func TestATrialSetsTheScoreToBeatUntilTheGridChanges(t *testing.T) {
	u := edit(t, arena).press("t", strings.Repeat("x", 41), enter).see("over 40").press(escape, "t", "Yard", enter, "Kim", enter)
	finish := func(score int, mode string) *tester {
		u.press("p").scored(maps.Best{Score: score, Mode: mode, Difficulty: "easy"})
		return u.press("")
	}
	about := func(want string) {
		t.Helper()
		if u.press("s"); games.ReadMapSet(u.path).About() != want {
			t.Fatalf("the file says %q, want %q", games.ReadMapSet(u.path).About(), want)
		}
	}
	finish(500, "battle").see("500 is now the score to beat")
	finish(400, "battle").see("Yard by Kim. To beat: 500 in battle on easy.")
	finish(900, "survival").see("SCORE TO BEAT").press(enter)
	about("Yard by Kim. To beat: 500 in battle on easy.")

	u = reopen(t, u.path).press(right, "+")
	about("Yard by Kim.")
	u.press("u")
	about("Yard by Kim. To beat: 500 in battle on easy.")
	finish(90, "survival").press(down, enter)
	about("Yard by Kim. To beat: 90 in survival on easy.")
}
