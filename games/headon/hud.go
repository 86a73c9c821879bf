package headon

import (
	"arcade/engine/grid"
	"arcade/engine/stage"
)

func (g *game) drawHUD(s *stage.Stage) {
	s.HUD.BoxAt, s.HUD.BoxSize = g.track.boxAt, g.track.boxSize
	s.AddStat(stage.Stat{Label: "SCORE", Value: g.seat[0].Score, Digits: 6})
	s.AddStat(stage.Stat{Label: "LEVEL", Value: g.level})
	s.AddStat(stage.Stat{Label: "LIVES", Kind: stage.Icons, Icon: lifePicture, Value: g.lives(), Color: playerColor})
	speed := stage.Stat{Label: "SPEED", Kind: stage.Gauge, Max: int(speeding), Color: stage.Yellow}
	if g.Phase == racing {
		speed.Value = int(g.race.controls.pace())
	}
	s.AddStat(speed)
}

// welcome shows a person which car is theirs, and at first how to steer it.
func (g *game) welcome(s *stage.Stage) {
	if g.level == 1 {
		s.Banner.Detail = "Steer sideways to change lane"
	}
	player, cells := g.race.player, 3
	if !player.Dir.Horizontal() {
		cells = 2 // the word is wider than it is high
	}
	s.AddLabel(stage.Label{At: player.Pos.Move(player.Dir, cells*grid.Unit), Text: "YOU", Color: playerColor.Light()})
}
