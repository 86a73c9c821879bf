package catalog

import (
	"cmp"
	"fmt"
	"slices"

	"arcade/engine"
	"arcade/maps"
)

// Restore checks a setup that was read from a file, and returns a pick that
// leads to games like it. The bots are named as BotName names them.
func (g *Game) Restore(setup engine.Setup, mapName string, random bool, bots []string) (Pick, error) {
	if setup.Rules > g.Rules || setup.Rules < 0 {
		return Pick{}, fmt.Errorf("it was played by newer rules of %s than this version of arcade knows", g.ID)
	}
	if setup.Challenge != "" {
		return g.restoreChallenge(setup)
	}
	choice := Choice{
		Mode: setup.Mode, Difficulty: setup.Difficulty.String(), Options: setup.Options,
		Rounds: setup.Rounds, Stage: setup.Stage,
	}
	p, err := g.Pick(choice, g.defaultMapSet())
	if err != nil {
		return Pick{}, err
	}
	p.MapName, p.Random = mapName, random && g.Generator != nil
	p.Setup.Maps, p.Setup.Teams, p.Setup.Seconds = setup.Maps, setup.Teams, setup.Seconds
	if p.Random {
		p.Setup.Maps = nil
	}
	return p, cmp.Or(p.checkRestored(setup), p.restoreBots(bots), g.checkMaps(setup.Maps))
}

func (g *Game) restoreChallenge(setup engine.Setup) (Pick, error) {
	p, err := g.PickChallenge(setup.Challenge)
	if err != nil {
		return Pick{}, err
	}
	if fingerprint(setup.Maps) != fingerprint(p.Setup.Maps) || setup.Seed != p.Setup.Seed || setup.Difficulty != p.Setup.Difficulty {
		return Pick{}, fmt.Errorf("its setup is not that of the challenge %s", p.Setup.Challenge)
	}
	return p, p.checkRestored(setup)
}

// checkRestored is stricter than Pick, which forgives a name that is spelt
// otherwise. A game is handed the setup as it was read.
func (p Pick) checkRestored(setup engine.Setup) error {
	own := p.Setup
	sameNames := setup.Mode == own.Mode && setup.Challenge == own.Challenge && slices.Equal(setup.Options, own.Options)
	sameLength := setup.Rounds == own.Rounds && setup.Stage == own.Stage && setup.Seconds == own.Seconds
	noSuchTeam := slices.ContainsFunc(setup.Teams, func(team int) bool { return team < 0 || team >= len(p.Mode.Teams) })
	teamsFit := setup.Teams == nil || len(setup.Teams) == p.Mode.Seats && !noSuchTeam
	if !sameNames || !sameLength || !teamsFit {
		return fmt.Errorf("%s can't be set up as it says", p.name())
	}
	return nil
}

func (p *Pick) restoreBots(names []string) error {
	if len(names) != p.Mode.Seats {
		return fmt.Errorf("it has %d seats, and %s has %d", len(names), p.name(), p.Mode.Seats)
	}
	return p.nameBots(names)
}

func (g *Game) checkMaps(list []*maps.Map) error {
	for _, m := range list {
		if faults := g.CheckMap(m); len(faults) > 0 {
			return fmt.Errorf("its map can't be played: %w", faults[0])
		}
	}
	return nil
}
