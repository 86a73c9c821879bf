package rallyx

import (
	"arcade/engine"
	"arcade/engine/stage"
)

// logbook counts what a car's present driver has done, for the results and
// the lessons.
type logbook struct {
	flags, bestRun   int
	spins            int // of hunters, in the driver's smoke
	turns, reversals int // that the driver asked for
}

var cupHeadlines = [teamCount]string{"CUP WINNERS", "SECOND IN THE CUP", "THIRD IN THE CUP"}

func (l *logbook) stats() []stage.Stat {
	return []stage.Stat{
		{Label: "FLAGS", Value: l.flags},
		{Label: "MOST IN A ROW", Value: l.bestRun},
		{Label: "HUNTERS SMOKED", Value: l.spins},
	}
}

// Report implements [engine.Reporter].
func (g *solo) Report(int) engine.Report {
	player := g.player()
	return engine.Report{Stats: append(player.log.stats(),
		stage.Stat{Label: "STAGES CLEARED", Value: g.level - 1},
		stage.Stat{Label: "ROCKS HIT", Value: player.driver.Suicides},
	)}
}

// Report implements [engine.Reporter].
func (g *teams) Report(seat int) engine.Report {
	c := &g.cars[seat]
	return engine.Report{Stats: append(c.log.stats(),
		stage.Stat{Label: "PREY RAMMED", Value: c.driver.Kills},
		stage.Stat{Label: teamLabels[c.team], Kind: stage.Words, Text: places[g.place(c.team)], Color: c.team.color()},
		stage.Stat{Label: "TEAM SCORE", Value: g.total(c.team)},
	)}
}

// Report implements [engine.Reporter].
func (g *cup) Report(seat int) engine.Report {
	c := &g.cars[seat]
	report := engine.Report{Stats: append(c.log.stats(),
		stage.Stat{Label: "PREY RAMMED", Value: c.driver.Kills},
		stage.Stat{Label: "CRASHES", Value: c.driver.Deaths},
		stage.Stat{Label: "CUP POINTS", Value: g.results[c.team].points(), Color: c.team.color()},
	)}
	if g.decided() {
		report.Headline = cupHeadlines[g.standing(c.team)]
	}
	return report
}

// Standing implements [engine.Ranker].
func (g *teams) Standing(seat int) engine.Standing {
	t := g.cars[seat].team
	return engine.Standing{Figure: carLegend(mateCar, t, "").Tile, Team: t.String() + " TEAM", Points: g.total(t)}
}

// Standing ranks the teams of a cup by its points.
func (g *cup) Standing(seat int) engine.Standing {
	standing := g.teams.Standing(seat)
	standing.Points, standing.Unit = g.results[g.cars[seat].team].points(), "point"
	return standing
}
