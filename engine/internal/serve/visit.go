package serve

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"arcade/engine/internal/crash"
	"arcade/engine/internal/seating"
	"arcade/engine/internal/store"
	"arcade/engine/internal/term"
	"arcade/engine/internal/ui"
)

const (
	visitorFPS = 30
	// partingTime is how long a client gets to show a last line and hang up.
	partingTime = 500 * time.Millisecond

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
	conn    *gossh.ServerConn
	channel gossh.Channel
	env     map[string]string
	device  *device // once a pty has been asked for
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
	v := &visit{Server: s, conn: conn, channel: channel, env: map[string]string{}}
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
		c.handshake.Stop()
		switch {
		case env["TERM"] == "":
			v.part(1, needsTerminal)
		case c.overLimit:
			v.Log.Warn("refused a visitor: too many connections", "from", conn.RemoteAddr().String())
			v.part(1, fmt.Sprintf("The arcade is full, with %d visitors. Try again later.", s.Limits.Connections))
		default:
			v.part(v.play(ctx, env))
		}
	}
	select {
	case <-c.ctx.Done():
	case <-time.After(partingTime):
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
			v.env["TERM"], v.device = cmp.Or(pty.Term, "xterm"), newDevice(v.channel)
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

// play runs the arcade, and returns an exit status and a last word.
func (v *visit) play(ctx context.Context, env map[string]string) (status uint32, farewell string) {
	var environ []string
	for name, value := range env {
		environ = append(environ, name+"="+value)
	}
	caps, err := term.Detect(environ)
	if err != nil {
		return 1, err.Error()
	}
	caps.MaxPixels = maxPixels
	name := store.CleanName(v.conn.User())
	log, began := v.Log.With("name", name, "from", v.conn.RemoteAddr().String()), time.Now()
	log.Info("arrived", "term", fmt.Sprintf("%.40s", caps.Name))

	playing, end := context.WithCancelCause(ctx)
	defer end(nil)
	go v.supervise(playing, end)
	terminal, err := term.Open(v.device, caps)
	if err == nil {
		host := ui.Host{Games: v.Games, Lobby: v.lobby, Scores: v.Scores, Settings: store.DefaultSettings(), MaxFPS: visitorFPS, Visitor: name}
		_, err = ui.Run(playing, terminal, host, seating.Plan{})
		terminal.Close()
	}
	v.logScoreNotices()
	err = cmp.Or(context.Cause(playing), err)
	if errors.As(err, new(*crash.Error)) {
		log.Error("a panic ended a visit", "trace", err)
		return 1, "Sorry, a fault ended your visit."
	}
	log.Info("left", "after", time.Since(began).Round(time.Second).String(), "why", cmp.Or(err, errQuit).Error())
	switch {
	case ctx.Err() != nil:
		return 0, "The arcade has closed. Scores are saved."
	case errors.Is(err, errIdle):
		return 0, fmt.Sprintf("Disconnected after %v without a key. Scores are saved.", v.Limits.Idle)
	}
	return 0, ""
}

// Why a visit ends.
var (
	errQuit    = errors.New("quit")
	errIdle    = errors.New("idle")
	errStalled = errors.New("stopped reading")
)

// supervise ends a visit that is idle or stalled. Buffers on the way can hide
// a stalled client for minutes, so it is also asked to answer now and then.
func (v *visit) supervise(ctx context.Context, end context.CancelCauseFunc) {
	drop := func() {
		end(errStalled)
		v.conn.Close()
	}
	const checksInLimit = 4
	ticker := time.NewTicker(min(v.Limits.Stall, v.Limits.Idle) / checksInLimit)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		switch idle, blocked := v.device.waits(); {
		case idle > v.Limits.Idle:
			end(errIdle)
		case blocked > v.Limits.Stall:
			drop()
		default:
			unanswered := time.AfterFunc(v.Limits.Stall, drop)
			_, _, _ = v.conn.SendRequest("keepalive@openssh.com", true, nil) // any answer will do
			unanswered.Stop()
		}
	}
}

// part says goodbye. Its errors are dropped: they mean that nobody is there.
func (v *visit) part(status uint32, farewell string) {
	stuck := time.AfterFunc(partingTime, func() { v.conn.Close() })
	defer stuck.Stop()
	if farewell != "" {
		_, _ = io.WriteString(v.channel, farewell+"\r\n")
	}
	_, _ = v.channel.SendRequest("exit-status", false, gossh.Marshal(struct{ Status uint32 }{status}))
	v.channel.Close()
}
