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
		if g.challenge != "" && g.PhaseAge == 0 {
			return // the briefing shows this frame
		}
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
		fruitSoFar := 1<<(t.level.fruit+1) - 1
		s.AddStat(stage.Stat{Label: "FRUIT", Kind: stage.Items, Icon: fruitPicture, Value: fruitSoFar, Text: fruitNames[t.level.fruit], Color: stage.Pink})
	}
	if t.challenge != fourChallenge && t.challenge != harvestChallenge { // where dots don't count
		s.AddStat(stage.Stat{Label: "DOTS", Kind: stage.Gauge, Value: t.dotsLeft, Max: t.maze.dots, Color: stage.Sand})
	}
}
