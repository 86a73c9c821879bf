// Package room runs matches in real time.
//
// A [Room] owns one match: its table, its clock, its recording, and the lock
// that guards them. A screen is in a room as a [Viewer], through which it sends
// commands and reads one [State]. A [Lobby] decides who meets whom.
//
// The lock never leaves this package, and no session's code runs under it.
package room

import (
	"slices"
	"sync"
	"time"

	"arcade/engine"
	"arcade/engine/internal/base"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/rules/match"
	"arcade/engine/internal/rules/replay"
)

// FullSpeed is a game's own speed, in percent.
const FullSpeed = 100

const (
	afterglow = 4 * engine.Second // the ticks that a game runs on once it is over

	countStep = 2 * engine.Second / 5 // the ticks for each number of the count after a pause
	countFrom = 3

	hurryFactor = 60 // how many times faster a round is run out
)

// Rest is why a room's clock stands still. The zero Rest is a clock that runs.
type Rest struct {
	Paused   bool
	Finished bool // the game is over, and has had time to show it
	Stopped  bool
	Err      error // the panic that ended the game
}

// Room is a match that one goroutine ticks, and the viewers who are in it.
type Room struct {
	// These never change.
	Pick    catalog.Pick
	owner   *Viewer  // may pause the room, and closes it by leaving; nil if it is shared
	hosting *hosting // nil unless a party opened it; the lock guards what it holds
	slowed  bool
	wake    chan struct{} // signals the goroutine, which ends when it is closed

	mu        sync.Mutex
	table     *match.Table
	recording *recording    // nil if the match is not recorded
	ghost     *replay.Ghost // nil unless a replay is raced
	viewers   []*Viewer
	series    *series // changes only while the lobby is locked too
	clock     clock
	rest      Rest
	gathering int // ticks left to wait for players who are not ready
	awaited   int // players of the match before, who still look at its results
	countdown int // ticks until play resumes
	overFor   int
	hurrying  bool

	scenesShown int // of those that the game has asked for since its last update
	showAge     int // of the scene or the ceremony on show

	heard []sounds // of the last tick; only the goroutine uses it
}

// sounds is what one viewer is to hear of a tick, once the lock has been released.
type sounds struct {
	hear  Listener
	cues  engine.Cues
	music match.Music
}

// Owner returns the name of the viewer whose room this is, or "" if it is shared.
func (r *Room) Owner() string {
	if r.owner == nil {
		return ""
	}
	return r.owner.name
}

// hold runs work under the lock. A panic in it, which is a game's, ends the
// match, and hold then reports false.
func (r *Room) hold(work func()) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	err := base.Catch(work)
	if err != nil && r.rest.Err == nil {
		r.rest.Err = err
		r.wakeViewers()
	}
	return err == nil
}

func (r *Room) run() {
	timer := time.NewTimer(0)
	defer timer.Stop()
	for {
		select {
		case <-timer.C:
		case _, open := <-r.wake:
			if !open {
				return
			}
		}
		// A room at rest sets no timer, and so costs nothing.
		if next, running := r.advance(time.Now()); running {
			timer.Reset(time.Until(next))
		}
		for i := range r.heard {
			s := &r.heard[i]
			s.hear(s.cues, s.music)
			s.hear = nil // which would keep a session in memory after it has left
		}
		r.heard = r.heard[:0]
	}
}

// advance runs the ticks that are due, and returns when the next one is.
func (r *Room) advance(now time.Time) (next time.Time, running bool) {
	r.hold(func() {
		for owed := r.clock.owed(now); owed > 0 && r.rest == (Rest{}); owed-- {
			r.tick(now)
		}
		next, running = r.clock.next(), r.rest == Rest{}
	})
	return next, running
}

func (r *Room) tick(now time.Time) {
	switch {
	case r.gathering > 0:
		r.waitForPlayers()
	case r.countdown > 0:
		r.countdown--
	case r.scene().ID != 0:
		r.playScene()
	default:
		r.play(now)
	}
	rate := engine.Second * int(r.clock.percent) / FullSpeed
	for _, v := range r.viewers {
		v.credit += v.fps
		if v.credit >= rate || r.rest.Finished {
			v.credit %= rate
			base.Wake(v.wake)
		}
	}
}

func (r *Room) play(now time.Time) {
	t := r.table
	// A newcomer need not ask for the end of a round that nobody else is in.
	r.hurrying = t.OnlyBotsLeft() && (r.hurrying || t.NewcomerWaits())
	rushed := r.Hosted() && r.hosting.rushed
	for i := 1; i < hurryFactor && (rushed && !t.Status.Over || r.hurrying && t.OnlyBotsLeft()); i++ {
		t.Step(now)
	}
	t.Step(now)
	r.followCeremony(now)
	if r.ghost != nil {
		r.ghost.Follow(t)
	}
	if t.Status.Over {
		if r.overFor == 0 {
			r.countWinners()
		}
		r.overFor++
		r.rest.Finished = r.overFor >= afterglow
	}
	if !r.hurrying && !rushed {
		r.noteSounds(t.Music())
	}
}

// noteSounds keeps some music, and the cues of the last tick, for each viewer to hear.
func (r *Room) noteSounds(music match.Music) {
	for _, v := range r.viewers {
		if v.hear == nil {
			continue
		}
		// The entry's old memory is used again, so that a tick allocates nothing.
		r.heard = slices.Grow(r.heard, 1)[:len(r.heard)+1]
		entry := &r.heard[len(r.heard)-1]
		*entry = sounds{v.hear, r.table.CuesFor(v.view, entry.cues[:0]), music}
	}
}

func (r *Room) wakeViewers() {
	for _, v := range r.viewers {
		base.Wake(v.wake)
	}
}

// stop ends the match for good, and returns any panic that it met. Its table can still be drawn.
func (r *Room) stop() (err error) {
	r.hold(func() {
		r.rest.Stopped, err = true, r.rest.Err
		close(r.wake)
		r.wakeViewers()
	})
	return err
}
