//go:build linux

package main

import (
	"os"
	"os/exec"
	"sync/atomic"
	"time"

	"github.com/creack/pty"
	xterm "golang.org/x/term"
)

// measureImages plays each game in a pty that answers as a terminal with images
// does, against the same game in cells.
func measureImages() {
	for _, window := range []size{classic, large} {
		for _, game := range games {
			inCells := steady(window, watch(game.ID, "--mute"))
			for _, as := range imageTerminals {
				firstPicture, playing, paused := watchIn(as, window, watch(game.ID, "--mute"))
				where := as.name + " at " + window.String()
				note(where+", first image, ms", millis(firstPicture))
				note(where+", frames/s", playing.frames, inCells.frames)
				note(where+", kB/s", playing.kB, inCells.kB)
				note(where+", CPU, %", playing.cpu, inCells.cpu)
				note(where+", resident, MB", playing.residentMB, inCells.residentMB)
				note(where+", paused, kB/s", paused.kB)
			}
		}
	}
}

// watchIn runs a program in a pty that answers as a terminal does.
func watchIn(as terminal, window size, cmd *exec.Cmd) (firstPicture time.Duration, playing, paused usage) {
	var p *process
	var output scanner
	launched, shown := make(chan struct{}), make(chan time.Time, 1)
	began, sawImage := time.Now(), false
	p = launch(window, cmd, func(piece []byte, at time.Time) {
		<-launched
		output.take(piece)
		_, _ = p.pty.WriteString(as.answers(&output)) // fails only once the game has been stopped
		sawImage = sawImage || output.count(as.image) > 0
		if sawImage && output.count(frameEnd) > 0 && len(shown) == 0 {
			shown <- at
		}
	})
	close(launched)
	defer p.stop()
	firstPicture = (<-shown).Sub(began)
	time.Sleep(warmUp)
	return firstPicture, p.measure(*span), p.measurePaused()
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
	for _, game := range games {
		launched := make(chan struct{})
		p := launch(size{int(window.Cols), int(window.Rows)}, watch(game.ID, "--mute", "--look", *lookHere), func(output []byte, _ time.Time) {
			<-launched
			must(tty.Write(output))
		})
		check(pty.Setsize(p.pty, window))
		current.Store(p)
		close(launched)
		time.Sleep(warmUp)
		note("This terminal, frames/s", p.measure(*span).frames)
		p.send("\x03")
		check(p.cmd.Wait())
		time.Sleep(time.Second / 4) // for its last words to be passed on
		p.pty.Close()
	}
	check(xterm.Restore(int(os.Stdin.Fd()), modes))
}
