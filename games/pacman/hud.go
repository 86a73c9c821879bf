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

func (g *game) drawWords(s *stage.Stage) {
	switch g.Phase {
	case ready:
		banner := kit.Ready("") // as a banner it would hide the ghosts
		s.AddLabel(stage.Label{At: g.readyPlace(), Text: banner.Text, Color: banner.Color})
	case gulping:
		s.AddLabel(stage.Label{At: g.players[g.star].pos, Number: g.prize, Color: stage.Cyan})
	case playing:
		g.popups.Draw(s, g.tick)
	case timeUp:
		s.Banner = stage.Banner{Text: "TIME UP!", Color: stage.Yellow}
	}
	if g.rush != nil {
		g.drawRushWords(s)
	}
}

// readyPlace is a corridor above the start, or below it at the top of a maze.
func (g *game) readyPlace() grid.Pos {
	const lift = 3 * grid.Unit
	at := g.maze.start.Center().Move(grid.Up, lift)
	if g.rush != nil {
		at.X = (g.maze.size.X - 1) * grid.Unit / 2
	}
	if at.Y < 0 {
		at.Y += 2 * lift
	}
	return at
}

func (g *game) drawRushWords(s *stage.Stage) {
	sinceShift := g.tick - g.rush.lifeBegan - (g.rush.gear-1)*gearTicks
	if g.Phase == playing && g.rush.gear > 1 && sinceShift < second {
		s.AddLabel(stage.Label{At: grid.Pos{X: g.readyPlace().X}, Text: "FASTER! A DOT IS", Number: g.level.dotPoints, Color: stage.Yellow})
	}
	if g.players[0].absent || g.players[1].absent {
		return
	}
	for seat, p := range g.players {
		if g.Phase == ready || g.Phase == playing && p.shield > 0 {
			s.AddLabel(stage.Label{At: p.pos.Move(grid.Down, 2*grid.Unit), Text: seatNames[seat], Color: playerFigures[seat].Tint})
		}
	}
}

func (g *game) drawHUD(s *stage.Stage, seat int) {
	score := g.seats[seat].Score
	if g.players[seat].absent {
		score = g.points
	}
	s.AddStat(stage.Stat{Label: "SCORE", Value: score, Digits: 6})
	lives := stage.Stat{Label: "LIVES", Kind: stage.Icons, Icon: lifeIcon, Value: g.lives, Color: stage.Yellow}
	dots := stage.Stat{Label: "DOTS ", Kind: stage.Gauge, Value: g.dotsLeft, Max: g.maze.dots, Color: stage.Sand}
	switch {
	case g.challenge == chainChallenge:
		g.drawChain(s)
	case g.challenge == fourChallenge, g.challenge == harvestChallenge: // the cabinet shows all that counts
	case g.challenge != "":
		s.AddStat(dots)
	case g.rush != nil:
		g.drawRushHUD(s, lives)
	default:
		s.AddStat(lives)
		s.AddStat(stage.Stat{Label: "LEVEL", Value: g.level.number})
		s.AddStat(stage.Stat{Label: fruitNames[g.level.fruit], Value: fruitPoints[g.level.fruit], Color: stage.Pink})
		s.AddStat(dots)
	}
}

func (g *game) drawRushHUD(s *stage.Stage, lives stage.Stat) {
	left := rushTicks - g.tick
	clock := stage.Stat{Label: "TIME", Kind: stage.Clock, Value: (left + second - 1) / second}
	if left <= countdownTicks {
		clock.Color = stage.Red
	}
	s.AddStat(clock)
	s.AddStat(lives)
	s.AddStat(stage.Stat{Label: "SPEED", Kind: stage.Gauge, Value: g.rush.gear, Max: gears, Color: stage.Orange})
	s.AddStat(stage.Stat{Label: "A DOT", Value: g.level.dotPoints, Color: stage.Sand})
	g.drawChain(s)
	for seat, p := range g.players {
		if !p.absent {
			s.AddEntry(stage.Entry{Seat: seat, Icon: lifeIcon, Color: playerFigures[seat].Tint, Score: g.tallies[seat].points})
		}
	}
}

func (g *game) drawChain(s *stage.Stage) {
	chain := stage.Stat{Label: "CHAIN", Color: stage.Cyan}
	if g.chainTicks > 0 {
		chain.Value = g.chain
	}
	s.AddStat(chain)
	longest := max(g.level.fright+chainGraceTicks, g.chainTicks)
	s.AddStat(stage.Stat{Label: "HOLDS", Kind: stage.Gauge, Value: g.chainTicks, Max: longest, Color: stage.Cyan})
}
