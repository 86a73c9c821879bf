// Package party is a games night: members who stay together through an evening
// of rounds, and earn points by their places.
//
// A [Hall] holds the parties. A screen is in one as a [Guest], through which it
// sends commands and reads one [State]. A party has no goroutine and waits for
// nobody: each read moves it on, by its deadlines and by how its rooms stand.
package party

import (
	"slices"
	"sync"
	"time"

	"arcade/engine/internal/base"
	"arcade/engine/internal/live/room"
	"arcade/engine/internal/rules/catalog"
)

const (
	// MaxMembers is how many a party holds, bots included.
	MaxMembers = 8

	// A party that all have left keeps their points for a time, and a hall keeps only so many.
	keptFor, mostKept = 10 * time.Minute, 32
)

// Hall is a set of parties. Its fields must not change once it is in use.
type Hall struct {
	Games catalog.Catalog
	Lobby *room.Lobby
	// OneKeyboard is set where a party's members share a screen, and so take
	// turns. Nothing has a deadline there.
	OneKeyboard bool
	// Won, if set, is told of each person who wins an evening against another.
	Won func(name string)

	mu      sync.Mutex // taken before any party's lock
	parties []*party
}

// Join puts a screen in the party that keeps a place for a name, or else in the
// oldest that has room, or else in a new one. Leave must follow.
func (h *Hall) Join(name string, wake chan struct{}) *Guest {
	h.mu.Lock()
	defer h.mu.Unlock()
	p := h.find(name)
	if p == nil {
		p = &party{hall: h, state: State{Settings: Settings{Rounds: usualRounds}}}
		h.parties = append(h.parties, p)
	}
	g := &Guest{party: p, alarm: time.AfterFunc(beat, func() { base.Wake(wake) })}
	g.Seat(0, name)
	return g
}

// Peek returns how the party stands that a name would join. It has no members if it would be new.
func (h *Hall) Peek(name string) (state State) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if p := h.find(name); p != nil {
		p.mu.Lock()
		defer p.mu.Unlock()
		state = p.state
	}
	return state
}

// find also forgets the parties that have been empty for too long.
func (h *Hall) find(name string) (found *party) {
	empty, returning := 0, false
	for at, p := range slices.Backward(h.parties) {
		p.mu.Lock()
		deserted := !slices.ContainsFunc(p.members, (*member).connected)
		empty += count(deserted)
		switch {
		case deserted && (empty > mostKept || time.Since(p.changedAt) > keptFor):
			h.parties = slices.Delete(h.parties, at, at+1)
		case p.absent(name) != nil:
			found, returning = p, true
		case !returning && !deserted && len(p.members)-p.bots() < MaxMembers:
			found = p
		}
		p.mu.Unlock()
	}
	return found
}
