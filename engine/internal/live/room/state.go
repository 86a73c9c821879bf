package room

import (
	"slices"

	"arcade/engine/internal/rules/match"
	"arcade/engine/internal/store/records"
)

// State is all that a screen knows of its room, apart from the picture.
type State struct {
	Situation
	Rest
	Gathering Gathering
	Tally     Tally // of this match, once it is over, and those that it is a rematch of
	Count     int   // the number that a countdown has come to, or zero
	Ticks     int
	Level     int
	Seat      int              // that is followed
	Score     int              // of that seat
	Lead      int              // over the ghost, if there is one
	Helped    bool             // a bot has played on the players' side
	Slowed    bool             // the match has been played at less than full speed
	Audience  []string         // the names of the viewers without a seat
	Runs      []records.Run    // the viewer's that have ended, which must not be changed
	Final     []match.Standing // once the match is over, the same for every viewer
}

// Situation is how a viewer's players stand in the match.
type Situation struct {
	Active    [match.MaxPlayers]bool // has a seat, or waits for one
	Seated    bool                   // any of them has a seat
	Waiting   bool                   // any waits for one, until the round ends
	FreeSeat  bool                   // one more of them could join
	Over      bool
	MayRunOut bool   // only bots are left in the round
	MaySkip   bool   // a scene or a ceremony is on show
	Skips     bool   // and they have asked to skip it, which others have yet to
	Followed  string // the name at the seat that is followed, if nobody here has one
}

// Read fills in how the room stands now. It uses the state's memory again.
func (v *Viewer) Read(into *State) {
	r := v.Room
	r.hold(func() {
		t := r.table
		v.collectRuns()
		*into = State{
			Situation: v.survey(), Rest: r.rest, Gathering: r.gathered(), Count: (r.countdown + countStep - 1) / countStep,
			Ticks: t.Ticks, Level: t.Status.Level, Helped: t.Helped(), Slowed: r.slowed, Runs: v.runs,
			Audience: into.Audience[:0], Tally: r.series.read(),
		}
		into.Score, into.Audience = t.Status.Seats[v.view.Seat].Score, r.audience(into.Audience)
		into.Seat = v.view.Seat
		if r.ghost != nil {
			into.Lead = r.ghost.Lead
		}
		if t.Status.Over {
			into.Final = t.Standings()
		}
	})
}

// survey notes who sits where, and points the viewer's camera at its own first player.
func (v *Viewer) survey() Situation {
	t := v.Room.table
	now := Situation{FreeSeat: v.mayJoin(), Over: t.Status.Over, MayRunOut: v.active() > 0 && t.OnlyBotsLeft()}
	clear(v.view.Own)
	for number, player := range slices.Backward(v.players[:]) {
		now.Active[number] = player != nil
		switch {
		case player == nil:
		case player.Seated():
			v.view.Own[player.Seat()], v.view.Seat, now.Seated = true, player.Seat(), true
		default:
			now.Waiting = true
		}
	}
	if t.Vacant(v.view.Seat) {
		v.view.Seat = t.HeldAfter(v.view.Seat)
	}
	now.MaySkip, now.Skips = now.Seated && (t.Status.Ceremony || v.Room.scene().ID != 0), v.skips
	if !now.Seated {
		now.Followed = t.Names[v.view.Seat]
	}
	return now
}

func (r *Room) audience(names []string) []string {
	for _, v := range r.viewers {
		if !slices.Contains(v.view.Own, true) {
			names = append(names, v.name)
		}
	}
	return names
}

// Seat is who holds one of a room's seats.
type Seat struct {
	Name               string
	Taken, Ready, Away bool // Taken by a player, who may be Ready to start, or Away
	Score              int
}

func (r *Room) seats() (seats []Seat) {
	t := r.table
	for at, name := range t.Names {
		seat := Seat{Name: name, Score: t.Status.Seats[at].Score}
		if player := t.PlayerAt(at); player != nil {
			seat.Taken, seat.Ready, seat.Away = true, player.Ready, player.Away()
		}
		seats = append(seats, seat)
	}
	return seats
}

// Listing is how a room looked from outside when it was asked.
type Listing struct {
	Room              *Room
	Seats             []Seat
	Players, Audience []string
	FreeSeats         int
	Ticks             int
	Gathering         bool // it has not begun
	Steady            bool // its ticks come at the clock's own pace
	Helped            bool // so a run in it would not be ranked
}

func (r *Room) list() (listing Listing, running bool) {
	r.hold(func() {
		t := r.table
		listing = Listing{Room: r, Seats: r.seats(), Audience: r.audience(nil), FreeSeats: t.FreeSeats(), Ticks: t.Ticks, Helped: t.Helped()}
		listing.Gathering = r.gathering > 0
		listing.Steady = r.rest == Rest{} && r.countdown == 0 && r.scene().ID == 0 && t.Ticks > 0 && !t.OnlyBotsLeft()
		running = !t.Status.Over && r.rest.Err == nil
	})
	listing.Players = Players(listing.Seats)
	return listing, running
}

// Players names those who hold seats, without the bots.
func Players(seats []Seat) (names []string) {
	for _, seat := range seats {
		if seat.Taken {
			names = append(names, seat.Name)
		}
	}
	return names
}
