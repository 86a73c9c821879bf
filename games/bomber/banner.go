package bomber

import (
	"slices"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/games/internal/kit"
)

const noticeTicks = 2 * engine.Second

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
