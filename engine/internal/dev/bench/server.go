//go:build linux

package main

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"maps"
	"net"
	"os"
	"runtime"
	"runtime/debug"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"arcade/engine/internal/serve"
	"arcade/engine/internal/store"
	"arcade/engine/internal/video/art"
)

const serverRole = "server"

// vitals is what the server says of itself when asked.
type vitals struct {
	Address, HostKey string
	At               time.Time
	Goroutines       int
	HeapMB           float64
	Ticks            map[string]int // by room, for those that run at the clock's pace
	Heats            int            // rooms of parties
	Scores, Lost     int            // seen in play; on "audit", those not in the file
}

// runServer serves on loopback as "arcade serve" does, and answers each line of
// its input with its vitals. On "weigh" it also frees what it can, and weighs the heap.
func runServer() {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	key := must(serve.HostKey(must(store.DataPath("key"))))
	server := serve.New(serve.Config{
		Games: games, Scores: store.OpenScores("scores.json"), HostKey: key, Limits: serve.DefaultLimits, Log: slog.New(slog.DiscardHandler),
	})
	for _, game := range games {
		must(art.Of(&game.Spec).Bitmap()) // loaded once, whoever visits
	}
	go func() { check(server.Serve(context.Background(), listener)) }()
	seen := &audit{scores: map[seenRun]int{}, minded: map[string]bool{}}
	for input := bufio.NewScanner(os.Stdin); input.Scan(); {
		v := vitals{Address: listener.Addr().String(), HostKey: string(gossh.MarshalAuthorizedKey(key.PublicKey())), Ticks: map[string]int{}}
		if input.Text() == "weigh" {
			var stats runtime.MemStats
			runtime.GC() // the first collection only ages what is pooled
			debug.FreeOSMemory()
			runtime.ReadMemStats(&stats)
			v.HeapMB = float64(stats.HeapAlloc) / 1e6
		}
		if input.Text() == "audit" {
			v.Scores, v.Lost = len(seen.scores), seen.lost(store.OpenScores("scores.json").Tables())
		}
		listings := server.Rooms()
		seen.observe(listings)
		for _, listing := range listings {
			if listing.Steady {
				v.Ticks[fmt.Sprintf("%p", listing.Room)] = listing.Ticks
			}
			if listing.Room.Hosted() {
				v.Heats++
			}
		}
		v.At, v.Goroutines = time.Now(), runtime.NumGoroutine()
		check(json.NewEncoder(os.Stdout).Encode(v))
	}
}

// serverProcess is a server in a process of its own.
type serverProcess struct {
	process
	questions io.WriteCloser
	answers   *json.Decoder
}

func startServer() *serverProcess {
	cmd := command(must(os.Executable()), serverRole)
	cmd.Stderr = os.Stderr
	s := &serverProcess{process: process{cmd: cmd}, questions: must(cmd.StdinPipe()), answers: json.NewDecoder(must(cmd.StdoutPipe()))}
	check(cmd.Start())
	s.ask("")
	return s
}

func (s *serverProcess) ask(line string) (v vitals) {
	must(fmt.Fprintln(s.questions, line))
	check(s.answers.Decode(&v))
	return v
}

// watch has the server look at its rooms for a span, and returns its last vitals.
// It strikes from steady the rooms that were paused or hurried meanwhile.
func (s *serverProcess) watch(span time.Duration, steady map[string]int) (last vitals) {
	const lookEvery = 250 * time.Millisecond
	for end := time.Now().Add(span); time.Now().Before(end); {
		time.Sleep(lookEvery)
		last = s.ask("")
		maps.DeleteFunc(steady, func(room string, _ int) bool { return last.Ticks[room] == 0 })
	}
	return last
}

// tickRates returns the ticks a second of each room that runs throughout a span.
func (s *serverProcess) tickRates(span time.Duration) (rates []float64) {
	before := s.ask("")
	after := s.watch(span, before.Ticks)
	for room, ticks := range before.Ticks {
		if later := after.Ticks[room]; later > ticks {
			rates = append(rates, float64(later-ticks)/after.At.Sub(before.At).Seconds())
		}
	}
	return rates
}

func (s *serverProcess) stop() {
	s.questions.Close()
	check(s.cmd.Wait())
}
