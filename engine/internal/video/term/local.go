package term

import (
	"errors"
	"fmt"
	"image"
	"os"
	"runtime"

	"github.com/gdamore/tcell/v2"
	xterm "golang.org/x/term"
)

// local is the terminal that the program was started in.
type local struct{ tcell.Tty }

// Read takes one byte at a time on Windows. Given room for more, tcell's reader
// there holds a key back until nothing else has come for 10 ms.
func (l local) Read(p []byte) (int, error) {
	if runtime.GOOS == "windows" {
		p = p[:min(len(p), 1)]
	}
	return l.Tty.Read(p)
}

func (l local) Size() (cols, rows int) {
	// On Windows, tcell begins with the size of the scrollback and not of the window.
	if cols, rows, err := xterm.GetSize(int(os.Stdout.Fd())); err == nil && cols > 0 && rows > 0 {
		return cols, rows
	}
	size, err := l.WindowSize()
	if err != nil {
		return 1, 1 // it is closing, and a read is about to say so
	}
	return size.Width, size.Height
}

func (l local) Pixels() image.Point {
	size, _ := l.WindowSize() // zero if it fails, which means unknown
	return image.Pt(size.PixelWidth, size.PixelHeight)
}

// Local returns the terminal that the program was started in.
func Local() (Device, error) {
	if !xterm.IsTerminal(int(os.Stdout.Fd())) {
		return nil, errors.New("standard output is not a terminal; run this in one, or use \"arcade sim\"")
	}
	tty, err := tcell.NewDevTty()
	if err != nil {
		return nil, fmt.Errorf("there is no terminal to play in: %w", err)
	}
	return local{tty}, nil
}
