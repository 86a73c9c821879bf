package pacman

import (
	"slices"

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
		g.tallies[seat] = tally{person: in.Person, since: g.tick}
		if len(g.seats) > 1 {
			g.seats[seat] = engine.SeatStatus{}
		}
		if p.absent && g.Phase != ready {
			*p = newPlayer(seat, g.maze)
			p.shield = shieldTicks
		}
		p.absent = in.Vacant
	}
}

// Report implements [engine.Reporter].
func (g *game) Report(seat int) engine.Report {
	t := &g.tallies[seat]
	report := engine.Report{Stats: []stage.Stat{
		{Label: "TIME", Kind: stage.Clock, Value: (g.tick - t.since) / second},
		{Label: "DOTS", Value: t.dots + t.pellets},
		{Label: "FRUIT", Value: t.fruit},
		{Label: "GHOSTS", Value: t.ghosts},
		{Label: "BEST CHAIN", Value: t.bestChain},
	}}
	if g.rush == nil {
		report.Stats = slices.Insert(report.Stats, 0, stage.Stat{Label: "LEVEL", Value: g.level.number})
		return report
	}
	report.Stats = append(report.Stats, stage.Stat{Label: "TOP SPEED", Value: g.rush.topGear})
	if g.seats[seat].Won {
		report.Headline = "YOU LASTED"
	}
	score := g.seats[seat].Score
	for _, points := range g.rush.history[:(g.tick+graphStepTicks-1)/graphStepTicks] {
		report.Graph = append(report.Graph, max(points-(g.points-score), 0)) // less what came before this player
	}
	report.Graph = append(report.Graph, score)
	return report
}
