package bomber

import (
	"cmp"
	"slices"
	"strings"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/games/internal/kit"
)

const (
	monsterFrameTicks = 12
	puffFrames        = 3
	leapHeight        = 2 * grid.Unit
)

// A boss's frames, after two in which it is at ease.
const (
	bossWarnFrame = 2
	bossHurtFrame = 3
)

// wideStageSight keeps a stage that scrolls at the scale of the others.
var wideStageSight = grid.Point{X: 13, Y: 11}

// Draw describes the game as one viewer sees it.
func (q *quest) Draw(s *stage.Stage, view engine.View) {
	me := q.beginFrame(s, view)
	if q.challenge == nil {
		s.AddStat(livesStat(q.sharedLives))
		s.AddStat(clockStat(q.ticksLeft()))
		s.AddStat(q.taskStat())
		s.AddStat(stage.Stat{Label: "STAGE", Value: q.round})
		q.drawRoster(s, "", func(*player) int { return 0 })
	} else if q.foesLeft() > 0 && me.gear.bombs > 0 {
		s.AddStat(q.taskStat())
	}
	if me.gear.bombs > 0 {
		q.drawGear(s, me, view)
	}
	if view.Scene != 0 {
		q.drawScene(s, view)
		return
	}
	if q.Phase >= ending && q.sharedLives > 0 {
		q.drawEnding(s, view)
		return
	}
	if q.size != q.home.size && q.challenge == nil {
		s.Sight = wideStageSight
	}
	q.drawStage(s, view) // first, so that a boss hides no bomb
	q.drawBanner(s)
	q.drawPlay(s, view)
	q.teach(s, me, "boss", "Keep off the red cells; bomb the boss", q.boss.alive(), me.tally.bossHits > 1)
	q.teach(s, me, "exit", "The exit is under a brick that glints", q.exitOpen && q.isBrick(q.exit), len(q.grades) > 0)
	q.teach(s, me, "monsters", "Bomb every monster, and touch none", !q.exitOpen && me.gear.bombs > 0, me.Kills > 0)
}

func (q *quest) drawBanner(s *stage.Stage) {
	overtime := q.played - q.timeLimit
	switch {
	case q.challenge != nil:
		q.drawReady(s)
	case q.Phase == ready:
		s.Banner = kit.Ready(q.stage.name)
	case q.Phase == roundOver && q.PhaseAge < roundOverTicks/3:
		s.Banner = stage.Banner{Text: "TIME BONUS", Number: q.bonus, Detail: "STAGE CLEAR", Color: stage.Green.Light()}
		if q.bonus == 0 {
			s.Banner.Text = "NO TIME BONUS"
		}
	case q.Phase == roundOver:
		g := q.grades[len(q.grades)-1]
		s.Banner = stage.Banner{Text: gradeTitles[g.faults], Detail: cmp.Or(g.reason, "FLAWLESS"), Color: stage.Yellow}
	case q.Phase == playing && overtime >= 0 && overtime < 2*noticeTicks:
		q.drawWarning(s, " TIME UP: HUNTERS! ")
	}
}

func (q *quest) drawStage(s *stage.Stage, view engine.View) {
	for _, cell := range [...]grid.Point{q.exit, q.prize} {
		if q.exitOpen && q.hides(cell) {
			s.Add(stage.Sprite{Picture: picGlint, At: cell.Center(), Frame: q.tick / (2 * monsterFrameTicks)})
		}
	}
	for i := range q.monsters {
		q.drawMonster(s, &q.monsters[i], view)
	}
	if q.played < noticeTicks {
		q.introduceMonsters(s)
	}
	if q.boss.alive() {
		q.drawBoss(s, &q.boss, view)
	} else if q.boss.kind != noBoss {
		q.drawBossDeath(s, &q.boss, view)
	}
}

// introduceMonsters names one of each kind that no earlier stage had.
func (q *quest) introduceMonsters(s *stage.Stage) {
	var named [len(monsterKinds)]bool
	for m := range q.livingMonsters() {
		inRow := func(row string) bool { return strings.IndexByte(row, m.species().char) >= 0 }
		met := slices.ContainsFunc(q.arenas[:q.round-1], func(a arena) bool { return slices.ContainsFunc(a.rows, inRow) })
		if !met && !named[m.kind] {
			s.AddLabel(stage.Label{At: m.Pos.Move(grid.Down, grid.Unit), Text: m.species().meaning})
			named[m.kind] = true
		}
	}
}

func (g *game) drawMonster(s *stage.Stage, m *monster, view engine.View) {
	sprite := stage.Sprite{Picture: m.species().picture, At: m.Pos, Face: m.Dir, Frame: g.tick / monsterFrameTicks}
	switch {
	case m.hitsLeft == 0:
		drawPuff(s, m.Pos, g.tick-m.hitAt)
		return
	case g.reeling(m) && !kit.Blink(g.tick, view):
		return
	case m.roused:
		sprite.Picture = m.species().rousedPicture
	}
	s.Add(sprite)
	if g.tick >= m.restUntil || g.Phase != playing {
		return
	}
	above := m.Pos.Move(grid.Up, grid.Unit)
	switch {
	case m.kind == boar && m.roused:
		s.AddLabel(stage.Label{At: above, Text: "!", Color: stage.Red.Light()})
	case m.kind == toad && m.roused:
		s.AddLabel(stage.Label{At: above, Text: "zZ"})
	}
}

func drawPuff(s *stage.Stage, at grid.Pos, age int) {
	if age >= 0 && age < puffTicks {
		s.Add(stage.Sprite{Picture: picPuff, At: at, Frame: age * puffFrames / puffTicks})
	}
}

func (g *game) drawBoss(s *stage.Stage, b *boss, view engine.View) {
	if b.kind == owl && b.act == striking {
		for cell, marked := range b.marks.All() {
			if marked {
				s.Add(stage.Sprite{Picture: picIcicle, At: cell.Center()})
			}
		}
	}
	sprite := stage.Sprite{Picture: bossKinds[b.kind].picture, At: b.pos, Frame: g.tick / pulseTicks % 2}
	switch {
	case b.airborne():
		height := arc(leapHeight, b.actUntil-g.tick, g.slowed(bossKinds[king].warnTicks))
		sprite.At, sprite.Frame = b.pos.Move(grid.Up, height), 0
	case g.bossStunned(), g.bossReeling() && !kit.Flash(g.tick, view): // it still kills, so it never vanishes
		sprite.Frame = bossHurtFrame
	case b.act != prowling:
		sprite.Frame = bossWarnFrame
	}
	s.Add(stage.Sprite{Picture: picBossShadow, At: b.pos})
	s.Add(sprite)
}

// drawBossDeath sets off bursts all over a boss, which is gone before the last.
func (g *game) drawBossDeath(s *stage.Stage, b *boss, view engine.View) {
	const bursts = 9
	age := g.tick - b.hitAt
	if age < bossDeadTicks-puffTicks {
		s.Add(stage.Sprite{Picture: bossKinds[b.kind].picture, At: b.pos, Frame: bossHurtFrame})
	}
	for i := range bursts {
		place := i * 5 % bursts // out of order
		at := b.pos.Move(grid.Right, (place%3-1)*grid.Unit).Move(grid.Down, (place/3-1)*grid.Unit)
		drawPuff(s, at, age-i*(bossDeadTicks-puffTicks)/bursts)
	}
	kit.Hit{At: b.pos, Age: age - (bossDeadTicks - puffTicks), Tint: stage.Yellow, Heavy: true}.Draw(s, view)
	if age >= bossDeadTicks-puffTicks && age < bossDeadTicks+engine.Second {
		s.AddLabel(stage.Label{At: b.pos, Text: "EXTRA LIFE", Color: stage.Green.Light()})
	}
}
