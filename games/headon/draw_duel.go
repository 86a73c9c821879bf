package headon

import (
	"arcade/engine"
	"arcade/engine/stage"
	"arcade/games/internal/kit"
)

// duelists are the seats of a duel. Each keeps its colour in both roles.
var duelists = [duelSeats]struct {
	color        stage.Color
	name, drives string
}{
	{playerColor, "GREEN", "Green drives for the dots, and red chases"},
	{chaserColor, "RED", "Red drives for the dots, and green chases"},
}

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
	clock := stage.Stat{Label: "TIME", Kind: stage.Clock, Value: (d.ticksLeft + engine.Second - 1) / engine.Second}
	if d.ticksLeft <= hurryTicks {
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
	case d.Phase == judging && d.winner == nobody:
		s.Banner = stage.Banner{Text: "A DEAD HEAT", Color: stage.Gray.Light()}
	case d.Phase == judging:
		d.drawTrophy(s, view)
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

func (d *duel) drawTrophy(s *stage.Stage, view engine.View) {
	s.Banner = kit.Winner(view.Names[d.winner], duelists[d.winner].color, d.decided())
	if !d.decided() && d.heats[0].dots == d.heats[1].dots {
		s.Banner.Detail = "TOOK AS MANY DOTS, AND SOONER"
	}
	s.Trophy.Age, s.Trophy.Winner, s.Trophy.Rounds = d.PhaseAge, d.Standing(d.winner).Figure, d.roundsToWin
	for seat, duelist := range duelists {
		s.AddSide(stage.Side{Name: view.Names[seat], Color: duelist.color, Wins: d.wins[seat], Label: "DOTS", Value: d.heats[seat].dots})
	}
}
