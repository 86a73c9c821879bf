package catalog

import (
	"slices"
	"strings"

	"arcade/engine"
)

// Choice is what a player asks of one game, by names that are yet to be checked.
type Choice struct {
	Mode, Difficulty string
	Map              string // keeps its letter case, since it may name a file
	Options          []string
	Players          int
	Seats, Teams     []string // seat by seat: who holds it, and for which team
	Rounds, Stage    int      // zero for the mode's own
}

// declined goes before the name of a preset option that the player has turned off.
const declined = "not "

// Selection is a choice for a game in which every name is one that is on offer.
type Selection struct {
	Choice
	Game    *Game
	mapSets []MapSet
}

// Select takes up a stored choice. Whatever in it is no longer on offer, such
// as a map that has been deleted, becomes the default.
func (g *Game) Select(choice Choice, own []MapSet) *Selection {
	s := &Selection{Choice: g.Outline(choice), Game: g, mapSets: g.MapSets(own)}
	s.FitMode()
	if s.MapSet().Err != nil {
		s.Map = s.mapSets[0].Name
	}
	return s
}

// Outline takes up only the mode and the difficulty of a stored choice.
func (g *Game) Outline(choice Choice) Choice {
	choice.Mode = offered(choice.Mode, g.ModeNames(), g.Modes[0].Name)
	choice.Difficulty = offered(choice.Difficulty, Skills(), engine.Normal.String())
	return choice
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
	s.Options = slices.DeleteFunc(slices.Clone(s.Options), func(name string) bool {
		return !strings.HasPrefix(name, declined) && offered(name, OptionNames(mode), "") == ""
	})
	s.Players = max(min(s.Players, mode.Keyboard), 1)
	s.Map = offered(s.Map, s.MapNames(), s.mapSets[0].Name)
	trial, err := s.linedUp()
	if err != nil {
		s.Seats, s.Teams = nil, nil
	}
	if trial.setLength(s.Choice) != nil {
		s.Rounds, s.Stage = 0, 0
	}
}

// OptionsOn returns the names of the mode's options that are on.
func (s *Selection) OptionsOn() (names []string) {
	listed := func(name string) bool { return offered(name, s.Options, "") != "" }
	for _, option := range s.ChosenMode().Options {
		if listed(option.Name) || option.Preset && !listed(declined+option.Name) {
			names = append(names, option.Name)
		}
	}
	return names
}

// Toggle turns an option on or off.
func (s *Selection) Toggle(option engine.Option) {
	wasOn := slices.Contains(s.OptionsOn(), option.Name)
	s.Options = slices.DeleteFunc(slices.Clone(s.Options), func(name string) bool {
		return sameName(strings.TrimPrefix(name, declined), option.Name)
	})
	switch {
	case wasOn && option.Preset:
		s.Options = append(s.Options, declined+option.Name)
	case !wasOn && !option.Preset:
		s.Options = append(s.Options, option.Name)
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
	choice.Options = s.OptionsOn()
	if s.ChosenMode().FixedMaps {
		choice.Map, mapSet = "", s.mapSets[0] // the map is remembered for the other modes
	}
	return s.Game.Pick(choice, mapSet)
}

// linedUp returns a pick with only the seats and teams chosen. After an error it
// holds as much of them as was valid.
func (s *Selection) linedUp() (Pick, error) {
	pick := Pick{Game: s.Game, Mode: s.ChosenMode(), Players: s.Players}
	err := pick.lineUp(s.Choice)
	return pick, err
}

// Holders returns who sits at each seat, whether or not that was chosen.
func (s *Selection) Holders() []string {
	if s.Seats != nil {
		return slices.Clone(s.Seats)
	}
	pick, _ := s.linedUp()
	holders := slices.Repeat([]string{StandardBot}, pick.Mode.Seats)
	for seat, bot := range pick.Bots {
		if BotName(bot) == Nobody {
			holders[seat] = Nobody
		}
	}
	for player := range s.Players {
		holders[pick.seatOf(player)] = Person
	}
	return holders
}

// SetHolder gives a seat to someone. A person too many for the keyboard takes
// the place of the first.
func (s *Selection) SetHolder(seat int, holder string, keyboard int) {
	seats := s.Holders()
	people := func() int {
		return len(slices.DeleteFunc(slices.Clone(seats), func(h string) bool { return h != Person }))
	}
	if holder == Person && people() >= keyboard {
		seats[slices.Index(seats, Person)] = StandardBot
	}
	seats[seat] = holder
	s.Seats, s.Players = seats, max(people(), 1)
	if s.ChosenMode().SeatTeams != nil {
		s.Teams = nil
	}
}

// PlayerTeams returns each player's team, in a mode whose seats have teams.
func (s *Selection) PlayerTeams() (teams []string) {
	pick, _ := s.linedUp()
	for player := range s.Players {
		teams = append(teams, pick.TeamOf(pick.seatOf(player)))
	}
	return teams
}

// Custom reports whether the match is set up in a way that is not ranked.
func (s *Selection) Custom() bool {
	pick, err := s.Pick()
	pick.Setup.Stage = 0
	return err == nil && !pick.Standard(pick.seatOf(0))
}
