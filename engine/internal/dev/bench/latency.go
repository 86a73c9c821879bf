//go:build linux

package main

import (
	"bytes"
	"io"
	"math/rand/v2"
	"regexp"
	"time"

	"github.com/charmbracelet/x/vt"
)

// measureStart times the first full frame, against a run that only prints the version.
func measureStart() {
	note("Start to the menu, ms", medianStart(frameEnd), medianStart("version", "--version"))
	note("Start to the menu as a mosaic, ms", medianStart(frameEnd, "--look", "mosaic"), medianStart("version", "--version"))
	for _, game := range games {
		note("Start to the first frame, ms", medianStart(frameEnd, "play", game.ID), medianStart("version", "--version"))
	}
}

// medianStart returns the milliseconds that the program takes to print a text.
func medianStart(text string, args ...string) float64 {
	const runs = 21
	var samples []float64
	for range runs {
		cmd, shown := command(arcade, args...), make(chan time.Time, 1)
		began := time.Now()
		p := launch(classic, cmd, func(output []byte, at time.Time) {
			if bytes.Contains(output, []byte(text)) && len(shown) == 0 {
				shown <- at
			}
		})
		samples = append(samples, millis((<-shown).Sub(began)))
		p.stop()
	}
	return percentile(samples, 50)
}

// stopwatch times keys against the screen that an emulator makes of the output.
type stopwatch struct {
	*process
	output  chan chunk
	screen  *vt.Emulator
	samples []float64 // in milliseconds
}

type chunk struct {
	bytes []byte
	at    time.Time
}

func newStopwatch(args ...string) *stopwatch {
	w := &stopwatch{output: make(chan chunk, 1<<12), screen: vt.NewEmulator(classic.cols, classic.rows)}
	go io.Copy(io.Discard, w.screen) //nolint:errcheck // the emulator blocks unless its replies are taken
	w.process = launch(classic, command(arcade, append(args, "--mute")...), func(output []byte, at time.Time) {
		w.output <- chunk{bytes.Clone(output), at}
	})
	return w
}

// await returns when the frame arrived that first matches a pattern, or gives up.
func (w *stopwatch) await(pattern string, patience time.Duration) (at time.Time, seen bool) {
	wanted, deadline := regexp.MustCompile(pattern), time.After(patience)
	for {
		select {
		case c := <-w.output:
			must(w.screen.Write(c.bytes))
			if bytes.Contains(c.bytes, []byte(frameEnd)) && wanted.MatchString(w.screen.String()) {
				return c.at, true
			}
		case <-deadline:
			return at, false
		}
	}
}

// wait lets time pass, by an amount that has nothing to do with the ticks.
func (w *stopwatch) wait(about time.Duration) { w.await(`\x00`, about+rand.N(20*time.Millisecond)) }

// time records how long a key takes to show. One that never does counts as a second.
func (w *stopwatch) time(key, pattern string) {
	sent := time.Now()
	w.send(key)
	at, seen := w.await(pattern, time.Second)
	if !seen {
		at = time.Now()
	}
	w.samples = append(w.samples, millis(at.Sub(sent)))
}

const (
	up, down, right, left = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"

	readyTime = 2200 * time.Millisecond
	// A key sent again sooner than this would be taken for its repeat.
	keyGap = 150 * time.Millisecond
)

// measureKeys times reversals in Pac-Man, against keys in the menu, which wait for no tick.
func measureKeys() {
	menu := newStopwatch()
	menu.await("Settings", time.Second)
	for range 100 {
		menu.wait(keyGap)
		menu.time(down, "▸ "+games[1].Title)
		menu.wait(keyGap)
		menu.time(up, "▸ "+games[0].Title)
	}
	menu.stop()

	// In the ASCII look the figures can be found as text.
	pacman := newStopwatch("play", "pacman", "--look", "ascii")
	for range 20 {
		pacman.wait(readyTime)
		for range 5 {
			pacman.time(right, `\([<=]`)
			pacman.wait(keyGap)
			pacman.time(left, `[>=]\)`)
			pacman.wait(keyGap)
		}
		pacman.send("p" + down + "\r") // restarts
		pacman.await("READY", time.Second)
	}
	pacman.stop()
	note("Key to its frame, median, ms", percentile(pacman.samples, 50), percentile(menu.samples, 50))
	note("Key to its frame, 99 %, ms", percentile(pacman.samples, 99), percentile(menu.samples, 99))
}
