// Package rallyx is a car chase through a scrolling maze, with flags to take,
// a radar to find them by and a smoke screen to get away behind.
//
// Every mode is a race (game.go) of the same cars, smoke and flags. The files
// named mode_*.go add who drives, what a crash costs and how a stage ends.
package rallyx

import (
	"embed"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/games/internal/kit"
	"arcade/maps"
)

var modes = kit.Modes{teamsMode, soloMode, cupMode}

//go:embed art/*.txt
var art embed.FS

//go:embed solutions/*.replay
var solutions embed.FS

//go:embed logo/*.txt
var logo embed.FS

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
			steeringHelp,
			"Blue hunts green, green hunts red, red hunts blue. Each flag or kill in a row is worth more than the last.",
			smokeHelp,
		},
		Legend: []engine.Legend{
			carLegend(ownCar, blue, "you"),
			carLegend(mateCar, blue, "team-mate"),
			carLegend(preyCar, green, "prey: ram it"),
			carLegend(hunterCar, red, "hunter: keep away"),
			flagLegend,
			smokeLegend,
			{Tile: stage.Tile{Picture: "shield", Tint: stage.Blue}, Meaning: "can't be rammed"},
		},
		Modes:      modes.Declared(),
		Featured:   "solo",
		Maps:       maps.Builtin("rallyx"),
		MapNames:   courseNames(),
		CheckMap:   checkMap,
		WarnMap:    warnMap,
		Palette:    palette(),
		Generator:  generator,
		Challenges: challenges(),
		Solutions:  solutions,
		Party:      partyRounds,
		Art:        art,
		Logo:       logo,
		Sounds:     effects.Sounds(),
		Music:      music.All[0],
		New:        start,
	}
}

func start(setup engine.Setup) engine.Game {
	if setup.Challenge != "" {
		return newAttempt(setup)
	}
	return modes.New(setup)
}

func courseNames() []string { return []string{"town", "speedway", "harbor", "orchard", "warren"} }

const (
	steeringHelp = "Your car never stops. Press a direction early and it turns at the next opening; press back to reverse. " +
		"The radar shows every car and flag."
	smokeHelp = "Smoke spins the cars that hunt you, and costs fuel. An empty car crawls and has no smoke."
)

var (
	flagLegend  = engine.Legend{Tile: stage.Tile{Picture: flagPictures[plainFlag]}, Meaning: "flag"}
	smokeLegend = engine.Legend{Tile: stage.Tile{Picture: "smoke", Frame: 2, Tint: stage.Blue}, Meaning: "smoke"}
)

func carLegend(picture stage.Picture, t team, meaning string) engine.Legend {
	return engine.Legend{Tile: stage.Tile{Picture: picture, Face: grid.Right, Tint: t.color()}, Meaning: meaning}
}
