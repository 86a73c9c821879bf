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
		t.screen.SetSize(t.link.cols, t.link.rows)
	default:
	}
	return t.link.cols, t.link.rows
}

func (t *Terminal) measure() {
	t.link.cols, t.link.rows = t.device.Size()
	t.Repaint()
}

// Repaint makes the next frame draw every cell.
func (t *Terminal) Repaint() { t.given.Reset(0, 0) }

// Show puts a canvas on tcell's screen. Only the cells that changed are put
// there, and a frame with none is not shown, since tcell would still write.
func (t *Terminal) Show(c *canvas.Canvas, palette *canvas.Palette) {
	changed := false
	last := canvas.Cell{Fg: canvas.Default, Bg: canvas.Default}
	style := tcell.StyleDefault
	c.Changes(&t.given, func(x, y int) {
		cell := c.Cell(x, y, palette)
		if cell.Text == "" {
			return
		}
		// A space looks the same in any ink, and a change of style is most of the cost.
		if cell.Bg != last.Bg || cell.Fg != last.Fg && cell.Text != " " {
			style = tcell.StyleDefault.Foreground(tcell.PaletteColor(cell.Fg)).Background(tcell.PaletteColor(cell.Bg))
			last = cell
		}
		t.screen.Put(x, y, cell.Text, style)
		t.screen.LockRegion(x, y, 1, 1, false) // has it drawn even if it is as it was, to wipe a smear
		changed = true
	})
	if !changed {
		return
	}
	t.ask(frameStart)
	t.screen.Show()
	t.ask(frameEnd)
	t.send()
}

// ask writes a request that only a modern terminal understands.
func (t *Terminal) ask(codes string) {
	if !t.Caps.basic {
		t.link.unsent = append(t.link.unsent, codes...)
	}
}
