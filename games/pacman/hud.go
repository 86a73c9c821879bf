package pacman

import (
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/games/internal/kit"
)

var (
	fruitNames = [...]string{"CHERRY", "BERRY", "PEACH", "APPLE", "MELON", "GRAPES", "BELL", "KEY"}
	seatNames  = [mostSeats]string{"1P", "2P"}
)

func (g *game) drawWords(s *stage.Stage, readyAt grid.Pos) {
	switch g.Phase {
	case ready:
		banner := kit.Ready("") // as a banner it would hide the ghosts
		s.AddLabel(stage.Label{At: readyAt, Text: banner.Text, Color: banner.Color})
	case gulping:
		s.AddLabel(stage.Label{At: g.players[g.star].pos, Number: g.prize, Color: stage.Cyan})
	case playing:
		g.popups.Draw(s, g.tick)
	case timeUp:
		s.Banner = stage.Banner{Text: "TIME UP!", Color: stage.Yellow}
	}
}

// readyPlace is a corridor above the start, or below it at the top of a maze.
func (g *game) readyPlace() grid.Pos {
	const lift = 3 * grid.Unit
	at := g.maze.start.Center().Move(grid.Up, lift)
	if at.Y < 0 {
		at.Y += 2 * lift
	}
	return at
}

func (r *rush) drawRushWords(s *stage.Stage) {
	middle := (r.maze.size.X - 1) * grid.Unit / 2
	r.drawWords(s, grid.Pos{X: middle, Y: r.readyPlace().Y})
	sinceShift := r.tick - r.lifeBegan - (r.gear-1)*gearTicks
	if r.Phase == playing && r.gear > 1 && sinceShift < second {
		s.AddLabel(stage.Label{At: grid.Pos{X: middle}, Text: "FASTER! A DOT IS", Number: r.level.dotPoints, Color: stage.Yellow})
	}
	if r.players[0].absent || r.players[1].absent {
		return
	}
	for seat, p := range r.players {
		if r.Phase == ready || r.Phase == playing && p.shield > 0 {
			s.AddLabel(stage.Label{At: p.pos.Move(grid.Down, 2*grid.Unit), Text: seatNames[seat], Color: playerFigures[seat].Tint})
		}
	}
}

func (g *game) drawScore(s *stage.Stage, seat int) {
	score := g.seats[seat].Score
	if g.players[seat].absent {
		score = g.points
	}
	s.AddStat(stage.Stat{Label: "SCORE", Value: score, Digits: 6})
}

func (g *game) drawLives(s *stage.Stage) {
	s.AddStat(stage.Stat{Label: "LIVES", Kind: stage.Icons, Icon: lifeIcon, Value: g.lives, Color: stage.Yellow})
}

func (t *tour) drawHUD(s *stage.Stage) {
	t.drawScore(s, 0)
	if t.challenge == "" {
		t.drawLives(s)
		s.AddStat(stage.Stat{Label: "LEVEL", Value: t.level.number})
		s.AddStat(stage.Stat{Label: fruitNames[t.level.fruit], Value: fruitPoints[t.level.fruit], Color: stage.Pink})
	}
	if t.challenge != fourChallenge && t.challenge != harvestChallenge { // where dots don't count
		s.AddStat(stage.Stat{Label: "DOTS ", Kind: stage.Gauge, Value: t.dotsLeft, Max: t.maze.dots, Color: stage.Sand})
	}
}

func (r *rush) drawHUD(s *stage.Stage, seat int) {
	r.drawScore(s, seat)
	if r.challenge != "" {
		r.drawChain(s)
		return
	}
	left := rushTicks - r.tick
	clock := stage.Stat{Label: "TIME", Kind: stage.Clock, Value: (left + second - 1) / second}
	if left <= countdownTicks {
		clock.Color = stage.Red
	}
	s.AddStat(clock)
	r.drawLives(s)
	s.AddStat(stage.Stat{Label: "SPEED", Kind: stage.Gauge, Value: r.gear, Max: gears, Color: stage.Orange})
	s.AddStat(stage.Stat{Label: "A DOT", Value: r.level.dotPoints, Color: stage.Sand})
	r.drawChain(s)
	for seat, p := range r.players {
		if !p.absent {
			s.AddEntry(stage.Entry{Seat: seat, Icon: lifeIcon, Color: playerFigures[seat].Tint, Score: r.tallies[seat].points})
		}
	}
}

func (r *rush) drawChain(s *stage.Stage) {
	chain := stage.Stat{Label: "CHAIN", Color: stage.Cyan}
	if r.chainTicks > 0 {
		chain.Value = r.chain
	}
	s.AddStat(chain)
	longest := max(r.level.fright+chainGraceTicks, r.chainTicks)
	s.AddStat(stage.Stat{Label: "HOLDS", Kind: stage.Gauge, Value: r.chainTicks, Max: longest, Color: stage.Cyan})
}
