//go:build linux

package main

import (
	"bytes"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"time"

	"github.com/charmbracelet/x/vt"
)

func measureStart() {
	const runs = 21
	heading("Start", "Median to first full frame", "Slowest of "+strconv.Itoa(runs))
	commands := map[string][]string{"menu": nil}
	for _, id := range games.IDs() {
		commands[id] = []string{"play", id}
	}
	for _, name := range append([]string{"menu"}, games.IDs()...) {
		var samples []time.Duration
		for range runs {
			cmd, shown := command(arcade, commands[name]...), make(chan time.Time, 1)
			began := time.Now()
			p := launch(classic, cmd, func(output []byte, at time.Time) {
				if bytes.Contains(output, []byte(frameEnd)) && len(shown) == 0 {
					shown <- at
				}
			})
			samples = append(samples, (<-shown).Sub(began))
			p.stop()
		}
		row(name, millis(percentile(samples, 50)), millis(percentile(samples, 100)))
	}
}

// stopwatch times keys against the screen that an emulator makes of the output.
type stopwatch struct {
	*process
	output  chan chunk
	screen  *vt.Emulator
	samples []time.Duration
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
	w.samples = append(w.samples, at.Sub(sent))
}

func (w *stopwatch) restart() {
	w.send("p" + down + "\r")
	w.await("READY", time.Second)
}

func (w *stopwatch) report(what string) {
	w.stop()
	row(what, strconv.Itoa(len(w.samples)), millis(percentile(w.samples, 50)), millis(percentile(w.samples, 99)))
}

const (
	up, down, right, left = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"

	readyTime = 2200 * time.Millisecond
	// A key sent again sooner than this would be taken for its repeat.
	keyGap = 150 * time.Millisecond

	// alley is a Bomber map with room for three bombs in a row.
	alley = "game: bomber\n\n###########\n#1.....+.2#\n#.#####+#.#\n#+++++++++#\n#.#####+#.#\n#3.++++..4#\n###########\n"
)

func measureKeys() {
	heading("Key", "Samples", "Median", "99 % within")
	menu := newStopwatch()
	menu.await("Settings", time.Second)
	for i := range 200 {
		menu.wait(keyGap)
		key, game := down, games[[]int{1, 2, 3, 2, 1, 0}[i%6]]
		if i%6 >= 3 {
			key = up
		}
		menu.time(key, "▸ "+game.Title)
	}
	menu.report("Menu, to another game and its preview")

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
		pacman.restart()
	}
	pacman.report("Pac-Man, a reversal")

	file := filepath.Join(scratch, "alley.txt")
	check(os.WriteFile(file, []byte(alley), 0o600))
	bomber := newStopwatch("play", "bomber", "--look", "ascii", "--map", file, "--difficulty", "easy")
	for range 34 {
		bomber.wait(readyTime)
		for bombs := 2; bombs >= 0; bombs-- {
			bomber.time(" ", `(?m)BOMBS( +o){`+strconv.Itoa(bombs)+`} *$`)
			bomber.send(right)
			bomber.wait(2 * keyGap)
		}
		bomber.restart()
	}
	bomber.report("Bomber, a bomb")
}
