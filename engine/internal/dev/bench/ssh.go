//go:build linux

package main

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"time"
)

const (
	visitors = 100
	ctrlC    = "\x03"
	keyEvery = 250 * time.Millisecond
)

// playKeys steer and act. N leaves a full room for another, and Enter plays again.
var playKeys = []string{up, left, "n", down, right, "\r", " "}

// wayTo returns the keys that start a mode of the game at a place in the menu, which lists the featured mode first.
func wayTo(place, mode int) string {
	switch featured := slices.Index(games[place].ModeNames(), games[place].Featured); {
	case mode == featured:
		mode = 0
	case mode < featured:
		mode++
	}
	return strings.Repeat(down, place) + strings.Repeat(right, mode) + "\r"
}

// measureSSH fills a server with visitors who each play one game's first mode over and over.
func measureSSH() {
	server := startServer()
	defer server.stop()
	empty, emptyMB := server.ask("weigh"), residentMB(server.cmd.Process.Pid)
	for number := range visitors {
		v := connect(empty.Address, empty, fmt.Sprint("visitor", number), classic, plainTerminal)
		defer v.send(ctrlC)
		go func() {
			v.send(wayTo(number%len(games), 0))
			for i := number; v.send(playKeys[i%len(playKeys)]); i++ {
				time.Sleep(keyEvery)
			}
		}()
		time.Sleep(20 * time.Millisecond)
	}
	time.Sleep(warmUp)
	note("SSH, ticks/s in the slowest room", percentile(server.tickRates(*span), 1))
	used := server.measure(*span)
	note("SSH, resident for a visitor, MB", (used.residentMB-emptyMB)/visitors)
	note("SSH, the server's CPU, %", used.cpu)
}

// measureSoak keeps a server full of unruly visitors, a third of them in parties, and
// compares it afterwards with its start.
func measureSoak() {
	const samples, seatsKept, partyShare = 6, 65 * time.Second, 3
	server := startServer()
	defer server.stop()
	empty, deadline := server.ask("weigh"), time.Now().Add(*soak)
	var crowd sync.WaitGroup
	for number := range visitors {
		crowd.Go(func() {
			rng := rand.New(rand.NewPCG(1, uint64(number)))
			time.Sleep(time.Duration(number) * 100 * time.Millisecond)
			for visit := 0; time.Now().Before(deadline); visit++ {
				// Each name is used twice, so that half of the visits are returns.
				visitRoughly(empty, fmt.Sprint("v", number, "-", visit/2), number%partyShare == 0, deadline, rng)
			}
		})
	}
	for range samples {
		server.watch(*soak/samples-*span, nil)
		note("Soak, ticks/s in the median room", percentile(server.tickRates(*span), 50))
		weighed := server.ask("weigh")
		note("Soak, live heap, MB", weighed.HeapMB)
		note("Soak, rooms of parties", float64(weighed.Heats))
	}
	crowd.Wait()
	time.Sleep(seatsKept)
	audited, after := server.ask("audit"), server.ask("weigh")
	note("Soak, scores lost, and those seen in play", float64(audited.Lost), float64(audited.Scores))
	note("After the soak, live heap, MB", after.HeapMB, empty.HeapMB)
	note("After the soak, goroutines", float64(after.Goroutines), float64(empty.Goroutines))
}

// visitRoughly plays any mode, or a games night, in any terminal, until a deadline.
// About every 100 s the visitor stalls, resizes, drops the connection, or quits.
func visitRoughly(server vitals, name string, inParty bool, deadline time.Time, rng *rand.Rand) {
	terminals, game := append([]terminal{plainTerminal, plainTerminal, plainTerminal}, imageTerminals...), rng.IntN(len(games))
	v := connect(server.Address, server, name, classic, terminals[rng.IntN(len(terminals))])
	defer v.socket.Close()
	if inParty {
		v.send(strings.Repeat(down, len(games)) + "\r")
	} else {
		v.send(wayTo(game, rng.IntN(len(games[game].Modes))))
	}
	for time.Now().Before(deadline) && v.send(playKeys[rng.IntN(len(playKeys))]) {
		time.Sleep(keyEvery)
		switch rng.IntN(400) {
		case 0:
			stall := time.Duration(5+rng.IntN(16)) * time.Second
			v.socket.stall(stall)
			time.Sleep(stall + warmUp)
		case 1:
			_ = v.session.WindowChange(24+rng.IntN(13), 80+rng.IntN(41)) // if the visit has ended, so does the loop
		case 2:
			return
		case 3:
			v.send(ctrlC)
		}
	}
}
