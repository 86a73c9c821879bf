//go:build linux

package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"arcade/engine"
	"arcade/engine/internal/rules/sim"
	"arcade/engine/internal/video/art"
)

func watch(game string, flags ...string) *exec.Cmd {
	return command(arcade, append([]string{"watch", game, "--seed", "1"}, flags...)...)
}

func measurePlay() {
	for _, window := range []size{classic, large} {
		for _, game := range games {
			ours := steady(window, watch(game.ID, "--mute"))
			baseline := steady(window, command(must(os.Executable()), baselineRole, game.ID))
			note("Frames/s at "+window.String(), ours.frames, changesPerSecond(game, art.Auto, window))
			note("Clears at "+window.String(), ours.clears)
			note("CPU at "+window.String()+", %", ours.cpu, baseline.cpu)
			note("Resident at "+window.String()+", MB", ours.residentMB)
		}
	}
	for _, game := range games {
		p := launch(classic, command(arcade, "play", game.ID), nil)
		playing := p.measure(warmUp)
		paused := p.measurePaused()
		p.stop()
		note("Paused, kB/s", paused.kB, playing.kB)
		note("Paused, wake-ups/s", paused.wakeUps, playing.wakeUps)
	}
}

func measureSound() {
	if _, err := exec.LookPath("pulseaudio"); err != nil {
		fmt.Println("pulseaudio is not installed.")
		return
	}
	socket := filepath.Join(scratch, "pulse.sock")
	server := command("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no",
		"-L", "module-null-sink rate=48000 norewinds=1", "-L", "module-native-protocol-unix auth-anonymous=1 socket="+socket)
	server.Env = append(server.Env, "XDG_RUNTIME_DIR="+scratch, "DBUS_SESSION_BUS_ADDRESS=disabled:")
	defer launch(classic, server, nil).stop()
	time.Sleep(warmUp)

	for _, game := range games {
		cmd := watch(game.ID)
		cmd.Env = append(cmd.Env, "PULSE_SERVER=unix:"+socket)
		note("CPU with sound, %", steady(classic, cmd).cpu, steady(classic, watch(game.ID, "--mute")).cpu)
	}
}

// simulate runs "arcade sim" on one core, and also returns the time that took.
func simulate(args ...string) (results []sim.Result, cpu time.Duration) {
	cmd := command(arcade, append([]string{"sim", "--json"}, args...)...)
	cmd.Env = append(cmd.Env, "GOMAXPROCS=1")
	for line := range bytes.Lines(must(cmd.Output())) {
		var result sim.Result
		check(json.Unmarshal(line, &result))
		results = append(results, result)
	}
	return results, cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
}

func playTime(ticks int) time.Duration { return time.Duration(ticks) * time.Second / engine.Second }

func measureSim() {
	for _, game := range games {
		var speeds []float64
		for _, mode := range game.ModeNames() {
			results, cpu := simulate(game.ID, "--mode", mode, "--bots", "easy", "--games", "50")
			ticks := 0
			for _, result := range results {
				ticks += result.Ticks
			}
			speeds = append(speeds, float64(playTime(ticks)/cpu))
		}
		note("sim, slowest mode, times real time", slices.Min(speeds))
	}
}

// measureTicks times a game whose length in ticks the simulator has given.
func measureTicks() {
	const mostSeeds = 200
	setup := []string{"bomber", "--mode", "quest", "--bots", "hard", "--seed", ""}
	ticks, limit := 0, 3*int(long.Seconds())*engine.Second/2
	for seed := 1; playTime(ticks) < *long || ticks == limit; seed++ {
		if seed > mostSeeds {
			log.Panicf("no game of %d ends between %v and %v: try another -long", mostSeeds, *long, playTime(limit))
		}
		setup[len(setup)-1] = strconv.Itoa(seed)
		results, _ := simulate(append(setup, "--ticks", strconv.Itoa(limit))...)
		ticks = results[0].Ticks
	}

	var began time.Time
	over := make(chan time.Time, 1)
	p := launch(classic, command(arcade, append([]string{"watch", "--mute"}, setup...)...), func(output []byte, at time.Time) {
		if began.IsZero() && bytes.Contains(output, []byte(frameEnd)) {
			began = at
		}
		if bytes.Contains(output, []byte("plays again")) && len(over) == 0 {
			over <- at
		}
	})
	defer p.stop()
	note("A long game, ms", millis((<-over).Sub(began)), millis(playTime(ticks)))
}
