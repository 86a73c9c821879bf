package serve

import (
	"cmp"
	"context"
	"errors"
	"net/netip"
	"slices"
	"sync"

	"arcade/engine/internal/ui"
)

// Why a visitor gets no place, or loses it.
var (
	errFull      = errors.New("the arcade is full")
	errTooMany   = errors.New("too many visitors from one address")
	errDisplaced = errors.New("made room for another address")
	errReturned  = errors.New("came back on another connection")
)

// place is one visitor's share of the server. It outlasts a connection that drops.
type place struct {
	name     string
	origin   netip.Prefix
	identity string // by which the visitor is known again
	keyed    bool   // the identity holds a key, which proves who this is
	link     *ui.Link
	end      context.CancelCauseFunc

	// handover gives the visitor's next connection the session, if there is one to go on with.
	handover chan *ui.App
}

// places shares the server out among addresses.
type places struct {
	limits Limits

	mu    sync.Mutex
	taken []*place
}

// take finds a visitor a place. If that is the one which they had on another
// connection, it returns where to get their session from. Without a key that
// could be someone else of the same name, so the link must have failed first.
func (ps *places) take(p *place) (earlier <-chan *ui.App, err error) {
	ps.mu.Lock()
	defer ps.mu.Unlock()
	held := map[netip.Prefix]int{}
	for i, other := range ps.taken {
		if other.identity == p.identity && (p.keyed || other.link.Down()) {
			ps.taken[i] = p
			other.end(errReturned)
			return other.handover, nil
		}
		held[other.origin]++
	}
	if ps.limits.PerAddress > 0 && held[p.origin] >= ps.limits.PerAddress {
		return nil, errTooMany
	}
	if len(ps.taken) < ps.limits.Connections {
		ps.taken = append(ps.taken, p)
		return nil, nil
	}

	// The address with the most places gives up that of its least active visitor.
	loser := slices.MaxFunc(ps.taken, func(a, b *place) int {
		return cmp.Or(held[a.origin]-held[b.origin], cmp.Compare(a.link.Idle(), b.link.Idle()))
	})
	if held[loser.origin] <= held[p.origin]+1 {
		return nil, errFull
	}
	ps.taken[slices.Index(ps.taken, loser)] = p
	loser.end(errDisplaced)
	return nil, nil
}

// names returns those of the visitors whose links are up.
func (ps *places) names() (names []string) {
	ps.mu.Lock()
	defer ps.mu.Unlock()
	for _, p := range ps.taken {
		if !p.link.Down() {
			names = append(names, p.name)
		}
	}
	return names
}

// leave frees a place, unless it has gone to someone else.
func (ps *places) leave(p *place) {
	ps.mu.Lock()
	defer ps.mu.Unlock()
	ps.taken = slices.DeleteFunc(ps.taken, func(other *place) bool { return other == p })
}
