package room

import "arcade/engine"

// gatherTicks is how long someone who is ready can be kept waiting by the others.
const gatherTicks = 20 * engine.Second

// Gathering is how a room stands that waits for its players to be ready.
type Gathering struct {
	On          bool
	Seats       []Seat
	SecondsLeft int // until it starts regardless; zero while nobody is ready
}

// ToggleReady marks the viewer's first player as ready to start, or takes that back.
func (v *Viewer) ToggleReady() {
	v.Room.hold(func() {
		if player := v.players[0]; player != nil {
			player.Ready = !player.Ready
		}
	})
}

// waitForPlayers spends a tick of the gathering.
func (r *Room) waitForPlayers() {
	ready, unready := r.countReady()
	switch {
	case ready == 0:
		r.gathering = gatherTicks
	case unready == 0:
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
	g.On, g.Seats = true, r.seats()
	if ready, _ := r.countReady(); ready > 0 {
		g.SecondsLeft = (r.gathering + engine.Second - 1) / engine.Second
	}
	return g
}
