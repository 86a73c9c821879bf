package term

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"arcade/engine/internal/base"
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
	Terminal string      // its name; empty until it has answered
	Protocol Protocol    // empty if it shows none, or has yet to answer
	Missing  string      // why it shows none
	Trust    Trust       // that it shows them rightly
	Doubt    string      // why it is not trusted
	Cell     image.Point // in pixels
	Slow     bool        // it has failed to keep up with them

	TrueColor  bool // it shows any colour in cells, which a mosaic is best in
	SlowMosaic bool // it has failed to keep up with one

	quirks
}

// UnevenCells is a reason for missing images that a player can remove.
const UnevenCells = "at this font size a cell is not a whole number of pixels"

// display is the images on a terminal.
type display interface {
	// Draw appends what makes a screen of some size in cells show the layers.
	Draw(out []byte, size, cell image.Point, layers []raster.Layer) []byte
	// Clear appends what removes any images that text would not wipe.
	Clear(out []byte) []byte
}

func (i Images) newDisplay() display {
	if i.Protocol == Kitty {
		return &kitty.Display{DeleteFirst: i.leaks}
	}
	return &sixel.Display{Overlays: i.overlays}
}

const (
	askKitty    = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\"
	askCell     = "\x1b[16t\x1b[14t\x1b[18t" // and the window, in pixels and then in cells
	askColors   = "\x1b[?1;1;0S"
	askName     = "\x1b[>0q\x1b[>c" // its version, and its secondary attributes
	askFeatures = "\x1b[c"          // which every terminal answers, so it goes last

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
	version      string
	attributes   string // the secondary ones, such as "0;276;0c"
	cell, area   image.Point
	uneven       bool // the cells do not add up to the area
}

func (a *imageAnswers) hear(reply keys.Event) {
	if features := reply.Numbers("[?", "c"); features != nil {
		a.complete, a.sixel = true, slices.Contains(features[1:], sixelFeature)
	}
	if size := reply.Numbers("[6;", "t"); len(size) == 2 {
		a.cell = image.Pt(size[1], size[0])
	}
	if size := reply.Numbers("[4;", "t"); len(size) == 2 {
		a.area = image.Pt(size[1], size[0])
	}
	// This comes last of the three sizes, so they are all of one moment.
	if size := reply.Numbers("[8;", "t"); len(size) == 2 {
		a.uneven = a.area != image.Pt(size[1]*a.cell.X, size[0]*a.cell.Y)
	}
	if reply.Numbers("[>", "c") != nil {
		a.attributes = strings.TrimPrefix(reply.Body, "[>")
	}
	if colors := reply.Numbers("[?1;0;", "S"); len(colors) == 1 {
		a.colors = colors[0]
	}
	if version, found := strings.CutPrefix(reply.Body, "P>|"); found {
		a.version = version
	}
	a.kitty = a.kitty || reply.Body == "_Gi=31;OK"
}

// images judges the answers, for a window of some size in cells and in pixels.
func (a imageAnswers) images(caps Caps, window, pixels image.Point) Images {
	if !a.complete && !a.overdue && !caps.basic && caps.Colors > 0 {
		return Images{}
	}
	known := a.identify(caps)
	images := Images{Terminal: known.name, Protocol: Sixel, Trust: known.trust, quirks: known.quirks}
	if a.kitty && known.protocol != Sixel {
		images.Protocol = Kitty
	}
	if images.Trust == Trusted && images.Protocol != known.protocol {
		images.Trust = Untried
	}
	if images.Trust != Trusted {
		images.Doubt = known.name + " " + cmp.Or(known.fault, "has not been tried with our images")
	}
	// The window's size may take in a border, which the division drops.
	images.Cell = cmp.Or(a.cell, image.Pt(pixels.X/max(window.X, 1), pixels.Y/max(window.Y, 1)))
	if missing := a.missing(caps, window, images); missing != "" {
		return Images{Terminal: known.name, Missing: missing}
	}
	return images
}

// missing returns why some images can't be shown at all, or nothing if they can.
func (a imageAnswers) missing(caps Caps, window image.Point, images Images) string {
	const leastCell, mostCell = 4, 256
	offered := a.sixel || images.Protocol == Kitty
	switch cell := images.Cell; {
	case caps.Colors == 0:
		return "colour is off"
	case !a.complete && !caps.basic:
		return "the terminal did not answer when asked about images"
	case !offered && images.Trust == Faulty:
		return images.Doubt
	case !offered && a.kitty:
		return "the terminal's kitty graphics are faulty, and it has no sixel"
	case !offered:
		return "the terminal has neither kitty graphics nor sixel"
	case images.Protocol == Sixel && a.colors > 0 && a.colors < leastSixelColors:
		return fmt.Sprintf("the terminal's sixel has %d colours, not %d", a.colors, leastSixelColors)
	case min(cell.X, cell.Y) < leastCell || max(cell.X, cell.Y) > mostCell:
		return "the terminal does not tell its size in pixels"
	case images.roundsCells && a.uneven:
		return UnevenCells
	case window.X*cell.X*window.Y*cell.Y > cmp.Or(caps.MaxPixels, maxWindowPixels):
		return "the window has too many pixels"
	}
	return ""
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
	images.Slow, images.SlowMosaic = t.slowImages, t.slowMosaic
	images.TrueColor = t.Caps.TrueColor || t.answers.trueColor()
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
		if reply.Body == gotFocus && a.sixel && a.identify(t.Caps).forgets {
			base.Wake(t.resized)
			base.Wake(t.stale)
		}
	})
}

func (t *Terminal) learn(change func(*imageAnswers)) {
	t.mu.Lock()
	defer t.mu.Unlock()
	before := t.answers
	change(&t.answers)
	if t.answers != before {
		base.Wake(t.stale)
	}
}
