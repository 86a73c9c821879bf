package rallyx

import (
	"arcade/engine"
	"arcade/engine/stage"
	"arcade/games/internal/kit"
)

const scoreDigits = 6

var (
	teamIcons    = [teamCount]stage.Picture{"icon-blue", "icon-red", "icon-green"}
	teamLabels   = [teamCount]string{"BLUE TEAM", "RED TEAM", "GREEN TEAM"}
	teamOrders   = [teamCount]string{"HUNT GREEN, FLEE RED", "HUNT BLUE, FLEE GREEN", "HUNT RED, FLEE BLUE"}
	places       = [teamCount]string{"1ST", "2ND", "3RD"}
	tableColumns = []string{"FLAGS", "KILLS", "SCORE"}
)

// Draw implements [engine.Game].
func (g *teams) Draw(s *stage.Stage, view engine.View) {
	g.drawField(s, view)
	c := &g.cars[view.Seat]
	g.drawDashboard(s, view)
	g.drawOrders(s, c.team)
	if c.driver.Person != 0 {
		drawLives(s, c)
	}
	g.drawPlace(s, c.team)
	s.AddStat(stage.Stat{Label: "STAGE", Value: g.level})
	g.drawFlagsLeft(s)
	g.drawRadar(s, view)
	g.drawRoster(s)
	g.drawLessons(s, view)
	switch {
	case g.Phase == ready:
		s.Banner = kit.Ready(teamOrders[c.team])
	case g.Phase == cleared && g.PhaseAge >= pauseTicks:
		g.drawTable(s, view, "STAGE CLEAR")
	}
}

func (g *teams) drawOrders(s *stage.Stage, t team) {
	prey, hunter := t.prey(), t.hunter()
	s.AddStat(stage.Stat{Label: "HUNT", Kind: stage.Words, Icon: "icon-prey", Text: prey.String(), Color: prey.color()})
	s.AddStat(stage.Stat{Label: "FLEE", Kind: stage.Words, Icon: "icon-hunter", Text: hunter.String(), Color: hunter.color()})
}

func (g *teams) drawPlace(s *stage.Stage, t team) {
	s.AddStat(stage.Stat{Label: teamLabels[t], Kind: stage.Words, Text: places[g.place(t)], Color: t.color()})
}

func (g *teams) drawRoster(s *stage.Stage) {
	for seat := range g.cars {
		c := &g.cars[seat]
		entry := stage.Entry{Seat: seat, Icon: teamIcons[c.team], Color: c.team.color(), Score: c.driver.Score}
		entry.Out = c.wrecked && g.Phase <= racing
		if g.rules.lives != endlessLives {
			entry.Marks, entry.Mark = c.driver.Lives, "life"
		}
		if !c.vacant {
			s.AddEntry(entry)
		}
	}
}

// drawTable lists each team and its cars, with the leading team first.
func (g *teams) drawTable(s *stage.Stage, view engine.View, title string) {
	s.Table.Title, s.Table.Columns = title, tableColumns
	for _, t := range ranked(g.place) {
		if g.takesPart(t) {
			g.drawTeamRows(s, view, t)
		}
	}
}

func (g *teams) drawTeamRows(s *stage.Stage, view engine.View, t team) {
	totalRow := len(s.Table.Rows)
	s.AddRow(stage.Row{Name: teamLabels[t], Color: t.color(), Total: true})
	for i := range teamSize {
		seat := t.seat(i)
		c := &g.cars[seat]
		row := stage.Row{Name: view.Names[seat], Color: t.color().Light(), Values: [4]int{c.tally.flags, c.tally.kills, c.earned}}
		if view.Own[seat] {
			row.Color = stage.White
		}
		if !c.vacant {
			s.AddRow(row)
		}
		for column, value := range row.Values {
			s.Table.Rows[totalRow].Values[column] += value
		}
	}
}

// Draw implements [engine.Game].
func (g *solo) Draw(s *stage.Stage, view engine.View) {
	g.drawField(s, view)
	g.drawDashboard(s, view)
	drawLives(s, g.player())
	s.AddStat(stage.Stat{Label: "STAGE", Value: g.level})
	g.drawFlagsLeft(s)
	next := stage.Stat{Label: "NEXT FLAG", Value: g.flagValue(g.player().run.flags + 1)}
	if g.doubled {
		next.Color = stage.Pink
	}
	s.AddStat(next)
	g.drawRadar(s, view)
	g.drawLessons(s, view)
	switch {
	case g.Phase == ready && g.parkedStage():
		s.Banner = kit.Ready("CHALLENGE STAGE")
	case g.Phase == ready && len(g.tour) > 1:
		s.Banner = kit.Ready(g.name)
	case g.Phase == ready:
		s.Banner = kit.Ready("")
	case g.Phase == cleared:
		s.Banner = stage.Banner{Text: "STAGE CLEAR", Color: stage.Yellow}
		bonus := g.fuelBonus()
		if bonus > 0 && g.PhaseAge >= pauseTicks {
			s.Banner.Text, s.Banner.Number = "FUEL BONUS", bonus
		}
	}
}

// drawDashboard shows the score and the fuel gauge, which blinks when it is low.
func (r *race) drawDashboard(s *stage.Stage, view engine.View) {
	c := &r.cars[view.Seat]
	r.drawScore(s, view)
	gauge := stage.Stat{Label: "FUEL", Kind: stage.Gauge, Value: c.fuel, Max: c.tank, Color: stage.Yellow}
	if c.fuel <= lowFuel {
		gauge.Color = stage.Red
		if r.Phase == racing && kit.Flash(r.tick, view) {
			gauge.Label = "LOW!"
		}
	}
	s.AddStat(gauge)
}

// drawScore labels a bot's score as such, so that a player who is out does not
// take it for their own.
func (r *race) drawScore(s *stage.Stage, view engine.View) {
	driver := &r.cars[view.Seat].driver
	score := stage.Stat{Label: "SCORE", Value: driver.Score, Digits: scoreDigits}
	if len(r.seats) > 1 && driver.Person == 0 && !view.Own[view.Seat] {
		score.Label, score.Color = "BOT", stage.Gray
	}
	s.AddStat(score)
}

func drawLives(s *stage.Stage, c *car) {
	s.AddStat(stage.Stat{Label: "LIVES", Kind: stage.Icons, Icon: "life", Value: c.driver.Lives, Color: c.team.color()})
}

func (r *race) drawFlagsLeft(s *stage.Stage) {
	s.AddStat(stage.Stat{Label: "FLAGS", Icon: flagPictures[plainFlag], Value: r.flagsLeft(), Color: stage.Yellow})
}

// drawRadar shows every flag and car, and no rock. Cars played at this screen
// are white, on top of the rest.
func (r *race) drawRadar(s *stage.Stage, view engine.View) {
	const flagShapes, teamShapes = "*SL", "brg"
	flagColors := [...]stage.Color{plainFlag: stage.Yellow, specialFlag: stage.Pink, luckyFlag: stage.Cyan}
	for _, f := range r.flags {
		s.AddBlip(stage.Blip{At: f.cell.Center(), Color: flagColors[f.kind], Shape: flagShapes[f.kind]})
	}
	for i := range r.cars {
		c := &r.cars[i]
		if !c.wrecked {
			s.AddBlip(stage.Blip{At: c.Pos, Color: c.team.color(), Shape: teamShapes[c.team]})
		}
	}
	for seat := range r.seats {
		if (seat == view.Seat || view.Own[seat]) && !r.cars[seat].vacant {
			s.AddBlip(stage.Blip{At: r.cars[seat].Pos, Color: stage.White, Shape: '@'})
		}
	}
}
