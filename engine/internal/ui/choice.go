package ui

import (
	"slices"
	"strconv"

	"arcade/engine"
	"arcade/engine/internal/catalog"
	"arcade/engine/internal/store"
)

// choice is how the menu has one game set up.
type choice struct {
	store.Choice
	game    *catalog.Game
	courses []catalog.Course
}

// recall returns the last choice for a game. Whatever in it is no longer on
// offer, such as a map that has been deleted, becomes the default.
func recall(s *session, game *catalog.Game) *choice {
	var own []catalog.Course
	if s.local() {
		own = s.Games.OwnCourses()
	}
	c := &choice{Choice: s.Settings.Choices[game.ID], game: game, courses: game.Courses(own)}
	c.Mode = offered(c.Mode, game.ModeNames(), game.Modes[0].Name)
	c.Difficulty = offered(c.Difficulty, catalog.Skills(), engine.Normal.String())
	c.Map = offered(c.Map, c.courseNames(), c.courses[0].Name)
	if c.course().Err != nil {
		c.Map = c.courses[0].Name
	}
	c.fitMode()
	return c
}

func offered(name string, names []string, otherwise string) string {
	if i, err := catalog.Choose("", name, names); err == nil {
		return names[i]
	}
	return otherwise
}

// fitMode drops what the mode does not allow.
func (c *choice) fitMode() {
	mode := c.mode()
	c.Options = slices.DeleteFunc(catalog.OptionNames(mode), func(name string) bool { return offered(name, c.Options, "") == "" })
	c.Players = max(min(c.Players, mode.Keyboard), 1)
}

func (c *choice) mode() engine.Mode { return c.game.Modes[slices.Index(c.game.ModeNames(), c.Mode)] }

func (c *choice) course() catalog.Course { return c.courses[slices.Index(c.courseNames(), c.Map)] }

func (c *choice) courseNames() (names []string) {
	for _, course := range c.courses {
		names = append(names, course.Name)
	}
	return names
}

func (c *choice) pick() (catalog.Pick, error) { return c.game.Pick(c.Choice, c.course()) }

// items returns a line for each thing that can be chosen.
func (c *choice) items(sharedKeyboard bool) []item {
	mode := c.mode()
	modeItem := cycle("Mode", mode.About, &c.Mode, c.game.ModeNames(), asIs)
	nextMode := modeItem.change
	modeItem.apart, modeItem.change = true, func(step int) {
		nextMode(step)
		c.fitMode()
	}
	items := []item{
		modeItem,
		cycle("Difficulty", "Each difficulty has its own high scores.", &c.Difficulty, catalog.Skills(), asIs),
		cycle("Map", c.course().About(), &c.Map, c.courseNames(), asIs),
	}
	if sharedKeyboard && mode.Keyboard > 1 {
		counts := []int{1, 2, 3, 4}[:min(mode.Keyboard, keySets)]
		items = append(items, cycle("Players", "People at this keyboard. Bots take the other seats.", &c.Players, counts, strconv.Itoa))
	}
	for _, option := range mode.Options {
		at := slices.Index(c.Options, option.Name)
		items = append(items, item{label: option.Name, value: onOff(at >= 0), about: option.About, change: func(int) {
			if at >= 0 {
				c.Options = slices.Delete(slices.Clone(c.Options), at, at+1)
			} else {
				c.Options = append(slices.Clone(c.Options), option.Name)
			}
		}})
	}
	return items
}
