// Package imagetest is a terminal for tests, which decodes kitty graphics and
// sixel back into pictures. It has the quirks that real terminals were seen to have.
package imagetest

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
)

// Kind is a family of terminals.
type Kind string

// The kinds.
const (
	Kitty        Kind = "kitty"
	Sixel        Kind = "sixel"         // a new image wipes each cell that it touches
	SixelOverlay Kind = "sixel-overlay" // an older image shows through a new one
)

// sixelMark fills the cells that hold an image, until text replaces it.
const sixelMark = "▒"

// maxSixelSide is xterm's default limit.
const maxSixelSide = 1000

// Terminal is an emulator that shows images.
type Terminal struct {
	*vt.Emulator
	Cell   image.Point // in pixels
	Faults []string    // what a real terminal would have refused or shown wrongly
	// Replaced counts the placements made under a number in use, at each of which Ghostty leaks.
	Replaced int

	kind   Kind
	sixels map[image.Point]*image.RGBA // by cell

	images     map[int]image.Image
	placements map[[2]int]placement // by the numbers of the image and the placement
	undeleted  map[int]bool         // the images that a terminal which frees nothing by itself would hold
	uploading  int
	upload     []byte
}

type placement struct {
	image, depth int
	crop         image.Rectangle
	corner       image.Point
}

// Attach makes an emulator show images, and answer questions about them.
func Attach(screen *vt.Emulator, kind Kind, cell image.Point) *Terminal {
	t := &Terminal{
		Emulator: screen, Cell: cell, kind: kind,
		sixels: map[image.Point]*image.RGBA{}, images: map[int]image.Image{}, placements: map[[2]int]placement{},
		undeleted: map[int]bool{},
	}
	t.answer('c', func() string {
		return map[bool]string{true: "\x1b[?62;22c", false: "\x1b[?62;4;22c"}[kind == Kitty]
	})
	t.RegisterCsiHandler('t', func(params ansi.Params) bool {
		const cellSize = 16
		if asked, _, _ := params.Param(0, 0); asked == cellSize {
			t.SendText(fmt.Sprintf("\x1b[6;%d;%dt", t.Cell.Y, t.Cell.X))
		}
		return true
	})
	t.answer('n', func() string { return "\x1b[0n" })
	switch kind {
	case Kitty:
		t.RegisterApcHandler(t.kittyCommand)
		t.RegisterCsiHandler('J', func(ansi.Params) bool {
			clear(t.placements)
			t.freeUnplaced()
			return false // and the emulator clears the text
		})
	case SixelOverlay:
		t.answer(ansi.Command('>', 0, 'q'), func() string { return "\x1bP>|XTerm(379)\x1b\\" })
		fallthrough
	case Sixel:
		t.RegisterDcsHandler('q', t.sixelImage)
	}
	return t
}

func (t *Terminal) answer(command int, reply func() string) {
	t.RegisterCsiHandler(command, func(ansi.Params) bool {
		t.SendText(reply())
		return true
	})
}

func (t *Terminal) fault(format string, args ...any) {
	t.Faults = append(t.Faults, fmt.Sprintf(format, args...))
}

func (t *Terminal) pixels(cell image.Point) image.Point {
	return image.Pt(cell.X*t.Cell.X, cell.Y*t.Cell.Y)
}

func (t *Terminal) sixelImage(_ ansi.Params, data []byte) bool {
	picture, err := decodeSixel(data)
	if err != nil {
		t.fault("sixel: %v", err)
		return true
	}
	cursor, size := t.CursorPosition(), picture.Bounds().Size()
	if max(size.X, size.Y) > maxSixelSide {
		t.fault("xterm would cut off a sixel image of %v", size)
	}
	for y := 0; y*t.Cell.Y < size.Y; y++ {
		for x := 0; x*t.Cell.X < size.X; x++ {
			cell := cursor.Add(image.Pt(x, y))
			if cell.X >= t.Width() || cell.Y >= t.Height()-1 {
				t.fault("a sixel image reaches %v, which scrolls the screen or is off it", cell)
				return true
			}
			text := t.CellAt(cell.X, cell.Y)
			if text.Content != sixelMark || t.kind != SixelOverlay || t.sixels[cell].Rect.Max != t.Cell {
				t.sixels[cell] = image.NewRGBA(image.Rectangle{Max: t.Cell})
			}
			text.Content = sixelMark
			draw.Draw(t.sixels[cell], t.sixels[cell].Rect, picture, t.pixels(image.Pt(x, y)), draw.Over)
		}
	}
	return true
}

func (t *Terminal) kittyCommand(data []byte) bool {
	control, payload, _ := strings.Cut(string(data[1:]), ";")
	words, n := map[string]string{}, map[string]int{}
	for pair := range strings.SplitSeq(control, ",") {
		key, value, _ := strings.Cut(pair, "=")
		words[key] = value
		n[key], _ = strconv.Atoi(value) // zero for a letter
	}
	switch words["a"] + words["d"] {
	case "q":
		t.SendText("\x1b_Gi=" + words["i"] + ";OK\x1b\\")
	case "t", "":
		t.receive(n["i"], payload, n["m"] == 1)
	case "p":
		t.place(n)
	case "di":
		delete(t.placements, [2]int{n["i"], n["p"]})
	case "dI":
		delete(t.undeleted, n["i"])
		t.unplace(n["i"])
		t.freeUnplaced()
	default:
		t.fault("unknown command %q", control)
	}
	return true
}

func (t *Terminal) receive(id int, payload string, more bool) {
	part, err := base64.StdEncoding.DecodeString(payload)
	if err != nil || len(payload) > 4096 {
		t.fault("a part of %d bytes: %v", len(payload), err)
	}
	t.uploading, t.upload = cmp.Or(id, t.uploading), append(t.upload, part...)
	if more {
		return
	}
	picture, err := png.Decode(bytes.NewReader(t.upload))
	if err != nil {
		t.fault("image %d: %v", t.uploading, err)
		return
	}
	t.unplace(t.uploading)
	t.undeleted[t.uploading] = true
	t.images[t.uploading], t.upload = picture, nil
}

func (t *Terminal) place(n map[string]int) {
	picture, offset := t.images[n["i"]], image.Pt(n["X"], n["Y"])
	if picture == nil || !offset.In(image.Rectangle{Max: t.Cell}) {
		t.fault("image %d is unknown, or its offset %v is beyond a cell", n["i"], offset)
		return
	}
	for key := range t.placements {
		if key[1] == n["p"] && key[0] != n["i"] {
			t.fault("iTerm2 would remove image %d, whose placement has the number %d too", key[0], n["p"])
		}
	}
	if _, inUse := t.placements[[2]int{n["i"], n["p"]}]; inUse {
		t.Replaced++
	}
	whole := picture.Bounds()
	crop := image.Rect(0, 0, cmp.Or(n["w"], whole.Dx()), cmp.Or(n["h"], whole.Dy())).Add(image.Pt(n["x"], n["y"]))
	t.placements[[2]int{n["i"], n["p"]}] = placement{n["i"], n["z"], crop.Intersect(whole), t.pixels(t.CursorPosition()).Add(offset)}
}

func (t *Terminal) unplace(id int) {
	maps.DeleteFunc(t.placements, func(_ [2]int, p placement) bool { return p.image == id })
}

func (t *Terminal) freeUnplaced() {
	shown := map[int]bool{}
	for _, p := range t.placements {
		shown[p.image] = true
	}
	maps.DeleteFunc(t.images, func(id int, _ image.Image) bool { return !shown[id] })
}

// Kept returns how many images the terminal may hold in its memory.
func (t *Terminal) Kept() int { return len(t.undeleted) }

// Picture returns the images on the screen. It is transparent where there are none.
func (t *Terminal) Picture() *image.RGBA {
	screen := image.NewRGBA(image.Rectangle{Max: t.pixels(image.Pt(t.Width(), t.Height()))})
	for cell, picture := range t.sixels {
		if text := t.CellAt(cell.X, cell.Y); text != nil && text.Content == sixelMark {
			draw.Draw(screen, picture.Rect.Add(t.pixels(cell)), picture, image.Point{}, draw.Src)
		}
	}
	byDepth := func(a, b placement) int { return cmp.Or(a.depth-b.depth, a.image-b.image) }
	for _, p := range slices.SortedFunc(maps.Values(t.placements), byDepth) {
		draw.Draw(screen, p.crop.Add(p.corner.Sub(p.crop.Min)), t.images[p.image], p.crop.Min, draw.Over)
	}
	return screen
}
