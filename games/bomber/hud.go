package bomber

import (
	"slices"
	"strings"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/games/internal/kit"
)

const (
	scoreDigits = 6
	powerCount  = 4
	noticeTicks = 2 * engine.Second
	lowClock    = 30 * engine.Second
)

// drawRoster lists the seats, each with some marks after its score.
func (g *game) drawRoster(s *stage.Stage, mark stage.Picture, marks func(*player) int) {
	for p := range g.seated() {
		icon := seatIcons[p.seat]
		if p.Person != 0 || g.rules.cooperative {
			icon = heroIcons[p.seat]
		}
		s.AddEntry(stage.Entry{Seat: p.seat, Icon: icon, Color: p.color, Score: p.Score, Out: !p.alive, Mark: mark, Marks: marks(p)})
	}
}

func livesStat(lives int) stage.Stat {
	return stage.Stat{Label: "LIVES", Kind: stage.Icons, Icon: picHeart, Value: lives, Color: stage.Red}
}

func clockStat(ticksLeft int) stage.Stat { return kit.Countdown("TIME", ticksLeft, lowClock) }

// taskStat shows what is left to do in a stage of the quest.
func (g *game) taskStat() stage.Stat {
	b := &g.boss
	switch {
	case b.alive():
		return stage.Stat{Label: "BOSS", Kind: stage.Gauge, Value: b.hitsLeft, Max: bossKinds[b.kind].hits, Color: stage.Red}
	case g.exitOpen && g.Phase == playing:
		return stage.Stat{Kind: stage.Words, Text: "FIND THE EXIT", Color: stage.Green.Light()}
	}
	return stage.Stat{Label: "MONSTERS", Value: g.foesLeft()}
}

func (g *game) drawAmmo(s *stage.Stage, me *player) {
	s.AddStat(stage.Stat{Label: "BOMBS", Kind: stage.Icons, Icon: picAmmo, Value: max(g.bombsLeft(me), 0), Color: stage.Orange})
}

// drawGear shows what a player has found or, once that is of no use, who got them.
func (g *game) drawGear(s *stage.Stage, me *player, view engine.View) {
	if g.rules.oneLife && !me.alive && !me.riding && me.diedAt > 0 {
		s.AddStat(stage.Stat{Kind: stage.Words, Text: "GOT BY", Color: stage.Red.Light()})
		s.AddStat(stage.Stat{Kind: stage.Words, Text: me.killerName(view), Color: stage.Red.Light()})
		s.AddStat(stage.Stat{Kind: stage.Words}) // keeps the roster where it was
		return
	}
	g.drawAmmo(s, me)
	s.AddStat(stage.Stat{Label: itemKinds[itemFire].name, Icon: itemKinds[itemFire].picture, Value: me.gear.reach, Color: stage.Orange})
	powers := me.gear.powers()
	s.AddStat(stage.Stat{Kind: stage.Items, Icon: picPowers, Value: powers, Max: powerCount, Text: powerLines[powers], Color: stage.Cyan})
}

// powerLines holds the names of each set of the items that don't show on a
// figure, so that drawing need not join them. A set has a bit for each item.
var powerLines = func() (lines [1 << powerCount]string) {
	for set := range lines {
		for bit, it := range [...]item{itemKick, itemThru, itemZap, itemGlove} {
			if set>>bit&1 == 1 {
				lines[set] = strings.TrimSpace(lines[set] + " " + itemKinds[it].name)
			}
		}
	}
	return lines
}()

func (e gear) powers() (set int) {
	for bit, has := range [...]bool{e.kick, e.thru, e.zap, e.glove} {
		if has {
			set |= 1 << bit
		}
	}
	return set
}

// drawReady is the only banner of a challenge, whose goal and result the cabinet shows.
func (g *game) drawReady(s *stage.Stage) {
	if g.Phase == ready {
		s.Banner = kit.Ready("")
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
			s.AddLabel(stage.Label{At: p.pos, Text: "GOT BY", Color: p.color})
			s.AddLabel(stage.Label{At: p.pos.Move(grid.Down, grid.Unit), Text: p.killerName(view), Color: p.color})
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
