package serve

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"time"

	gossh "golang.org/x/crypto/ssh"
)

const (
	// partingTime is how long a client gets to show a last line and hang up.
	partingTime = 500 * time.Millisecond
	lingerTime  = 10 * time.Minute

	needsTerminal = "The arcade needs a terminal and runs no commands: connect with ssh -t and no command."
)

// usefulEnv lists the variables of a client that say what its terminal can do.
var usefulEnv = []string{"COLORTERM", "NO_COLOR", "LANG", "LC_ALL", "LC_CTYPE", "RUNEWIDTH_EASTASIAN"}

// visit is one client's session channel.
//
// It answers the channel's requests itself. gliderlabs' session would keep any
// amount of environment, block on an early resize, and race on a later one.
type visit struct {
	*Server
	socket  *connection
	conn    *gossh.ServerConn
	channel gossh.Channel
	env     map[string]string
	device  *device         // once a pty has been asked for
	sent    <-chan struct{} // closed once the terminal has been sent all
	pinging chan struct{}
}

func (s *Server) receive(ctx context.Context, c *connection, conn *gossh.ServerConn, request gossh.NewChannel) {
	if c.used.Swap(true) || !s.admit() {
		_ = request.Reject(gossh.Prohibited, "one game for each connection") // the client may have gone
		return
	}
	defer s.visits.Done()
	defer conn.Close()
	channel, requests, err := request.Accept()
	if err != nil {
		return
	}
	v := &visit{Server: s, socket: c, pinging: make(chan struct{}, 1), conn: conn, channel: channel, env: map[string]string{}}
	shell, gone := make(chan map[string]string, 1), make(chan struct{})
	go func() {
		defer close(gone)
		v.answer(requests, shell)
	}()

	select {
	case <-gone:
		return
	case <-ctx.Done():
		return
	case env := <-shell:
		if env["TERM"] == "" {
			v.part(1, needsTerminal)
		} else {
			v.part(v.play(ctx, env))
		}
	}
}

// answer grants a pty, a few variables, resizes and one start, and nothing else.
func (v *visit) answer(requests <-chan *gossh.Request, shell chan<- map[string]string) {
	for request := range requests {
		var pty struct {
			Term                      string
			Cols, Rows, Width, Height uint32
			Modes                     string
		}
		var window struct{ Cols, Rows, Width, Height uint32 }
		var variable struct{ Name, Value string }
		parses := func(into any) bool { return gossh.Unmarshal(request.Payload, into) == nil }

		granted, started := true, v.env == nil
		switch kind := request.Type; {
		case kind == "window-change" && v.device != nil && parses(&window):
			v.device.resize(window.Cols, window.Rows, window.Width, window.Height)
		case started:
			granted = false
		case kind == "pty-req" && v.device == nil && parses(&pty):
			v.env["TERM"], v.device = cmp.Or(pty.Term, "xterm"), newDevice(v.channel, v.ping)
			v.device.resize(pty.Cols, pty.Rows, pty.Width, pty.Height)
		case kind == "env" && parses(&variable) && slices.Contains(usefulEnv, variable.Name):
			v.env[variable.Name] = variable.Value
		case kind == "shell": // the protocol's word for "begin"
			_ = request.Reply(true, nil) // before any output; a client that has gone is noticed there
			shell <- v.env
			v.env = nil
			continue
		case kind == "exec":
			// A client stops at the refusal, so the reason must get there first.
			fmt.Fprint(v.channel.Stderr(), needsTerminal+"\r\n")
			time.Sleep(partingTime / 5)
			granted = false
		default:
			granted = false
		}
		_ = request.Reply(granted, nil) // if the client has gone, the loop ends
	}
}

// ping returns once the client has answered, or gone. Any answer will do. The
// pings take turns, on a channel and not a mutex so that synctest sees them wait.
func (v *visit) ping() {
	v.pinging <- struct{}{}
	_, _, _ = v.conn.SendRequest("keepalive@openssh.com", true, nil)
	<-v.pinging
}

// part says goodbye, and waits for the client to hang up. One whose link has
// failed may yet come back for the codes that restore its terminal, so it gets
// long, out in the doorway. Errors are dropped: they mean that nobody is there.
func (v *visit) part(status uint32, farewell string) {
	v.doorway.pass(v.socket)
	v.doorway.hold(v.socket, lingerTime)
	if v.sent != nil {
		<-v.sent
	}
	if farewell != "" {
		_, _ = io.WriteString(v.channel, farewell+"\r\n")
	}
	_, _ = v.channel.SendRequest("exit-status", false, gossh.Marshal(struct{ Status uint32 }{status}))
	v.channel.Close()
	v.ping()
	select {
	case <-v.socket.ctx.Done():
	case <-time.After(partingTime):
	}
}
