package room

import (
	"math/rand/v2"
	"slices"

	"arcade/engine"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/rules/match"
)

// Entrant is someone for whom a hosted room keeps a seat.
type Entrant struct {
	Name  string
	Bot   bool
	Skill engine.Skill // of a bot
}

// hosting is the part of a room that a party opens and closes. Its seats are
// kept for the entrants, whose screens may come and go.
type hosting struct {
	entrants []*match.Player
	rushed   bool // nobody is left to play, so the rest is run out
}

// Host opens a room with a seat for each entrant. It lasts until [Lobby.Dismiss].
func (l *Lobby) Host(pick catalog.Pick, entrants []Entrant) (*Room, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.MaxRooms > 0 && len(l.rooms) >= l.MaxRooms && !l.closeSpareRoom(nil) {
		return nil, ErrFull
	}
	r := newRoom(Request{Pick: pick, Speed: FullSpeed}, nil)
	r.hosting, r.series, r.gathering, r.countdown = new(hosting), new(series), 0, countFrom*countStep
	for _, entrant := range entrants {
		player := &match.Player{Name: entrant.Name, Controls: match.HandsOff{}}
		r.table.Join(player, match.NoSeat)
		if entrant.Bot {
			rng := rand.New(rand.NewPCG(rand.Uint64(), 0)) // so that two bots on one seed differ
			player.Controls = match.BotControls{Bot: r.table.NewBot(player.Seat(), entrant.Skill, rng)}
		} else {
			r.table.SetAway(player, r.mindsSeats())
		}
		r.hosting.entrants = append(r.hosting.entrants, player)
	}
	l.rooms = append(l.rooms, r)
	go r.run()
	return r, nil
}

// Dismiss closes a hosted room.
func (l *Lobby) Dismiss(r *Room) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.close(r)
}

// Hosted reports whether the room is a party's.
func (r *Room) Hosted() bool { return r.hosting != nil }

// mindsSeats reports whether a bot plays for someone who is away. In a
// challenge it does not, since it might reach the goal for them.
func (r *Room) mindsSeats() bool { return r.owner == nil && r.Pick.Setup.Challenge == "" }

// Entrant returns how an entrant's run stands, and whether it is over.
func (r *Room) Entrant(place int) (result match.Result, done bool) {
	r.hold(func() {
		result, done = r.table.SoFar(r.hosting.entrants[place])
		done = done || r.rest.Err != nil
	})
	return result, done
}

// Rush runs the rest of a hosted match out.
func (r *Room) Rush() { r.hold(func() { r.hosting.rushed = true }) }

// Claim gives an entrant's seat to the player with a number at the viewer's
// keyboard, unless that run is over. Any other screen loses it.
func (v *Viewer) Claim(place, number int, controls match.Controls) {
	r := v.Room
	r.hold(func() {
		player := r.hosting.entrants[place]
		if _, done := player.Result(); done {
			return
		}
		for _, other := range r.viewers {
			if at := slices.Index(other.players[:], player); at >= 0 {
				other.players[at] = nil
			}
		}
		player.Controls, v.players[number] = controls, player
	})
}

// vacate ends a player's run, or in a hosted room keeps the seat for their return.
func (r *Room) vacate(player *match.Player) {
	if !r.Hosted() {
		r.table.Leave(player)
		return
	}
	player.Controls = match.HandsOff{}
	r.table.SetAway(player, r.mindsSeats())
}
