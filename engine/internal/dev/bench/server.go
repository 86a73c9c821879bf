//go:build linux

package main

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net"
	"os"
	"path/filepath"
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
	Ticks            map[string]int // by room
}

// runServer serves on loopback as "arcade serve" does, and answers each line of
// its input with its vitals. On "weigh" it also frees what it can, and weighs the heap.
func runServer() {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	key := must(serve.HostKey(filepath.Join(must(store.DataDir()), "key")))
	server := serve.New(serve.Config{
		Games: games, Scores: store.OpenScores("scores.json"), HostKey: key, Limits: serve.DefaultLimits, Log: slog.New(slog.DiscardHandler),
	})
	for _, game := range games {
		must(art.Of(&game.Spec).Bitmap()) // loaded once, whoever visits
	}
	go func() { check(server.Serve(context.Background(), listener)) }()
	for input := bufio.NewScanner(os.Stdin); input.Scan(); {
		v := vitals{Address: listener.Addr().String(), HostKey: string(gossh.MarshalAuthorizedKey(key.PublicKey())), Ticks: map[string]int{}}
		if input.Text() == "weigh" {
			var stats runtime.MemStats
			runtime.GC() // the first collection only ages what is pooled
			debug.FreeOSMemory()
			runtime.ReadMemStats(&stats)
			v.HeapMB = float64(stats.HeapAlloc) / 1e6
		}
		for _, listing := range server.Rooms() {
			v.Ticks[fmt.Sprintf("%p", listing.Room)] = listing.Ticks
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

// tickRates returns the ticks a second of each room that runs during a span.
func (s *serverProcess) tickRates(span time.Duration) (rates []float64) {
	before := s.ask("")
	time.Sleep(span)
	after := s.ask("")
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
