//go:build linux

package main

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

const (
	visitors = 100
	ctrlC    = "\x03"
)

// visit plays one game over and over, pressing a key four times a second.
func visit(server vitals, number int) *visitor {
	v := connect(server.Address, server, fmt.Sprint("visitor", number), classic, plainTerminal)
	go func() {
		// N leaves a full room for another, and Enter plays again.
		on := v.send(strings.Repeat(down, number%len(games)) + "\r")
		for i := number; on; i++ {
			time.Sleep(250 * time.Millisecond)
			on = v.send([]string{up, left, "n", down, right, "\r", " "}[i%7])
		}
	}()
	return v
}

func measureSSH() {
	server := startServer()
	defer server.stop()
	empty, emptyMB := server.ask("collect"), residentMB(server.cmd.Process.Pid)

	var all []*visitor
	for number := range visitors {
		all = append(all, visit(empty, number))
		time.Sleep(20 * time.Millisecond)
	}
	time.Sleep(warmUp)
	for _, v := range all {
		v.frames.Store(0)
		v.bytes.Store(0)
	}
	before := server.ask("")
	used := server.measure(*span)
	after := server.ask("")
	seconds := after.At.Sub(before.At).Seconds()
	var tickRates, frameRates []float64
	for room, ticks := range before.Ticks {
		if later := after.Ticks[room]; later > ticks {
			tickRates = append(tickRates, float64(later-ticks)/seconds)
		}
	}
	written := 0.0
	for _, v := range all {
		frameRates, written = append(frameRates, float64(v.frames.Load())/seconds), written+float64(v.bytes.Load())/seconds
		v.send(ctrlC)
	}
	slices.Sort(frameRates)
	time.Sleep(warmUp)
	left := server.ask("collect")

	heading("Measure", fmt.Sprint(visitors, " visitors"))
	row("Rooms", fmt.Sprint(len(after.Ticks)))
	row("Ticks a second", fmt.Sprintf("%.1f to %.1f, in the %d rooms that ran throughout", slices.Min(tickRates), slices.Max(tickRates), len(tickRates)))
	row("Frames a second for a visitor", fmt.Sprintf("median %.1f, most %.1f", frameRates[visitors/2], frameRates[visitors-1]))
	row("Output for a visitor", fmt.Sprintf("%.0f kB/s", written/visitors/1000))
	row("Server CPU", percent(used.cpu)+" of a core")
	row("Resident memory for a visitor", fmt.Sprintf("%.2f MB", (used.residentMB-emptyMB)/visitors))
	row("Goroutines before, during, after", fmt.Sprintf("%d, %d, %d", empty.Goroutines, after.Goroutines, left.Goroutines))
	row("Live heap before, after", fmt.Sprintf("%.1f MB, %.1f MB", empty.HeapMB, left.HeapMB))
}
