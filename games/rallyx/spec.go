// Package rallyx is a car chase through a scrolling maze, with flags to take,
// a radar to find them by and a smoke screen to get away behind.
//
// Both modes are a race (game.go) of the same cars, smoke and flags. The files
// named mode_*.go add who drives, what a crash costs and how a stage ends.
package rallyx

import (
	"embed"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/maps"
)

const (
	teamsMode = "teams"
	soloMode  = "solo"
)

//go:embed art/*.txt
var art embed.FS

// Spec declares the game to the cabinet.
func Spec() engine.Spec {
	return engine.Spec{
		ID:     "rallyx",
		Title:  "Rally-X",
		Color:  stage.Cyan,
		Goal:   "Take flags, ram your prey, smoke your hunters.",
		Steer:  "steer",
		Action: "smoke",
		Help: []string{
			"Your car never stops. Press a direction early and it turns at the next opening; press back to reverse. " +
				"The radar shows every car and flag.",
			"Blue hunts green, green hunts red, red hunts blue. Each flag or kill in a row is worth more than the last.",
			"Smoke spins the cars that hunt you, and costs fuel. An empty car crawls and has no smoke.",
		},
		Legend: []engine.Legend{
			{Tile: stage.Tile{Picture: ownCar, Face: grid.Right, Tint: stage.Blue}, Meaning: "you"},
			{Tile: stage.Tile{Picture: mateCar, Face: grid.Right, Tint: stage.Blue}, Meaning: "team-mate"},
			{Tile: stage.Tile{Picture: preyCar, Face: grid.Right, Tint: stage.Green}, Meaning: "prey: ram it"},
			{Tile: stage.Tile{Picture: hunterCar, Face: grid.Right, Tint: stage.Red}, Meaning: "hunter: keep away"},
			{Tile: stage.Tile{Picture: flagPictures[plainFlag]}, Meaning: "flag"},
			{Tile: stage.Tile{Picture: flagPictures[specialFlag]}, Meaning: "doubles later flags"},
			{Tile: stage.Tile{Picture: flagPictures[luckyFlag]}, Meaning: "pays for fuel"},
			{Tile: stage.Tile{Picture: terrainPictures[rock]}, Meaning: "rock: deadly"},
		},
		Modes: []engine.Mode{
			{
				Name: teamsMode, About: "Three teams of three hunt each other",
				Seats: teamCount * teamSize, Keyboard: teamCount, JoinOrder: []int{0, 3, 6, 1, 4, 7, 2, 5, 8},
			},
			{Name: soloMode, About: "Ten flags, rocks and ever more chasers", Seats: 1},
		},
		Maps:      maps.Builtin("rallyx"),
		MapNames:  []string{"town", "speedway", "harbor", "orchard", "warren"},
		CheckMap:  checkMap,
		WarnMap:   warnMap,
		Palette:   palette(),
		Generator: generator,
		Art:       art,
		Sounds:    sounds,
		Music:     music,
		New: func(setup engine.Setup) engine.Game {
			if setup.Mode == soloMode {
				return newSolo(setup)
			}
			return newTeams(setup)
		},
	}
}
