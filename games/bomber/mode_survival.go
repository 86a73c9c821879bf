package bomber

import "arcade/engine"

const (
	survivalLives = 5
	respawnTicks  = 2 * engine.Second
)

// respawnPlayers brings the dead back to their corners. A person with no
// lives left is out, and the figure waits for the bot that takes the seat.
func (g *game) respawnPlayers(cues *engine.Cues) {
	for seat := range g.players {
		p := &g.players[seat]
		if p.alive || g.tick < p.diedAt+respawnTicks {
			continue
		}
		p.Out = p.Spent()
		if !p.Out {
			g.spawn(p)
			p.safeUntil = g.tick + invincibleTicks
			cues.PlayFor(seat, soundRespawn)
		}
	}
}

// markLeaders marks those with the best score, once anyone has scored.
func (g *game) markLeaders() {
	best := 1
	for seat := range g.players {
		best = max(best, g.players[seat].Score)
	}
	for seat := range g.players {
		g.players[seat].Won = g.players[seat].Score == best
	}
}
