package bomber

import (
	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/games/internal/kit"
)

// The scenes that may come before a stage. They are only drawn, while the game stands still.
const (
	sceneOpening = iota + 1
	sceneMap
	sceneEntrance
)

// The pace of the scenes.
const (
	lineTicks     = 2 * engine.Second
	mapTicks      = 16 * engine.Second / 5
	journeyTicks  = 2 * engine.Second
	entranceTicks = 4 * engine.Second
	warningTicks  = engine.Second
	dropTicks     = 36 // the entrance's tune has its thud as they end
)

var questScenes = [...]engine.Scene{
	{ID: sceneOpening, Ticks: len(openingLines) * lineTicks, Theme: themeOpening},
	{ID: sceneMap, Ticks: mapTicks, Theme: themeMap},
	{ID: sceneEntrance, Ticks: entranceTicks, Theme: themeEntrance},
}

var openingLines = [...]stage.Banner{
	{Text: "ALL WAS QUIET", Detail: "in the woods, among the gems", Color: stage.Green},
	{Text: "THE ROBOT", Detail: "came down from its foundry", Color: stage.Red},
	{Text: "ITS MONSTERS", Detail: "made off with every one", Color: stage.Purple},
	{Text: "AFTER THEM!", Detail: "Three worlds, twelve stages", Color: stage.Yellow},
}

// scenes returns those that come before the stage that has just been set out.
func (q *quest) scenes() []engine.Scene {
	switch {
	case q.boss.alive():
		return questScenes[1:]
	case q.round == 1:
		return questScenes[:2]
	}
	return questScenes[1:2]
}

func (q *quest) drawScene(s *stage.Stage, view engine.View) {
	switch view.Scene {
	case sceneOpening:
		q.drawOpening(s, view)
	case sceneMap:
		q.drawMap(s, view)
	case sceneEntrance:
		q.drawEntrance(s, view)
	}
}

func setBackdrop(s *stage.Stage, a *arena) {
	s.Size, s.Tiles, s.Ground, s.Floor = a.size, a, a.scenery.ground, a.scenery.paving
}

// drawOpening has the robot's monsters take the gems from before the players' eyes.
func (q *quest) drawOpening(s *stage.Stage, view engine.View) {
	const thieves, runSpeed = 4, 7000
	age := view.SceneAge
	fled := max(age-3*lineTicks, 0) * runSpeed
	home, lair := grid.Point{X: 3, Y: paradeRow}.Center(), grid.Point{X: 11, Y: paradeRow}.Center()
	setBackdrop(s, &q.home)
	s.Focus, s.Banner = home, openingLines[age/lineTicks]
	for i := range thieves {
		gem := home.Move(grid.Right, (2+i)*grid.Unit)
		thief := stage.Sprite{Picture: monsterKinds[i].picture, Face: grid.Left, Frame: age / monsterFrameTicks}
		thief.At = between(lair, gem, age-2*lineTicks, lineTicks/2).Move(grid.Right, fled)
		if fled > 0 {
			thief.Face = grid.Right
		}
		if age >= 2*lineTicks+lineTicks/2 {
			gem = thief.At.Move(grid.Up, grid.Unit)
		}
		s.Add(stage.Sprite{Picture: itemKinds[itemGem].picture, At: gem})
		if age >= 2*lineTicks {
			s.Add(thief)
		}
	}
	drawDrop(s, view, robot, lair.Move(grid.Right, fled), age-lineTicks)
	chased := max(fled-2*grid.Unit, 0)
	q.drawParty(s, view, home.Move(grid.Right, chased), grid.Right, chased > 0)
}

// drawMap walks the players along their world's road to the next stage: across, and then up.
func (q *quest) drawMap(s *stage.Stage, view engine.View) {
	world, next := (q.round-1)/stagesInWorld, (q.round-1)%stagesInWorld
	land := &q.worlds[world]
	setBackdrop(s, land)
	for i, stop := range land.starts {
		mark := stage.Label{At: stop.Center().Move(grid.Down, grid.Unit), Text: q.stages[world*stagesInWorld+i].file, Color: stage.White}
		flag := stage.Sprite{Picture: picFlag, At: stop.Center(), Frame: view.SceneAge / pulseTicks, Tint: stage.Red}
		if i < next {
			flag.Tint, mark.Color = stage.Green, stage.Green.Light()
		}
		// A run that began at a later stage has no grades for those before it.
		if back := next - i; back > 0 && back <= len(q.grades) {
			mark.Text = gradeTitles[q.grades[len(q.grades)-back].faults]
		}
		if i == next {
			mark.Color = stage.Yellow
		}
		s.Add(flag)
		s.AddLabel(mark)
	}
	if next == 0 && view.SceneAge < journeyTicks {
		s.Banner = stage.Banner{Text: "WORLD", Number: world + 1, Detail: worlds[world].name, Color: stage.Yellow}
	} else {
		s.AddLabel(stage.Label{At: grid.Point{X: land.size.X / 2}.Center(), Text: worlds[world].name, Color: stage.White})
	}
	lair := land.starts[stagesInWorld-1].Center().Move(grid.Right, 3*grid.Unit)
	s.Add(stage.Sprite{Picture: bossKinds[king+bossKind(world)].picture, At: lair, Frame: view.SceneAge / pulseTicks % 2})

	to := land.starts[next]
	from := grid.Point{X: 1, Y: to.Y}
	if next > 0 {
		from = land.starts[next-1]
	}
	bend := grid.Point{X: to.X, Y: from.Y}
	across := journeyTicks * from.Manhattan(bend) / from.Manhattan(to)
	at, face := between(from.Center(), bend.Center(), view.SceneAge, across), toward(from.Center(), bend.Center())
	if view.SceneAge >= journeyTicks {
		at, face = to.Center(), grid.Down
	} else if view.SceneAge >= across {
		at, face = between(bend.Center(), to.Center(), view.SceneAge-across, journeyTicks-across), grid.Up
	}
	s.Focus = at
	q.drawParty(s, view, at, face, view.SceneAge < journeyTicks)
}

// drawEntrance drops the boss into its arena.
func (q *quest) drawEntrance(s *stage.Stage, view engine.View) {
	kind := &bossKinds[q.boss.kind]
	s.Focus = q.boss.pos
	q.drawPlayers(s, view)
	drawDrop(s, view, q.boss.kind, q.boss.pos, view.SceneAge-warningTicks)
	switch {
	case view.SceneAge < warningTicks:
		s.Banner = stage.Banner{Text: "WARNING!", Color: stage.Red}
	case view.SceneAge >= warningTicks+dropTicks+kit.SparkTicks:
		s.Banner = stage.Banner{Text: kind.name, Detail: kind.advice, Color: stage.Red}
	}
}

// drawDrop has a boss fall from the sky onto its shadow, and roar.
func drawDrop(s *stage.Stage, view engine.View, kind bossKind, at grid.Pos, age int) {
	if age < 0 {
		return
	}
	boss := stage.Sprite{Picture: bossKinds[kind].picture, Frame: age / pulseTicks % 2}
	boss.At = between(grid.Pos{X: at.X, Y: -2 * grid.Unit}, at, age*age, dropTicks*dropTicks)
	if age >= dropTicks && age < dropTicks+engine.Second {
		boss.Frame = bossWarnFrame
	}
	s.Add(stage.Sprite{Picture: picBossShadow, At: at})
	s.Add(boss)
	kit.Hit{At: at, Age: age - dropTicks, Tint: stage.Yellow}.Draw(s, view)
}

// drawParty draws the players of a scene, a partner half a step behind.
func (q *quest) drawParty(s *stage.Stage, view engine.View, at grid.Pos, face grid.Dir, walking bool) {
	for seat := questSeats - 1; seat >= 0; seat-- {
		p := &q.players[seat]
		figure := stage.Sprite{Picture: picHero, At: at.Move(grid.Left, seat*grid.Unit*2/3), Face: face, Tint: p.color}
		if walking {
			figure.Frame = walkCycle[view.SceneAge/footfallTicks%len(walkCycle)]
		}
		if !p.vacant || view.Own[seat] { // before the first tick, the rules know of no partner
			s.Add(figure)
		}
	}
}

// between returns how far something has come, at an age, on a way that takes some ticks.
func between(from, to grid.Pos, age, ticks int) grid.Pos {
	age = min(max(age, 0), ticks)
	return grid.Pos{X: from.X + (to.X-from.X)*age/ticks, Y: from.Y + (to.Y-from.Y)*age/ticks}
}
