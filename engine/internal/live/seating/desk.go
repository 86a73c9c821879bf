package seating

import (
	"math/rand/v2"

	"arcade/engine"
	"arcade/engine/internal/live/lobby"
	"arcade/engine/internal/live/match"
	"arcade/engine/internal/live/profile"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/store"
	"arcade/engine/internal/store/archive"
	"arcade/engine/internal/store/ranking"
)

// Desk is what a screen brings to every game that it shows.
type Desk struct {
	Lobby    *lobby.Lobby
	Scores   *store.Scores
	Profile  *profile.Profile
	Progress *store.Progress
	Archive  *archive.Archive // nil where games are not recorded
	Keymap   Keymap
	Wake     chan struct{} // matches signal their frames on it
	FPS      int
	Away     bool // the screen's link is down
}

// Plan is a game to be played or watched.
type Plan struct {
	Pick  catalog.Pick
	Watch bool
	Seed  *uint64 // nil for a new one each game

	NeedSeat bool // open another room sooner than watch a full one

	Resume *archive.Recording // a game of the Pick to go on with, in place of a new one
	Record string             // a file that is to get the replay too
}

// Listener is given each tick's table, and the eyes that it is seen with. It is
// called on the match's goroutine.
type Listener func(*match.Table, engine.View)

func (d *Desk) newParty(pick catalog.Pick, listen Listener) *Party {
	p := &Party{Desk: d, Best: ranking.Best(d.Scores, pick.Board()).Score}
	if pick.Fixed() {
		p.Best = d.Progress.DailyBest(pick.Game.ID, pick.Day) // which a challenge has none of
	}
	p.view.Own = make([]bool, pick.Mode.Seats)
	p.guest = &lobby.Guest{Name: d.Profile.Names[0], Viewer: match.Viewer{Wake: d.Wake, FPS: d.FPS}}
	if listen != nil {
		p.guest.Viewer.Hear = func(t *match.Table) { listen(t, p.view) }
	}
	return p
}

// Start enters a room for a plan. The party that it replaces, if any, is to
// leave only afterwards, so that its spectators find the new room.
func (d *Desk) Start(plan Plan, replaces *Party, listen Listener) (*Party, error) {
	p := d.newParty(plan.Pick, listen)
	request := lobby.Request{Pick: plan.Pick, Seed: rand.Uint64(), Speed: d.Profile.Settings.Speed, NeedSeat: plan.NeedSeat}
	if plan.Seed != nil {
		request.Seed = *plan.Seed
	}
	if replaces != nil {
		request.Leaving, replaces.replaced = replaces.guest, true
	}
	if d.Archive != nil && !plan.Pick.Trial {
		request.Table = p.record(plan, request.Seed)
	}
	for player := 0; player < plan.Pick.Players && !plan.Watch && plan.Resume == nil; player++ {
		request.People = append(request.People, p.newPerson(player))
	}
	room, err := d.Lobby.Enter(p.guest, request)
	if err != nil {
		return nil, err
	}
	p.Room = room
	p.slowed = p.slowed || p.Owns() && request.Speed < store.MaxSpeed
	return p, nil
}

// Watch enters a room as a spectator, and reports false if it has closed.
func (d *Desk) Watch(room *lobby.Room, listen Listener) (*Party, bool) {
	p := d.newParty(room.Pick, listen)
	p.Room = room
	return p, d.Lobby.Visit(p.guest, room)
}
