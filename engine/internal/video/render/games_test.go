package render

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/internal/dev/imagetest"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/rules/match"
	"arcade/engine/internal/video/art"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/frame"
	"arcade/engine/internal/video/look/bitmap"
	"arcade/engine/internal/video/look/cells"
	"arcade/engine/internal/video/look/kitty"
	"arcade/engine/internal/video/look/sixel"
	"arcade/engine/stage"
	"arcade/games/bomber"
	"arcade/games/headon"
	"arcade/games/pacman"
	"arcade/games/rallyx"
)

var games = catalog.New(bomber.Spec(), rallyx.Spec(), headon.Spec(), pacman.Spec())

// start returns a real game among bots, seen as if some people played it.
func start(t *testing.T, game *catalog.Game, mode, mapName string, people int) (*match.Table, *Show) {
	t.Helper()
	set, err := games.MapSet(game, mapName)
	if err != nil {
		t.Fatal(err)
	}
	pick, err := game.Pick(catalog.Choice{Mode: mode}, set)
	if err != nil {
		t.Fatal(err)
	}
	table := pick.NewTable(1)
	own := make([]bool, pick.Mode.Seats)
	for seat := range min(people, len(own)) {
		own[seat] = true
	}
	source := &frame.Still{Game: table.Game, View: engine.View{Own: own, Names: table.Names}, Taken: own}
	return table, &Show{Source: source, Art: art.Of(&game.Spec), Title: game.Title, Target: stage.Stat{Label: "BEST", Value: 123450}}
}

func bitmapRenderer(cell image.Point) *Renderer {
	return &Renderer{Look: &bitmap.Look{Cell: cell, Cells: &cells.Look{Name: art.Auto}}}
}

func TestALargerWindowNeverHasCoarserArtOrLessInView(t *testing.T) {
	for _, game := range games {
		for _, mapName := range game.MapNames {
			for people := 1; people <= 2; people++ {
				if people == 2 && mapName != game.MapNames[0] {
					continue
				}
				_, show := start(t, game, "", mapName, people)
				for _, r := range []*Renderer{rendererFor(art.Auto), bitmapRenderer(image.Pt(8, 17))} {
					r.capture(nil, canvas.Rect{W: 80, H: 24}, show, r.layOut)
					if fault := shrinksAnywhere(r); fault != "" {
						t.Errorf("%s on %s for %d: %s", game.ID, mapName, people, fault)
					}
				}
			}
		}
	}
}

// shrinksAnywhere compares each window with the next narrower and the next shorter.
func shrinksAnywhere(r *Renderer) string {
	const mostCols, mostRows = 240, 70
	var above [mostCols + 1]layout
	for rows := 24; rows <= mostRows; rows++ {
		for cols := 80; cols <= mostCols; cols++ {
			plan := r.layOut(canvas.Rect{W: cols, H: rows})
			for _, lesser := range [...]layout{above[cols], above[cols-1]} {
				if lesser.fit.Sheet == nil {
					continue
				}
				was, is := lesser.fit, plan.fit
				coarser := smaller(was.Sheet.Tile, is.Sheet.Tile) != was.Sheet.Tile && was.Sheet.Look == is.Sheet.Look
				if coarser || is.Fallback && !was.Fallback || smaller(was.Tiles, is.Tiles) != was.Tiles {
					return fmt.Sprintf("%dx%d has %v tiles of %s, and a smaller window %v of %s", cols, rows, is.Tiles, is.Sheet.Name, was.Tiles, was.Sheet.Name)
				}
			}
			above[cols] = plan
		}
	}
	return ""
}

func hasBitmap(game *catalog.Game) bool {
	sheet, _ := art.Of(&game.Spec).Bitmap() // each game's own tests report a fault in it
	return sheet != nil
}

func TestTheBitmapPlayfieldFillsItsRoomAtAnyWindowAndFont(t *testing.T) {
	for _, game := range slices.DeleteFunc(slices.Clone(games), func(g *catalog.Game) bool { return !hasBitmap(g) }) {
		_, show := start(t, game, "", "", 1)
		for _, cell := range []image.Point{{6, 13}, {8, 17}, {10, 20}, {13, 23}, {19, 41}} {
			r := bitmapRenderer(cell)
			r.capture(nil, canvas.Rect{W: 80, H: 24}, show, r.layOut)
			for i := range 90 * 60 {
				cols, rows := 40+2*(i%90), 12+i/90
				plan := r.layOut(canvas.Rect{W: cols, H: rows})
				if plan.panel.W > 0 {
					cols -= r.leastPanel(canvas.Rect{W: cols}) + 1
				} else if plan.strip.W > 0 {
					rows--
				}
				if rows < 20 {
					rows-- // the last row can't show images, and here that weighs too much to ignore
				}
				most := r.wanted(false).Mul(plan.fit.Scale)
				width, height := min(most.X, plan.field.W*cell.X), min(most.Y, plan.field.H*cell.Y)
				if 100*width < 85*cols*cell.X && 100*height < 85*rows*cell.Y {
					t.Fatalf("%s takes %dx%d pixels of %dx%d cells of %v", game.ID, width, height, cols, rows, cell)
				}
			}
		}
	}
}

func TestEveryGameDecodesToItsFrames(t *testing.T) {
	cell, window := image.Pt(6, 13), image.Pt(80, 24)
	for _, game := range games {
		table, show := start(t, game, "", "", 2)
		r := bitmapRenderer(cell)
		var (
			c       canvas.Canvas
			kitties kitty.Display
			sixels  = sixel.Display{Overlays: true}
		)
		inKitty := imagetest.Attach(vt.NewEmulator(window.X, window.Y), imagetest.Kitty, cell)
		inSixel := imagetest.Attach(vt.NewEmulator(window.X, window.Y), imagetest.SixelOverlay, cell)
		var shake grid.Pos
		retouch(show, func(s *stage.Stage) { s.Shake = shake })
		for i := range 6 {
			shake.X = (i%3 - 1) * grid.Unit / 5
			shake.Y = shake.X
			for range 90 {
				table.Step(time.Time{})
			}
			c.Reset(window.X, window.Y)
			r.Draw(&c, c.Bounds(), show)
			if hasBitmap(game) != (c.Images() > 0) {
				t.Fatalf("%s has %d images", game.ID, c.Images())
			}
			layers := c.Layers()
			_, _ = inKitty.Write(kitties.Draw(nil, window, cell, layers)) // an emulator takes all
			_, _ = inSixel.Write(sixels.Draw(nil, window, cell, layers))
			for y := range window.Y {
				for x := range window.X {
					if !c.ShowsImage(x, y) {
						inSixel.CellAt(x, y).Content = " " // as the text would
					}
				}
			}
			for _, terminal := range []*imagetest.Terminal{inKitty, inSixel} {
				if err := terminal.Shows(layers); err != nil {
					t.Fatalf("%s at tick %d: %v", game.ID, table.Ticks, err)
				}
			}
		}
	}
}

func TestNoGameHasItsWordsCutOffAt80x24(t *testing.T) {
	for _, game := range games {
		for _, mode := range game.Modes {
			for people := 1; people <= max(mode.Keyboard, 1); people *= 2 {
				table, show := start(t, game, mode.Name, "", people)
				r, c := rendererFor(art.Auto), new(canvas.Canvas)
				for range 30 {
					c.Reset(80, 24)
					if r.Draw(c, c.Bounds(), show); c.Cut != "" {
						t.Errorf("%s %s for %d cuts off %q at tick %d", game.ID, mode.Name, people, c.Cut, table.Ticks)
						break
					}
					for range 30 {
						table.Step(time.Time{})
					}
				}
			}
		}
	}
}

// withLives shows every seat as a person's, who has lives.
type withLives struct{ engine.Game }

func (g withLives) Draw(s *stage.Stage, view engine.View) {
	g.Game.Draw(s, view)
	s.AddStat(stage.Stat{Label: "LIVES", Kind: stage.Icons, Icon: "life", Value: 5})
}

func TestEveryPaneOfASplitScreenKeepsWhatADriverNeeds(t *testing.T) {
	game, _ := games.Find("rallyx") // which is there
	for people := 2; people <= 3; people++ {
		table, scene := start(t, game, "", "", people)
		for range 4 * engine.Second { // past READY
			table.Step(time.Time{})
		}
		still := scene.Source.(*frame.Still)
		still.Game, still.View.Names[0] = withLives{still.Game}, "Bartholomew Jnr"
		for _, name := range []art.Look{art.ASCII, art.Mosaic} {
			screen := text(show(rendererFor(name), scene, 80, 24))
			for _, word := range []string{"LIVES", "HUNT", "FLEE", "FUEL"} {
				if strings.Count(screen, word) != people || !strings.Contains(screen, still.View.Names[0]) {
					t.Errorf("%s or a name is not in all %d panes of %q", word, people, screen)
				}
			}
		}
	}
}
