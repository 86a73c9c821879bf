package term

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"arcade/engine/internal/nudge"
	"arcade/engine/internal/video/keys"
	"arcade/engine/internal/video/look/kitty"
	"arcade/engine/internal/video/look/raster"
	"arcade/engine/internal/video/look/sixel"
)

// Protocol is a way of sending images.
type Protocol string

// The protocols.
const (
	Kitty Protocol = "kitty graphics"
	Sixel Protocol = "sixel"
)

// Images is what a terminal has said about images.
type Images struct {
	Protocol Protocol    // empty if it shows none, or has yet to answer
	Missing  string      // why it shows none
	Cell     image.Point // in pixels
	Slow     bool        // it has failed to keep up with them

	overlays bool
}

// display is the images on a terminal.
type display interface {
	// Draw appends what makes a screen of some size in cells show the layers.
	Draw(out []byte, size, cell image.Point, layers []raster.Layer) []byte
	// Clear appends what removes any images that text would not wipe.
	Clear(out []byte) []byte
}

func (i Images) newDisplay() display {
	if i.Protocol == Kitty {
		return new(kitty.Display)
	}
	return &sixel.Display{Overlays: i.overlays}
}

const (
	askKitty    = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\"
	askCell     = "\x1b[16t"
	askColors   = "\x1b[?1;1;0S"
	askName     = "\x1b[>0q"
	askFeatures = "\x1b[c" // which every terminal answers, so it goes last

	gotFocus = "[I"

	sixelFeature = 4
	// Fewer would wreck a picture with shadows in it.
	leastSixelColors = 256
	// A 5K screen has a little less. Memory and time grow with the window.
	maxWindowPixels = 16_000_000
)

// imageQuery asks all that Images is worked out from.
func (c Caps) imageQuery() string {
	query := askCell + askColors + askName + askFeatures
	if c.multiplexed() {
		return query // they would take kitty's question for a window title
	}
	return askKitty + query
}

func (c Caps) multiplexed() bool {
	return strings.HasPrefix(c.Name, "screen") || strings.HasPrefix(c.Name, "tmux")
}

// imageAnswers are a terminal's replies to imageQuery.
type imageAnswers struct {
	complete     bool
	overdue      bool
	kitty, sixel bool
	colors       int // zero if it does not say
	name         string
	cell         image.Point
}

func (a *imageAnswers) hear(reply keys.Event) {
	if features := reply.Numbers("[?", "c"); features != nil {
		a.complete, a.sixel = true, slices.Contains(features[1:], sixelFeature)
	}
	if size := reply.Numbers("[6;", "t"); len(size) == 2 {
		a.cell = image.Pt(size[1], size[0])
	}
	if colors := reply.Numbers("[?1;0;", "S"); len(colors) == 1 {
		a.colors = colors[0]
	}
	if name, found := strings.CutPrefix(reply.Body, "P>|"); found {
		a.name = name
	}
	a.kitty = a.kitty || reply.Body == "_Gi=31;OK"
}

func (a imageAnswers) named(prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(a.name, prefix) })
}

// images judges the answers, for a window of some size in cells and in pixels.
func (a imageAnswers) images(caps Caps, window, pixels image.Point) Images {
	// The window's size may take in a border, which the division drops.
	cell := cmp.Or(a.cell, image.Pt(pixels.X/max(window.X, 1), pixels.Y/max(window.Y, 1)))
	// WezTerm is reported to misplace kitty's placements.
	prefersSixel := a.sixel && a.named("WezTerm")
	useKitty := a.kitty && !prefersSixel
	const leastCell, mostCell = 4, 256
	switch {
	case caps.Colors == 0:
		return Images{Missing: "colour is off"}
	case !a.complete && !a.overdue && !caps.basic:
		return Images{}
	case !a.complete && !caps.basic:
		return Images{Missing: "the terminal did not answer when asked about images"}
	case !a.kitty && !a.sixel && caps.multiplexed():
		return Images{Missing: "tmux or screen is in the way"}
	case !a.kitty && !a.sixel:
		return Images{Missing: "the terminal has neither kitty graphics nor sixel"}
	case !useKitty && a.colors > 0 && a.colors < leastSixelColors:
		return Images{Missing: fmt.Sprintf("the terminal's sixel has %d colours, not %d", a.colors, leastSixelColors)}
	case min(cell.X, cell.Y) < leastCell || max(cell.X, cell.Y) > mostCell:
		return Images{Missing: "the terminal does not tell its size in pixels"}
	case window.X*cell.X*window.Y*cell.Y > cmp.Or(caps.MaxPixels, maxWindowPixels):
		return Images{Missing: "the window has too many pixels"}
	case useKitty:
		return Images{Protocol: Kitty, Cell: cell}
	}
	return Images{Protocol: Sixel, Cell: cell, overlays: a.named("XTerm(", "foot(")}
}

// pixelSize returns the size of a device's window in pixels, or zero.
func pixelSize(device Device) image.Point {
	if measurable, ok := device.(interface{ Pixels() image.Point }); ok {
		return measurable.Pixels()
	}
	return image.Point{}
}

// Images returns what is known so far. Stale tells when that may have changed.
func (t *Terminal) Images() Images {
	cols, rows := t.Size()
	t.mu.Lock()
	defer t.mu.Unlock()
	images := t.answers.images(t.Caps, image.Pt(cols, rows), t.pixels)
	images.Slow = t.pace.slow()
	return images
}

// hear takes a reply of the terminal's, on the goroutine that reads.
func (t *Terminal) hear(reply keys.Event) {
	if reply.Body == receipt {
		t.pace.answered()
		return
	}
	t.learn(func(a *imageAnswers) {
		a.hear(reply)
		// xterm keeps only its last few images, so a window that was hidden comes back with holes.
		if reply.Body == gotFocus && a.sixel && a.named("XTerm(") {
			nudge.Send(t.resized)
			nudge.Send(t.stale)
		}
	})
}

func (t *Terminal) learn(change func(*imageAnswers)) {
	t.mu.Lock()
	defer t.mu.Unlock()
	before := t.answers
	change(&t.answers)
	if t.answers != before {
		nudge.Send(t.stale)
	}
}
