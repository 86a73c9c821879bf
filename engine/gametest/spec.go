package gametest

import (
	"testing"
	"unicode"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/internal/video/art"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/stage"
)

// CheckArt fails the test unless the art loads and every sheet has each of
// the pictures, in glyphs that its look can show.
func CheckArt(t testing.TB, spec engine.Spec, pictures []stage.Picture) {
	t.Helper()
	library, err := art.Load(spec.Art)
	if err != nil {
		t.Fatal(err)
	}
	bitmap, err := library.SmallScenery() // which reads the bitmap sheet and all changes to it
	if err != nil {
		t.Fatal(err)
	}
	if bitmap != nil {
		library.Sheets = append(library.Sheets, bitmap)
	}
	for _, sheet := range library.Sheets {
		for _, name := range pictures {
			if picture := sheet.Picture(name); picture == nil {
				t.Errorf("sheet %s has no picture %q", sheet.Name, name)
			} else if fault := unshowable(picture, sheet.Look); fault != "" {
				t.Errorf("sheet %s: picture %q has %s", sheet.Name, name, fault)
			}
		}
	}
}

func unshowable(picture *art.Picture, look art.Look) string {
	for _, face := range grid.Dirs() {
		for _, image := range picture.Frames(face) {
			if !image.Glyphs && look == art.ASCII {
				return "pixels"
			}
			for _, char := range image.Runes {
				if canvas.Width(string(char)) != 1 || look == art.ASCII && char > unicode.MaxASCII {
					return "the glyph " + string(char)
				}
			}
		}
	}
	return ""
}
