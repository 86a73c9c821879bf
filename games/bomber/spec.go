// Package bomber is the game in which four players blast their way through a
// maze of bricks, and each other, or two take on a quest full of monsters.
//
// The rules start in game.go, whose Update lists what happens in a tick.
// The files named mode_*.go hold what differs between the modes, and those
// named bot_*.go only ever read the game.
package bomber

import (
	"embed"

	"arcade/engine"
	"arcade/engine/stage"
	"arcade/maps"
)

const (
	modeSurvival = "survival"
	modeBattle   = "battle"
	modeQuest    = "quest"
)

//go:embed art/*.txt
var art embed.FS

// Spec declares the game to the cabinet.
func Spec() engine.Spec {
	return engine.Spec{
		ID:     "bomber",
		Title:  "Bomber",
		Color:  stage.Orange,
		Goal:   "Blast through the bricks and catch your three rivals in the flames.",
		Steer:  "walk",
		Action: "bomb",
		Help:   survivalHelp,
		Legend: survivalLegend(),
		Modes: []engine.Mode{
			{Name: modeSurvival, About: "Five lives against rivals who always come back.", Seats: seats, Keyboard: seats},
			{
				Name: modeBattle, About: "Grab items and be the last one standing, three times.",
				Seats: seats, Keyboard: seats, FewestSeats: 2,
				Teams: []string{"white", "pink", "cyan", "yellow"}, Rounds: usualRoundsToWin,
				Goal: "Be the last one standing.", Help: battleHelp, Legend: battleLegend(),
			},
			{
				Name: modeQuest, About: "Twelve stages of monsters, alone or with a friend.",
				Seats: questSeats, Keyboard: questSeats, Together: true,
				Stages: len(questStages), FixedMaps: true,
				Goal: "Kill every monster, then find the exit before the hunters come.", Help: questHelp, Legend: questLegend(),
			},
		},
		Maps:       maps.Builtin("bomber"),
		MapNames:   []string{"classic", "plaza", "pinwheel", "pit"},
		Challenges: declareChallenges(),
		CheckMap:   checkMap,
		Palette:    palette(),
		Generator:  generator,
		Art:        art,
		Sounds:     effects,
		Music:      music,
		New:        func(setup engine.Setup) engine.Game { return newGame(setup) },
	}
}
