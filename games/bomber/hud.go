package bomber

import (
	"arcade/engine"
	"arcade/engine/stage"
)

const (
	scoreDigits = 6
	lowClock    = 30 * engine.Second
)

func (g *game) drawHUD(s *stage.Stage, view engine.View) {
	me := &g.players[view.Seat]
	s.AddStat(stage.Stat{Label: "SCORE", Value: me.Score, Digits: scoreDigits})
	switch {
	case g.challenge != nil:
		if g.foesLeft() > 0 {
			s.AddStat(g.taskStat())
		}
		g.drawGear(s, me, view)
		return
	case g.mode == survival:
		if me.Person != 0 {
			s.AddStat(livesStat(me.Lives))
		}
		s.AddStat(stage.Stat{Label: "KILLS", Value: me.Kills})
		g.drawAmmo(s, me)
	case g.mode == battle:
		s.AddStat(clockStat(roundTicks - g.played))
		s.AddStat(stage.Stat{Label: "ROUND", Value: g.round})
		s.AddStat(stage.Stat{Label: "FIRST TO", Value: g.roundsToWin})
		g.drawGear(s, me, view)
	default:
		s.AddStat(livesStat(g.quest.lives))
		s.AddStat(clockStat(g.ticksLeft()))
		s.AddStat(g.taskStat())
		s.AddStat(stage.Stat{Label: "STAGE", Value: g.round})
		g.drawGear(s, me, view)
	}
	for p := range g.seated() {
		entry := stage.Entry{Seat: p.seat, Icon: seatIcons[p.seat], Color: g.colorOf(p), Score: p.Score, Out: !p.alive}
		switch g.mode {
		case survival:
			entry.Mark, entry.Marks = picHeart, p.Lives
		case battle:
			entry.Mark, entry.Marks = picStar, g.winsOf(p.team)
		case quest: // the lives are shared
		}
		s.AddEntry(entry)
	}
}

func livesStat(lives int) stage.Stat {
	return stage.Stat{Label: "LIVES", Kind: stage.Icons, Icon: picHeart, Value: lives, Color: stage.Red}
}

func clockStat(ticksLeft int) stage.Stat {
	clock := stage.Stat{Label: "TIME", Kind: stage.Clock, Value: (ticksLeft + engine.Second - 1) / engine.Second}
	if ticksLeft <= lowClock {
		clock.Color = stage.Red
	}
	return clock
}

// taskStat shows what is left to do in a stage of the quest.
func (g *game) taskStat() stage.Stat {
	b := &g.quest.boss
	switch {
	case b.alive():
		return stage.Stat{Label: "BOSS", Kind: stage.Gauge, Value: b.hitsLeft, Max: bossKinds[b.kind].hits, Color: stage.Red}
	case g.quest.exitOpen && g.Phase == playing:
		return stage.Stat{Kind: stage.Words, Text: "FIND THE EXIT", Color: stage.Green.Light()}
	}
	return stage.Stat{Label: "MONSTERS", Value: g.foesLeft()}
}

func (g *game) drawAmmo(s *stage.Stage, me *player) {
	s.AddStat(stage.Stat{Label: "BOMBS", Kind: stage.Icons, Icon: picAmmo, Value: max(g.bombsLeft(me), 0), Color: stage.Orange})
}

// drawGear shows what a player has found or, once that is of no use, who got them.
func (g *game) drawGear(s *stage.Stage, me *player, view engine.View) {
	if g.mode == battle && !me.alive && me.diedAt > 0 {
		s.AddStat(stage.Stat{Kind: stage.Words, Text: "GOT BY", Color: stage.Red.Light()})
		s.AddStat(stage.Stat{Kind: stage.Words, Text: me.killerName(view), Color: stage.Red.Light()})
		s.AddStat(stage.Stat{Kind: stage.Words}) // keeps the roster where it was
		return
	}
	g.drawAmmo(s, me)
	s.AddStat(stage.Stat{Label: "RANGE", Value: me.gear.reach, Color: stage.Orange})
	s.AddStat(stage.Stat{Kind: stage.Words, Text: me.gear.powers(), Color: stage.Cyan})
}

// powers names the gear that doesn't show on the figure.
func (e gear) powers() string {
	names := [...]string{"", "KICK", "PIERCE", "KICK PIERCE", "REMOTE", "KICK REMOTE", "PIERCE REMOTE", "KICK PIERCE REMOTE"}
	index := 0
	for bit, has := range [...]bool{e.kick, e.pierce, e.remote} {
		if has {
			index |= 1 << bit
		}
	}
	return names[index]
}
