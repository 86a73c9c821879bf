// Package gametest helps to test a game without a terminal: it sets one up,
// hashes its state, and shows it as the cabinet would.
package gametest

import (
	"fmt"
	"strings"
	"testing"

	"arcade/engine"
	"arcade/engine/internal/rules/sim"
	"arcade/engine/internal/video/art"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/frame"
	"arcade/engine/internal/video/look/cells"
	"arcade/engine/internal/video/render"
	"arcade/maps"
)

// Setup returns the setup of a mode at normal difficulty. It has the named
// built-in maps, or the default ones if none are named.
func Setup(t testing.TB, spec engine.Spec, mode string, seed uint64, mapNames ...string) engine.Setup {
	t.Helper()
	for _, declared := range spec.Modes {
		if declared.Name == mode && declared.FixedMaps {
			mapNames = declared.Tour
		}
	}
	if len(mapNames) == 0 {
		mapNames = spec.Tour
	}
	if len(mapNames) == 0 {
		mapNames = spec.MapNames[:1]
	}
	setup := engine.Setup{Rules: spec.Rules, Seed: seed, Mode: mode, Difficulty: engine.Normal}
	for _, name := range mapNames {
		file, err := spec.Maps.Open(name + ".txt")
		if err != nil {
			t.Fatal(err)
		}
		m, err := maps.Read(file)
		file.Close()
		if err != nil {
			t.Fatalf("map %s: %v", name, err)
		}
		if faults := spec.CheckMap(m); len(faults) > 0 {
			t.Fatalf("map %s: %v", name, faults)
		}
		setup.Maps = append(setup.Maps, m)
	}
	return setup
}

// Digest returns a hash of a game's whole state, as "arcade sim" prints it.
func Digest(game engine.Game) string { return sim.Digest(game) }

// Frame is one screenful, in three forms.
type Frame struct {
	Text   string // the characters, a line for each row
	Colors string // two lines for each row, with a character for each pixel's colour
	ANSI   string // with escape codes, to be shown by cat
}

// Screen shows a game in a window. The look is "auto", "mosaic", "pixel", "text",
// "ascii", or "mono" for a terminal without colour. If the view names no
// players, its seat is a person's and the others are bots'.
func Screen(t testing.TB, spec engine.Spec, game engine.Game, view engine.View, look string, cols, rows int) Frame {
	t.Helper()
	library, err := art.Load(spec.Art)
	if err != nil {
		t.Fatal(err)
	}
	view = complete(view, len(game.Status().Seats))
	colors, painter := 256, &cells.Look{Name: art.Look(look)}
	if look == "mono" {
		colors, painter = 0, &cells.Look{Name: art.Text, Shapes: true}
	}
	c := &canvas.Canvas{ASCII: painter.Name == art.ASCII}
	c.Reset(cols, rows)
	show := render.Show{Source: &frame.Still{Game: game, View: view, Taken: view.Own}, Art: library, Title: spec.Title, Color: spec.Color}
	renderer := render.Renderer{Look: painter}
	if need, ok := renderer.Draw(c, c.Bounds(), &show); !ok {
		t.Fatalf("%dx%d is too small; the game needs %dx%d", cols, rows, need.X, need.Y)
	}
	return capture(c, canvas.NewPalette(colors, ""))
}

func complete(view engine.View, seats int) engine.View {
	if view.Own == nil {
		view.Own = make([]bool, seats)
		view.Own[view.Seat] = view.Names == nil
	}
	for seat, bots := len(view.Names), 0; seat < seats; seat++ {
		name := "PLAYER"
		if !view.Own[seat] {
			bots++
			name = fmt.Sprintf("NPC %03d", bots)
		}
		view.Names = append(view.Names, name)
	}
	return view
}

func colorCode(color int) string {
	if color >= canvas.RGB {
		return fmt.Sprintf("2;%d;%d;%d", uint8(color>>16), uint8(color>>8), uint8(color))
	}
	return fmt.Sprintf("5;%d", color)
}

func capture(c *canvas.Canvas, palette *canvas.Palette) Frame {
	const colorChars = "???? !!!:;,.WWwwRrqQOoUuYyJjGgHhCcDdBbNnPpVvKkXxTtZzSsEe"
	var text, colors, ansi strings.Builder
	ansi.WriteString("\x1b[?25l\x1b[?7l")
	for y := range c.Bounds().H {
		var line strings.Builder
		fmt.Fprintf(&ansi, "\x1b[%dH", y+1)
		for x := range c.Bounds().W {
			cell := c.Cell(x, y, palette)
			line.WriteString(cell.Text)
			if cell.Fg != canvas.Default {
				fmt.Fprintf(&ansi, "\x1b[38;%s;48;%sm", colorCode(cell.Fg), colorCode(cell.Bg))
			}
			ansi.WriteString(cell.Text)
		}
		text.WriteString(strings.TrimRight(line.String(), " ") + "\n")
		for half := range 2 {
			line.Reset()
			for _, slot := range c.Row(y) {
				line.WriteByte(colorChars[slot.Halves[half].Named()])
			}
			colors.WriteString(strings.TrimRight(line.String(), " ") + "\n")
		}
	}
	return Frame{text.String(), colors.String(), ansi.String() + "\x1b[m"}
}
