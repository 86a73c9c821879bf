//go:build linux

package main

import (
	"bytes"
	"time"

	"github.com/creack/pty"

	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/video/art"
)

var medium = size{120, 36}

// vte answers as a terminal without images does. Its first frame is its first picture.
var vte = terminal{features: "\x1b[>65;7006;1c\x1b[?65;1;9c", image: frameEnd}

// measureMosaic plays each game in the mosaic look, against the pixel look.
func measureMosaic() {
	for _, window := range []size{classic, medium, large} {
		for _, game := range games {
			first, ours, paused := watchIn(vte, window, watch(game.ID, "--mute", "--look", "mosaic"))
			pixel := steady(window, watch(game.ID, "--mute", "--look", "pixel"))
			where := "Mosaic at " + window.String()
			note(where+", first frame, ms", millis(first))
			note(where+", frames/s, against ticks that change it", ours.frames, changesPerSecond(game, art.Mosaic, window))
			note(where+", kB/s", ours.kB, pixel.kB)
			note(where+", CPU, %", ours.cpu, pixel.cpu)
			note(where+", resident, MB", ours.residentMB, pixel.residentMB)
			note(where+", paused, kB/s", paused.kB)
		}
	}
	for _, game := range games {
		note("Mosaic, a resize to "+medium.String()+", ms", millis(timeResize(game, art.Mosaic)), millis(timeResize(game, art.Pixel)))
		note("Mosaic, drawing a new map, ms", millis(timeNewMap(game, art.Mosaic)), millis(timeNewMap(game, art.Pixel)))
	}
}

// timeResize returns how long a running game takes to fill a larger window.
// That is the longest that drawing can make a tick wait.
func timeResize(game *catalog.Game, look art.Look) time.Duration {
	lastRow, shown := []byte("\x1b[36;"), make(chan time.Time, 1)
	var since []byte // the output since the end of the last frame
	cmd := watch(game.ID, "--mute", "--look", string(look))
	cmd.Env = append(cmd.Env, "COLORTERM=truecolor")
	p := launch(classic, cmd, func(output []byte, at time.Time) {
		if since = append(since, output...); bytes.HasSuffix(since, []byte(frameEnd)) {
			if bytes.Contains(since, lastRow) && len(shown) == 0 {
				shown <- at
			}
			since = since[:0]
		}
	})
	defer p.stop()
	time.Sleep(warmUp)
	began := time.Now()
	check(pty.Setsize(p.pty, &pty.Winsize{Cols: uint16(medium.cols), Rows: uint16(medium.rows)}))
	return (<-shown).Sub(began)
}

// timeNewMap returns the longest that the first frame of a map takes to draw after another.
func timeNewMap(game *catalog.Game, look art.Look) (longest time.Duration) {
	f := newFilm(game, look)
	f.next(medium)
	for _, name := range game.MapNames {
		f.pick = must(game.Pick(catalog.Choice{}, must(games.MapSet(game, name))))
		f.restart()
		began := time.Now()
		f.next(medium)
		longest = max(longest, time.Since(began))
	}
	return longest
}
