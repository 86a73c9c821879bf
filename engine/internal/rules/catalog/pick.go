package catalog

import (
	"cmp"
	"fmt"
	"slices"

	"arcade/engine"
	"arcade/engine/internal/rules/match"
	"arcade/maps"
)

// fixedMapName stands for the playfields that are part of a mode's rules.
const fixedMapName = "built-in"

// Pick is a game with everything chosen but the seed.
type Pick struct {
	Game    *Game
	Mode    engine.Mode
	Kind    Kind
	Setup   engine.Setup
	MapName string
	Random  bool           // the map is made from the seed, so the Setup has none yet
	Day     string         // the date, if this is a daily game
	Players int            // at one keyboard
	Seats   []int          // that they asked for; nil if any will do
	Bots    []engine.Skill // for each seat while no person has it
}

// Pick checks a choice of mode, difficulty, options and line-up, in which
// anything left out is the default, and puts it together with a map.
func (g *Game) Pick(choice Choice, mapSet MapSet) (Pick, error) {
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
	p.Random = mapSet.random && !p.Mode.FixedMaps
	p.Setup = engine.Setup{Rules: g.Rules, Mode: p.Mode.Name, Difficulty: engine.Skill(difficulty), Maps: mapSet.Maps}
	for _, name := range choice.Options {
		option, err := Choose(g.ID+" "+p.Mode.Name+" option", name, OptionNames(p.Mode))
		if err != nil {
			return Pick{}, err
		}
		p.Setup.Options = append(p.Setup.Options, p.Mode.Options[option].Name)
	}
	slices.Sort(p.Setup.Options)
	p.Setup.Options = slices.Compact(p.Setup.Options)
	if err := cmp.Or(p.setMaps(choice.Map), p.lineUp(choice), p.setLength(choice)); err != nil {
		return Pick{}, err
	}
	return p, nil
}

// setMaps puts a mode's own maps in place of those chosen, where it has any.
func (p *Pick) setMaps(asked string) error {
	switch touring := p.MapName == TourName; {
	case p.Mode.FixedMaps && asked != "" && !touring:
		return fmt.Errorf("%s has maps of its own, so none can be chosen", p.name())
	case p.Mode.FixedMaps && p.Mode.Tour == nil:
		p.MapName, p.Setup.Maps = fixedMapName, p.Game.read(p.Game.MapNames[0])
	case p.Mode.FixedMaps, touring && p.Mode.Tour != nil:
		p.MapName, p.Setup.Maps = TourName, p.Game.read(p.Mode.Tour...)
	case touring && p.Game.Tour == nil:
		return fmt.Errorf("%s has no tour", p.name())
	}
	return nil
}

// Keyboard returns how many people can play at one keyboard.
func (p Pick) Keyboard() int {
	if p.Policy().Alone {
		return 1
	}
	return max(p.Mode.Keyboard, 1)
}

// SetupWith returns the whole setup of the game with a seed, unless its kind
// has a seed of its own.
func (p Pick) SetupWith(seed uint64) engine.Setup {
	if !p.Policy().OwnSeed {
		p.Setup.Seed = seed
	}
	if p.Random {
		p.Setup.Maps = []*maps.Map{p.Game.randomMap(p.Setup.Seed)}
	}
	return p.Setup
}

// NewTable starts the game with a seed.
func (p Pick) NewTable(seed uint64) *match.Table {
	return match.NewTable(&p.Game.Spec, p.Mode, p.SetupWith(seed), p.Bots)
}
