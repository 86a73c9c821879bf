package render

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/internal/video/art"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/frame"
	"arcade/engine/stage"
)

// retouched is a game whose frames a test adds to.
type retouched struct {
	engine.Game
	retouch func(*stage.Stage)
}

func (g retouched) Draw(s *stage.Stage, view engine.View) {
	g.Game.Draw(s, view)
	g.retouch(s)
}

func retouch(scene *Show, with func(*stage.Stage)) *Show {
	still := scene.Source.(*frame.Still)
	still.Game = retouched{still.Game, with}
	return scene
}

func smallYard() *yard {
	return &yard{size: grid.Point{X: 30, Y: 20}, hero: grid.Point{X: 5, Y: 5}.Center()}
}

func TestThePanelShowsEachThingOnce(t *testing.T) {
	const score = 4321
	for _, c := range []struct{ seats, scores, lives int }{{1, 0, 3}, {2, 1, 6}, {40, 0, 3}} { // 40 have no room
		own := make([]bool, c.seats)
		own[0] = true
		scene := retouch(newScene(t, smallYard(), own...), func(s *stage.Stage) {
			s.Sprites = nil
			s.AddStat(stage.Stat{Label: "LIVES", Kind: stage.Icons, Icon: "hero", Value: 3})
			for seat := range c.seats {
				s.AddEntry(stage.Entry{Seat: seat, Icon: "wall", Score: score + seat, Mark: "hero", Marks: 3})
			}
		})
		screen := text(show(rendererFor(art.ASCII), scene, 100, 24))
		if strings.Count(screen, "4321") != c.scores || strings.Count(screen, "@@") != c.lives {
			t.Errorf("%+v: %q", c, screen)
		}
	}
}

func TestThePanelLeavesAMarginUnlessAStatNeedsIt(t *testing.T) {
	for words, wantMargin := range map[string]bool{"KICK THRU": true, "KICK THRU ZAP GLOVE": false} {
		scene := retouch(newScene(t, smallYard(), true), func(s *stage.Stage) { s.AddStat(stage.Stat{Kind: stage.Words, Text: words}) })
		screen := text(show(rendererFor(art.ASCII), scene, 80, 24))
		before, _, whole := strings.Cut(screen, words)
		if end := canvas.Width(before + words); !whole || (end%80 == 79) != wantMargin {
			t.Errorf("%q", screen)
		}
	}
}

// drawn returns the images of a frame in the bitmap look, the playfield first.
func drawn(scene *Show, cols, rows int) *canvas.Canvas {
	c := new(canvas.Canvas)
	c.Reset(cols, rows)
	bitmapRenderer(image.Pt(8, 17)).Draw(c, c.Bounds(), scene)
	return c
}

func TestEveryStatIsDrawnInTheBitmapLook(t *testing.T) {
	for _, game := range games {
		for _, mode := range game.Modes {
			_, scene := start(t, game, mode.Name, "", 1)
			var stats []stage.Stat
			retouch(scene, func(s *stage.Stage) { stats = append(slices.Clone(s.HUD.Stats), scene.Target) })
			for _, size := range []image.Point{{80, 24}, {200, 56}} {
				c := drawn(scene, size.X, size.Y)
				var written strings.Builder
				for i := range size.X * size.Y {
					written.WriteString(c.Cell(i%size.X, i/size.X, palette).Text)
				}
				for _, stat := range stats {
					isName := slices.Contains(scene.Source.(*frame.Still).View.Names, stat.Label)
					if stat.Label != "" && !isName && strings.Contains(written.String(), stat.Label) {
						t.Errorf("%s %s at %v has %s as text", game.ID, mode.Name, size, stat.Label)
					}
				}
			}
		}
	}
}

func TestTheScoreGrowsWithTheWindow(t *testing.T) {
	game, _ := games.Find("pacman") // which is there
	_, scene := start(t, game, "", "", 1)
	scene.Title = ""
	was := 0
	for _, size := range []image.Point{{80, 24}, {120, 36}, {200, 56}} {
		for _, layer := range drawn(scene, size.X, size.Y).Layers()[1:] {
			if len(layer.Pieces) == 1+len("SCORE000000") { // and the plate
				digit := layer.Pieces[len(layer.Pieces)-1].Bounds().Dy()
				if digit <= was {
					t.Errorf("at %v a digit is %d pixels high, after %d", size, digit, was)
				}
				was = digit
				break
			}
		}
	}
	if was == 0 {
		t.Error("no score was drawn")
	}
}

func TestAShakeMovesThePlayfieldAndNothingElse(t *testing.T) {
	shake := func(s *stage.Stage) { s.Shake.X = grid.Unit / 4 }
	still := text(show(rendererFor(art.ASCII), newScene(t, smallYard(), true), 80, 24))
	shaken := text(show(rendererFor(art.ASCII), retouch(newScene(t, smallYard(), true), shake), 80, 24))
	for word, want := range map[string]int{"@@": 1, "SCORE": 0} {
		if moved := strings.Index(shaken, word) - strings.Index(still, word); moved != want {
			t.Errorf("%s moved %d columns", word, moved)
		}
	}
	for _, game := range games {
		_, scene := start(t, game, "", "", 1)
		retouch(scene, func(s *stage.Stage) { s.Focus.X = s.Size.X * grid.Unit / 2 })
		before := drawn(scene, 80, 24).Layers()[0].Origin
		if after := drawn(retouch(scene, shake), 80, 24).Layers()[0].Origin; after.X <= before.X || after.Y != before.Y {
			t.Errorf("%s went from %v to %v", game.ID, before, after)
		}
	}
}

// Each step of a shake sends the whole view in sixel and in cells.
func TestShakesAreBriefAndRareAndSpareACalmViewer(t *testing.T) {
	const ticks, longest, mostPercent = 40 * engine.Second, engine.Second / 3, 5
	var s stage.Stage
	for _, game := range games {
		shakes := 0
		for _, mode := range game.Modes {
			table, scene := start(t, game, mode.Name, "", 1)
			view := scene.Source.(*frame.Still).View
			isShaken := func(calm bool) bool {
				view.Calm = calm
				s.Clear()
				table.Game.Draw(&s, view)
				return s.Shake != grid.Pos{}
			}
			total, inARow := 0, 0
			for tick := 0; tick < ticks && !table.Status.Over; tick++ {
				table.Step(time.Time{})
				if !isShaken(false) {
					inARow = 0
					continue
				}
				total, inARow = total+1, inARow+1
				if inARow > longest || 100*total > mostPercent*ticks || isShaken(true) {
					t.Fatalf("%s %s at tick %d has shaken for %d ticks, %d in a row", game.ID, mode.Name, tick, total, inARow)
				}
			}
			shakes += total
		}
		if shakes == 0 {
			t.Errorf("%s never shakes", game.ID)
		}
	}
}

func TestTheHUDAndAHitAllocateNothing(t *testing.T) {
	for _, game := range games {
		for _, r := range []*Renderer{rendererFor(art.Auto), bitmapRenderer(image.Pt(8, 17))} {
			table, scene := start(t, game, "", "", 1)
			for range 3 * engine.Second {
				table.Step(time.Time{})
			}
			retouch(scene, func(s *stage.Stage) {
				s.Banner, s.Shake.X = stage.Banner{Text: "ROUND", Number: 2}, grid.Unit/4
				s.Labels = append(s.Labels[:0], stage.Label{At: s.Focus, Number: 12, Size: 4})
			})
			var c canvas.Canvas
			for _, size := range []image.Point{{80, 24}, {200, 56}} {
				draw := func() {
					c.Reset(size.X, size.Y)
					r.Draw(&c, c.Bounds(), scene)
				}
				draw() // the scenery has two buffers to fill
				if allocs := testing.AllocsPerRun(3, draw); allocs > 0 {
					t.Errorf("%s at %v in %T allocates %v times a frame", game.ID, size, r.Look, allocs)
				}
			}
		}
	}
}
