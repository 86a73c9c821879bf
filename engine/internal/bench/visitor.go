//go:build linux

package main

import (
	"bytes"
	"io"
	"net"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"arcade/engine/internal/term"
)

// clientTerminal is what a visitor's terminal says of itself.
type clientTerminal struct {
	name     string
	env      [2]string // a variable and its value
	features string    // its answer when asked about images; with none it answers nothing at all
}

var (
	plainTerminal  = clientTerminal{name: "pixel", features: "\x1b[?62c"}
	silentTerminal = clientTerminal{name: "silent"}

	clientTerminals = []clientTerminal{
		plainTerminal, silentTerminal,
		{name: "text", env: [2]string{"NO_COLOR", "1"}, features: "\x1b[?62c"},
		{name: "ascii", env: [2]string{"LANG", "C"}, features: "\x1b[?62c"},
		{name: "kitty", features: "\x1b_Gi=31;OK\x1b\\\x1b[6;17;8t\x1b[?62c"},
		{name: "sixel", features: "\x1b[6;17;8t\x1b[?62;4c"},
	}
)

// stallable is a connection that can stop carrying anything for a while.
type stallable struct {
	net.Conn
	until atomic.Int64
}

func (s *stallable) stall(span time.Duration) { s.until.Store(time.Now().Add(span).UnixNano()) }

func (s *stallable) Read(p []byte) (int, error) {
	time.Sleep(time.Until(time.Unix(0, s.until.Load())))
	return s.Conn.Read(p)
}

// visitor is an SSH client with a terminal that reads as fast as it can.
type visitor struct {
	socket   *stallable
	session  *gossh.Session
	terminal clientTerminal

	frames, bytes atomic.Int64

	mu      sync.Mutex
	keys    io.Writer
	tail    []byte // of the output, in which a question may have begun
	awaited string
	seen    chan struct{}
}

func connect(address string, server vitals, name string, window size, terminal clientTerminal) *visitor {
	hostKey, _, _, _, err := gossh.ParseAuthorizedKey([]byte(server.HostKey))
	check(err)
	v := &visitor{socket: &stallable{Conn: must(net.Dial("tcp", address))}, terminal: terminal, seen: make(chan struct{}, 1)}
	conn, channels, requests, err := gossh.NewClientConn(v.socket, address, &gossh.ClientConfig{User: name, HostKeyCallback: gossh.FixedHostKey(hostKey)})
	check(err)
	v.session = must(gossh.NewClient(conn, channels, requests).NewSession())
	v.keys, v.session.Stdout = must(v.session.StdinPipe()), v
	if terminal.env[0] != "" {
		check(v.session.Setenv(terminal.env[0], terminal.env[1]))
	}
	check(v.session.RequestPty("xterm-256color", window.rows, window.cols, nil))
	check(v.session.Shell())
	return v
}

// send reports whether the visit is still on.
func (v *visitor) send(keys string) bool {
	v.mu.Lock()
	defer v.mu.Unlock()
	_, err := io.WriteString(v.keys, keys)
	return err == nil
}

// Write counts the output, and answers the questions in it.
func (v *visitor) Write(output []byte) (int, error) {
	const overlap = 32
	v.mu.Lock()
	old := len(v.tail)
	v.tail = append(v.tail, output...)
	all := v.tail
	count := func(text string) int {
		return bytes.Count(all[max(old-len(text)+1, 0):], []byte(text))
	}
	v.frames.Add(int64(count(frameEnd)))
	v.bytes.Add(int64(len(output)))
	answers := strings.Repeat(term.Receipt, count("\x1b[5n")) + strings.Repeat(v.terminal.features, count("\x1b[c"))
	if v.awaited != "" && count(v.awaited) > 0 {
		v.awaited = ""
		v.seen <- struct{}{}
	}
	v.tail = append(v.tail[:0], all[max(len(all)-overlap, 0):]...)
	v.mu.Unlock()
	if answers != "" && v.terminal.features != "" {
		v.send(answers)
	}
	return len(output), nil
}

// timeUntil sends keys, and returns how long some text takes to arrive.
func (v *visitor) timeUntil(keys, text string) (took time.Duration, arrived bool) {
	const patience = 10 * time.Second
	v.mu.Lock()
	v.awaited, v.seen = text, make(chan struct{}, 1)
	v.mu.Unlock()
	began := time.Now()
	v.send(keys)
	select {
	case <-v.seen:
		return time.Since(began), true
	case <-time.After(patience):
		return 0, false
	}
}
