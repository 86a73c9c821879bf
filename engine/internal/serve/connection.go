package serve

import (
	"context"
	"net"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gliderlabs/ssh"
	"golang.org/x/time/rate"
)

const (
	// A class may log in all at once, and is through in a moment. Of those who
	// take longer than dawdleTime, only a few are kept.
	dawdleTime = 5 * time.Second
	dawdlers   = 32

	// All that a client sends, packets and all, is read no faster than this.
	wireBytesPerSecond = 64 << 10
)

type connectionKey struct{}

// connection is a client's socket, with the limits that apply outside a visit.
type connection struct {
	net.Conn
	origin netip.Prefix
	since  time.Time   // when it came to the doorway
	used   atomic.Bool // a connection carries one visit
	wire   *rate.Limiter
	ctx    context.Context // ends when it closes
}

// originOf returns what counts as one address. A home or a rented machine has a
// whole /64 of IPv6 addresses to choose from.
func originOf(address net.Addr) netip.Prefix {
	const ipv6Network = 64
	parsed, _ := netip.ParseAddrPort(address.String()) // what is not TCP is all one origin
	ip := parsed.Addr().Unmap()
	origin, _ := ip.Prefix(min(ip.BitLen(), ipv6Network))
	return origin
}

func (s *Server) accept(ctx ssh.Context, socket net.Conn) net.Conn {
	c := &connection{Conn: socket, ctx: ctx, origin: originOf(socket.RemoteAddr()), wire: rate.NewLimiter(wireBytesPerSecond, wireBytesPerSecond)}
	ctx.SetValue(connectionKey{}, c)
	s.doorway.hold(c, s.Limits.Handshake)
	return c
}

func (c *connection) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p[:min(len(p), wireBytesPerSecond)])
	_ = c.wire.WaitN(c.ctx, n) // fails only once the connection has closed
	return n, err
}

// doorway holds the connections that have no place in the arcade: those that
// have not logged in, and those whose visit has ended. They have a budget of
// their own, and one too many closes an older one, never the newcomer.
type doorway struct {
	most     int
	refusals *refusals

	mu      sync.Mutex
	waiting []*connection // oldest first
	release map[*connection]func()
}

// hold keeps a connection for a limited time.
func (d *doorway) hold(c *connection, limit time.Duration) {
	d.mu.Lock()
	defer d.mu.Unlock()
	c.since = time.Now()
	d.waiting = append(d.waiting, c)
	timeout := time.AfterFunc(limit, func() {
		d.refusals.note("took too long", c.RemoteAddr().String(), "")
		c.Close()
	})
	dawdling := time.AfterFunc(dawdleTime, func() {
		d.mu.Lock()
		defer d.mu.Unlock()
		d.trim(dawdlers, dawdleTime)
	})
	forget := context.AfterFunc(c.ctx, func() { d.pass(c) })
	d.release[c] = func() {
		timeout.Stop()
		dawdling.Stop()
		forget()
	}
	d.trim(d.most, 0)
}

// pass takes a connection out of the doorway, and leaves it open.
func (d *doorway) pass(c *connection) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.remove(c)
}

func (d *doorway) remove(c *connection) {
	if at := slices.Index(d.waiting, c); at >= 0 {
		d.waiting = slices.Delete(d.waiting, at, at+1)
		d.release[c]()
		delete(d.release, c)
	}
}

// trim closes a connection if more than some number have waited for some time:
// the oldest from the address that has most.
func (d *doorway) trim(most int, waited time.Duration) {
	old := d.waiting
	for len(old) > 0 && time.Since(old[len(old)-1].since) < waited {
		old = old[:len(old)-1]
	}
	if len(old) <= most {
		return
	}
	counts := map[netip.Prefix]int{}
	for _, c := range old {
		counts[c.origin]++
	}
	extra := slices.MaxFunc(old, func(a, b *connection) int { return counts[a.origin] - counts[b.origin] })
	d.refusals.note("too many are logging in", extra.RemoteAddr().String(), "")
	d.remove(extra)
	extra.Close()
}
