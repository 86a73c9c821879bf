// Package serve hosts the arcade over SSH. Each visitor gets the same session
// as a local player, on a terminal made of the connection.
package serve

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gliderlabs/ssh"
	gossh "golang.org/x/crypto/ssh"

	"arcade/engine/internal/catalog"
	"arcade/engine/internal/lobby"
	"arcade/engine/internal/store"
)

// Limits bound what visitors can cost.
type Limits struct {
	Connections int
	Rooms       int
	Handshake   time.Duration // from connecting to the first frame
	Idle        time.Duration // without a key
	Stall       time.Duration // without taking output or answering
}

// DefaultLimits are the limits unless the host says otherwise. The handshake
// leaves a person time to accept the host key.
var DefaultLimits = Limits{Connections: 256, Rooms: 128, Handshake: 30 * time.Second, Idle: 15 * time.Minute, Stall: 5 * time.Second}

// farewellTime is how long visitors get to have their terminals put back.
const farewellTime = 3 * time.Second

// Config is what a server needs.
type Config struct {
	Games   catalog.Catalog
	Scores  *store.Scores
	HostKey gossh.Signer
	// Authorized lists the keys that may connect. Nil lets anyone.
	Authorized []gossh.PublicKey
	Limits     Limits
	Log        *slog.Logger
}

// Server is an arcade that visitors share.
type Server struct {
	Config
	lobby       *lobby.Lobby
	connections atomic.Int64

	door   sync.Mutex // lets no visit begin once the end is waiting for them
	shut   bool
	visits sync.WaitGroup
}

// New returns a server that is not yet listening.
func New(config Config) *Server {
	return &Server{Config: config, lobby: &lobby.Lobby{
		Shared: true, MaxRooms: config.Limits.Rooms,
		Crashed: func(room *lobby.Room, err error) {
			config.Log.Error("a panic ended a room", "game", room.Pick.Game.ID, "trace", err)
		},
	}}
}

// CheckAddress resolves an address to listen on. Unless it is guarded by keys
// or meant to be public, it must be one that only this machine can reach.
func CheckAddress(address string, mayBeOpen bool) (*net.TCPAddr, error) {
	resolved, err := net.ResolveTCPAddr("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("--listen takes HOST:PORT, such as 127.0.0.1:2222: %w", err)
	}
	if !resolved.IP.IsLoopback() && !mayBeOpen {
		return nil, fmt.Errorf("%q can be reached from other machines: add --authorized-keys FILE, or --public to let anyone in", address)
	}
	return resolved, nil
}

// Serve takes visitors until the context ends, and then sees them all out.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	server := &ssh.Server{
		Version:      "arcade",
		HostSigners:  []ssh.Signer{s.HostKey},
		ConnCallback: s.accept,
		// With no other handlers, forwarding of every kind is refused.
		RequestHandlers: map[string]ssh.RequestHandler{},
		ChannelHandlers: map[string]ssh.ChannelHandler{
			"session": func(_ *ssh.Server, conn *gossh.ServerConn, request gossh.NewChannel, connCtx ssh.Context) {
				s.receive(ctx, connCtx.Value(connectionKey{}).(*connection), conn, request)
			},
		},
	}
	if s.Authorized != nil {
		server.PublicKeyHandler = func(_ ssh.Context, key ssh.PublicKey) bool {
			return slices.ContainsFunc(s.Authorized, func(allowed gossh.PublicKey) bool { return ssh.KeysEqual(key, allowed) })
		}
	}
	s.Scores.Tables() // to learn of a damaged file now
	s.logScoreNotices()

	context.AfterFunc(ctx, func() { listener.Close() })
	err := server.Serve(listener)
	if errors.Is(err, net.ErrClosed) {
		err = nil
	}
	stop()
	hurry := time.AfterFunc(farewellTime, func() { server.Close() })
	s.door.Lock()
	s.shut = true
	s.door.Unlock()
	s.visits.Wait()
	hurry.Stop()
	server.Close()
	return err
}

// admit counts a visit in, unless the server is closing.
func (s *Server) admit() bool {
	s.door.Lock()
	defer s.door.Unlock()
	if !s.shut {
		s.visits.Add(1)
	}
	return !s.shut
}

func (s *Server) logScoreNotices() {
	for notice := s.Scores.Notice(); notice != ""; notice = s.Scores.Notice() {
		s.Log.Warn(notice)
	}
}

// Rooms lists the games that are on.
func (s *Server) Rooms() []lobby.Listing { return s.lobby.Rooms() }
