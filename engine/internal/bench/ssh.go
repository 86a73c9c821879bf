//go:build linux

package main

import (
	"bufio"
	"bytes"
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
	"slices"
	"strings"
	"sync/atomic"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"arcade/engine/internal/serve"
	"arcade/engine/internal/store"
)

const (
	serverRole = "server"
	visitors   = 100
)

// vitals is what the server says of itself when asked.
type vitals struct {
	Address, HostKey string
	At               time.Time
	Goroutines       int
	HeapMB           float64
	Ticks            map[string]int // by room
}

// runServer serves on loopback as "arcade serve" does, and answers each line
// of its input with its vitals. The line "collect" also weighs the heap.
func runServer() {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	key := must(serve.HostKey(filepath.Join(must(store.DataDir()), "key")))
	server := serve.New(serve.Config{
		Games: games, Scores: store.OpenScores("scores.json"), HostKey: key, Limits: serve.DefaultLimits, Log: slog.New(slog.DiscardHandler),
	})
	for _, game := range games {
		game.Library() // loaded once, whoever visits
	}
	go func() { check(server.Serve(context.Background(), listener)) }()
	for input := bufio.NewScanner(os.Stdin); input.Scan(); {
		v := vitals{Address: listener.Addr().String(), HostKey: string(gossh.MarshalAuthorizedKey(key.PublicKey())), Ticks: map[string]int{}}
		if input.Text() == "collect" {
			v.HeapMB = liveHeapMB()
			debug.FreeOSMemory()
		}
		for _, listing := range server.Rooms() {
			v.Ticks[fmt.Sprintf("%p", listing.Room)] = listing.Ticks
		}
		v.At, v.Goroutines = time.Now(), runtime.NumGoroutine()
		check(json.NewEncoder(os.Stdout).Encode(v))
	}
}

// visitor plays one game over and over, pressing a key four times a second.
type visitor struct {
	client        *gossh.Client
	frames, bytes atomic.Int64
}

func (v *visitor) Write(output []byte) (int, error) {
	v.frames.Add(int64(bytes.Count(output, []byte(frameEnd))))
	v.bytes.Add(int64(len(output)))
	return len(output), nil
}

func visit(server vitals, number int) *visitor {
	hostKey, _, _, _, err := gossh.ParseAuthorizedKey([]byte(server.HostKey))
	check(err)
	config := &gossh.ClientConfig{User: fmt.Sprint("visitor", number), HostKeyCallback: gossh.FixedHostKey(hostKey)}
	v := &visitor{client: must(gossh.Dial("tcp", server.Address, config))}
	session := must(v.client.NewSession())
	keys := must(session.StdinPipe())
	session.Stdout = v
	check(session.RequestPty("xterm-256color", classic.rows, classic.cols, nil))
	check(session.Shell())
	go func() {
		// N leaves a full room for another, and Enter plays again.
		_, err := io.WriteString(keys, strings.Repeat(down, number%len(games))+"\r")
		for i := number; err == nil; i++ {
			time.Sleep(250 * time.Millisecond)
			_, err = io.WriteString(keys, []string{up, left, "n", down, right, "\r", " "}[i%7])
		}
	}()
	return v
}

func measureSSH() {
	cmd := command(must(os.Executable()), serverRole)
	questions, answers := must(cmd.StdinPipe()), json.NewDecoder(must(cmd.StdoutPipe()))
	check(cmd.Start())
	defer cmd.Wait() //nolint:errcheck // it ends with its input
	defer questions.Close()
	ask := func(line string) (v vitals) {
		must(fmt.Fprintln(questions, line))
		check(answers.Decode(&v))
		return v
	}
	ask("")
	empty, emptyMB := ask("collect"), residentMB(cmd.Process.Pid)

	var crowd []*visitor
	for number := range visitors {
		crowd = append(crowd, visit(empty, number))
		time.Sleep(20 * time.Millisecond)
	}
	time.Sleep(warmUp)
	for _, v := range crowd {
		v.frames.Store(0)
		v.bytes.Store(0)
	}
	before := ask("")
	used := (&process{cmd: cmd}).measure(*span)
	after := ask("")
	seconds := after.At.Sub(before.At).Seconds()
	var tickRates, frameRates []float64
	for room, ticks := range before.Ticks {
		if later := after.Ticks[room]; later > ticks {
			tickRates = append(tickRates, float64(later-ticks)/seconds)
		}
	}
	written := 0.0
	for _, v := range crowd {
		frameRates, written = append(frameRates, float64(v.frames.Load())/seconds), written+float64(v.bytes.Load())/seconds
		v.client.Close()
	}
	slices.Sort(frameRates)
	time.Sleep(warmUp)
	left := ask("collect")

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
