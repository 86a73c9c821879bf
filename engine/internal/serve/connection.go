package serve

import (
	"context"
	"io"
	"net"
	"sync/atomic"
	"time"

	"github.com/gliderlabs/ssh"
	"golang.org/x/time/rate"
)

const (
	// doorway is how many connections beyond the limit may finish their
	// handshake, since only then will a client show why it is refused.
	doorway = 32

	// All that a client sends, packets and all, is read no faster than this.
	wireBytesPerSecond = 64 << 10
)

type connectionKey struct{}

// connection is a client's socket, with the limits that apply before a visit.
type connection struct {
	net.Conn
	overLimit bool
	handshake *time.Timer
	used      atomic.Bool // a connection carries one visit
	wire      *rate.Limiter
	ctx       context.Context // ends when it closes
}

func (s *Server) accept(ctx ssh.Context, socket net.Conn) net.Conn {
	count := int(s.connections.Add(1))
	if count > s.Limits.Connections+doorway {
		s.connections.Add(-1)
		_, _ = io.WriteString(socket, "The arcade is full.\r\n") // it is closed next, read or not
		return nil
	}
	c := &connection{
		Conn: socket, ctx: ctx, overLimit: count > s.Limits.Connections,
		wire: rate.NewLimiter(wireBytesPerSecond, wireBytesPerSecond),
		handshake: time.AfterFunc(s.Limits.Handshake, func() {
			s.Log.Info("handshake took too long", "from", socket.RemoteAddr().String())
			socket.Close()
		}),
	}
	ctx.SetValue(connectionKey{}, c)
	context.AfterFunc(ctx, func() {
		c.handshake.Stop()
		s.connections.Add(-1)
	})
	return c
}

func (c *connection) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p[:min(len(p), wireBytesPerSecond)])
	_ = c.wire.WaitN(c.ctx, n) // fails only once the connection has closed
	return n, err
}
