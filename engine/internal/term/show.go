package term

import (
	"bytes"
	"strconv"

	"github.com/gdamore/tcell/v2"

	"arcade/engine/internal/canvas"
)

// headWidth is the size of the screen that tcell is given: one short row.
//
// tcell's Show visits every cell of its screen, changed or not, which in a
// large window costs many times more than the rest of the game. So its screen
// is used like a printer's head, and moved to each run of cells that differs
// between the front and the back buffer.
const headWidth = 12

// Ready reports whether the terminal has taken the last frame. If it has not,
// skip this one: Stale will say when to try again.
func (t *Terminal) Ready() bool { return t.out.idle(t.onIdle) }

// Size returns the size that the next frame should have.
func (t *Terminal) Size() (cols, rows int) {
	select {
	case <-t.resized:
		t.measure()
	default:
	}
	return t.cols, t.rows
}

func (t *Terminal) measure() {
	t.cols, t.rows = t.device.Size()
	t.Repaint()
}

// Repaint makes the next frame draw every cell.
func (t *Terminal) Repaint() { t.front.Reset(0, 0) }

// Show sends the terminal the cells that changed since the last frame.
func (t *Terminal) Show(back *canvas.Canvas, palette *canvas.Palette) {
	h := head{screen: t.screen, link: &t.link, cols: back.Bounds().W, y: -1, fg: canvas.Default, bg: canvas.Default}
	back.Changes(&t.front, func(x, y int) { h.put(x, y, back.Cell(x, y, palette)) })
	switch h.print(); {
	case len(t.link.frame) == 0:
	case t.Caps.basic:
		t.send()
	default:
		t.out.post([]byte(frameStart), t.link.frame, []byte(frameEnd))
		t.link.frame = t.link.frame[:0]
	}
}

// head prints one frame.
type head struct {
	screen tcell.Screen
	link   *link
	cols   int // of the terminal
	loaded int // columns of the screen that wait to be printed
	x, y   int // where the cursor will then be; y is -1 if that is in doubt
	fg, bg int // and the colours that it will be writing in
}

func (h *head) put(x, y int, cell canvas.Cell) {
	if cell.Text == "" {
		return
	}
	if x != h.x || y != h.y || h.loaded >= headWidth-1 {
		h.print()
		h.moveTo(x, y)
	}
	_, width := h.screen.Put(h.loaded, 0, cell.Text, h.style(cell))
	h.loaded, h.x = h.loaded+width, x+width
	if !cell.Plain() {
		h.y = -1 // terminals disagree on the width of emoji
	}
	if width > 1 && h.x == h.cols {
		h.printAtEdge(cell.Text)
	}
}

// printAtEdge prints a wide character that ends a row. tcell would first blank
// its two cells and step back twice, which from the edge is one step too many.
func (h *head) printAtEdge(text string) {
	h.print()
	if before, blanked := bytes.CutSuffix(h.link.frame, []byte("  \b\b"+text)); blanked {
		h.link.frame = append(before, text...) //nolint:gocritic // before is the frame, shortened
	}
}

// style gives only the colours that change, since their codes are most of a
// frame's bytes and most of tcell's time.
func (h *head) style(cell canvas.Cell) tcell.Style {
	style := tcell.StyleDefault
	if cell.Fg != h.fg && cell.Text != " " {
		style, h.fg = style.Foreground(tcell.PaletteColor(cell.Fg)), cell.Fg
	}
	if cell.Bg != h.bg {
		style, h.bg = style.Background(tcell.PaletteColor(cell.Bg)), cell.Bg
	}
	return style
}

func (h *head) print() {
	if h.loaded == 0 {
		return
	}
	// tcell shows a cell that has just been unlocked, and never a locked one.
	h.screen.LockRegion(0, 0, h.loaded, 1, false)
	h.screen.Show()
	h.screen.LockRegion(0, 0, h.loaded, 1, true)
	h.loaded = 0
}

func (h *head) moveTo(x, y int) {
	write := func(before string, n int, after string) {
		h.link.frame = append(h.link.frame, before...)
		h.link.frame = append(strconv.AppendInt(h.link.frame, int64(n), 10), after...)
	}
	switch {
	case y != h.y:
		write("\x1b[", y+1, ";")
		write("", x+1, "H")
	case x != h.x:
		write("\x1b[", x-h.x, "C")
	}
	h.y = y
}
