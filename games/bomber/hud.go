package bomber

import (
	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/games/internal/kit"
)

const scoreDigits = 6

func (g *game) drawBanner(s *stage.Stage, view engine.View) {
	switch {
	case g.Phase == ready && g.battle:
		s.Banner = kit.Ready("FIRST TO WIN 3 ROUNDS")
	case g.Phase == ready:
		s.Banner = kit.Ready("")
	case g.Phase == roundOver && g.winner == nobody:
		s.Banner = stage.Banner{Text: "DRAW", Detail: "NOBODY IS LEFT", Color: stage.Gray.Light()}
	case g.Phase == roundOver:
		s.Banner = stage.Banner{Text: view.Names[g.winner], Detail: "TAKES THE ROUND", Color: seatColors[g.winner]}
		if g.players[g.winner].Won {
			s.Banner.Detail = "WINS THE MATCH"
		}
	case g.battle && g.played >= suddenDeathAt-shadowTicks && g.played < suddenDeathAt+shadowTicks:
		// A banner would hide the fight, so the warning goes on the border.
		middle := g.size.Center()
		middle.X, middle.Y = (middle.X-grid.Unit)/2, 0
		s.AddLabel(stage.Label{At: middle, Text: " HURRY UP! ", Color: stage.Red.Light()})
	}
}

func (g *game) drawHUD(s *stage.Stage, view engine.View) {
	me := &g.players[view.Seat]
	s.AddStat(stage.Stat{Label: "SCORE", Value: me.Score, Digits: scoreDigits})
	if g.battle {
		g.drawBattleStats(s, me)
	} else {
		if me.Person != 0 {
			s.AddStat(stage.Stat{Label: "LIVES", Kind: stage.Icons, Icon: picHeart, Value: me.Lives, Color: stage.Red})
		}
		s.AddStat(stage.Stat{Label: "KILLS", Value: me.Kills})
		g.drawAmmo(s, me)
	}
	for seat := range g.players {
		p := &g.players[seat]
		entry := stage.Entry{Seat: seat, Icon: seatIcons[seat], Color: seatColors[seat], Score: p.Score, Mark: picHeart, Marks: p.Lives, Out: !p.alive}
		if g.battle {
			entry.Mark, entry.Marks = picStar, p.wins
		}
		s.AddEntry(entry)
	}
}

func (g *game) drawAmmo(s *stage.Stage, me *player) {
	s.AddStat(stage.Stat{Label: "BOMBS", Kind: stage.Icons, Icon: picAmmo, Value: max(g.bombsLeft(me), 0), Color: stage.Orange})
}

func (g *game) drawBattleStats(s *stage.Stage, me *player) {
	clock := stage.Stat{Label: "TIME", Kind: stage.Clock, Value: (roundTicks - g.played + engine.Second - 1) / engine.Second}
	if g.played >= suddenDeathAt {
		clock.Color = stage.Red
	}
	s.AddStat(clock)
	s.AddStat(stage.Stat{Label: "ROUND", Value: g.round})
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
