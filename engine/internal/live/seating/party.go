// Package seating puts the people at one screen into a live game: who has which
// seat and which keys, whom a spectator follows, and whose run has ended.
package seating

import (
	"time"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/internal/live/lobby"
	"arcade/engine/internal/live/match"
	"arcade/engine/internal/live/profile"
	"arcade/engine/internal/store/archive"
	"arcade/engine/internal/store/ranking"
	"arcade/engine/internal/video/frame"
)

// Party is the people at one screen, in one room. Its methods are for one
// goroutine, and Leave must be the last.
type Party struct {
	*Desk
	Room *lobby.Room

	Joined int // how many of the players have been in the game

	Situation Situation     // as of the last Update
	Audience  []string      // the spectators' names, on a server
	Best      int           // the score to beat
	Runs      []ranking.Run // that have ended

	ReplayID    string // in the archive; empty if the game is not recorded
	Saved       bool   // the recording has ended, and is on disk
	Continuable bool   // and people were still playing

	guest     *lobby.Guest // apart from the party, since a room remembers its owner
	view      engine.View  // guarded by the match
	players   [profile.Players]player
	steeredAt time.Time // when any game key was last pressed
	slowed    bool
	stage     int // the furthest noted
	entered   int // how many of the Runs have been through the ranking

	recording *archive.Recording
	recorded  bool // the recording has been closed
	borrowed  bool // the game was taken over from a replay
	replaced  bool // by another game, so it is not to be continued
}

// Situation is how a party stands in its game.
type Situation struct {
	Active    [profile.Players]bool
	Out       [profile.Players]bool // has played, and is no longer active
	Waiting   bool                  // for a seat, until the round ends
	FreeSeat  bool                  // that one of this party could take
	Over      bool
	MayRunOut bool   // only bots are left in the round
	Followed  string // the name of the player followed, if nobody here has a seat
}

// Owns reports whether the game is this party's own, to pause or restart.
func (p *Party) Owns() bool { return p.Room.Owner == p.guest }

// Shares reports whether the room is open to all.
func (p *Party) Shares() bool { return p.Room.Owner == nil }

// Pause stops or restarts the game, if it is the party's own.
func (p *Party) Pause(paused bool) {
	if p.Owns() {
		p.Room.Match.Pause(paused)
	}
}

// Capture makes a party the source of its game's frames.
func (p *Party) Capture(into *frame.Scene, span grid.Point) bool {
	return p.Room.Match.With(func(t *match.Table) {
		p.view.Names, p.view.Calm = t.Names, p.Profile.Settings.ReducedFlashing
		into.Capture(t.Game, p.view, t.People, span)
	})
}

// FollowNext has a spectator follow the next seat.
func (p *Party) FollowNext() {
	p.Room.Match.With(func(t *match.Table) { p.view.Seat = t.HeldAfter(p.view.Seat) })
}

// ToggleReady marks the first player as ready for a match to start, or takes
// that back. Someone without a seat takes one.
func (p *Party) ToggleReady() {
	person := p.players[0].person
	if person == nil {
		p.Join(0)
		return
	}
	p.Room.Match.With(func(*match.Table) { person.Ready = !person.Ready })
}

func (p *Party) mayJoin(t *match.Table) bool {
	return (p.Owns() || p.Shares()) && p.Playing() < p.Room.Pick.Keyboard() && t.FreeSeats() > 0
}

// Join seats a player. The first takes the seat that was being followed.
func (p *Party) Join(player int) {
	p.Room.Match.With(func(t *match.Table) {
		wish := match.NoSeat
		if p.Playing() == 0 {
			wish = p.view.Seat
		}
		if p.mayJoin(t) {
			t.Join(p.newPerson(player), wish)
		}
	})
}

// Update catches up with the game and ranks the runs that have ended. It
// reports whether the party's last one just did.
func (p *Party) Update(now time.Time) (finished bool) {
	p.Room.Match.With(func(t *match.Table) {
		p.collectRuns()
		finished = p.entered < len(p.Runs) && p.Playing() == 0
		p.guest.Finished = p.guest.Finished || finished
		p.survey(t)
	})
	p.configureSticks()
	p.enterRuns(now)
	if finished {
		p.endRecording()
	}
	return finished
}

// survey notes who sits where.
func (p *Party) survey(t *match.Table) {
	now := Situation{FreeSeat: p.mayJoin(t), Over: t.Status.Over, MayRunOut: p.Playing() > 0 && t.OnlyBotsLeft()}
	clear(p.view.Own)
	p.guest.Playing, p.guest.Viewer.FPS = false, p.FPS
	// Backwards, so that the first player's seat ends up as the one followed.
	for player := profile.Players - 1; player >= 0; player-- {
		person := p.players[player].person
		now.Active[player], now.Out[player] = person != nil, person == nil && p.players[player].played
		if person == nil {
			continue
		}
		t.SetAway(person, p.Away && p.Shares())
		if person.Seated() {
			p.view.Own[person.Seat()], p.view.Seat, p.guest.Playing = true, person.Seat(), true
		} else {
			now.Waiting = true
		}
	}
	if t.Vacant(p.view.Seat) {
		p.view.Seat = t.HeldAfter(p.view.Seat)
	}
	if p.guest.Playing {
		p.noteProgress(t)
	} else {
		now.Followed = t.Names[p.view.Seat]
	}
	if p.Profile.Visiting {
		p.Audience = p.Room.Audience(p.Audience[:0])
	}
	p.Situation = now
}

// noteProgress raises the score to beat, and the furthest stage, as they are passed.
func (p *Party) noteProgress(t *match.Table) {
	pick := &p.Room.Pick
	if !p.slowed && p.Best > 0 {
		p.Best = max(p.Best, t.Status.Seats[p.view.Seat].Score)
	}
	if stage := min(t.Status.Level, pick.Mode.Stages); stage > max(p.stage, 1) && !pick.Fixed() && !p.borrowed {
		reached := p.Profile.Settings.Reached
		p.stage, reached[pick.Key()] = stage, max(reached[pick.Key()], stage)
	}
}

// collectRuns takes note of the runs that have ended. The match must be held still.
func (p *Party) collectRuns() {
	for player := range p.players {
		person := p.players[player].person
		if person == nil {
			continue
		}
		result, done := person.Result()
		if done && result.Level > 0 {
			p.Runs = append(p.Runs, ranking.Run{
				Result: result, Pick: p.Room.Pick, Player: player, Name: person.Name,
				Slowed: p.slowed, Borrowed: p.borrowed, ID: p.runID(person),
			})
		}
		if done || !person.Joined() {
			p.players[player].person = nil
		}
	}
}

func (p *Party) enterRuns(now time.Time) {
	for ; p.entered < len(p.Runs); p.entered++ {
		p.Runs[p.entered].Enter(p.Scores, now)
		p.Runs[p.entered].Credit(p.Progress)
	}
}

// Leave gives up the seats and the room, and returns the runs that this cut
// short, which are ranked like any other.
func (p *Party) Leave(now time.Time) []ranking.Run {
	earlier := p.entered
	p.Pause(true) // so that the replay ends on the tick that the scores are of
	p.endRecording()
	p.Room.Match.With(func(t *match.Table) {
		for player := range p.players {
			if person := p.players[player].person; person != nil && person.Joined() {
				t.Leave(person)
			}
		}
		p.collectRuns()
	})
	p.Lobby.Leave(p.guest, p.Room)
	p.enterRuns(now)
	return p.Runs[earlier:]
}
