// Package looks gives each terminal the best look that it can show.
package looks

import (
	"arcade/engine/internal/video/art"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/look"
	"arcade/engine/internal/video/look/bitmap"
	"arcade/engine/internal/video/look/cells"
	"arcade/engine/internal/video/term"
)

// Bitmap reports whether a terminal gets the bitmap look for the one asked for.
func Bitmap(asked string, caps term.Caps) bool {
	name := art.Look(asked)
	return caps.Images.Protocol != "" && (name == art.Bitmap || name == art.Auto && !caps.Images.Slow)
}

// Refusal tells a player who had reason to expect the bitmap look why there is
// none. For anyone else it is empty.
func Refusal(asked string, caps term.Caps) string {
	switch name := art.Look(asked); {
	case name == art.Bitmap && caps.Images.Missing != "":
		return "No bitmap look: " + caps.Images.Missing + "."
	case name == art.Auto && caps.Images.Slow:
		return "Images can't keep up here, so the look is now cells."
	}
	return ""
}

// Granted returns the name of the look in cells that a terminal gets for the
// one asked for. The bitmap look has its HUD and menus in it.
func Granted(asked string, caps term.Caps) art.Look {
	if art.Look(asked) == art.Bitmap {
		asked = string(art.Auto)
	}
	// With fewer, the shades that pixel art is made of run together.
	const colorsForPixels = 16
	switch name := art.Look(asked); {
	case caps.ASCII != "" && (name == art.Auto || !caps.Unicode):
		return art.ASCII
	case name == art.Auto && caps.Colors < colorsForPixels, name == art.Pixel && caps.Colors == 0:
		return art.Text
	default:
		return name
	}
}

// InCells returns the look in cells, whatever images the terminal could show.
func InCells(asked, palette string, caps term.Caps) *cells.Look {
	return &cells.Look{Name: Granted(asked, caps), Shapes: caps.Colors == 0 || palette == canvas.ColorBlind}
}

// New returns the look that a terminal gets for the look and palette asked for.
func New(asked, palette string, caps term.Caps) look.Look {
	inCells := InCells(asked, palette, caps)
	if Bitmap(asked, caps) {
		return &bitmap.Look{Cell: caps.Images.Cell, Palette: palette, Shapes: inCells.Shapes, Cells: inCells}
	}
	return inCells
}
