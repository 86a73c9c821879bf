package catalog

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"arcade/engine"
	"arcade/engine/internal/rules/match"
)

// Who can be chosen for a seat, besides a bot of a named skill.
const (
	Person      = "person"
	StandardBot = "bot" // of the skill that the difficulty names
	Nobody      = "nobody"
)

// MaxRounds is the most rounds that a match can be played to.
const MaxRounds = 9

// Holders returns who can be chosen for a seat in a mode.
func Holders(mode engine.Mode) []string {
	return slices.Concat([]string{Person, StandardBot}, botNames(mode))
}

func botNames(mode engine.Mode) []string {
	if fewestSeats(mode) < mode.Seats {
		return append(Skills(), Nobody)
	}
	return Skills()
}

// BotName returns the name of a bot's skill, or Nobody.
func BotName(skill engine.Skill) string {
	if skill == match.Nobody {
		return Nobody
	}
	return skill.String()
}

func fewestSeats(mode engine.Mode) int {
	switch {
	case mode.Together:
		return 1
	case mode.FewestSeats > 0:
		return mode.FewestSeats
	}
	return mode.Seats
}

// BotsOf returns a bot of one skill for each seat that the mode fills.
func (p Pick) BotsOf(skill engine.Skill) []engine.Skill {
	bots := slices.Repeat([]engine.Skill{skill}, p.Mode.Seats)
	for seat := 1; seat < len(bots) && p.Mode.Together; seat++ {
		bots[seat] = match.Nobody
	}
	return bots
}

// standardSkill is the difficulty, where bots are rivals.
func (p Pick) standardSkill() engine.Skill {
	if p.Mode.Seats > 1 && !p.Mode.Together {
		return p.Setup.Difficulty
	}
	return engine.Normal
}

// Standard reports whether a player at a seat plays the match that the game's
// board stands for.
func (p Pick) Standard(seat int) bool {
	bots := p.BotsOf(p.standardSkill())
	bots[seat] = p.Bots[seat]
	return slices.Equal(p.Bots, bots) && p.Setup.Teams == nil && p.Setup.Rounds == 0 && p.Setup.Stage == 0
}

// SameMatch reports whether those who made two picks could play in one room.
func (p Pick) SameMatch(other Pick) bool {
	if p.Policy().Alone || other.Policy().Alone {
		return false
	}
	return p.Board() == other.Board() && slices.Equal(p.Bots, other.Bots) && slices.Equal(p.Setup.Teams, other.Setup.Teams) &&
		p.Setup.Rounds == other.Setup.Rounds && p.Setup.Stage == other.Setup.Stage && p.Setup.Seconds == other.Setup.Seconds
}

// lineUp decides who sits where, and in which team.
func (p *Pick) lineUp(choice Choice) error {
	p.Bots = p.BotsOf(p.standardSkill())
	if len(choice.Seats) > 0 {
		if err := p.setSeats(choice.Seats); err != nil {
			return err
		}
	}
	if p.Players < 1 || p.Players > p.Keyboard() {
		return fmt.Errorf("%d players can't share a keyboard in %s: choose from 1 to %d", p.Players, p.name(), p.Keyboard())
	}
	if len(choice.Teams) > 0 {
		if err := p.setTeams(choice.Teams); err != nil {
			return err
		}
	}
	return p.checkSides()
}

func (p *Pick) setSeats(names []string) error {
	holders := Holders(p.Mode)
	if len(names) != p.Mode.Seats {
		return fmt.Errorf("%d seats named, and %s has %d: name each as %s", len(names), p.name(), p.Mode.Seats, strings.Join(holders, ", "))
	}
	for seat, name := range names {
		at, err := Choose(p.name()+" seat", name, holders)
		if err != nil {
			return err
		}
		switch holder := holders[at]; holder {
		case Person:
			p.Seats = append(p.Seats, seat)
		case StandardBot:
			p.Bots[seat] = p.standardSkill()
		default:
			p.Bots[seat] = skillNamed(holder)
		}
	}
	p.Players = len(p.Seats)
	if p.Players == 0 {
		return errors.New("no seat is a person's")
	}
	return nil
}

func skillNamed(name string) engine.Skill {
	if name == Nobody {
		return match.Nobody
	}
	return engine.Skill(slices.Index(Skills(), name))
}

// SetBots sets the bots' skills from one name for all seats, or one for each.
func (p *Pick) SetBots(names []string) error {
	if len(names) != 1 && len(names) != p.Mode.Seats {
		return fmt.Errorf("%d bots named: give one name, or one for each of the %d seats, from %s", len(names), p.Mode.Seats, strings.Join(botNames(p.Mode), ", "))
	}
	if err := p.nameBots(names); err != nil {
		return err
	}
	if len(names) == 1 {
		p.Bots = p.BotsOf(p.Bots[0])
	}
	return p.checkSides()
}

// nameBots gives the seats their bots, going round the names.
func (p *Pick) nameBots(names []string) error {
	for seat := range p.Bots {
		at, err := Choose("bot", names[seat%len(names)], botNames(p.Mode))
		if err != nil {
			return err
		}
		p.Bots[seat] = skillNamed(botNames(p.Mode)[at])
	}
	return nil
}

// setTeams takes a team for each seat or, where the rules give each seat its
// team, for each player.
func (p *Pick) setTeams(names []string) error {
	var teams []int
	for _, name := range names {
		team, err := Choose(p.name()+" team", name, p.Mode.Teams)
		if err != nil {
			return err
		}
		teams = append(teams, team)
	}
	switch {
	case p.Mode.SeatTeams != nil:
		return p.seatInTeams(teams)
	case len(teams) != p.Mode.Seats:
		return fmt.Errorf("%d teams named: give one for each of the %d seats", len(teams), p.Mode.Seats)
	}
	p.Setup.Teams = teams
	return nil
}

// seatInTeams gives each player the first free seat of their team.
func (p *Pick) seatInTeams(teams []int) error {
	if p.Seats != nil {
		return fmt.Errorf("in %s the seat decides the team: choose seats or teams, not both", p.name())
	}
	if len(teams) != p.Players {
		return fmt.Errorf("%d teams named for %d at the keyboard: give one for each player", len(teams), p.Players)
	}
	const taken = -1
	free := slices.Clone(p.Mode.SeatTeams)
	for _, team := range teams {
		seat := slices.Index(free, team)
		if seat < 0 {
			return fmt.Errorf("team %s has too few seats", p.Mode.Teams[team])
		}
		free[seat] = taken
		p.Seats = append(p.Seats, seat)
	}
	return nil
}

// TeamOf returns the name of a seat's team, or "" if it has none.
func (p Pick) TeamOf(seat int) string {
	switch {
	case p.Mode.SeatTeams != nil:
		return p.Mode.Teams[p.Mode.SeatTeams[seat]]
	case p.Setup.Teams != nil:
		return p.Mode.Teams[p.Setup.Teams[seat]]
	}
	return ""
}

// checkSides refuses a match in which there is nobody to play against.
func (p Pick) checkSides() error {
	var teams []string
	for seat, bot := range p.Bots {
		if bot != match.Nobody || slices.Contains(p.Seats, seat) {
			teams = append(teams, p.TeamOf(seat))
		}
	}
	if fewest := fewestSeats(p.Mode); len(teams) < fewest {
		return fmt.Errorf("%s needs %d or more seats filled", p.name(), fewest)
	}
	if teams[0] != "" && len(slices.Compact(teams)) == 1 {
		return fmt.Errorf("everyone is in team %s, with nobody to play against", teams[0])
	}
	return nil
}

// setLength takes the rounds to win and the stage to start from. The mode's own
// stay zero, so that asking for them makes no custom match.
func (p *Pick) setLength(choice Choice) error {
	switch {
	case choice.Rounds != 0 && p.Mode.Rounds == 0:
		return fmt.Errorf("%s is not played in rounds", p.name())
	case choice.Rounds < 0 || choice.Rounds > MaxRounds:
		return fmt.Errorf("a match can't be to %d rounds: choose from 1 to %d", choice.Rounds, MaxRounds)
	case choice.Stage != 0 && p.Mode.Stages == 0:
		return fmt.Errorf("%s has no stages to start from", p.name())
	case choice.Stage < 0 || choice.Stage > p.Mode.Stages:
		return fmt.Errorf("%s has no stage %d: choose from 1 to %d", p.name(), choice.Stage, p.Mode.Stages)
	}
	if choice.Rounds != p.Mode.Rounds {
		p.Setup.Rounds = choice.Rounds
	}
	if choice.Stage > 1 {
		p.Setup.Stage = choice.Stage
	}
	return nil
}

// seatOf returns the seat that a player gets at an empty table.
func (p Pick) seatOf(player int) int {
	switch {
	case player < len(p.Seats):
		return p.Seats[player]
	case player < len(p.Mode.JoinOrder):
		return p.Mode.JoinOrder[player]
	}
	return player
}

// Key names the game and mode in the settings.
func (p Pick) Key() string { return p.Game.Key(p.Mode) }

// Key names one of the game's modes in the settings.
func (g *Game) Key(mode engine.Mode) string { return g.ID + "/" + mode.Name }

func (p Pick) name() string { return p.Game.ID + " " + p.Mode.Name }
