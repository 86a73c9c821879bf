package term

import (
	"encoding/base64"
	"image"

	"github.com/gdamore/tcell/v2"

	"arcade/engine/internal/video/canvas"
)

// Ready reports whether the terminal has taken enough of the last frames. If it
// has not, skip this one: Stale will say when to try again.
func (t *Terminal) Ready() bool {
	ready := t.out.idle(t.onIdle) && t.pace.ready()
	if t.display != nil || t.mosaic {
		t.pace.judge(ready)
	}
	if t.pace.slow() {
		t.slowImages = t.slowImages || t.display != nil
		t.slowMosaic = t.slowMosaic || t.mosaic
		t.pace.forgive() // the next look down is judged by itself
	}
	t.crawl.asked(ready)
	return ready
}

// Size returns the size that the next frame should have.
func (t *Terminal) Size() (cols, rows int) {
	select {
	case <-t.resized:
		t.measure()
		t.screen.SetSize(t.link.cols, t.link.rows)
		t.ask(askCell) // the font may have changed
	default:
	}
	return t.link.cols, t.link.rows
}

func (t *Terminal) measure() {
	t.link.cols, t.link.rows = t.device.Size()
	t.pixels = pixelSize(t.device)
	t.Repaint()
}

// Repaint makes the next frame draw every cell and image.
func (t *Terminal) Repaint() {
	t.given.Reset(0, 0)
	t.underImage, t.crawl = nil, crawl{}
	t.clearImages()
}

func (t *Terminal) clearImages() {
	if t.display != nil {
		t.link.unsent = t.display.Clear(t.link.unsent)
		t.display = nil
	}
}

// Show puts a canvas on tcell's screen, and its images over that. images is
// what the canvas was drawn for. A frame in which nothing changed sends nothing.
func (t *Terminal) Show(c *canvas.Canvas, palette *canvas.Palette, images Images) {
	// Images may have spilled over the text if they were sent before the
	// terminal told of a new font, or if it is not trusted.
	if t.display != nil && (images.Cell != t.cell || c.Images() == 0 && images.Trust != Trusted) {
		t.Repaint()
	}
	t.cell = images.Cell
	if t.mosaic && t.trueColor != images.TrueColor {
		t.given.Reset(0, 0) // the mosaic was sent before the terminal had told of its colours
	}
	t.mosaic, t.trueColor = c.Mosaic, images.TrueColor
	changed := t.putCells(c, palette)
	t.imageCodes = t.imageCodes[:0]
	if t.display == nil && c.Images() > 0 {
		t.display = images.newDisplay()
	}
	if t.display != nil {
		t.imageCodes = t.display.Draw(t.imageCodes, image.Pt(c.Bounds().W, c.Bounds().H), images.Cell, c.Layers())
	}
	if c.Images() == 0 {
		t.clearImages()
	}
	if !changed && len(t.imageCodes) == 0 {
		return
	}
	t.ask(frameStart)
	if changed {
		t.screen.Show() // which would write even if nothing had
	}
	if tty, ok := t.screen.Tty(); ok {
		_, _ = tty.Write(t.imageCodes) // the link takes all
	}
	t.ask(frameEnd)
	// The picture shrinks only if giving up a mosaic was not enough.
	if t.PaceCells && t.display == nil && (!t.mosaic || t.slowMosaic) {
		t.crawl.sent(t.Picture(), t.pace.roundTrip())
	}
	if (t.display != nil || t.mosaic || t.PaceCells) && t.pace.givesReceipts() {
		t.askReceipt()
	}
	t.send()
}

// putCells gives tcell the cells that changed, and reports whether any did.
func (t *Terminal) putCells(c *canvas.Canvas, palette *canvas.Palette) (changed bool) {
	for _, cell := range t.toLock {
		t.screen.LockRegion(cell.X, cell.Y, 1, 1, true)
	}
	t.toLock = t.toLock[:0]
	cols := c.Bounds().W
	if len(t.underImage) != cols*c.Bounds().H {
		t.underImage = make([]bool, cols*c.Bounds().H)
	}
	last := canvas.Cell{Fg: canvas.Default, Bg: canvas.Default}
	style := tcell.StyleDefault
	c.Changes(&t.given, func(x, y int) {
		cell, was, is := c.Cell(x, y, palette), t.underImage[y*cols+x], c.ShowsImage(x, y)
		t.underImage[y*cols+x] = is
		if cell.Text == "" || was && is {
			return
		}
		if is { // it is blanked once, and then left to the image
			t.toLock = append(t.toLock, image.Pt(x, y))
		}
		if !t.trueColor {
			cell.Fg, cell.Bg = canvas.NearestOf256(cell.Fg), canvas.NearestOf256(cell.Bg)
		}
		// A space looks the same in any ink, and a change of style is most of the cost.
		if cell.Bg != last.Bg || cell.Fg != last.Fg && cell.Text != " " {
			style = tcell.StyleDefault.Foreground(colorOf(cell.Fg)).Background(colorOf(cell.Bg))
			last = cell
		}
		t.screen.Put(x, y, cell.Text, style)
		t.screen.LockRegion(x, y, 1, 1, false) // has it drawn even if it is as it was, to wipe a smear
		changed = true
	})
	return changed
}

func colorOf(number int) tcell.Color {
	if number >= canvas.RGB {
		return tcell.NewHexColor(int32(number - canvas.RGB))
	}
	return tcell.PaletteColor(number)
}

// Copy asks the terminal to put text on the clipboard, with OSC 52. Some refuse, and none says so.
func (t *Terminal) Copy(text string) {
	t.ask("\x1b]52;c;" + base64.StdEncoding.EncodeToString([]byte(text)) + "\x1b\\")
	t.send()
}

// ask writes a request that only a modern terminal understands.
func (t *Terminal) ask(codes string) {
	if !t.Caps.basic {
		t.link.unsent = append(t.link.unsent, codes...)
	}
}

func (t *Terminal) askReceipt() {
	t.ask(askReceipt)
	t.pace.asked(len(t.link.unsent))
}
