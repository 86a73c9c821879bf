package bomber

import (
	"slices"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/games/internal/kit"
)

const (
	scoreDigits = 6
	noticeTicks = 2 * engine.Second
	lowClock    = 30 * engine.Second
)

var teamTitles = [seats]string{"WHITE TEAM", "PINK TEAM", "CYAN TEAM", "YELLOW TEAM"}

func (g *game) drawBanner(s *stage.Stage, view engine.View) {
	switch {
	case g.challenge != nil && g.Phase != playing: // the cabinet shows its goal and its result
		if g.Phase == ready {
			s.Banner = kit.Ready("")
		}
	case g.mode == battle:
		g.drawBattleBanner(s, view)
	case g.mode == quest:
		g.drawQuestBanner(s)
	case g.Phase == ready:
		s.Banner = kit.Ready("")
	}
}

func (g *game) drawBattleBanner(s *stage.Stage, view engine.View) {
	switch {
	case g.Phase == ready:
		s.Banner = stage.Banner{Text: "ROUND", Number: g.round, Detail: "LAST ONE STANDING WINS", Color: stage.Yellow}
		if g.round == 1 {
			s.Banner = kit.Ready(s.Banner.Detail)
		}
	case g.Phase == roundOver && g.winner == nobody:
		s.Banner = stage.Banner{Text: "DRAW", Detail: "NOBODY IS LEFT", Color: stage.Gray.Light()}
	case g.Phase == roundOver:
		winner := &g.players[g.winner]
		s.Banner = stage.Banner{Text: view.Names[g.winner], Detail: "TAKES THE ROUND", Color: g.colorOf(winner)}
		if g.hasMate(winner) {
			s.Banner.Text = teamTitles[winner.team]
		}
		if winner.Won {
			s.Banner.Detail = "WINS THE MATCH"
		}
	case g.played >= suddenDeathAt-shadowTicks && g.played < suddenDeathAt+shadowTicks:
		g.drawWarning(s, " HURRY UP! ")
	}
}

func (g *game) drawQuestBanner(s *stage.Stage) {
	overtime := g.played - g.stage().seconds*engine.Second
	switch {
	case g.Phase == ready:
		s.Banner = kit.Ready(g.stage().name)
	case g.Phase == roundOver && g.PhaseAge < roundOverTicks/2:
		s.Banner = stage.Banner{Text: "STAGE CLEAR", Detail: g.stage().name, Color: stage.Green.Light()}
	case g.Phase == roundOver && g.quest.bonus > 0:
		s.Banner = stage.Banner{Text: "TIME BONUS", Number: g.quest.bonus, Detail: g.stage().name, Color: stage.Yellow}
	case g.challenge == nil && g.Phase == playing && overtime >= 0 && overtime < 2*noticeTicks:
		g.drawWarning(s, " TIME UP: HUNTERS! ")
	}
}

// drawWarning writes on the border, since a banner would hide the fight.
func (g *game) drawWarning(s *stage.Stage, text string) {
	s.AddLabel(stage.Label{At: grid.Pos{X: (g.size.X - 1) * grid.Unit / 2}, Text: text, Color: stage.Red.Light()})
}

// drawKillers says who got the viewer's players: in a banner if that hides
// nobody's play, and otherwise where they fell.
func (g *game) drawKillers(s *stage.Stage, view engine.View) {
	stillPlaying := slices.ContainsFunc(g.players[:len(view.Own)], func(p player) bool { return p.alive && view.Own[p.seat] })
	for p := range g.seated() {
		justDied := !p.alive && p.diedAt > 0 && g.tick < p.diedAt+noticeTicks
		switch {
		case !justDied || !view.Own[p.seat]:
		case stillPlaying || s.Banner.Text != "":
			s.AddLabel(stage.Label{At: p.pos, Text: "GOT BY", Color: g.colorOf(p)})
			s.AddLabel(stage.Label{At: p.pos.Move(grid.Down, grid.Unit), Text: p.killerName(view), Color: g.colorOf(p)})
		case g.tick >= p.diedAt+kit.SparkTicks: // first let the death be seen
			s.Banner = stage.Banner{Text: p.killerName(view), Detail: "GOT YOU", Color: stage.Red.Light()}
		}
	}
}

func (p *player) killerName(view engine.View) string {
	switch p.killer.seat {
	case nobody:
		return p.killer.name
	case p.seat:
		return "YOUR OWN BOMB"
	}
	return view.Names[p.killer.seat]
}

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
		s.AddStat(stage.Stat{Label: "WINS NEEDED", Value: g.roundsToWin})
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
