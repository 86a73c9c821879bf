package headon

import (
	"arcade/engine/grid"
	"arcade/engine/stage"
)

func (g *game) drawHUD(s *stage.Stage) {
	s.AddStat(stage.Stat{Label: "SCORE", Value: g.seat[0].Score, Digits: 6})
	s.AddStat(stage.Stat{Label: "LEVEL", Value: g.level})
	s.AddStat(g.livesStat())
	s.AddStat(g.speedGauge())
	if g.Phase == cleared {
		s.Banner = stage.Banner{Text: "CLEAR! BONUS", Number: clearPoints * g.level, Color: playerColor}
	}
}

func (g *game) livesStat() stage.Stat {
	return stage.Stat{Label: "LIVES", Kind: stage.Icons, Icon: lifePicture, Value: g.lives(), Color: playerColor}
}

// speedGauge shows the pace, or what is left of a boost.
func (c *circuit) speedGauge() stage.Stat {
	if c.Phase == racing && c.race.boost > 0 {
		return stage.Stat{Label: "BOOST", Kind: stage.Gauge, Value: c.race.boost, Max: boostCells, Color: stage.Orange}
	}
	gauge := stage.Stat{Label: "SPEED", Kind: stage.Gauge, Max: int(speeding), Color: stage.Yellow}
	if c.Phase == racing {
		gauge.Value = int(c.race.controls.pace())
	}
	return gauge
}

// nameCar puts a name just ahead of a car that waits for the start.
func nameCar(s *stage.Stage, named *car, name string, color stage.Color) {
	distance := 7 * grid.Unit / 2
	if named.Dir.Horizontal() {
		distance += len(name) * grid.Unit / 4 // half the name, at two letters to a cell
	}
	s.AddLabel(stage.Label{At: named.Pos.Move(named.Dir, distance), Text: name, Color: color.Light()})
}
