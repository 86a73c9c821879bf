package bomber

import (
	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/games/internal/kit"
)

// The ending's rows, and its pace.
const (
	titleRow  = 1
	playerRow = 5
	paradeRow = 8

	paradeSpeed   = 3200 // in thousandths of a cell a second
	paradeGap     = 3 * grid.Unit
	fireworkTicks = 50
)

// story is told a line at a time.
var story = [...]string{"THE ROBOT IS SCRAP", "THE GEMS ARE HOME", "THE WOODS ARE QUIET AGAIN", "THE END"}

// drawEnding shows the players at home under fireworks, while all whom they beat file past.
func (g *game) drawEnding(s *stage.Stage, view engine.View) {
	age := g.PhaseAge
	if g.Phase == matchOver {
		age = endingTicks
	}
	middle := g.size.X / 2
	line := story[min(age*len(story)/endingTicks, len(story)-1)]
	s.AddLabel(stage.Label{At: grid.Point{X: middle, Y: titleRow}.Center(), Text: line, Color: stage.Yellow})

	burst := age / fireworkTicks
	sky := grid.Point{X: 3 + burst*5%9, Y: 3 + burst%2}
	kit.Hit{At: sky.Center(), Age: age % fireworkTicks, Tint: seatColors[burst%seats]}.Draw(s, view)

	for p := range g.seated() {
		figure := *p
		figure.pos, figure.gear, figure.safeUntil = grid.Point{X: middle, Y: playerRow}.Center(), gear{}, 0
		if g.hasMate(p) {
			figure.pos = figure.pos.Move(grid.Right, (2*p.seat-1)*grid.Unit)
		}
		g.drawFigure(s, &figure, view)
	}

	at := grid.Point{X: -1, Y: paradeRow}.Center().Move(grid.Right, age*paradeSpeed)
	march := func(picture stage.Picture, name string, gap int) {
		if at.X > -grid.Unit && at.X < g.size.X*grid.Unit {
			s.Add(stage.Sprite{Picture: picture, At: at, Face: grid.Right, Frame: age / monsterFrameTicks % 2})
		}
		if at.X > 2*grid.Unit && at.X < (g.size.X-3)*grid.Unit {
			s.AddLabel(stage.Label{At: at.Move(grid.Down, 3*grid.Unit/2), Text: name})
		}
		at = at.Move(grid.Left, gap)
	}
	for i := range monsterKinds {
		march(monsterKinds[i].picture, monsterKinds[i].name, paradeGap)
	}
	for kind := king; kind <= robot; kind++ {
		at = at.Move(grid.Left, grid.Unit)
		march(bossKinds[kind].picture, bossKinds[kind].name, paradeGap+grid.Unit)
	}
}
