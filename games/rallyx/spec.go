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
	"arcade/maps"
)

const (
	teamsMode = "teams"
	soloMode  = "solo"
	cupMode   = "cup"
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
		Modes:      []engine.Mode{teamMode(teamsMode, "Three teams of three hunt each other"), declareSolo(), declareCup()},
		Maps:       maps.Builtin("rallyx"),
		MapNames:   courseNames(),
		CheckMap:   checkMap,
		WarnMap:    warnMap,
		Palette:    palette(),
		Generator:  generator,
		Challenges: challenges(),
		Art:        art,
		Sounds:     sounds,
		Music:      music,
		New: func(setup engine.Setup) engine.Game {
			if setup.Challenge != "" {
				return newAttempt(setup)
			}
			switch setup.Mode {
			case soloMode:
				return newSolo(setup)
			case cupMode:
				return newCup(setup)
			}
			return newTeams(setup)
		},
	}
}

func courseNames() []string { return []string{"town", "speedway", "harbor", "orchard", "warren"} }

// teamMode declares a mode for the three teams. A player picks a team by
// picking a seat; left to themselves, people join one team after another.
func teamMode(name, about string) engine.Mode {
	return engine.Mode{
		Name: name, About: about,
		Seats: teamCount * teamSize, FewestSeats: 2, Keyboard: teamCount,
		JoinOrder: []int{0, 3, 6, 1, 4, 7, 2, 5, 8},
		Teams:     []string{"blue", "red", "green"},
		SeatTeams: []int{0, 0, 0, 1, 1, 1, 2, 2, 2},
	}
}

func declareCup() engine.Mode {
	mode := teamMode(cupMode, "Three races for points, then a podium")
	mode.Tour, mode.FixedMaps = []string{"town", "harbor", "speedway"}, true
	mode.Goal = "Outscore the other teams in three races."
	mode.Help = []string{
		steeringHelp,
		"Take flags and ram your prey. The teams get 10, 6 and 3 points by their scores in each race. A crash costs only time.",
		smokeHelp,
	}
	return mode
}

func declareSolo() engine.Mode {
	return engine.Mode{
		Name: soloMode, About: "Ten flags, rocks and ever more chasers",
		Seats: 1, Tour: courseNames(),
		Goal: "Take all ten flags before the chasers catch you.",
		Help: []string{
			steeringHelp,
			"Each flag in a row is worth more than the last, and fuel left pays a bonus. Rocks are not on the radar.",
			smokeHelp,
		},
		Legend: []engine.Legend{
			carLegend(ownCar, blue, "you"),
			carLegend(hunterCar, red, "chaser: keep away"),
			flagLegend,
			{Tile: stage.Tile{Picture: flagPictures[specialFlag]}, Meaning: "doubles later flags"},
			{Tile: stage.Tile{Picture: flagPictures[luckyFlag]}, Meaning: "pays for fuel"},
			{Tile: stage.Tile{Picture: terrainPictures[rock]}, Meaning: "rock: deadly"},
			smokeLegend,
		},
	}
}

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
