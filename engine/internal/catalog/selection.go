package catalog

import (
	"slices"

	"arcade/engine"
	"arcade/engine/internal/store"
)

// Selection is a choice for a game in which every name is one that is on offer.
type Selection struct {
	store.Choice
	Game    *Game
	mapSets []MapSet
}

// Select takes up a stored choice. Whatever in it is no longer on offer, such
// as a map that has been deleted, becomes the default.
func (g *Game) Select(choice store.Choice, own []MapSet) *Selection {
	s := &Selection{Choice: choice, Game: g, mapSets: g.MapSets(own)}
	s.Mode = offered(s.Mode, g.ModeNames(), g.Modes[0].Name)
	s.Difficulty = offered(s.Difficulty, Skills(), engine.Normal.String())
	s.FitMode()
	if s.MapSet().Err != nil {
		s.Map = s.mapSets[0].Name
	}
	return s
}

func offered(name string, names []string, otherwise string) string {
	if i, err := Choose("", name, names); err == nil {
		return names[i]
	}
	return otherwise
}

// FitMode drops what the mode does not allow.
func (s *Selection) FitMode() {
	mode := s.ChosenMode()
	s.Options = slices.DeleteFunc(OptionNames(mode), func(name string) bool { return offered(name, s.Options, "") == "" })
	s.Players = max(min(s.Players, mode.Keyboard), 1)
	s.Map = offered(s.Map, s.MapNames(), s.mapSets[0].Name)
	trial := Pick{Game: s.Game, Mode: mode, Players: s.Players}
	if trial.lineUp(s.Choice) != nil {
		s.Seats, s.Teams = nil, nil
	}
	if trial.setLength(s.Choice) != nil {
		s.Rounds, s.Stage = 0, 0
	}
}

// ChosenMode returns the mode.
func (s *Selection) ChosenMode() engine.Mode {
	return s.Game.Modes[slices.Index(s.Game.ModeNames(), s.Mode)]
}

// MapSet returns what is to be played on.
func (s *Selection) MapSet() MapSet {
	return s.mapSets[slices.IndexFunc(s.mapSets, func(set MapSet) bool { return set.Name == s.Map })]
}

// MapNames returns the maps on offer.
func (s *Selection) MapNames() []string {
	hasTour := s.Game.Tour != nil || s.ChosenMode().Tour != nil
	names := namesOf(s.mapSets, func(set MapSet) string { return set.Name })
	return slices.DeleteFunc(names, func(name string) bool { return name == TourName && !hasTour })
}

// Pick returns the game as it is set up.
func (s *Selection) Pick() (Pick, error) {
	choice, mapSet := s.Choice, s.MapSet()
	if s.ChosenMode().FixedMaps {
		choice.Map, mapSet = "", s.mapSets[0] // the map is remembered for the other modes
	}
	return s.Game.Pick(choice, mapSet)
}
