package ui

import (
	"slices"
	"strconv"

	"arcade/engine/internal/catalog"
	"arcade/engine/internal/profile"
	"arcade/engine/internal/widget"
)

// choiceItems returns a line for each thing that can be chosen of a game.
func choiceItems(c *catalog.Selection, sharedKeyboard bool) []widget.Item {
	mode := c.ChosenMode()
	modeItem := widget.Cycle("Mode", mode.About, &c.Mode, c.Game.ModeNames(), widget.AsIs)
	nextMode := modeItem.Change
	modeItem.Apart, modeItem.Change = true, func(step int) {
		nextMode(step)
		c.FitMode()
	}
	items := []widget.Item{
		modeItem,
		widget.Cycle("Difficulty", "Each difficulty has its own high scores.", &c.Difficulty, catalog.Skills(), widget.AsIs),
		widget.Cycle("Map", c.MapSet().About(), &c.Map, c.MapNames(), widget.AsIs),
	}
	if sharedKeyboard && mode.Keyboard > 1 {
		counts := []int{1, 2, 3, 4}[:min(mode.Keyboard, profile.Players)]
		items = append(items, widget.Cycle("Players", "People at this keyboard. Bots take the other seats.", &c.Players, counts, strconv.Itoa))
	}
	for _, option := range mode.Options {
		at := slices.Index(c.Options, option.Name)
		items = append(items, widget.Item{Label: option.Name, Value: widget.OnOff(at >= 0), About: option.About, Change: func(int) {
			if at >= 0 {
				c.Options = slices.Delete(slices.Clone(c.Options), at, at+1)
			} else {
				c.Options = append(slices.Clone(c.Options), option.Name)
			}
		}})
	}
	return items
}
