// Package bomber is the game in which four players blast their way through a
// maze of bricks, and each other.
//
// The rules start in game.go, whose Update lists what happens in a tick.
// The files named mode_*.go hold what differs between the modes, and those
// named bot_*.go only ever read the game.
package bomber

import (
	"embed"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/maps"
)

const (
	modeSurvival = "survival"
	modeBattle   = "battle"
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
		Help: []string{
			"Drop a bomb, then get round a corner: it bursts in a cross, and your own flames kill you too. " +
				"Flames set off other bombs. A kill scores 1000.",
			"In battle, bricks hide items. With the detonator, the bomb key fires your bombs once you stand clear of them.",
		},
		Legend: []engine.Legend{
			{Tile: stage.Tile{Picture: picHero, Face: grid.Down, Tint: seatColors[0]}, Meaning: "you"},
			{Tile: stage.Tile{Picture: picRival, Face: grid.Down, Tint: seatColors[1]}, Meaning: "a rival"},
			{Tile: stage.Tile{Picture: picBomb, Tint: seatColors[0]}, Meaning: "a bomb: run"},
			{Tile: stage.Tile{Picture: picBrick}, Meaning: "bricks: blast them"},
			{Tile: stage.Tile{Picture: itemKinds[extraBomb].picture}, Meaning: "an item, in battle"},
		},
		Modes: []engine.Mode{
			{Name: modeSurvival, About: "Five lives against rivals who always come back.", Seats: seats, Keyboard: seats},
			{Name: modeBattle, About: "Grab items and be the last one standing, three times.", Seats: seats, Keyboard: seats},
		},
		Maps:      maps.Builtin("bomber"),
		MapNames:  []string{"classic", "plaza", "pinwheel", "pit"},
		CheckMap:  checkMap,
		Palette:   palette(),
		Generator: generator,
		Art:       art,
		Sounds:    effects,
		Music:     music,
		New:       func(setup engine.Setup) engine.Game { return newGame(setup) },
	}
}
