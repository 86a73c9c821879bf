package room

import (
	"errors"
	"slices"
	"sync"
	"time"

	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/rules/match"
	"arcade/engine/internal/rules/replay"
	"arcade/engine/internal/store/records"
)

// ErrFull reports that no more rooms may be opened.
var ErrFull = errors.New("every room is in use; watch one, or try again later")

// Lobby is a set of rooms. Local play is a lobby with one viewer, and a
// server's is shared. Its fields must not change once it is in use.
type Lobby struct {
	Shared   bool // viewers who pick the same game for several players meet
	MaxRooms int  // zero for no limit
	// Crashed, if set, is told of each room that a panic ended.
	Crashed func(*Room, error)

	mu    sync.Mutex // taken before any room's lock
	rooms []*Room
}

// Request is what a viewer wants to play.
type Request struct {
	Pick     catalog.Pick
	Seed     uint64
	Speed    int                             // in percent; a shared room ignores it
	Players  [match.MaxPlayers]*match.Player // to be seated, by their numbers at the keyboard
	NeedSeat bool                            // open another room sooner than watch a full one
	Leaving  *Viewer                         // the same screen in another room, which it is about to leave

	// These are for a room that is not shared.
	From      *replay.Branch      // the game to go on with, which starts paused
	File      *records.ReplayFile // where the match is recorded, if it is
	Ghost     *replay.Ghost       // that runs beside the match, if one does
	HeadStart int                 // ticks that are played before the clock starts
}

// Enter puts a viewer in a room for a request.
func (l *Lobby) Enter(v *Viewer, req Request) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	shared := l.Shared && req.Pick.Mode.Seats > 1 && !req.Pick.Policy().Alone
	series := new(series)
	if before := req.Leaving; before != nil && !req.NeedSeat && before.Room.Pick.SameMatch(req.Pick) {
		series = before.Room.series
		if shared && req.Pick.TeamOf(0) != "" && len(before.runs) > 0 {
			req.Pick.Seats = []int{before.runs[len(before.runs)-1].Seat} // so that the teams stay as they were
		}
	}
	if shared {
		if running := l.find(req, series); running != nil {
			l.admit(v, running, req)
			return nil
		}
	}
	if l.MaxRooms > 0 && len(l.rooms) >= l.MaxRooms && !l.closeSpareRoom(req.Leaving) {
		return ErrFull
	}
	owner := v
	if shared {
		owner, req.Speed = nil, FullSpeed
	}
	r := newRoom(req, owner)
	r.series = series
	l.rooms = append(l.rooms, r)
	l.admit(v, r, req)
	go r.run()
	return nil
}

func newRoom(req Request, owner *Viewer) *Room {
	r := &Room{Pick: req.Pick, owner: owner, ghost: req.Ghost, slowed: req.Speed < FullSpeed, wake: make(chan struct{}, 1)}
	rec := &recording{file: req.File}
	if from := req.From; from != nil {
		r.table, r.rest.Paused, r.slowed = from.Table, true, r.slowed || from.Seating.Slowed
		rec.recorder, rec.date, rec.played = from.Recorder, from.Date, !from.Seating.Borrowed
	} else {
		setup := req.Pick.SetupWith(req.Seed)
		r.table = match.NewTable(&req.Pick.Game.Spec, req.Pick.Mode, setup, req.Pick.Bots)
		rec.recorder, rec.date = replay.NewRecorder(req.Pick, setup), time.Now()
	}
	r.table.OnTick = nil
	if req.File != nil {
		r.recording, r.table.OnTick = rec, r.record
	}
	for range req.HeadStart {
		r.table.Step(time.Time{})
	}
	if owner == nil && gathers(req.Pick.Mode) {
		r.gathering = gatherTicks
	}
	r.clock = clock{start: time.Now(), percent: int64(req.Speed)}
	return r
}

// admit adds a viewer to a room, and seats the players of its request.
func (l *Lobby) admit(v *Viewer, r *Room, req Request) {
	v.Room, v.lobby = r, l
	r.hold(func() {
		r.viewers, v.view.Own = append(r.viewers, v), make([]bool, r.Pick.Mode.Seats)
		if req.From != nil {
			v.players = req.Players
			req.From.Seat(req.Players)
			return
		}
		for number, player := range req.Players {
			wish := match.NoSeat
			if number < len(req.Pick.Seats) {
				wish = req.Pick.Seats[number]
			}
			if player != nil {
				v.seat(number, player, wish)
			}
		}
	})
}

// find returns the oldest shared room with a free seat, or else a full one.
// A rematch keeps to its own series, or brings that to a room which has yet to begin one.
func (l *Lobby) find(req Request, own *series) (full *Room) {
	pick, rematch := req.Pick, len(own.read()) > 0
	for _, r := range l.rooms {
		if r.Hosted() || !r.Pick.SameMatch(pick) {
			continue
		}
		switch listing, running := r.list(); {
		case listing.Helped && pick.Standard(0):
		case rematch && r.series != own && (!listing.Gathering || listing.FreeSeats == 0 || len(r.series.read()) > 0):
		case running && listing.FreeSeats > 0:
			if rematch {
				r.hold(func() { r.series = own })
			}
			return r
		case running && full == nil && !req.NeedSeat:
			full = r
		}
	}
	return full
}

// Visit puts a viewer in a room as a spectator, unless it has closed.
func (l *Lobby) Visit(v *Viewer, r *Room) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if !slices.Contains(l.rooms, r) {
		return errors.New("that game has ended")
	}
	l.admit(v, r, Request{})
	return nil
}

// leave takes a viewer out of its room, which closes if that was its owner or the last one in it.
func (l *Lobby) leave(v *Viewer) {
	l.mu.Lock()
	defer l.mu.Unlock()
	r, closing := v.Room, false
	r.hold(func() {
		r.viewers = slices.DeleteFunc(r.viewers, func(other *Viewer) bool { return other == v })
		closing = v.Owns() || v.Shares() && len(r.viewers) == 0
	})
	if closing {
		l.close(r)
	}
	l.countAwaited(r.series)
}

// countAwaited tells the rooms of a series how many of its players still look
// at results, so that a rematch does not begin without them.
func (l *Lobby) countAwaited(own *series) {
	awaited := 0
	for _, r := range l.rooms { // oldest first
		if r.series != own {
			continue
		}
		r.hold(func() {
			r.awaited = awaited
			for _, v := range r.viewers {
				if v.finished {
					awaited++
				}
			}
		})
	}
}

// closeSpareRoom closes a room that nobody needs any longer, if there is one.
func (l *Lobby) closeSpareRoom(leaving *Viewer) bool {
	needs := func(v *Viewer) bool { return v != leaving && (!v.finished || v.active() > 0) }
	for _, r := range l.rooms {
		spare := false
		r.hold(func() {
			ownerDone := r.owner != nil && !needs(r.owner)
			spare = r.table.Status.Over || ownerDone || !slices.ContainsFunc(r.viewers, needs)
		})
		if spare && !r.Hosted() {
			l.close(r)
			return true
		}
	}
	return false
}

func (l *Lobby) close(r *Room) {
	at := slices.Index(l.rooms, r)
	if at < 0 {
		return
	}
	l.rooms = slices.Delete(l.rooms, at, at+1)
	if err := r.stop(); err != nil && l.Crashed != nil {
		l.Crashed(r, err)
	}
}

// Rooms lists the rooms whose games are still on, oldest first.
func (l *Lobby) Rooms() (listings []Listing) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, r := range l.rooms {
		if listing, running := r.list(); running {
			listings = append(listings, listing)
		}
	}
	return listings
}
