package catalog

import (
	"slices"
	"strings"

	"arcade/engine"
	"arcade/engine/internal/rules/match"
	"arcade/maps"
)

// ChallengeNames returns the names of the game's challenges, the easiest first.
func (g *Game) ChallengeNames() []string {
	return namesOf(g.Challenges, func(c engine.Challenge) string { return c.Name })
}

// PickChallenge returns the game that a challenge sets up.
func (g *Game) PickChallenge(name string) (Pick, error) {
	at, err := Choose(g.ID+" challenge", name, g.ChallengeNames())
	if err != nil {
		return Pick{}, err
	}
	terms := g.Challenges[at]
	choice := Choice{Mode: terms.Mode, Difficulty: terms.Difficulty.String(), Options: terms.Options}
	p, err := g.Pick(choice, g.defaultMapSet())
	if err != nil {
		return Pick{}, err
	}
	switch {
	case terms.Map != "":
		file := "game: " + g.ID + "\n\n" + terms.Map
		p.MapName, p.Setup.Maps = terms.Name, []*maps.Map{must(maps.Read(strings.NewReader(file)))}
	case terms.MapName != "":
		p.MapName, p.Setup.Maps = terms.MapName, g.read(terms.MapName)
	}
	p.Kind, p.Setup.Challenge, p.Setup.Seed, p.Seats = Challenge, terms.Name, terms.Seed, []int{0}
	p.Bots = slices.Repeat([]engine.Skill{match.Nobody}, p.Mode.Seats)
	p.Bots[0] = engine.Normal
	copy(p.Bots[1:], terms.Bots)
	return p, nil
}

// Challenge returns the challenge that is picked, if one is.
func (p Pick) Challenge() (engine.Challenge, bool) {
	return match.FindChallenge(&p.Game.Spec, p.Setup.Challenge)
}
