package room

import (
	"time"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/internal/base"
	"arcade/engine/internal/rules/match"
	"arcade/engine/internal/store/records"
	"arcade/engine/internal/video/frame"
)

// Listener is given the sounds of each tick, on the room's goroutine.
type Listener func(cues engine.Cues, music match.Music)

// Viewer is one screen in a room, with the players who sit at it. Its methods
// are the commands that a screen can send. Leave must be the last.
type Viewer struct {
	Room *Room // set by the lobby

	name  string
	wake  chan struct{}
	lobby *Lobby
	runs  []records.Run // that have ended; only the screen's goroutine uses them

	// The room's lock guards these.
	hear     Listener
	fps      int
	credit   int // towards its next frame
	view     engine.View
	players  [match.MaxPlayers]*match.Player // by their numbers at the keyboard; nil if not in the game
	finished bool                            // has played, and only looks at the results
	skips    bool                            // has asked to skip the scene or the ceremony on show
}

// NewViewer returns a viewer that is in no room yet. wake has room for one
// signal, so a viewer that is slow misses frames and never holds a match up.
// hear may be nil.
func NewViewer(name string, wake chan struct{}, fps int, hear Listener) *Viewer {
	return &Viewer{name: name, wake: wake, fps: fps, hear: hear}
}

// Owns reports whether the room is this viewer's own, to pause or restart.
func (v *Viewer) Owns() bool { return v.Room.owner == v }

// Shares reports whether the room is open to all.
func (v *Viewer) Shares() bool { return v.Room.owner == nil && !v.Room.Hosted() }

// MayPause reports whether all who play in the room are at this screen.
func (v *Viewer) MayPause() bool { return v.Owns() || v.Room.Hosted() && !v.lobby.Shared }

// Pause stops or restarts the clock, if the viewer may.
func (v *Viewer) Pause(paused bool) {
	r := v.Room
	r.hold(func() {
		if !v.MayPause() || r.rest.Paused == paused || r.rest.Stopped {
			return
		}
		r.rest.Paused = paused
		r.clock.restart(time.Now())
		r.wakeViewers()
		base.Wake(r.wake)
	})
}

// CountDown holds an owner's game back while its players get ready.
func (v *Viewer) CountDown() {
	v.Room.hold(func() {
		if v.MayPause() && v.active() > 0 {
			v.Room.countdown = countFrom * countStep
		}
	})
}

// RunOut ends the round at once, if only bots are left in it.
func (v *Viewer) RunOut() { v.Room.hold(func() { v.Room.hurrying = v.Room.table.OnlyBotsLeft() }) }

// FollowNext has a spectator follow the next seat.
func (v *Viewer) FollowNext() {
	v.Room.hold(func() { v.view.Seat = v.Room.table.HeldAfter(v.view.Seat) })
}

// Join gives a seat to the player with a number at the keyboard, and reports
// whether there was one. The first takes the seat that was being followed.
func (v *Viewer) Join(number int, player *match.Player) (joined bool) {
	v.Room.hold(func() {
		wish := match.NoSeat
		if v.active() == 0 {
			wish = v.view.Seat
		}
		joined = v.mayJoin() && v.seat(number, player, wish)
	})
	return joined
}

func (v *Viewer) mayJoin() bool {
	return (v.Owns() || v.Shares()) && v.active() < v.Room.Pick.Keyboard() && v.Room.table.FreeSeats() > 0
}

func (v *Viewer) seat(number int, player *match.Player, wish int) bool {
	if !v.Room.table.Join(player, wish) {
		return false
	}
	v.players[number] = player
	return true
}

// active returns how many of the viewer's players have a seat, or wait for one.
func (v *Viewer) active() (count int) {
	for _, player := range v.players {
		if player != nil {
			count++
		}
	}
	return count
}

// SetLink says how many frames a second the viewer can take, and whether its
// link is down. In a shared room, bots then mind its players' seats.
func (v *Viewer) SetLink(fps int, down bool) {
	v.Room.hold(func() {
		v.fps = fps
		for _, player := range v.players {
			if player != nil {
				v.Room.table.SetAway(player, down && v.Room.mindsSeats())
			}
		}
	})
}

// Capture copies the game as the viewer sees it, and reports false if it has crashed.
func (v *Viewer) Capture(into *frame.Scene, span grid.Point, calm bool) bool {
	return v.Room.hold(func() {
		t := v.Room.table
		v.view.Names, v.view.Calm = t.Names, calm
		v.view.Scene, v.view.SceneAge = v.Room.scene().ID, v.Room.showAge
		into.Capture(t.Game, v.view, t.Taken, span)
		if ghost := v.Room.ghost; ghost != nil && v.view.Scene == 0 {
			ghost.Draw(&into.Followed().Stage, t, v.view)
		}
	})
}

// Leave gives up the seats and the room, and returns all of the viewer's runs.
func (v *Viewer) Leave() (runs []records.Run) {
	r := v.Room
	r.hold(func() {
		for _, player := range v.players {
			if player != nil {
				r.vacate(player)
			}
		}
	})
	// This is a step of its own, since a game that has crashed may panic again above.
	r.hold(func() {
		v.collectRuns()
		runs, v.hear = v.runs, nil
	})
	v.lobby.leave(v)
	return runs
}

// collectRuns takes note of the players whose runs have ended.
func (v *Viewer) collectRuns() {
	r := v.Room
	for number, player := range v.players {
		if player == nil {
			continue
		}
		result, done := player.Result()
		if !done {
			continue
		}
		v.players[number] = nil
		if result.Level == 0 {
			continue // they left before their first tick
		}
		run := records.Run{Result: result, Pick: r.Pick, Player: number, Name: player.Name, Slowed: r.slowed}
		if r.recording != nil {
			run.ID = r.recording.file.RunID(player)
		}
		v.runs = append(v.runs, run)
		v.finished = v.active() == 0
	}
}
