package pacman

import (
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/games/internal/kit"
)

func (g *game) drawWords(s *stage.Stage) {
	switch g.Phase {
	case ready:
		// A banner would hide the ghosts. This sits a corridor above the player.
		const lift = 3 * grid.Unit
		at := grid.Pos{X: g.player.pos.X, Y: g.player.pos.Y - lift}
		if at.Y < 0 {
			at.Y += 2 * lift
		}
		banner := kit.Ready("")
		s.AddLabel(stage.Label{At: at, Text: banner.Text, Color: banner.Color})
	case gulping:
		s.AddLabel(stage.Label{At: g.player.pos, Number: g.prize, Color: stage.Cyan})
	case playing:
		g.popups.Draw(s, g.tick)
	}
}

func (g *game) drawHUD(s *stage.Stage) {
	s.AddStat(stage.Stat{Label: "SCORE", Value: g.seat[0].Score, Digits: 6})
	s.AddStat(stage.Stat{Label: "LIVES", Kind: stage.Icons, Icon: lifeIcon, Value: g.lives, Color: stage.Yellow})
	s.AddStat(stage.Stat{Label: "LEVEL", Value: g.level.number})
	s.AddStat(stage.Stat{Label: fruitNames[g.level.fruit], Value: fruitPoints[g.level.fruit], Color: stage.Pink})
	s.AddStat(stage.Stat{Label: "DOTS ", Kind: stage.Gauge, Value: g.dotsLeft, Max: g.maze.dots, Color: stage.Sand})
}
