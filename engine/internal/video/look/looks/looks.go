// Package looks gives each terminal the best look that it can show.
package looks

import (
	"slices"
	"strings"

	"arcade/engine/internal/video/art"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/look"
	"arcade/engine/internal/video/look/bitmap"
	"arcade/engine/internal/video/look/cells"
	"arcade/engine/internal/video/term"
)

// Bitmap reports whether a terminal gets the bitmap look for the one asked for.
func Bitmap(asked string, caps term.Caps) bool {
	switch name, images := art.Look(asked), caps.Images; {
	case images.Protocol == "":
		return false
	case name == art.Bitmap:
		return caps.Forced || images.Trust == term.Trusted || images.Trust == term.Untried
	default:
		return name == art.Auto && images.Trust == term.Trusted && !images.Slow
	}
}

// WithAnswers returns a terminal's capabilities as the player has found them.
// It takes the names of the terminals in which true pixels were kept, and in which they were not.
func WithAnswers(caps term.Caps, kept, declined []string) term.Caps {
	switch images, name := &caps.Images, AnswerName(caps); {
	case images.Trust == term.Trusted:
	case slices.Contains(kept, name):
		images.Trust, images.Doubt = term.Trusted, ""
	case images.Trust == term.Untried && slices.Contains(declined, name):
		images.Trust, images.Doubt = term.Declined, "true pixels were offered in "+images.Terminal+" and not kept"
	}
	return caps
}

// AnswerName returns the name under which the player's answer for a terminal is stored.
func AnswerName(caps term.Caps) string { return strings.ToLower(caps.Images.Terminal) }

// Refusal tells a player who had reason to expect the bitmap or the mosaic
// look why there is none. For anyone else it is empty.
func Refusal(asked string, caps term.Caps) string {
	switch name := art.Look(asked); {
	case name == art.Bitmap && caps.Images.Missing != "":
		return "No bitmap look: " + caps.Images.Missing + "."
	case name == art.Bitmap && caps.Images.Protocol != "" && !Bitmap(asked, caps):
		return "No bitmap look: " + caps.Images.Doubt + "."
	case name == art.Mosaic && Granted(asked, caps) != art.Mosaic:
		return "No mosaic look: it needs 256 colours and UTF-8."
	case name == art.Auto && caps.Images.SlowMosaic:
		return "The mosaic can't keep up here, so the look is now pixel."
	case name == art.Auto && caps.Images.Slow:
		return "Images can't keep up here, so the look is now cells."
	}
	return ""
}

// Granted returns the name of the look in cells that a terminal gets for the
// one asked for. The bitmap look has its HUD and menus in it.
func Granted(asked string, caps term.Caps) art.Look {
	const colorsForMosaic = 256
	if art.Look(asked) == art.Bitmap || art.Look(asked) == art.Mosaic && caps.Colors < colorsForMosaic {
		asked = string(art.Auto)
	}
	// With fewer, the shades that pixel art is made of run together.
	const colorsForPixels = 16
	switch name := art.Look(asked); {
	case caps.ASCII != "" && (name == art.Auto || !caps.Unicode):
		return art.ASCII
	case name == art.Auto && caps.Colors < colorsForPixels, name == art.Pixel && caps.Colors == 0:
		return art.Text
	case name == art.Auto && caps.Colors >= colorsForMosaic && (caps.TrueColor || caps.Images.TrueColor) && !caps.Images.SlowMosaic:
		return art.Mosaic
	default:
		return name
	}
}

// New returns the look that a terminal gets for the look and palette asked for.
func New(asked, palette string, caps term.Caps) look.Look {
	inCells := &cells.Look{Name: Granted(asked, caps), Palette: palette, Shapes: caps.Colors == 0 || palette == canvas.ColorBlind}
	if Bitmap(asked, caps) {
		return &bitmap.Look{Cell: caps.Images.Cell, Palette: palette, Shapes: inCells.Shapes, Cells: inCells}
	}
	return inCells
}
