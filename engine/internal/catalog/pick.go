package catalog

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"arcade/engine"
	"arcade/engine/internal/match"
	"arcade/engine/internal/store"
	"arcade/maps"
)

// Pick is a game with everything chosen but the seed.
type Pick struct {
	Game    *Game
	Mode    engine.Mode
	Setup   engine.Setup
	MapName string
	Players int            // at one keyboard
	Bots    []engine.Skill // for each seat
}

// Pick checks a choice of mode, difficulty, options and players, in which
// anything left out is the default, and puts it together with a map.
func (g *Game) Pick(choice store.Choice, mapSet MapSet) (Pick, error) {
	if mapSet.Err != nil {
		return Pick{}, mapSet.Err
	}
	mode, err := Choose(g.ID+" mode", cmp.Or(choice.Mode, g.Modes[0].Name), g.ModeNames())
	if err != nil {
		return Pick{}, err
	}
	difficulty, err := Choose("difficulty", cmp.Or(choice.Difficulty, engine.Normal.String()), Skills())
	if err != nil {
		return Pick{}, err
	}
	p := Pick{Game: g, Mode: g.Modes[mode], MapName: mapSet.Name, Players: cmp.Or(choice.Players, 1)}
	p.Setup = engine.Setup{Mode: p.Mode.Name, Difficulty: engine.Skill(difficulty), Maps: mapSet.Maps}
	for _, name := range choice.Options {
		option, err := Choose(g.ID+" "+p.Mode.Name+" option", name, OptionNames(p.Mode))
		if err != nil {
			return Pick{}, err
		}
		p.Setup.Options = append(p.Setup.Options, p.Mode.Options[option].Name)
	}
	if p.Mode.FixedMaps {
		p.MapName, p.Setup.Maps = TourName, g.read(p.Mode.Tour...)
	}
	if len(p.Setup.Maps) == 0 {
		p.Setup.Maps = g.read(g.MapNames[0])
	}
	slices.Sort(p.Setup.Options)
	p.Setup.Options = slices.Compact(p.Setup.Options)
	if p.Players < 1 || p.Players > p.Keyboard() {
		return Pick{}, fmt.Errorf("%d players can't share a keyboard in %s %s: choose from 1 to %d", p.Players, g.ID, p.Mode.Name, p.Keyboard())
	}

	p.Bots = p.standardBots()
	return p, nil
}

// BotsOf returns a bot of one skill for each seat that the mode fills.
func (p Pick) BotsOf(skill engine.Skill) []engine.Skill {
	bots := slices.Repeat([]engine.Skill{skill}, p.Mode.Seats)
	for seat := 1; seat < len(bots) && p.Mode.Together; seat++ {
		bots[seat] = match.Nobody
	}
	return bots
}

// standardBots gives rivals the skill that the difficulty names.
func (p Pick) standardBots() []engine.Skill {
	if p.Mode.Seats > 1 && !p.Mode.Together {
		return p.BotsOf(p.Setup.Difficulty)
	}
	return p.BotsOf(engine.Normal)
}

// HasStandardRivals reports whether a player at a seat meets the bots that the
// game's board stands for.
func (p Pick) HasStandardRivals(seat int) bool {
	standard := p.standardBots()
	standard[seat] = p.Bots[seat]
	return slices.Equal(p.Bots, standard)
}

// Keyboard returns how many people can play at one keyboard.
func (p Pick) Keyboard() int { return max(p.Mode.Keyboard, 1) }

// SetBots sets the bots' skills from one name for all seats, or one for each.
func (p *Pick) SetBots(names []string) error {
	if len(names) != 1 && len(names) != p.Mode.Seats {
		return fmt.Errorf("%d bots named: give one name, or one for each of the %d seats, from %s", len(names), p.Mode.Seats, strings.Join(Skills(), ", "))
	}
	for seat := range p.Bots {
		if len(names) == 1 && p.Bots[seat] == match.Nobody {
			continue
		}
		if names[seat%len(names)] == "nobody" {
			p.Bots[seat] = match.Nobody
			continue
		}
		skill, err := Choose("bot", names[seat%len(names)], Skills())
		if err != nil {
			return err
		}
		p.Bots[seat] = engine.Skill(skill)
	}
	return nil
}

// NewTable starts the game with a seed.
func (p Pick) NewTable(seed uint64) *match.Table {
	p.Setup.Seed = seed
	return match.NewTable(&p.Game.Spec, p.Mode, p.Setup, p.Bots)
}

// Board returns the table of high scores that the game counts for.
func (p Pick) Board() store.Board {
	return store.Board{
		Game: p.Game.ID, Mode: p.Mode.Name, Difficulty: p.Setup.Difficulty.String(),
		Map: fingerprint(p.Setup.Maps), Options: strings.Join(p.Setup.Options, ","),
	}
}

// fingerprint identifies maps by their grids, whatever they are called.
// Stored scores depend on it, so it must never change.
func fingerprint(list []*maps.Map) string {
	hash := sha256.New()
	for _, m := range list {
		fmt.Fprintf(hash, "%s\n\n", strings.Join(m.Rows, "\n"))
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:8])
}

// Describe names a board for people: mode, difficulty, map and options.
func Describe(board store.Board, mapName string) string {
	words := []string{board.Mode, board.Difficulty, mapName}
	if board.Options != "" {
		words = append(words, strings.Split(board.Options, ",")...)
	}
	return store.Printable(strings.Join(words, ", "))
}
