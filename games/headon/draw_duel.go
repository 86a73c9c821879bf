package headon

import (
	"arcade/engine"
	"arcade/engine/stage"
)

// duelists are the seats of a duel. Each keeps its colour in both roles.
var duelists = [duelSeats]struct {
	color                              stage.Color
	name, drives, winsRound, winsMatch string
}{
	{playerColor, "GREEN", "Green drives for the dots, and red chases", "GREEN TAKES THE ROUND", "GREEN WINS THE DUEL"},
	{chaserColor, "RED", "Red drives for the dots, and green chases", "RED TAKES THE ROUND", "RED WINS THE DUEL"},
}

var roundColumns = []string{"DOTS", "ROUNDS"}

// Draw implements [engine.Game]. A lane that is asked for shows only on the
// screen of whoever asked, or to a spectator.
func (d *duel) Draw(s *stage.Stage, view engine.View) {
	r, chaser := &d.race, &d.race.chasers.cars[0]
	drives, chases := view.Own[d.driver], view.Own[d.chaser()]
	d.drawRace(s, view, duelists[d.driver].color, duelists[d.chaser()].color, view.Seat != d.driver)
	if drives || !chases {
		d.drawPlayerSignals(s)
	}
	if chases || !drives {
		d.drawSignals(s, chaser, r.chaserLane()-chaser.lane, 1)
	}
	d.drawHUD(s, view.Seat)
	d.announce(s, view)

	if view.Seat != d.driver {
		s.Focus = chaser.Pos
	}
	// Two at one screen share one hint, and the driver's is the more urgent.
	if drives {
		d.teachDriver(s, &d.runs[d.driver])
	}
	if chases {
		d.teachChaser(s, &d.runs[d.chaser()])
	}
}

func (d *duel) drawHUD(s *stage.Stage, seat int) {
	const hurrySeconds = 10
	clock := stage.Stat{Label: "TIME", Kind: stage.Clock, Value: (d.ticksLeft + engine.Second - 1) / engine.Second}
	if clock.Value <= hurrySeconds {
		clock.Color = stage.Yellow
	}
	s.AddStat(stage.Stat{Label: "SCORE", Value: d.seats[seat].Score, Digits: 6})
	s.AddStat(clock)
	dots := stage.Stat{Label: "DOTS", Value: d.heats[d.driver].dots, Digits: 3, Color: duelists[d.driver].color}
	if d.replying() {
		dots.Label, dots.Value = "NEED", d.dotsNeeded()
	}
	s.AddStat(dots)
	for seat, duelist := range duelists {
		s.AddStat(stage.Stat{Label: duelist.name, Value: d.wins[seat], Color: duelist.color})
	}
}

// dotsNeeded returns how many more the second driver must take. After a first
// who took them all, that is all of them, and sooner.
func (d *duel) dotsNeeded() int {
	return min(d.heats[d.opener].dots+1, len(d.track.dots)) - d.heats[d.driver].dots
}

// announce tells the roles before a heat, and how it or the round ended.
func (d *duel) announce(s *stage.Stage, view engine.View) {
	color := duelists[d.driver].color
	switch {
	case d.Phase == ready:
		d.announceRoles(s, view)
	case d.Phase == cleared:
		s.Banner = stage.Banner{Text: "EVERY DOT!", Color: color}
	case d.Phase == flagged && d.ticksLeft == 0:
		s.Banner = stage.Banner{Text: "TIME UP!", Color: color}
	case d.Phase == flagged:
		s.Banner = stage.Banner{Text: "TARGET BEATEN!", Color: color}
	case d.Phase == judging:
		s.Table.Title, s.Table.Columns = d.verdict(), roundColumns
		for seat, duelist := range duelists {
			s.AddRow(stage.Row{Name: view.Names[seat], Color: duelist.color, Values: [4]int{d.heats[seat].dots, d.wins[seat]}})
		}
	}
}

func (d *duel) announceRoles(s *stage.Stage, view engine.View) {
	s.Banner = stage.Banner{Text: "ROUND", Number: d.level, Detail: duelists[d.driver].drives, Color: stage.Yellow}
	if d.replying() {
		s.Banner.Text, s.Banner.Number = "SWAP! DOTS NEEDED:", d.dotsNeeded()
	}
	driver, chaser := view.Names[d.driver], view.Names[d.chaser()]
	drives, chases := view.Own[d.driver], view.Own[d.chaser()]
	if drives && !chases {
		driver, s.Banner.Detail = "YOU", "You DRIVE: take the dots"
	} else if chases && !drives {
		chaser, s.Banner.Detail = "YOU", "You CHASE: hit the other car head on"
	}
	nameCar(s, &d.race.player, driver, duelists[d.driver].color)
	nameCar(s, &d.race.chasers.cars[0], chaser, duelists[d.chaser()].color)
}

func (d *duel) verdict() string {
	switch {
	case d.winner == nobody:
		return "A DEAD HEAT"
	case d.decided():
		return duelists[d.winner].winsMatch
	case d.heats[0].dots == d.heats[1].dots:
		return "AS MANY DOTS: THE FASTER TAKES THE ROUND"
	}
	return duelists[d.winner].winsRound
}
