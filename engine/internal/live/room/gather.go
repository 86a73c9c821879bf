package room

import (
	"slices"

	"arcade/engine"
)

// gatherTicks is how long someone who is ready can be kept waiting by the others.
const gatherTicks = 20 * engine.Second

// Gathering is how a room stands that waits for its players to be ready.
type Gathering struct {
	On          bool
	Seats       []Seat
	Awaited     int // players of the match before, who may yet ask for this rematch
	SecondsLeft int // until it starts regardless; zero while nobody is ready
}

// gathers reports whether a mode begins in a waiting room, as those of a set
// length do: so many rounds, or a tour of their own.
func gathers(mode engine.Mode) bool { return mode.Rounds > 0 || mode.FixedMaps && mode.Tour != nil }

// ToggleReady marks the viewer's first player as ready to start, or takes that back.
func (v *Viewer) ToggleReady() {
	v.Room.hold(func() {
		if player := v.players[0]; player != nil {
			player.Ready = !player.Ready
		}
	})
}

// ChangeTeam moves the viewer's first player to the next team that has a free
// seat, or with a step of -1 to the one before, if the match has not begun.
func (v *Viewer) ChangeTeam(step int) {
	r := v.Room
	r.hold(func() {
		player, teams := v.players[0], r.Pick.Mode.Teams
		if player == nil || r.gathering == 0 {
			return
		}
		own := slices.Index(teams, r.Pick.TeamOf(player.Seat()))
		for steps := 1; steps < len(teams); steps++ {
			team := teams[(own+step*steps+2*len(teams))%len(teams)]
			for seat, taken := range r.table.Taken {
				if !taken && r.Pick.TeamOf(seat) == team {
					r.table.Move(player, seat)
					return
				}
			}
		}
	})
}

// waitForPlayers spends a tick of the gathering.
func (r *Room) waitForPlayers() {
	ready, unready := r.countReady()
	switch {
	case ready == 0:
		r.gathering = gatherTicks
	case unready+r.awaited == 0:
		r.gathering = 0
	default:
		r.gathering--
	}
}

func (r *Room) countReady() (ready, unready int) {
	for seat := range r.table.Taken {
		switch player := r.table.PlayerAt(seat); {
		case player == nil || player.Away():
		case player.Ready:
			ready++
		default:
			unready++
		}
	}
	return ready, unready
}

func (r *Room) gathered() (g Gathering) {
	if r.gathering == 0 {
		return g
	}
	g = Gathering{On: true, Seats: r.seats(), Awaited: r.awaited}
	if ready, _ := r.countReady(); ready > 0 {
		g.SecondsLeft = (r.gathering + engine.Second - 1) / engine.Second
	}
	return g
}
