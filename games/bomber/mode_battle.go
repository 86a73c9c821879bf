package bomber

import (
	"cmp"

	"arcade/engine"
)

const (
	usualRoundsToWin = 3
	roundTicks       = 120 * engine.Second
	roundOverTicks   = 3 * engine.Second
	roundPoints      = 2000
)

func (g *game) beginBattle(setup engine.Setup) {
	g.spiral = newSpiral(&g.arena)
	g.roundsToWin = cmp.Or(setup.Rounds, usualRoundsToWin)
	for seat, team := range setup.Teams {
		g.players[seat].team = team
	}
}

// judgeRound ends the round once no more than one team is standing. The
// spiral fills the arena as the time runs out, so that always happens.
func (g *game) judgeRound(cues *engine.Cues) {
	survivor := nobody
	for p := range g.living() {
		if survivor != nobody && g.players[survivor].team != p.team {
			return
		}
		survivor = p.seat
	}
	g.winner = survivor
	g.endRound()
	if survivor == nobody {
		cues.Play(soundDraw)
		return
	}
	team := g.players[survivor].team
	wins := g.winsOf(team) + 1
	for p := range g.seated() {
		if p.team == team {
			p.wins, p.Won, p.walking = wins, wins == g.roundsToWin, false
			p.Score += roundPoints
		}
	}
	cues.Play(soundRoundWon)
}

// winsOf returns the rounds that a team has won. They are lost only when all
// who won them have left.
func (g *game) winsOf(team int) (wins int) {
	for p := range g.seated() {
		if p.team == team {
			wins = max(wins, p.wins)
		}
	}
	return wins
}

// hasMate reports whether a player's team has another member.
func (g *game) hasMate(p *player) bool {
	for other := range g.seated() {
		if other != p && other.team == p.team {
			return true
		}
	}
	return false
}

// benched reports whether a player can only wait for the next round.
func (g *game) benched(p *player) bool {
	return g.mode == battle && g.Phase == playing && !p.alive && !p.vacant
}

// celebrate shows a round's result, then ends the match or starts the next round.
func (g *game) celebrate() {
	switch {
	case g.PhaseAge < roundOverTicks:
	case g.winner != nobody && g.players[g.winner].Won:
		g.Enter(matchOver)
	default:
		g.startRound()
	}
}
