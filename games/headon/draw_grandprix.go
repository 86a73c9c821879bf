package headon

import (
	"arcade/engine"
	"arcade/engine/stage"
	"arcade/games/internal/kit"
)

var timesColumns = []string{"SECONDS", "PAR", "CRASHES"}

// Draw implements [engine.Game].
func (g *grandPrix) Draw(s *stage.Stage, view engine.View) {
	g.drawSolo(s, view, &g.run)
	g.drawHUD(s)
	switch {
	case g.Phase == ready && g.result().ticks == 0:
		s.Banner.Text, s.Banner.Detail = g.titles[g.level-1], events[g.level-1].idea
	case g.Phase == cleared:
		g.announceClear(s)
	case g.Phase == parade:
		s.Banner = stage.Banner{Text: "CHAMPION! LIVES BONUS", Number: g.lives() * lifePoints, Color: stage.Yellow}
		g.drawFireworks(s, view)
	case g.Phase == judging:
		g.drawTimes(s)
	}
}

func (g *grandPrix) drawHUD(s *stage.Stage) {
	clock := stage.Stat{Label: "TIME", Kind: stage.Clock, Value: g.result().ticks / engine.Second}
	if clock.Value < g.par(g.level) {
		clock.Color = stage.Green
	}
	s.AddStat(stage.Stat{Label: "SCORE", Value: g.seat[0].Score, Digits: 6})
	s.AddStat(g.livesStat())
	s.AddStat(clock)
	if g.Phase == racing && g.race.boost > 0 {
		s.AddStat(g.speedGauge())
		return
	}
	s.AddStat(stage.Stat{Label: "PAR", Kind: stage.Clock, Value: g.par(g.level)})
	s.AddStat(stage.Stat{Label: "TRACK", Value: g.level})
}

func (g *grandPrix) announceClear(s *stage.Stage) {
	s.Banner = stage.Banner{Text: "CLEAR! BONUS", Number: clearPoints*g.level + g.timeBonus(), Color: playerColor}
	if g.timeBonus() > 0 {
		s.Banner.Text, s.Banner.Color = "UNDER PAR! BONUS", stage.Yellow
	}
	if g.wonLife {
		s.Banner.Detail = "No crash: you win back a life"
	}
}

// drawFireworks bursts a few rockets at a time, each over another of the track's dots.
func (g *grandPrix) drawFireworks(s *stage.Stage, view engine.View) {
	const atOnce, stride = 3, 37
	const interval = kit.SparkTicks / atOnce
	colors := [...]stage.Color{stage.Yellow, stage.Pink, stage.Cyan, stage.Green}
	newest := g.PhaseAge / interval
	for rocket := max(newest-atOnce+1, 0); rocket <= newest; rocket++ {
		at := g.track.dots[rocket*stride%len(g.track.dots)]
		kit.Hit{At: at.Center(), Age: g.PhaseAge - rocket*interval, Tint: colors[rocket%len(colors)]}.Draw(s, view)
	}
}

func (g *grandPrix) drawTimes(s *stage.Stage) {
	s.Table.Title, s.Table.Columns = "GRAND PRIX", timesColumns
	total := stage.Row{Name: "TOTAL", Color: stage.Yellow, Total: true}
	for i, own := range g.results {
		if !own.finished {
			continue
		}
		seconds, par := own.ticks/engine.Second, g.par(i+1)
		row := stage.Row{Name: g.tour[i].name, Color: stage.White, Values: [4]int{seconds, par, own.crashes}}
		if seconds < par {
			row.Color = stage.Green
		}
		s.AddRow(row)
		for column, value := range row.Values {
			total.Values[column] += value
		}
	}
	s.AddRow(total)
}

// Report implements [engine.Reporter].
func (g *grandPrix) Report(seat int) engine.Report {
	report := g.game.Report(seat)
	report.Stats = append(report.Stats, stage.Stat{Label: "CHASERS RAMMED", Value: g.run.rams})
	for i, own := range g.results {
		if own.finished && i+1 >= g.ownFrom {
			report.Splits = append(report.Splits, engine.Split{Name: events[i].track, Title: g.tour[i].name, Ticks: own.ticks})
		}
	}
	if g.seat[0].Won {
		report.Headline = "GRAND PRIX CHAMPION"
	}
	return report
}
