//go:build unix && !darwin

package device

import (
	"bufio"
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/jfreymuth/pulse/proto"
)

const (
	pulseTimeout = 2 * time.Second
	pulsePort    = "4713"
	cookieSize   = 256
	headerSize   = 20 // of a packet; it starts with the length of what follows
)

// connect does the work of proto.Connect, which panics on a goroutine of its
// own if the server hangs up during the handshake.
func (p *pulseStream) connect() error {
	conn, err := dialPulse(p.alive)
	if err != nil {
		return err
	}
	context.AfterFunc(p.alive, func() { conn.Close() })
	p.client.SetTimeout(pulseTimeout)
	p.client.Open(struct {
		io.Reader
		io.Writer
	}{bufio.NewReader(watchedReader{conn, p.hangUp}), &packetWriter{to: conn}})

	var auth proto.AuthReply
	if err := p.client.Request(&proto.Auth{Version: p.client.Version(), Cookie: pulseCookie()}, &auth); err != nil {
		return err
	}
	p.client.SetVersion(auth.Version)
	name := proto.PropList{"application.name": proto.PropListString("arcade")}
	return p.client.Request(&proto.SetClientName{Props: name}, &proto.SetClientNameReply{})
}

// dialPulse connects to the first server in PULSE_SERVER that answers, or else
// to the user's own.
func dialPulse(ctx context.Context) (conn net.Conn, err error) {
	servers := strings.Fields(os.Getenv("PULSE_SERVER"))
	if dir := os.Getenv("XDG_RUNTIME_DIR"); len(servers) == 0 && dir != "" {
		servers = []string{filepath.Join(dir, "pulse", "native")}
	}
	err = errors.New("neither PULSE_SERVER nor XDG_RUNTIME_DIR is set")
	dialer := net.Dialer{Timeout: pulseTimeout}
	for _, server := range servers {
		network, address := pulseAddress(server)
		if conn, err = dialer.DialContext(ctx, network, address); err == nil {
			break
		}
	}
	return conn, err
}

// pulseAddress reads a server string such as "unix:/path" or "tcp:host:port".
func pulseAddress(server string) (network, address string) {
	if _, rest, tagged := strings.Cut(server, "}"); tagged && server[0] == '{' {
		server = rest // the braces name the machine that the address is for
	}
	if path, ok := strings.CutPrefix(server, "unix:"); ok || filepath.IsAbs(server) {
		return "unix", path
	}
	network, address, _ = strings.Cut(server, ":")
	if network != "tcp" && network != "tcp4" && network != "tcp6" {
		network, address = "tcp", server
	}
	if _, _, err := net.SplitHostPort(address); err != nil {
		address = net.JoinHostPort(strings.Trim(address, "[]"), pulsePort)
	}
	return network, address
}

// pulseCookie returns the user's cookie. A blank one does for most local
// servers, which know their user by the socket.
func pulseCookie() []byte {
	config, _ := os.UserConfigDir()
	cookie, err := os.ReadFile(cmp.Or(os.Getenv("PULSE_COOKIE"), filepath.Join(config, "pulse", "cookie")))
	if err != nil || len(cookie) != cookieSize {
		return make([]byte, cookieSize)
	}
	return cookie
}

// packetWriter sends a packet's header and body in one write. The library
// makes two, and each would wake the server.
type packetWriter struct {
	to     io.Writer
	packet []byte
}

func (w *packetWriter) Write(p []byte) (n int, err error) {
	w.packet = append(w.packet, p...)
	if len(w.packet) >= headerSize && len(w.packet)-headerSize >= int(binary.BigEndian.Uint32(w.packet)) {
		_, err = w.to.Write(w.packet)
		w.packet = w.packet[:0]
	}
	return len(p), err
}

// watchedReader reports a lost connection, which the library does only for a clean close.
type watchedReader struct {
	io.Reader
	lost context.CancelCauseFunc
}

func (r watchedReader) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	if err != nil {
		r.lost(fmt.Errorf("the connection to the server was lost: %w", err))
	}
	return n, err
}
