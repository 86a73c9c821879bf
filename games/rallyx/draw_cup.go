package rallyx

import (
	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/games/internal/kit"
)

var raceNames = [cupRaces]string{"RACE 1 OF 3", "RACE 2 OF 3", "FINAL RACE"}

// Draw implements [engine.Game].
func (g *cup) Draw(s *stage.Stage, view engine.View) {
	c := &g.cars[view.Seat]
	g.drawField(s, view)
	g.drawDashboard(s, view)
	g.drawOrders(s, c.team)
	g.drawPlace(s, c.team)
	s.AddStat(kit.Countdown(raceNames[g.level-1], g.clock, hurryTicks))
	g.drawFlagsLeft(s)
	g.drawPoints(s, c.team)
	g.drawRadar(s, view)
	g.drawRoster(s)
	kit.DrawCast(s, view, cast)
	g.drawTags(s, view)
	g.drawLessons(s, view)
	switch {
	case g.Phase == ready:
		s.Banner = stage.Banner{Text: raceNames[g.level-1], Detail: teamOrders[c.team], Color: stage.Yellow}
	case g.Phase == standings:
		g.drawTrophy(s, g.place, "WINS THE RACE", "SHARES THE RACE")
	case g.decided():
		g.drawTrophy(s, g.standing, "WINS THE CUP", "SHARES THE CUP")
	case g.Phase == cleared && g.PhaseAge >= pauseTicks:
		g.drawTable(s, view, raceNames[g.level-1])
	case g.Phase == cleared && g.clock == 0:
		s.Banner = stage.Banner{Text: "TIME UP", Color: stage.Yellow}
	}
}

// drawTags names the drivers whom the viewer hunts or flees, while they are
// near enough to matter and too far for the name to hide the chase.
func (g *cup) drawTags(s *stage.Stage, view engine.View) {
	const nearest, furthest = 4, 8 // steps
	own := &g.cars[view.Seat]
	for seat := range g.cars {
		c := &g.cars[seat]
		steps := c.Pos.Cell().Manhattan(own.Pos.Cell())
		if c.team != own.team && !c.wrecked && !c.vacant && steps >= nearest && steps <= furthest && inSight(own.Pos.Cell(), c.Pos.Cell()) {
			s.AddLabel(stage.Label{At: c.Pos.Move(grid.Up, grid.Unit), Text: view.Names[seat], Color: c.team.color().Light()})
		}
	}
}

func (g *cup) drawPoints(s *stage.Stage, t team) {
	s.AddStat(stage.Stat{Label: "CUP POINTS", Value: g.results[t].points(), Color: t.color()})
}

// drawTrophy honours the first team of a race or of the cup, over the cup's standings.
func (g *cup) drawTrophy(s *stage.Stage, place func(team) int, wins, shares string) {
	order := ranked(place)
	winner := order[0]
	s.Banner = stage.Banner{Text: teamLabels[winner], Detail: wins, Color: winner.color()}
	if place(order[1]) == 0 {
		s.Banner.Detail = shares
	}
	s.Trophy.Age, s.Trophy.Winner, s.Trophy.Rounds = g.PhaseAge, carLegend(mateCar, winner, "").Tile, cupRaces
	if g.Phase == over {
		s.Trophy.Age += podiumTicks
	}
	for _, t := range ranked(g.standing) {
		if result := &g.results[t]; result.points() > 0 { // or it has had no cars
			s.AddSide(stage.Side{Name: teamLabels[t], Color: t.color(), Wins: result.wins(), Label: "POINTS", Value: result.points()})
		}
	}
}
