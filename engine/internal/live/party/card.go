package party

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"arcade/engine"
	"arcade/engine/internal/rules/catalog"
)

// roundSeconds is the most that a round is played for, with all of its turns.
const roundSeconds = 3 * 60

// Format is how the members of a party play a round.
type Format uint8

// The formats.
const (
	Apart       Format = iota // each plays the same game alone
	Together                  // all meet in one match
	WinnerStays               // they meet in pairs, until one is unbeaten
)

// Card is one of a game's rounds, as a party of some size would play it.
type Card struct {
	engine.PartyRound
	Game        *catalog.Game
	Format      Format
	Pick        catalog.Pick
	TurnSeconds int // the round's time, or one turn's share of it
}

// deal returns a card for each game. First comes the game that has waited longest.
func (p *party) deal() (cards []Card) {
	for _, game := range p.hall.Games {
		if choices := p.choices(game); len(choices) > 0 {
			cards = append(cards, choices[rand.N(len(choices))])
		}
	}
	rand.Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
	lastRound := map[*catalog.Game]int{}
	for at, old := range p.dealt {
		lastRound[old.Game] = at + 1
	}
	slices.SortStableFunc(cards, func(a, b Card) int { return lastRound[a.Game] - lastRound[b.Game] })
	return cards
}

// choices returns a game's rounds that fit the party, and if it can, only those
// not played yet. A round in which members meet is listed several times, to be drawn more often.
func (p *party) choices(game *catalog.Game) []Card {
	const meetingOdds = 3
	var fresh, all []Card
	for _, round := range game.Party {
		card, fits := p.fit(game, round)
		if !fits {
			continue
		}
		all = append(all, card)
		switch {
		case slices.ContainsFunc(p.dealt, func(old Card) bool { return old.Game == game && old.PartyRound == round }):
		case card.Format == Apart:
			fresh = append(fresh, card)
		default:
			fresh = append(fresh, slices.Repeat([]Card{card}, meetingOdds)...)
		}
	}
	if len(fresh) == 0 {
		return all
	}
	return fresh
}

// fit decides how the party would play a round, and cuts its time to a turn's
// share. It reports false for a challenge that is longer than that.
func (p *party) fit(game *catalog.Game, round engine.PartyRound) (card Card, fits bool) {
	members := len(p.entrants())
	people, seed := members-p.bots(), rand.Uint64()
	pick, err := game.PickPartyRound(round, members, seed)
	if err != nil {
		return card, false
	}
	terms, isChallenge := pick.Challenge()
	rivals := !isChallenge && pick.Mode.Seats > 1 && !pick.Mode.Together
	card = Card{PartyRound: round, Game: game}
	turns, turnsAtOneKeyboard := 1, max(people, 1)
	switch {
	case rivals && members <= pick.Mode.Seats && (!p.hall.OneKeyboard || people <= pick.Mode.Keyboard):
		card.Format, turnsAtOneKeyboard = Together, 1
	case rivals && pick.Mode.Seats == 2:
		card.Format, turns, turnsAtOneKeyboard = WinnerStays, bits.Len(uint(members-1)), members-1
		pick.Setup.Rounds = min(pick.Mode.Rounds, 1)
	default:
		pick, _ = game.PickPartyRound(round, 1, seed) // as above, but with bots for rivals
	}
	if p.hall.OneKeyboard {
		turns = turnsAtOneKeyboard
	}
	pick.Setup.Seconds = min(pick.Setup.Seconds, roundSeconds/turns)
	card.Pick, card.TurnSeconds = pick, max(pick.Setup.Seconds, terms.Seconds)
	// A duel that is cut by more than half would end before both had had their go.
	return card, card.TurnSeconds*turns <= roundSeconds && (card.Format != WinnerStays || 2*card.TurnSeconds >= round.Seconds)
}
