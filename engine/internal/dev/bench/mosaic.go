//go:build linux

package main

var medium = size{120, 36}

// vte answers as a terminal without images does. Its first frame is its first picture.
var vte = terminal{features: "\x1b[>65;7006;1c\x1b[?65;1;9c", image: frameEnd}

// measureMosaic plays each game in the mosaic look, against the pixel look.
func measureMosaic() {
	for _, window := range []size{classic, medium, large} {
		for _, game := range games {
			cmd := watch(game.ID, "--mute", "--look", "mosaic")
			cmd.Env = append(cmd.Env, "COLORTERM=truecolor")
			first, ours, paused := watchIn(vte, window, cmd)
			pixel := steady(window, watch(game.ID, "--mute", "--look", "pixel"))
			where := "Mosaic at " + window.String()
			note(where+", first frame, ms", millis(first))
			note(where+", frames/s", ours.frames, pixel.frames)
			note(where+", kB/s", ours.kB, pixel.kB)
			note(where+", CPU, %", ours.cpu, pixel.cpu)
			note(where+", resident, MB", ours.residentMB, pixel.residentMB)
			note(where+", paused, kB/s", paused.kB)
		}
	}
}
