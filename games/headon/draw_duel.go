package headon

import (
	"arcade/engine"
	"arcade/engine/stage"
	"arcade/games/internal/kit"
)

// duelColors are those of the seats, which keep them in both roles.
var duelColors = [duelSeats]stage.Color{playerColor, chaserColor}

// Draw implements [engine.Game]. A lane that is asked for shows only on the
// screen of whoever asked, or to a spectator.
func (d *duel) Draw(s *stage.Stage, view engine.View) {
	r, chaser := &d.race, &d.race.chasers.cars[0]
	drives, chases := view.Own[d.driver], view.Own[d.chaser()]
	d.drawRace(s, view, duelColors[d.driver], duelColors[d.chaser()], view.Seat != d.driver)
	if drives || !chases {
		d.drawPlayerSignals(s)
	}
	if chases || !drives {
		d.drawSignals(s, chaser, r.chaserLane()-chaser.lane, 1)
	}
	d.drawHUD(s, view)
	d.announce(s, view)
	kit.DrawCast(s, view, cast)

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

func (d *duel) drawHUD(s *stage.Stage, view engine.View) {
	s.AddStat(stage.Stat{Label: "SCORE", Value: d.seats[view.Seat].Score, Digits: 6})
	s.AddStat(kit.Countdown("TIME", d.ticksLeft, hurryTicks))
	dots := stage.Stat{Label: "DOTS", Value: d.heats[d.driver].dots, Digits: 3, Color: duelColors[d.driver]}
	if d.replying() {
		dots.Label, dots.Value = "NEED", d.dotsNeeded()
	}
	s.AddStat(dots)
	for seat, name := range view.Names {
		wins := stage.Stat{Label: name, Icon: "face", Value: d.wins[seat], Color: duelColors[seat]}
		if character := cast.Find(name); character >= 0 {
			wins.Icon = cast[character].Face
		}
		s.AddStat(wins)
	}
}

// dotsNeeded returns how many more the second driver must take. After a first
// who took them all, that is all of them, and sooner.
func (d *duel) dotsNeeded() int {
	return min(d.heats[d.opener].dots+1, len(d.track.dots)) - d.heats[d.driver].dots
}

// announce tells the roles before a heat, and how it or the round ended.
func (d *duel) announce(s *stage.Stage, view engine.View) {
	color := duelColors[d.driver]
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
	s.Banner = stage.Banner{Text: "ROUND", Number: d.level, Detail: "One drives for the dots, and one chases", Color: stage.Yellow}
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
	nameCar(s, &d.race.player, driver, duelColors[d.driver])
	nameCar(s, &d.race.chasers.cars[0], chaser, duelColors[d.chaser()])
}

func (d *duel) drawTrophy(s *stage.Stage, view engine.View) {
	s.Banner = kit.Winner(view.Names[d.winner], duelColors[d.winner], d.decided())
	if !d.decided() && d.heats[0].dots == d.heats[1].dots {
		s.Banner.Detail = "TOOK AS MANY DOTS, AND SOONER"
	}
	s.Trophy.Age, s.Trophy.Winner, s.Trophy.Rounds = d.PhaseAge, d.Standing(d.winner).Figure, d.roundsToWin
	for seat, color := range duelColors {
		s.AddSide(stage.Side{Name: view.Names[seat], Color: color, Wins: d.wins[seat], Label: "DOTS", Value: d.heats[seat].dots})
	}
}
