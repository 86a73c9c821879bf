package menu

import (
	"fmt"
	"slices"
	"strconv"

	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/ui/route"
	"arcade/engine/internal/ui/screen"
	"arcade/engine/internal/ui/widget"
)

// choiceItems returns a line for each thing that can be chosen of a mode.
func choiceItems(s *screen.Services, c *catalog.Selection) []widget.Item {
	mode := c.ChosenMode()
	items := append(playerItems(s, c), widget.Cycle("Difficulty", "Each difficulty has its own high scores.", &c.Difficulty, catalog.Skills(), catalog.Title))
	if !mode.FixedMaps {
		items = append(items, widget.Cycle("Map", c.MapSet().About(), &c.Map, c.MapNames(), catalog.Title))
	}
	if reached := min(s.Profile.Settings.Reached[c.Game.Key(mode)], mode.Stages); reached > 1 {
		stage := max(c.Stage, 1)
		items = append(items, widget.Item{
			Label: "From stage", Value: strconv.Itoa(stage), About: "Any that you have reached. Only a game from stage 1 is ranked.",
			Change: func(step int) { c.Stage = (stage-1+step+reached)%reached + 1 },
		})
	}
	for _, option := range mode.Options {
		on := slices.Contains(c.OptionsOn(), option.Name)
		items = append(items, widget.Item{Label: catalog.Title(option.Name), Value: widget.OnOff(on), About: option.About, Change: func(int) { c.Toggle(option) }})
	}
	return items
}

// playerItems chooses who plays, in a mode for several.
func playerItems(s *screen.Services, c *catalog.Selection) (items []widget.Item) {
	mode := c.ChosenMode()
	if most := s.KeyboardFor(mode); most > 1 {
		items = append(items, widget.Item{
			Label: "Players", Value: strconv.Itoa(c.Players), About: "People at this keyboard.",
			Change: func(step int) { c.Players, c.Seats, c.Teams = (c.Players-1+step+most)%most+1, nil, nil },
		})
	}
	if mode.SeatTeams != nil {
		teams := c.PlayerTeams()
		for player, team := range teams {
			label := "Team"
			if len(teams) > 1 {
				label = fmt.Sprint("Team of P", player+1)
			}
			items = append(items, widget.Item{Label: label, Value: catalog.Title(team), About: "Friends can play in one team, or in rival ones.", Change: func(step int) {
				teams[player] = widget.Next(mode.Teams, team, step)
				c.Seats, c.Teams = nil, teams
			}})
		}
	}
	if mode.Seats > 1 {
		open := func() route.Route { return route.To(&matchSetup{s: s, chosen: c}) }
		setup := widget.Item{Label: "Match setup", About: "Who sits where, teams and rounds.", Go: open, Open: open}
		if c.Custom() {
			setup.Value = "custom"
		}
		items = append(items, setup)
	}
	return items
}
