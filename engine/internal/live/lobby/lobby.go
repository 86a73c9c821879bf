// Package lobby keeps the rooms in which games are running, and finds one for
// each guest. Local play is a lobby with one guest; a server's is shared.
package lobby

import (
	"errors"
	"slices"
	"sync"

	"arcade/engine/internal/live/match"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/store"
)

// ErrFull reports that no more rooms may be opened.
var ErrFull = errors.New("every room is in use; watch one, or try again later")

// Lobby is a set of rooms. Its fields must not change once it is in use.
type Lobby struct {
	Shared   bool // guests who pick the same game for several players meet
	MaxRooms int  // zero for no limit
	// Crashed, if set, is told of each room that a panic ended.
	Crashed func(*Room, error)

	mu    sync.Mutex // taken before any match's lock
	rooms []*Room
}

// Guest is someone at a screen, who plays in a room or watches it.
type Guest struct {
	Name   string
	Viewer match.Viewer

	// The room's match guards these.
	Playing  bool // has a seat
	Finished bool // has played, and only looks at the results
}

// Room is a running game and its guests.
type Room struct {
	Pick  catalog.Pick
	Match *match.Match
	// Owner may pause the room, and closes it by leaving. A shared room has none.
	Owner *Guest

	guests []*Guest // guarded by the match
}

// Request is what a guest wants to play.
type Request struct {
	Pick     catalog.Pick
	Seed     uint64
	Speed    int             // in percent; a shared room ignores it
	People   []*match.Person // to be seated, if there is room
	NeedSeat bool            // open another room sooner than watch a full one
	Leaving  *Guest          // the same person in another room, which they are about to leave

	// Table, if given, is the game to go on with, in a room that starts paused.
	Table *match.Table
}

// Enter puts a guest in a room for a request. Leave must follow.
func (l *Lobby) Enter(guest *Guest, req Request) (*Room, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	seat := func(t *match.Table) {
		for i, person := range req.People {
			wish := match.NoSeat
			if req.Pick.Seats != nil {
				wish = req.Pick.Seats[i]
			}
			t.Join(person, wish)
		}
	}
	shared := l.Shared && req.Pick.Mode.Seats > 1 && !req.Pick.Fixed()
	room := &Room{Pick: req.Pick, Owner: guest}
	if shared {
		if running := l.find(req.Pick, req.NeedSeat); running != nil {
			running.Match.With(seat)
			running.admit(guest)
			return running, nil
		}
		room.Owner, req.Speed = nil, store.MaxSpeed
	}
	if l.MaxRooms > 0 && len(l.rooms) >= l.MaxRooms && !l.closeSpareRoom(req.Leaving) {
		return nil, ErrFull
	}
	table, start := req.Table, match.StartPaused
	if table == nil {
		table, start = req.Pick.NewTable(req.Seed), match.Start
	}
	seat(table)
	if shared && req.Pick.Mode.Rounds > 0 {
		table.Gather()
	}
	room.Match = start(table, req.Speed)
	room.admit(guest)
	l.rooms = append(l.rooms, room)
	return room, nil
}

// find returns the oldest shared room with a free seat, or else a full one.
func (l *Lobby) find(pick catalog.Pick, needSeat bool) (full *Room) {
	for _, room := range l.rooms {
		if !room.Pick.SameMatch(pick) {
			continue
		}
		switch listing, running := room.list(); {
		case listing.Helped && pick.Standard(0):
		case running && listing.FreeSeats > 0:
			return room
		case running && full == nil && !needSeat:
			full = room
		}
	}
	return full
}

func (r *Room) admit(guest *Guest) {
	r.Match.With(func(*match.Table) { r.guests = append(r.guests, guest) })
	r.Match.Watch(&guest.Viewer)
}

// Visit puts a guest in a room as a spectator, unless it has closed.
func (l *Lobby) Visit(guest *Guest, room *Room) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	open := slices.Contains(l.rooms, room)
	if open {
		room.admit(guest)
	}
	return open
}

// Leave takes a guest out of a room, which stops if that was its owner or
// the last one in it.
func (l *Lobby) Leave(guest *Guest, room *Room) {
	l.mu.Lock()
	defer l.mu.Unlock()
	room.Match.Unwatch(&guest.Viewer)
	closing := guest == room.Owner
	room.Match.With(func(*match.Table) {
		room.guests = slices.DeleteFunc(room.guests, func(other *Guest) bool { return other == guest })
		closing = closing || len(room.guests) == 0
	})
	if closing {
		l.close(room)
	}
}

// closeSpareRoom closes a room that nobody needs any longer, if there is one.
func (l *Lobby) closeSpareRoom(leaving *Guest) bool {
	needs := func(guest *Guest) bool { return guest != leaving && !guest.Finished }
	for _, room := range l.rooms {
		spare := false
		room.Match.With(func(t *match.Table) {
			ownerDone := room.Owner != nil && !needs(room.Owner)
			spare = t.Status.Over || ownerDone || !slices.ContainsFunc(room.guests, needs)
		})
		if spare {
			l.close(room)
			return true
		}
	}
	return false
}

func (l *Lobby) close(room *Room) {
	if at := slices.Index(l.rooms, room); at >= 0 {
		l.rooms = slices.Delete(l.rooms, at, at+1)
		room.Match.Stop()
		if err := room.Match.State().Err; err != nil && l.Crashed != nil {
			l.Crashed(room, err)
		}
	}
}

// Audience appends the names of the guests without a seat. It must be called
// inside the match's With.
func (r *Room) Audience(names []string) []string {
	for _, guest := range r.guests {
		if !guest.Playing {
			names = append(names, guest.Name)
		}
	}
	return names
}

// Listing is how a room stood when it was asked.
type Listing struct {
	Room              *Room
	Players, Audience []string
	FreeSeats         int
	Ticks             int
	Helped            bool // so a run in it would not be ranked
}

// Rooms lists the rooms whose games are still on, oldest first.
func (l *Lobby) Rooms() (listings []Listing) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, room := range l.rooms {
		if listing, running := room.list(); running {
			listings = append(listings, listing)
		}
	}
	return listings
}

func (r *Room) list() (listing Listing, running bool) {
	r.Match.With(func(t *match.Table) {
		listing = Listing{Room: r, Audience: r.Audience(nil), FreeSeats: t.FreeSeats(), Ticks: t.Ticks, Helped: t.Helped()}
		for seat, person := range t.People {
			if person {
				listing.Players = append(listing.Players, t.Names[seat])
			}
		}
		running = !t.Status.Over
	})
	return listing, running && r.Match.State().Err == nil
}
