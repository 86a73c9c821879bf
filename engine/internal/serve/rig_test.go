package serve

import (
	"context"
	"io"
	"log/slog"
	"net"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"arcade/engine"
	"arcade/engine/internal/dev/toy"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/store"
	"arcade/engine/internal/video/term"
)

// arcade is a server on a network in memory and on synctest's clock, so that
// its real limits can run out without any waiting.
type arcade struct {
	*Server
	t        *testing.T
	arrivals chan net.Conn
	closed   chan struct{}
	stop     func() error
	log      transcript

	from     string        // the address that the next clients seem to have
	key      gossh.Signer  // that they log in with, if any
	silent   bool          // their terminals answer no question
	byteTime time.Duration // that their links take for each byte
}

// transcript is text that one goroutine writes and another reads.
type transcript struct {
	mu   sync.Mutex
	text strings.Builder
}

func (t *transcript) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.Write(p)
}

func (t *transcript) count(text string) int {
	t.mu.Lock()
	defer t.mu.Unlock()
	return strings.Count(t.text.String(), text)
}

func (t *transcript) got(text string) bool { return t.count(text) > 0 }

func (t *transcript) forget() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.text.Reset()
}

func withArcade(t *testing.T, limits Limits, test func(*testing.T, *arcade)) {
	withKeyFile(t, limits, nil, test)
}

func withKeyFile(t *testing.T, limits Limits, keys *KeyFile, test func(*testing.T, *arcade)) {
	withConfig(t, Config{Limits: limits, Authorized: keys}, test)
}

func withConfig(t *testing.T, config Config, test func(*testing.T, *arcade)) {
	folder := t.TempDir()
	t.Setenv("XDG_DATA_HOME", folder)
	synctest.Test(t, func(t *testing.T) {
		a := &arcade{t: t, arrivals: make(chan net.Conn), closed: make(chan struct{}), from: "127.0.0.1"}
		config.Games, config.Scores = catalog.New(toy.Spec()), store.OpenScores("scores.json")
		config.Log, config.HostKey = slog.New(slog.NewTextHandler(&a.log, nil)), must(HostKey(filepath.Join(folder, "key")))
		a.Server = New(config)
		ctx, cancel := context.WithCancel(context.Background())
		done := make(chan error)
		go func() { done <- a.Serve(ctx, a) }()
		a.stop = sync.OnceValue(func() error {
			cancel()
			defer pass(time.Minute) // synctest then fails if any goroutine is left
			return <-done
		})
		defer a.stop() //nolint:errcheck // the tests that care ask
		test(t, a)
	})
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func (a *arcade) Addr() net.Addr { return new(net.TCPAddr) }

func (a *arcade) Close() error {
	select {
	case <-a.closed:
	default:
		close(a.closed)
	}
	return nil
}

func (a *arcade) Accept() (net.Conn, error) {
	select {
	case conn := <-a.arrivals:
		return conn, nil
	case <-a.closed:
		return nil, net.ErrClosed
	}
}

// wire is a client's end of a connection.
type wire struct {
	net.Conn
	flowing chan struct{} // holds a token while packets get through
}

func (w wire) stall()  { <-w.flowing }
func (w wire) resume() { w.flowing <- struct{}{} }

// addressed is a pipe that claims an address. Nothing is ever sent to it.
type addressed struct {
	net.Conn
	ip net.IP
}

func (a addressed) RemoteAddr() net.Addr { return &net.TCPAddr{IP: a.ip, Port: 1} }

func (a *arcade) dial() wire {
	client, near := net.Pipe()
	far, server := net.Pipe()
	w := wire{client, make(chan struct{}, 1)}
	w.resume()
	byteTime := a.byteTime
	relay := func(from, to net.Conn) {
		defer to.Close()
		packets := make(chan []byte, 1<<12) // a network buffers
		go func() {
			defer close(packets)
			buffer := make([]byte, 4096)
			for {
				n, err := from.Read(buffer)
				if err != nil {
					return
				}
				packets <- slices.Clone(buffer[:n])
			}
		}()
		for packet := range packets {
			select {
			case <-w.flowing:
				w.resume()
			case <-a.closed:
			}
			time.Sleep(time.Duration(len(packet)) * byteTime)
			_, _ = to.Write(packet) // the other end may have gone
		}
	}
	go relay(near, far)
	go relay(far, near)
	a.t.Cleanup(func() { client.Close() })
	a.arrivals <- addressed{server, net.ParseIP(a.from)}
	synctest.Wait()
	return w
}

// client is a visitor's SSH program, with its terminal.
type client struct {
	*gossh.Client
	transcript
	wire    wire
	session *gossh.Session
	keys    io.Writer
	silent  bool
}

func (a *arcade) logIn(name string) (*client, error) {
	c := &client{wire: a.dial(), silent: a.silent}
	config := &gossh.ClientConfig{User: name, HostKeyCallback: gossh.FixedHostKey(a.HostKey.PublicKey())}
	if a.key != nil {
		config.Auth = []gossh.AuthMethod{gossh.PublicKeys(a.key)}
	}
	config.Auth = append(config.Auth, gossh.KeyboardInteractive(nil)) // as OpenSSH tries it; the server asks nothing
	conn, channels, requests, err := gossh.NewClientConn(c.wire, "", config)
	if err != nil {
		return nil, err
	}
	c.Client = gossh.NewClient(conn, channels, requests)
	c.session = must(c.NewSession())
	typed, answers := must(c.session.StdinPipe()), make(chan []byte, 1<<12)
	c.keys, c.session.Stdout = keyboard(answers), c
	go func() { // one goroutine writes, as the library needs
		for {
			select {
			case input := <-answers:
				_, _ = typed.Write(input) // the server may have hung up
			case <-a.closed:
				return
			}
		}
	}()
	return c, nil
}

type keyboard chan []byte

func (k keyboard) Write(p []byte) (int, error) {
	k <- slices.Clone(p)
	return len(p), nil
}

func (a *arcade) connect(name string) *client { return must(a.logIn(name)) }

func (a *arcade) visit(name string, keys ...string) *client {
	c := a.connect(name)
	if err := c.session.RequestPty("xterm-256color", 24, 80, nil); err != nil {
		a.t.Fatal(err)
	}
	if err := c.session.Shell(); err != nil {
		a.t.Fatal(err)
	}
	pass(time.Second)
	return c.press(keys...)
}

func (c *client) press(keys ...string) *client {
	for _, key := range keys {
		must(io.WriteString(c.keys, key))
		pass(time.Second)
	}
	return c
}

func (c *client) Write(p []byte) (int, error) {
	if asked := strings.Count(string(p), "\x1b[5n"); asked > 0 && !c.silent {
		must(io.WriteString(c.keys, strings.Repeat(term.Receipt, asked)))
	}
	return c.transcript.Write(p)
}

// screen has the whole picture sent again, and returns the client to look at it.
func (c *client) screen() *client {
	c.forget()
	return c.press(redraw)
}

// in returns the keys that start the toy in a mode, from the menu.
func in(mode string) []string {
	steps := slices.IndexFunc(toy.Spec().Modes, func(m engine.Mode) bool { return m.Name == mode })
	return []string{strings.Repeat(score, steps), enter}
}

const (
	enter, score = "\r", "\x1b[C"
	up, down     = "\x1b[A", "\x1b[B"
	redraw, quit = "\x0c", "\x03"
	frameEnd     = "\x1b[?2026l"
	mainScreen   = "\x1b[?1049l"
)

func (a *arcade) ranked() (names string) {
	for _, table := range a.Scores.Tables() {
		for _, entry := range table.Entries {
			names += entry.Name + ";"
		}
	}
	return names
}
