package catalog

import (
	"slices"

	"arcade/engine"
	"arcade/maps"
)

// PickTrial returns a game for one player on a map that is being edited. It has
// the mode and difficulty that they last chose, if that mode plays on any map.
func (g *Game) PickTrial(last Choice, m *maps.Map) (Pick, error) {
	selection := g.Select(last, nil)
	choice := Choice{Mode: selection.Mode, Difficulty: selection.Difficulty, Options: selection.OptionsOn()}
	if selection.ChosenMode().FixedMaps {
		free := slices.IndexFunc(g.Modes, func(mode engine.Mode) bool { return !mode.FixedMaps })
		choice.Mode, choice.Options = g.Modes[max(free, 0)].Name, nil
	}
	p, err := g.Pick(choice, MapSet{Name: "draft", Maps: []*maps.Map{m}, game: g.ID})
	p.Kind = Trial
	return p, err
}

// Reload takes up the player's own maps afresh, and chooses the one at a path
// if it is among them, playable or not.
func (s *Selection) Reload(own []MapSet, path string) {
	s.mapSets = s.Game.MapSets(own)
	for _, set := range s.mapSets {
		if path != "" && set.Path == path {
			s.Map = set.Name
		}
	}
	s.FitMode()
}
