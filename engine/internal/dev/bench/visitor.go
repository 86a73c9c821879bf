//go:build linux

package main

import (
	"io"
	"net"
	"sync"
	"sync/atomic"
	"time"

	gossh "golang.org/x/crypto/ssh"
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
	terminal terminal

	mu      sync.Mutex
	keys    io.Writer
	output  scanner
	awaited string
	seen    chan struct{}
}

func connect(address string, server vitals, name string, window size, as terminal) *visitor {
	hostKey, _, _, _, err := gossh.ParseAuthorizedKey([]byte(server.HostKey))
	check(err)
	v := &visitor{socket: &stallable{Conn: must(net.Dial("tcp", address))}, terminal: as}
	conn, channels, requests, err := gossh.NewClientConn(v.socket, address, &gossh.ClientConfig{User: name, HostKeyCallback: gossh.FixedHostKey(hostKey)})
	check(err)
	v.session = must(gossh.NewClient(conn, channels, requests).NewSession())
	v.keys, v.session.Stdout = must(v.session.StdinPipe()), v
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

// Write takes the server's output, and answers the questions in it.
func (v *visitor) Write(piece []byte) (int, error) {
	v.mu.Lock()
	v.output.take(piece)
	answers := v.terminal.answers(&v.output)
	if v.awaited != "" && v.output.count(v.awaited) > 0 {
		v.awaited = ""
		v.seen <- struct{}{}
	}
	v.mu.Unlock()
	if answers != "" {
		v.send(answers)
	}
	return len(piece), nil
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
