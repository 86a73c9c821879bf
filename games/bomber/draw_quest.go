package bomber

import (
	"slices"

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

func (g *game) drawQuest(s *stage.Stage, view engine.View) {
	q := &g.quest
	for _, cell := range [...]grid.Point{q.exit, q.prize} {
		if q.exitOpen && g.hides(cell) {
			s.Add(stage.Sprite{Picture: picGlint, At: cell.Center(), Frame: g.tick / (2 * monsterFrameTicks)})
		}
	}
	for i := range q.monsters {
		g.drawMonster(s, &q.monsters[i], view)
	}
	if g.played < noticeTicks {
		g.introduceMonsters(s)
	}
	if q.boss.alive() {
		g.drawBoss(s, &q.boss, view)
	} else if q.boss.kind != noBoss {
		g.drawBossDeath(s, &q.boss)
	}
}

// introduceMonsters names one of each kind that no earlier stage had.
func (g *game) introduceMonsters(s *stage.Stage) {
	var named [len(monsterKinds)]bool
	for m := range g.livingMonsters() {
		met := slices.ContainsFunc(questStages[:g.round-1], func(earlier questStage) bool { return earlier.has(m.kind) })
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
		whole, left := g.slowed(bossKinds[king].warnTicks), b.actUntil-g.tick
		height := leapHeight * 4 * left / whole * (whole - left) / whole // a parabola
		sprite.At, sprite.Frame = b.pos.Move(grid.Up, height), 0
	case g.bossStunned():
		sprite.Frame = bossHurtFrame
	case b.act != prowling:
		sprite.Frame = bossWarnFrame
	}
	s.Add(stage.Sprite{Picture: picBossShadow, At: b.pos})
	if !g.bossReeling() || kit.Flash(g.tick, view) {
		s.Add(sprite)
	}
}

// drawBossDeath sets off bursts all over a boss, which is gone before the last.
func (g *game) drawBossDeath(s *stage.Stage, b *boss) {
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
	kit.Sparks(s, picSpark, b.pos, age-(bossDeadTicks-puffTicks), stage.Yellow)
	if age >= bossDeadTicks-puffTicks && age < bossDeadTicks+engine.Second {
		s.AddLabel(stage.Label{At: b.pos, Text: "EXTRA LIFE", Color: stage.Green.Light()})
	}
}
