//go:build linux

package main

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

var soakSpan = flag.Duration("soak", 30*time.Minute, "how long the server is soaked for")

// crowd is visitors who come, play, stall, resize, drop and go until a deadline.
type crowd struct {
	server   vitals
	deadline time.Time

	visits, stalls, resizes, drops, returns atomic.Int64
}

// visit plays one mode for a minute or so, in one kind of terminal.
func (c *crowd) visit(rng *rand.Rand) {
	name := fmt.Sprint("v", c.visits.Add(1))
	terminal, game := clientTerminals[rng.IntN(len(clientTerminals))], rng.IntN(len(games))
	v := connect(c.server.Address, c.server, name, classic, terminal)
	defer func() { v.socket.Close() }()
	v.send(strings.Repeat(down, game) + right + down + strings.Repeat(right, rng.IntN(len(games[game].Modes))) + up + "\r")
	seconds := func(least, most int) time.Duration { return time.Duration(least+rng.IntN(most-least+1)) * time.Second }

	leaves := time.Now().Add(seconds(30, 120))
	for time.Now().Before(leaves) && time.Now().Before(c.deadline) {
		time.Sleep(250 * time.Millisecond)
		key := []string{up, left, down, right, up, left, down, right, " ", "\r"}[rng.IntN(10)]
		switch rng.IntN(400) { // so each happens about every 100 s
		case 0:
			c.stalls.Add(1)
			span := seconds(5, 20)
			v.socket.stall(span)
			time.Sleep(span + warmUp)
			key = "\r" // resumes
		case 1:
			c.resizes.Add(1)
			_ = v.session.WindowChange(24+rng.IntN(13), 80+rng.IntN(41)) // a visit that has ended shows below
		case 2:
			c.drops.Add(1)
			v.socket.Close()
			if rng.IntN(2) == 0 {
				return
			}
			c.returns.Add(1)
			time.Sleep(seconds(3, 15))
			v, key = connect(c.server.Address, c.server, name, classic, terminal), "\r"
		}
		if !v.send(key) {
			return
		}
	}
	v.timeUntil(ctrlC, "\x1b[?1049l")
}

func measureSoak() {
	const heapSamples, seatsKept = 6, 65 * time.Second
	server := startServer()
	defer server.stop()
	before := server.ask("collect")
	c := &crowd{server: before, deadline: time.Now().Add(*soakSpan)}
	var all sync.WaitGroup
	for number := range visitors {
		all.Go(func() {
			rng := rand.New(rand.NewPCG(1, uint64(number)))
			time.Sleep(time.Duration(number) * 100 * time.Millisecond)
			for time.Now().Before(c.deadline) {
				c.visit(rng)
			}
		})
	}

	var heaps []string
	began := time.Now()
	for len(heaps) < heapSamples {
		time.Sleep(500 * time.Millisecond)
		server.ask("observe")
		if time.Since(began) >= *soakSpan*time.Duration(len(heaps)+1)/heapSamples-warmUp {
			heaps = append(heaps, fmt.Sprintf("%.0f", server.ask("weigh").HeapMB))
		}
	}
	cpu, _ := schedule(server.cmd.Process.Pid)
	all.Wait()
	time.Sleep(seatsKept)
	audit := server.ask("audit").Audit
	after := server.ask("collect")

	heading("Measure", fmt.Sprintf("%d visitors for %v", visitors, *soakSpan))
	row("Visits, and modes played", fmt.Sprintf("%d, %d", c.visits.Load(), audit.Modes))
	row("Stalls, resizes, drops, returns", fmt.Sprintf("%d, %d, %d, %d", c.stalls.Load(), c.resizes.Load(), c.drops.Load(), c.returns.Load()))
	row("Ticks a second", fmt.Sprintf("median %.1f, slowest %.1f, in %d stretches of %v", audit.UsualRate, audit.SlowestRate, audit.Windows, tickWindow))
	row("Server CPU", percent(100*cpu.Seconds()/soakSpan.Seconds())+" of a core")
	row("Live heap after each sixth of the time", strings.Join(heaps, ", ")+" MB")
	row("Live heap before, after", fmt.Sprintf("%.1f MB, %.1f MB", before.HeapMB, after.HeapMB))
	row("Goroutines before, after", fmt.Sprintf("%d, %d", before.Goroutines, after.Goroutines))
	row("Scores seen in play, and lost", fmt.Sprintf("%d, %d %s", audit.Scores, len(audit.Lost), strings.Join(audit.Lost, " ")))
}
