package bomber

import "arcade/engine"

const (
	roundsToWin    = 3
	roundTicks     = 120 * engine.Second
	roundOverTicks = 3 * engine.Second
	roundPoints    = 2000
)

// judgeRound ends the round once no more than one player is standing. The
// spiral fills the arena as the time runs out, so that always happens.
func (g *game) judgeRound(cues *engine.Cues) {
	survivor := nobody
	for p := range g.living() {
		if survivor != nobody {
			return
		}
		survivor = p.seat
	}
	g.winner = survivor
	g.Enter(roundOver)
	g.removeBombs(func(*bomb) bool { return true })
	if survivor == nobody {
		cues.Play(soundDraw)
		return
	}
	p := &g.players[survivor]
	p.wins++
	p.Score += roundPoints
	p.Won, p.walking = p.wins == roundsToWin, false
	cues.Play(soundRoundWon)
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
