//go:build linux

package main

import (
	"fmt"
	"time"
)

// measureFlood finds what one visitor can cost by asking for repaints.
func measureFlood() {
	const sendsPerSecond, ctrlL = 100, "\x0c"
	window := size{200, 60}
	heading("The visitor", "Server CPU", "Frames/s", "kB/s")
	for _, c := range []struct {
		what string
		send func(v *visitor, count int)
	}{
		{"Sends nothing", func(*visitor, int) {}},
		{"Holds Ctrl-L", func(v *visitor, _ int) { v.send(ctrlL) }},
		{"Keeps resizing", func(v *visitor, count int) { check(v.session.WindowChange(window.rows, window.cols-count%7)) }},
	} {
		server := startServer()
		about := server.ask("")
		v := connect(about.Address, about, "visitor", window, plainTerminal)
		v.send("\r") // Bomber, whose picture changes little
		sendFor := func(span time.Duration) {
			for count, began := 0, time.Now(); time.Since(began) < span; count++ {
				c.send(v, count)
				time.Sleep(time.Second / sendsPerSecond)
			}
		}
		sendFor(warmUp)
		v.frames.Store(0)
		v.bytes.Store(0)
		before, _ := schedule(server.cmd.Process.Pid)
		sendFor(*span)
		after, _ := schedule(server.cmd.Process.Pid)
		seconds := span.Seconds()
		row(c.what, percent(100*(after-before).Seconds()/seconds), fmt.Sprintf("%.1f", float64(v.frames.Load())/seconds), fmt.Sprintf("%.0f", float64(v.bytes.Load())/seconds/1000))
		v.socket.Close()
		server.stop()
	}
}
