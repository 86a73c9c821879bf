package catalog

import (
	"arcade/engine"
	"arcade/engine/internal/rules/match"
)

// PickPartyRound returns the game of a party's round, for some members who meet
// in it. A challenge keeps its own seed and time.
func (g *Game) PickPartyRound(round engine.PartyRound, members int, seed uint64) (Pick, error) {
	if round.Challenge != "" {
		p, err := g.PickChallenge(round.Challenge)
		p.Kind = Party
		return p, err
	}
	p, err := g.Pick(Choice{Mode: round.Mode, Difficulty: round.Difficulty.String(), Rounds: round.Rounds}, g.defaultMapSet())
	if err != nil {
		return Pick{}, err
	}
	p.Kind, p.Setup.Seed, p.Setup.Seconds = Party, seed, round.Seconds
	if round.NoBots && members > 1 {
		p.Bots = p.BotsOf(match.Nobody)
	}
	return p, nil
}
