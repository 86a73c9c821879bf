// Package serve hosts the arcade over SSH. Each visitor gets the same session
// as a local player, on a terminal made of the connection.
package serve

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"runtime"
	"strings"
	"sync"
	"time"

	"github.com/gliderlabs/ssh"
	gossh "golang.org/x/crypto/ssh"

	"arcade/engine/internal/live/party"
	"arcade/engine/internal/live/room"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/store"
)

// Limits bound what visitors can cost.
type Limits struct {
	Connections int
	PerAddress  int // zero for no limit but the fair share
	Rooms       int
	Handshake   time.Duration // from connecting to the first frame
	Idle        time.Duration // without a key
	Stall       time.Duration // without taking output or answering
}

// DefaultLimits are the limits unless the host says otherwise. The handshake
// leaves a person time to accept the host key.
var DefaultLimits = Limits{Connections: 256, Rooms: 128, Handshake: 30 * time.Second, Idle: 15 * time.Minute, Stall: 70 * time.Second}

const (
	// farewellTime is how long visitors get to have their terminals put back.
	farewellTime = 3 * time.Second
	// choreTime is how often the server looks at its files.
	choreTime = 10 * time.Second
	// boardDays is for how many days the boards of a day's games are kept.
	boardDays = 30

	guestPrefix = "guest"
)

// Config is what a server needs.
type Config struct {
	Games   catalog.Catalog
	Scores  *store.Scores
	HostKey gossh.Signer
	// Authorized lists the keys that may connect. Nil lets anyone.
	Authorized *KeyFile
	// Regulars remembers visitors by their keys. Nil remembers nobody.
	Regulars *store.Regulars
	Maps     []catalog.MapSet // the host's own, which visitors may pick
	Party    bool             // everyone who connects joins a games night
	Limits   Limits
	Log      *slog.Logger
}

// Server is an arcade that visitors share.
type Server struct {
	Config
	lobby    *room.Lobby
	parties  *party.Hall
	evenings *store.Evenings
	refusals *refusals
	doorway  doorway
	drawers  chan struct{}
	places   places

	door   sync.Mutex // lets no visit begin once the end is waiting for them
	shut   bool
	visits sync.WaitGroup
}

// New returns a server that is not yet listening.
func New(config Config) *Server {
	s := &Server{Config: config, refusals: newRefusals(config.Log), places: places{limits: config.Limits}}
	s.doorway = doorway{most: max(config.Limits.Connections, dawdlers), refusals: s.refusals, release: map[*connection]func(){}}
	s.evenings = store.OpenEvenings()
	s.drawers = make(chan struct{}, runtime.GOMAXPROCS(0))
	s.lobby = &room.Lobby{
		Shared: true, MaxRooms: config.Limits.Rooms,
		Crashed: func(r *room.Room, err error) {
			config.Log.Error("a panic ended a room", "game", r.Pick.Game.ID, "trace", err)
		},
	}
	s.parties = &party.Hall{Games: config.Games, Lobby: s.lobby, Won: func(name string) { s.evenings.Won(name, time.Now()) }}
	return s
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

// Serve takes visitors until the context ends, and then sees them all out. It
// fails if any score could not be saved.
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
		server.PublicKeyHandler = s.checkKey
		server.ConnectionFailedCallback = func(socket net.Conn, err error) {
			if errors.As(err, new(*gossh.ServerAuthError)) {
				s.refusals.note("no key that is listed", socket.RemoteAddr().String(), "")
			}
		}
	}
	if s.Authorized == nil && s.Regulars != nil {
		server.PublicKeyHandler = func(ssh.Context, ssh.PublicKey) bool { return true }
		server.KeyboardInteractiveHandler = admitWithoutKey
		server.ServerConfigCallback = admitGuests
	}
	s.dropOldBoards() // which also finds a damaged file now
	s.logNotices()

	s.visits.Go(func() { s.doChores(ctx) })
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
	s.refusals.sumUp()
	return errors.Join(err, s.saveAtLast(), s.evenings.Retry())
}

func (s *Server) checkKey(ctx ssh.Context, key ssh.PublicKey) bool {
	allowed := s.Authorized.allows(key, s.Log)
	if !allowed {
		s.refusals.note("the key is not listed", ctx.RemoteAddr().String(), gossh.FingerprintSHA256(key))
	}
	return allowed
}

// admitWithoutKey lets in a client that has run out of keys, and asks it nothing.
// The library notes a key as soon as it is offered, before the client has proved
// that it holds it, so any such key must not count.
func admitWithoutKey(ctx ssh.Context, _ gossh.KeyboardInteractiveChallenge) bool {
	ctx.SetValue(ssh.ContextKeyPublicKey, nil)
	return true
}

// admitGuests asks no key of a name that begins with guestPrefix. In BatchMode a client that has
// no key gives up when asked for one, and before asking, the server knows only its name.
func admitGuests(ctx ssh.Context) *gossh.ServerConfig {
	return &gossh.ServerConfig{NoClientAuth: true, NoClientAuthCallback: func(client gossh.ConnMetadata) (*gossh.Permissions, error) {
		if !strings.HasPrefix(client.User(), guestPrefix) {
			return nil, errors.New("a key is asked for first")
		}
		admitWithoutKey(ctx, nil)
		return nil, nil
	}}
}

func (s *Server) dropOldBoards() {
	oldest := catalog.Day(time.Now().AddDate(0, 0, 1-boardDays))
	_, _ = s.Scores.Drop(func(board catalog.Board, _ store.Entry) bool { // a failure leaves a notice
		return board.Day() != "" && board.Day() < oldest
	})
}

func (s *Server) doChores(ctx context.Context) {
	ticker := time.NewTicker(choreTime)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		if len(s.Scores.Unsaved()) > 0 && s.Scores.Retry() == nil {
			s.Log.Info("the scores that were waiting have been saved")
		}
		if s.Authorized != nil {
			s.Authorized.refresh(s.Log)
		}
		_ = s.evenings.Retry() // its first failure left a notice
		s.dropOldBoards()
		s.logNotices()
		s.refusals.sumUp()
	}
}

// saveAtLast tries once more to save the scores, and logs each that is lost.
func (s *Server) saveAtLast() error {
	err := s.Scores.Retry()
	if err == nil {
		return nil
	}
	lost := 0
	for _, table := range s.Scores.Unsaved() {
		for _, entry := range table.Entries {
			s.Log.Error("a score is lost", "name", entry.Name, "score", entry.Score, "game", table.Game, "mode", table.Mode, "difficulty", table.Difficulty, "map", table.MapName)
			lost++
		}
	}
	return fmt.Errorf("scores that could not be saved, and are lost: %d: %w", lost, err)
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

// logNotices logs what the server's files have to say, and any others.
func (s *Server) logNotices(inboxes ...*store.Inbox) {
	inboxes = append(inboxes, &s.Scores.Inbox, &s.evenings.Inbox)
	if s.Regulars != nil {
		inboxes = append(inboxes, &s.Regulars.Inbox)
	}
	for _, inbox := range inboxes {
		for notice := inbox.Notice(); notice != ""; notice = inbox.Notice() {
			s.Log.Warn(notice)
		}
	}
}

// Rooms lists the games that are on.
func (s *Server) Rooms() []room.Listing { return s.lobby.Rooms() }
