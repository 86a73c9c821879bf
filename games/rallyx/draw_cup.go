package rallyx

import (
	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
)

var (
	raceNames        = [cupRaces]string{"RACE 1 OF 3", "RACE 2 OF 3", "FINAL RACE"}
	standingsColumns = []string{"RACE 1", "RACE 2", "RACE 3", "POINTS"}
	cupWinners       = [teamCount]string{"BLUE WINS THE CUP", "RED WINS THE CUP", "GREEN WINS THE CUP"}
)

// Draw implements [engine.Game].
func (g *cup) Draw(s *stage.Stage, view engine.View) {
	c := &g.cars[view.Seat]
	if g.decided() {
		g.drawPodium(s, view)
		g.drawScore(s, view)
		g.drawPoints(s, c.team)
		g.drawRoster(s)
		return
	}
	g.drawField(s, view)
	g.drawDashboard(s, view)
	g.drawOrders(s, c.team)
	g.drawPlace(s, c.team)
	g.drawClock(s)
	g.drawFlagsLeft(s)
	g.drawPoints(s, c.team)
	g.drawRadar(s, view)
	g.drawRoster(s)
	g.drawLessons(s, view)
	switch {
	case g.Phase == ready:
		s.Banner = stage.Banner{Text: raceNames[g.level-1], Detail: teamOrders[c.team], Color: stage.Yellow}
	case g.Phase == standings:
		g.drawStandings(s)
	case g.Phase == cleared && g.PhaseAge >= pauseTicks:
		g.drawTable(s, view, raceNames[g.level-1])
	case g.Phase == cleared && g.clock == 0:
		s.Banner = stage.Banner{Text: "TIME UP", Color: stage.Yellow}
	}
}

func (g *cup) drawClock(s *stage.Stage) {
	clock := stage.Stat{Label: raceNames[g.level-1], Kind: stage.Clock, Value: (g.clock + engine.Second - 1) / engine.Second}
	if g.clock <= hurryTicks {
		clock.Color = stage.Red
	}
	s.AddStat(clock)
}

func (g *cup) drawPoints(s *stage.Stage, t team) {
	s.AddStat(stage.Stat{Label: "CUP POINTS", Value: g.results[t].points(), Color: t.color()})
}

func (g *cup) drawStandings(s *stage.Stage) {
	s.Table.Title, s.Table.Columns = "THE CUP", standingsColumns
	for _, t := range ranked(g.standing) {
		result := &g.results[t]
		if result.points() == 0 {
			continue // it has had no cars
		}
		row := stage.Row{Name: teamLabels[t], Color: t.color(), Total: g.standing(t) == 0}
		copy(row.Values[:], result.races[:])
		row.Values[cupRaces] = result.points()
		s.AddRow(row)
	}
}

// The podium stands in the middle of a yard that is large enough for any window.
var (
	yardSize   = grid.Point{X: 33, Y: 24}
	yardMiddle = grid.Point{X: 16, Y: 11}

	// stepTops holds the middle of the top of each step, the winners' first.
	stepTops = [teamCount]grid.Point{{X: 16, Y: 10}, {X: 13, Y: 11}, {X: 19, Y: 12}}
)

const standsEnd, podiumEnd, yardEnd = 7, 16, 18 // the row below each

// newPodium returns the yard, with grandstands behind it and steps in it.
func newPodium() *scenery {
	ground := grid.New[terrain](yardSize)
	for cell := range ground.All() {
		switch {
		case cell.Y >= yardEnd:
			ground.Set(cell, trees)
		case cell.Y >= standsEnd:
			ground.Set(cell, road)
		}
	}
	yard := newScenery(ground, speedwayTheme)
	medals := [teamCount]stage.Color{stage.Yellow, stage.Gray, stage.Brown}
	for place, top := range stepTops {
		for i := range teamSize {
			cell := onStep(top, i)
			yard.tiles.Set(cell, stage.Tile{Picture: "road/step", Frame: i})
			for cell.Y++; cell.Y < podiumEnd; cell.Y++ {
				yard.tiles.Set(cell, stage.Tile{Picture: "wall/step", Frame: teamSize*frontRow(top, cell) + i, Tint: medals[place]})
			}
		}
	}
	return yard
}

// frontRow returns which row of frames a cell of a step's front has.
func frontRow(top, cell grid.Point) int {
	const underTop, plain, foot = 0, 1, 2
	switch cell.Y {
	case top.Y + 1:
		return underTop
	case podiumEnd - 1:
		return foot
	}
	return plain
}

// onStep returns where a team's ith car stands.
func onStep(top grid.Point, i int) grid.Point { return top.Add(grid.Point{X: i - teamSize/2}) }

func (g *cup) drawPodium(s *stage.Stage, view engine.View) {
	const glintTicks = 20
	s.Size, s.Sight, s.Focus, s.Ground, s.Tiles = yardSize, sight, yardMiddle.Center(), stage.Gray.Deep(), g.podium
	order := ranked(g.standing)
	for step, t := range order {
		if g.results[t].points() > 0 {
			g.drawStep(s, view, t, stepTops[step])
		}
	}
	winner, overCars := order[0], stepTops[0].Center().Move(grid.Up, grid.Unit*3/2)
	s.Add(stage.Sprite{Picture: "trophy", At: overCars, Frame: g.tick / glintTicks})
	drawConfetti(s, g.tick, winner.color())
	verdict := stage.Label{At: grid.Point{X: yardMiddle.X, Y: podiumEnd}.Center(), Text: cupWinners[winner], Color: winner.color().Light()}
	if g.standing(order[1]) == 0 {
		verdict.Text, verdict.Color = "THE CUP IS SHARED", stage.White
	}
	s.AddLabel(verdict)
}

// drawStep puts a team's cars on a step. The winners jump for joy, in turn.
func (g *cup) drawStep(s *stage.Stage, view engine.View, t team, top grid.Point) {
	const hopTicks, hopHeight = 20, grid.Unit / 3
	for i := range teamSize {
		seat := t.seat(i)
		if g.cars[seat].vacant {
			continue
		}
		at := onStep(top, i).Center()
		if g.standing(t) == 0 && g.tick/hopTicks%teamSize == i {
			age := g.tick % hopTicks
			at = at.Move(grid.Up, 4*hopHeight*age*(hopTicks-age)/(hopTicks*hopTicks))
		}
		addWithShadow(s, stage.Sprite{Picture: g.carPicture(view, seat), At: at, Face: grid.Up, Tint: t.color()})
	}
	front := top.Step(grid.Down)
	s.AddLabel(stage.Label{At: front.Center(), Text: places[g.standing(t)], Color: stage.White})
	s.AddLabel(stage.Label{At: front.Step(grid.Down).Center(), Number: g.results[t].points(), Color: t.color().Light()})
}

// drawConfetti lets pieces fall across the view, each at its own pace.
func drawConfetti(s *stage.Stage, tick int, winners stage.Color) {
	const pieces, flutterTicks, drop = 15, 10, 14 * grid.Unit
	colors := [...]stage.Color{winners, stage.White, winners, stage.Yellow}
	for i := range pieces {
		speed := grid.Unit / (24 + i*7%13)
		at := yardMiddle.Center().Move(grid.Right, (i-pieces/2)*grid.Unit)
		at = at.Move(grid.Down, (tick*speed+i*i*grid.Unit)%drop-drop/2)
		s.Add(stage.Sprite{Picture: "spark/confetti", At: at, Frame: tick/flutterTicks + i, Tint: colors[i%len(colors)]})
	}
}
