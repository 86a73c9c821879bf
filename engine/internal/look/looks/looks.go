// Package looks gives each terminal the best look that it can show.
package looks

import (
	"arcade/engine/internal/art"
	"arcade/engine/internal/canvas"
	"arcade/engine/internal/look"
	"arcade/engine/internal/look/cells"
	"arcade/engine/internal/term"
)

// Granted returns the name of the look that a terminal gets for the one asked for.
func Granted(asked string, caps term.Caps) art.Look {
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

// New returns the look that a terminal gets for the look and palette asked for.
func New(asked, palette string, caps term.Caps) look.Look {
	return &cells.Look{Name: Granted(asked, caps), Shapes: caps.Colors == 0 || palette == canvas.ColorBlind}
}
