package term

import (
	"github.com/gdamore/tcell/v2"

	"arcade/engine/internal/canvas"
)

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
	return t.link.size.Width, t.link.size.Height
}

func (t *Terminal) measure() {
	t.link.size.Width, t.link.size.Height = t.device.Size()
	t.Repaint()
}

// Repaint makes the next frame draw every cell.
func (t *Terminal) Repaint() { t.repaint = true }

// Show sends the terminal the cells that changed since the last frame.
func (t *Terminal) Show(c *canvas.Canvas, palette *canvas.Palette) {
	if t.repaint {
		// tcell learns a new size only by showing a frame, which is dropped.
		t.screen.Show()
		t.link.frame = t.link.frame[:0]
		for t.screen.HasPendingEvent() {
			t.screen.PollEvent()
		}
		t.shown.Reset(0, 0)
		t.repaint = false
	}
	changed := false
	t.pen.lift()
	c.Changes(&t.shown, func(x, y int) {
		if cell := c.Cell(x, y, palette); cell.Text != "" {
			text, style := t.pen.stroke(cell)
			t.screen.Put(x, y, text, style)
			// A style is relative to the pen, so tcell can't tell by it whether
			// the cell changed. Unlocking a cell marks it as changed.
			t.screen.LockRegion(x, y, 1, 1, false)
			changed = true
		}
	})
	if !changed {
		return
	}
	t.screen.Show()
	if t.Caps.basic {
		t.send()
		return
	}
	t.out.post([]byte(frameStart), t.link.frame, []byte(frameEnd))
	t.link.frame = t.link.frame[:0]
}

// pen is the pair of colours that the terminal is writing in. Colour codes
// are most of a frame's bytes and most of tcell's time, so each cell is given
// a style with only the colours that change.
type pen struct{ fg, bg int }

func (p *pen) lift() { *p = pen{canvas.Default, canvas.Default} }

func (p *pen) stroke(cell canvas.Cell) (string, tcell.Style) {
	if cell.Text == " " {
		cell.Fg = p.fg
	}
	style := tcell.StyleDefault
	if cell.Fg != p.fg {
		style = style.Foreground(tcell.PaletteColor(cell.Fg))
	}
	if cell.Bg != p.bg {
		style = style.Background(tcell.PaletteColor(cell.Bg))
	}
	p.fg, p.bg = cell.Fg, cell.Bg
	return cell.Text, style
}
