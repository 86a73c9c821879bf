package pacman

import (
	"arcade/engine"
	"arcade/engine/stage"
)

const (
	mostSeats   = 2
	shieldTicks = 2 * second
)

// tally is what whoever holds a seat has done, for the hints and the results.
type tally struct {
	person int
	since  int // the tick

	points           int // won by this player alone
	turns, turnBacks int
	dots, pellets    int
	fruit, ghosts    int
	woken, bombs     int
	bestChain        int
	carriedChain     bool // from one pellet to the next
	skipped          bool // an intermission
}

// takeSeats lets players come and go. One who drops in gets a shield.
func (g *game) takeSeats(inputs []engine.Input) {
	for seat, in := range inputs {
		p := &g.players[seat]
		if in.Person == g.tallies[seat].person && in.Vacant == p.absent {
			continue
		}
		old := g.tallies[seat]
		g.tallies[seat] = tally{person: in.Person, since: g.tick}
		fromBot := old.person == 0 && !p.absent && !in.Vacant
		if fromBot && g.inheritsScore {
			g.tallies[seat].points = old.points
			g.seats[seat] = engine.SeatStatus{Score: g.seats[seat].Score}
		} else if len(g.seats) > 1 {
			g.seats[seat] = engine.SeatStatus{}
		}
		if p.absent && g.Phase != ready {
			*p = newPlayer(seat, g.maze)
			p.shield = shieldTicks
		}
		if p.absent != in.Vacant {
			g.trains[seat].restart(p)
		}
		p.absent = in.Vacant
	}
}

func (g *game) runStats(seat int) []stage.Stat {
	t := &g.tallies[seat]
	return []stage.Stat{
		{Label: "TIME", Kind: stage.Clock, Value: (g.tick - t.since) / second},
		{Label: "DOTS", Value: t.dots + t.pellets},
		{Label: "FRUIT", Value: t.fruit},
		{Label: "GHOSTS", Value: t.ghosts},
		{Label: "BEST CHAIN", Value: t.bestChain},
	}
}
