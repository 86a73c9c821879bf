//go:build linux

package main

import (
	"bytes"
	"fmt"
	"image"
	"os"
	"slices"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/creack/pty"
	xterm "golang.org/x/term"

	"arcade/engine"
	"arcade/engine/internal/canvas"
	"arcade/engine/internal/catalog"
	"arcade/engine/internal/look/kitty"
	"arcade/engine/internal/look/looks"
	"arcade/engine/internal/look/raster"
	"arcade/engine/internal/look/sixel"
	"arcade/engine/internal/term"
)

// cell is that of a 10-point font at 96 dots to the inch.
var cell = image.Pt(8, 17)

// pretence is what a terminal with images says of itself, and how its images begin.
type pretence struct {
	name     string
	protocol term.Protocol
	answers  string
	image    string
	windows  []size
}

var pretences = []pretence{
	{"kitty", term.Kitty, "\x1b_Gi=31;OK\x1b\\\x1b[?62c", "\x1b_Ga=p", []size{classic, {200, 60}}},
	{"sixel, as xterm", term.Sixel, "\x1bP>|XTerm(379)\x1b\\\x1b[?62;4c", "\x1bP", []size{classic, {160, 50}, {200, 60}}},
	{"sixel, as mlterm", term.Sixel, "\x1b[?62;4c", "\x1bP", []size{classic}},
}

// imageRun is a game in a pty that answers as a terminal with images does.
type imageRun struct {
	*process
	firstPicture atomic.Int64 // nanoseconds from the start to the end of that frame
}

func (as pretence) watch(window size, game string) *imageRun {
	run, began, launched := new(imageRun), time.Now(), make(chan struct{})
	var tail []byte // of the last read, in which a code may have begun
	sawImage := false
	run.process = launch(window, watch(game, "--mute"), func(output []byte, at time.Time) {
		<-launched
		count := func(code string) int {
			across := slices.Concat(tail[max(len(tail)-len(code)+1, 0):], output[:min(len(code)-1, len(output))])
			return bytes.Count(across, []byte(code)) + bytes.Count(output, []byte(code))
		}
		// A write fails only once the game has been stopped.
		for range count("\x1b[5n") {
			_, _ = run.pty.WriteString(term.Receipt)
		}
		if count("\x1b[c") > 0 {
			_, _ = fmt.Fprintf(run.pty, "\x1b[6;%d;%dt%s", cell.Y, cell.X, as.answers)
		}
		sawImage = sawImage || count(as.image) > 0
		if sawImage && count(frameEnd) > 0 {
			run.firstPicture.CompareAndSwap(0, int64(at.Sub(began)))
		}
		tail = append(tail[:0], output[max(len(output)-len(frameEnd), 0):]...)
	})
	close(launched)
	return run
}

func measureImages() {
	heading("Terminal", "Window", "Game", "First picture", "First 3 s", "Frames/s", "kB/s", "Whole frames, kB/s",
		"CPU", "Cells' CPU", "Whole frames' CPU", "Resident", "Paused")
	for _, as := range pretences {
		for _, window := range as.windows {
			for _, game := range games {
				row(append([]string{as.name, window.String(), game.Title}, as.measure(window, game)...)...)
			}
		}
	}
}

func (as pretence) measure(window size, game *catalog.Game) []string {
	run := as.watch(window, game.ID)
	time.Sleep(warmUp)
	upload := run.bytes.Load()
	ours := run.measure(*span)
	run.send("p")
	time.Sleep(time.Second)
	paused := run.measure(time.Second)
	run.stop()

	inCells := ""
	if as.protocol == term.Kitty {
		inCells = percent(steady(window, watch(game.ID, "--mute")).cpu)
	}
	whole := as.wholeFrames(window, game)
	return []string{
		fmt.Sprintf("%d ms", time.Duration(run.firstPicture.Load()).Milliseconds()), fmt.Sprintf("%d kB", upload/1000),
		fmt.Sprintf("%.1f | %.0f | %.0f", ours.frames, ours.bytes/1000, whole.bytes/1000),
		percent(ours.cpu), inCells, percent(whole.cpu), fmt.Sprintf("%.0f MB | %.0f B/s", ours.residentMB, paused.bytes),
	}
}

// wholeFrames finds what it would cost to send the whole playfield at every
// tick, through the same encoders. It samples the same game, and writes nothing.
func (as pretence) wholeFrames(window size, game *catalog.Game) usage {
	const ticksApart = 20
	f := newFilm(game)
	f.renderer.Look = looks.New("bitmap", "", term.Caps{Colors: 256, Unicode: true, Images: term.Images{Protocol: as.protocol, Cell: cell}})
	var (
		c       canvas.Canvas
		kitties kitty.Display
		sixels  sixel.Display
		out     []byte
		spent   time.Duration
		sent    int
		frames  float64
	)
	for tick := range int((warmUp + *span).Seconds()) * engine.Second {
		f.table.Step(time.Time{})
		if tick < int(warmUp.Seconds())*engine.Second || tick%ticksApart != 0 {
			continue
		}
		c.Reset(window.cols, window.rows)
		f.renderer.Draw(&c, c.Bounds(), &f.show)
		screen, field, began := image.Pt(window.cols, window.rows), c.Layers()[:1], ownCPU()
		if as.protocol == term.Kitty {
			picture := field[0].Image()
			picture.Rect = picture.Rect.Sub(picture.Rect.Min)
			field[0].Scene = &raster.Scene{Painter: field[0].Painter, Area: field[0].Area, Pieces: []raster.Piece{{Stamp: picture, Corner: field[0].Area.Min}}}
			out = kitties.Draw(kitties.Clear(out[:0]), screen, cell, field)
		} else {
			out = sixels.Draw(sixels.Draw(out[:0], screen, cell, nil), screen, cell, field)
		}
		spent, sent, frames = spent+ownCPU()-began, sent+len(out), frames+1
	}
	return usage{cpu: 100 * spent.Seconds() * engine.Second / frames, bytes: float64(sent) * engine.Second / frames}
}

func ownCPU() time.Duration {
	var used syscall.Rusage
	check(syscall.Getrusage(syscall.RUSAGE_SELF, &used))
	return time.Duration(used.Utime.Nano() + used.Stime.Nano())
}

// measureHere plays each game in the terminal that the benchmark was started
// in. Frames wait for its receipts, so their rate is what it has taken in.
func measureHere() {
	modes := must(xterm.MakeRaw(int(os.Stdin.Fd())))
	window := must(pty.GetsizeFull(os.Stdin))
	tty := must(os.OpenFile("/dev/tty", os.O_WRONLY, 0))
	var current atomic.Pointer[process]
	go func() {
		for buffer := make([]byte, 1024); ; {
			n, err := os.Stdin.Read(buffer)
			if err != nil {
				return
			}
			if p := current.Load(); p != nil {
				_, _ = p.pty.Write(buffer[:n]) // it may have just ended
			}
		}
	}()
	var results []usage
	for _, game := range games {
		launched := make(chan struct{})
		p := launch(size{int(window.Cols), int(window.Rows)}, watch(game.ID, "--mute", "--look", "bitmap"), func(output []byte, _ time.Time) {
			<-launched
			must(tty.Write(output))
		})
		check(pty.Setsize(p.pty, window))
		current.Store(p)
		close(launched)
		time.Sleep(warmUp)
		results = append(results, p.measure(*span))
		p.send("\x03")
		check(p.cmd.Wait())
		time.Sleep(time.Second / 4) // for its last words to be passed on
		p.pty.Close()
	}
	check(xterm.Restore(int(os.Stdin.Fd()), modes))
	heading("Window", "Game", "Frames/s", "kB/s", "CPU")
	for i, used := range results {
		row(size{int(window.Cols), int(window.Rows)}.String(), games[i].Title, fmt.Sprintf("%.1f | %.0f", used.frames, used.bytes/1000), percent(used.cpu))
	}
}
