package serve

import (
	"bufio"
	"context"
	"io"
	"log/slog"
	"net"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"arcade/engine/internal/catalog"
	"arcade/engine/internal/store"
	"arcade/engine/internal/toy"
)

// arcade is a server on a network in memory and on synctest's clock, so that
// its real limits can run out without any waiting.
type arcade struct {
	*Server
	t        *testing.T
	arrivals chan net.Conn
	closed   chan struct{}
	stop     func()
}

func withArcade(t *testing.T, limits Limits, test func(*testing.T, *arcade)) {
	folder := t.TempDir()
	t.Setenv("XDG_DATA_HOME", folder)
	synctest.Test(t, func(t *testing.T) {
		a := &arcade{t: t, arrivals: make(chan net.Conn), closed: make(chan struct{})}
		a.Server = New(Config{
			Games: catalog.New(toy.Spec()), Scores: store.OpenScores("scores.json"), Limits: limits, Log: slog.New(slog.DiscardHandler),
			HostKey: must(HostKey(filepath.Join(folder, "key"))),
		})
		ctx, cancel := context.WithCancel(context.Background())
		done := make(chan error)
		go func() { done <- a.Serve(ctx, a) }()
		a.stop = sync.OnceFunc(func() {
			cancel()
			if err := <-done; err != nil {
				t.Error(err)
			}
			pass(time.Minute) // synctest then fails if any goroutine is left
		})
		defer a.stop()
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

// dial connects to the server. Closing deaf makes the client stop reading.
func (a *arcade) dial(deaf <-chan struct{}) net.Conn {
	client, near := net.Pipe()
	far, server := net.Pipe()
	relay := func(from, to net.Conn, deaf <-chan struct{}) {
		defer to.Close()
		packets := make(chan []byte, 1<<12) // a network buffers
		go func() {
			defer close(packets)
			for {
				buffer := make([]byte, 4096)
				n, err := from.Read(buffer)
				if err != nil {
					return
				}
				packets <- buffer[:n]
			}
		}()
		for packet := range packets {
			select {
			case <-deaf:
			default:
				_, _ = to.Write(packet) // the other end may have gone
			}
		}
	}
	go relay(near, far, nil)
	go relay(far, near, deaf)
	a.t.Cleanup(func() { client.Close() })
	a.arrivals <- server
	synctest.Wait()
	return client
}

// client is a visitor's SSH program.
type client struct {
	*gossh.Client
	session *gossh.Session
	keys    io.Writer
	deaf    chan struct{}

	mu     sync.Mutex
	output strings.Builder
}

func (a *arcade) connect(name string) *client {
	c := &client{deaf: make(chan struct{})}
	config := &gossh.ClientConfig{User: name, HostKeyCallback: gossh.FixedHostKey(a.HostKey.PublicKey())}
	conn, channels, requests, err := gossh.NewClientConn(a.dial(c.deaf), "", config)
	if err != nil {
		a.t.Fatal(err)
	}
	c.Client = gossh.NewClient(conn, channels, requests)
	c.session = must(c.NewSession())
	c.keys, c.session.Stdout = must(c.session.StdinPipe()), c
	return c
}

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
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.output.Write(p)
}

func (c *client) got(text string) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return strings.Contains(c.output.String(), text)
}

const (
	enter, score = "\r", "\x1b[C"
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

func TestClosingSavesScoresAndRestoresTerminals(t *testing.T) {
	withArcade(t, DefaultLimits, func(t *testing.T, a *arcade) {
		c := a.visit("an\x1b[2Jn", enter, score)
		if a.stop(); !c.got(mainScreen) || !c.got("The arcade has closed") || a.ranked() != "an[2Jn;" {
			t.Errorf("the scores are %q, or the visitor was not seen out", a.ranked())
		}
	})
}

func TestAHandshakeHasATimeLimit(t *testing.T) {
	withArcade(t, DefaultLimits, func(t *testing.T, a *arcade) {
		began := time.Now()
		must(io.ReadAll(a.dial(nil)))
		if took := time.Since(began); took != a.Limits.Handshake {
			t.Errorf("a silent client was kept for %v", took)
		}
	})
}

func TestAnIdleVisitorIsToldWhyItEnds(t *testing.T) {
	limits := DefaultLimits
	limits.Idle = time.Minute
	withArcade(t, limits, func(t *testing.T, a *arcade) {
		c := a.visit("ann", enter, score)
		if pass(limits.Idle - 5*time.Second); c.got(mainScreen) {
			t.Fatal("dropped early")
		}
		if pass(10 * time.Second); !c.got("without a key") || a.ranked() != "ann;" {
			t.Errorf("not dropped, or the scores are %q", a.ranked())
		}
	})
}

func TestAClientThatStopsReadingIsDroppedAlone(t *testing.T) {
	withArcade(t, DefaultLimits, func(t *testing.T, a *arcade) {
		a.visit("bob", enter)
		close(a.visit("ann", enter, score).deaf)
		before := a.Rooms()[0].Ticks
		pass(7 * time.Second)
		if rooms := a.Rooms(); len(rooms) != 1 || rooms[0].Ticks-before != 7*60 || a.ranked() != "ann;" {
			t.Errorf("the rooms are %+v and the scores %q", rooms, a.ranked())
		}
	})
}

func TestVisitorsBeyondTheLimitsAreToldSo(t *testing.T) {
	limits := DefaultLimits
	limits.Connections, limits.Rooms = 2, 1
	withArcade(t, limits, func(t *testing.T, a *arcade) {
		ann := a.visit("ann", enter)
		if !a.visit("bob", enter).got("every room is in use") || !a.visit("cy").got("The arcade is full") {
			t.Error("a second room or a third visitor was not refused")
		}
		if ann.press("\x03"); !a.visit("di").got("Settings") {
			t.Error("a leaver's place is not free")
		}
		for range doorway {
			a.dial(nil)
		}
		if line, _ := bufio.NewReader(a.dial(nil)).ReadString('\n'); line != "The arcade is full.\r\n" {
			t.Errorf("beyond the doorway the server says %q", line)
		}
	})
}

func TestNothingButTheArcadeIsGranted(t *testing.T) {
	withArcade(t, DefaultLimits, func(t *testing.T, a *arcade) {
		c := a.connect("ann")
		failure := func(_ io.Closer, err error) error { return err }
		for what, err := range map[string]error{
			"a subsystem":       c.session.RequestSubsystem("sftp"),
			"a variable":        c.session.Setenv("TERMINFO", "x"),
			"a command":         c.session.Start("true"),
			"a second session":  failure(c.NewSession()),
			"local forwarding":  failure(c.Dial("tcp", "127.0.0.1:0")),
			"remote forwarding": failure(c.Listen("tcp", "127.0.0.1:0")),
		} {
			if err == nil {
				t.Errorf("%s was granted", what)
			}
		}
	})
}
