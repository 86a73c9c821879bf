// Package session is the players at one screen: their names and settings, their
// keys, what they hear and are taught, and their part in a room's match.
package session

import (
	"math/rand/v2"
	"slices"
	"time"

	"arcade/engine/internal/live/room"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/rules/replay"
	"arcade/engine/internal/store/records"
)

// Session is what lasts from one match to the next. It is for one goroutine.
type Session struct {
	Games catalog.Catalog
	Lobby *room.Lobby
	records.Records
	Profile *Profile
	Audio   Audio
	Keymap  Keymap

	Wake   chan struct{} // rooms signal their frames on it
	MaxFPS int
	Away   bool // the screen's link is down

	Played   []catalog.Pick // each daily game that has been played, and last the latest game of any kind
	LastRun  *records.Run   // the latest to have ended, until a screen takes it
	JustLeft string         // the ID of the saved game that was left last, until a menu has seen it
}

// Plan is a game to be played or watched.
type Plan struct {
	Pick  catalog.Pick
	Watch bool
	Seed  *uint64 // nil for a new one each game

	Rival    *replay.Rival // whose ghost is raced; see [Race]
	Failures int           // how many attempts at the challenge have just fallen short of all stars

	Room     *room.Room // to be watched, in place of a room that the lobby chooses
	Claims   []Claim    // the seats that Room keeps for this screen
	NeedSeat bool       // open another room sooner than watch a full one
	Replaces *Play      // which is left only afterwards, so that its spectators find the new room

	From   *replay.Branch      // a game to go on with, in place of a new one
	File   *records.ReplayFile // of that game, if it is a saved one
	Record string              // a file that is to get the replay too
}

// Race returns the plan of a game against a replay.
func Race(rival *replay.Rival, now time.Time) Plan {
	return Plan{Pick: rival.Race(catalog.Day(now)), Rival: rival}
}

// Claim gives the seat of a hosted room's entrant to the player with a number at the keyboard.
type Claim struct{ Place, Number int }

// Local reports whether the players sit at the host, and are no visitors.
func (s *Session) Local() bool { return !s.Profile.Visiting }

// FPS returns the most frames a second that the screen is to show.
func (s *Session) FPS() int { return min(s.Profile.Settings.FPS, s.MaxFPS) }

// LastGame returns the game that was played last, or nil.
func (s *Session) LastGame() *catalog.Game {
	if len(s.Played) == 0 {
		return nil
	}
	return s.Played[len(s.Played)-1].Game
}

// Start enters a room for a plan. Leave must follow.
func (s *Session) Start(plan Plan) (*Play, error) {
	if plan.From != nil {
		plan.Pick = plan.From.Pick
	}
	if plan.Watch && plan.Pick.Kind == catalog.Ordinary {
		plan.Pick.Kind = catalog.Watched
	}
	p := &Play{session: s, Track: s.Audio.Track(plan.Pick.Game), target: s.aim(plan), Continued: plan.File != nil}
	p.Viewer = room.NewViewer(s.Profile.Names[0], s.Wake, s.FPS(), p.Track.Hear)
	var err error
	if plan.Room != nil {
		err = s.Lobby.Visit(p.Viewer, plan.Room)
	} else {
		err = s.Lobby.Enter(p.Viewer, p.request(plan))
	}
	if err != nil {
		return nil, err
	}
	for _, claim := range plan.Claims {
		p.Claim(claim.Place, claim.Number, p.newPlayer(claim.Number).Controls)
	}
	p.plan = Plan{Pick: plan.Pick, Watch: plan.Watch, Seed: plan.Seed, Record: plan.Record, Rival: plan.Rival, Failures: plan.Failures}
	if plan.Pick.TimedDay() && plan.From == nil && plan.Room == nil {
		s.CountTry(plan.Pick)
	}
	s.Played = slices.DeleteFunc(s.Played, func(pick catalog.Pick) bool {
		return !pick.TimedDay() || pick.Game == plan.Pick.Game && pick.Day == plan.Pick.Day
	})
	s.Played = append(s.Played, plan.Pick)
	p.Read(&p.State)
	return p, nil
}

// request turns a plan into what the lobby needs, and begins its recording.
func (p *Play) request(plan Plan) room.Request {
	s := p.session
	req := room.Request{Pick: plan.Pick, Seed: rand.Uint64(), Speed: s.Profile.Settings.Speed, NeedSeat: plan.NeedSeat, From: plan.From, File: plan.File}
	if plan.Seed != nil {
		req.Seed = *plan.Seed
	}
	if p.Rival != nil {
		req.Ghost = p.Rival.Ghost()
	}
	if plan.Replaces != nil {
		req.Leaving = plan.Replaces.Viewer
	}
	if req.File == nil && s.Archive != nil && plan.Pick.Policy().Recorded {
		req.File = s.Archive.NewFile(plan.Pick.Game, time.Now())
	}
	if req.File != nil {
		req.File.Start(plan.Record)
	}
	switch {
	case plan.From != nil:
		for _, was := range plan.From.Seating.Players {
			req.Players[was.Number] = p.newPlayer(was.Number)
		}
	case !plan.Watch:
		for number := range plan.Pick.Players {
			req.Players[number] = p.newPlayer(number)
		}
	}
	return req
}
