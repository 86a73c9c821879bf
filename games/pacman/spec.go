// Package pacman is Pac-Man: eat every dot in a maze that four ghosts patrol.
//
// The files follow the rule book. game.go runs lives and scores, and world.go
// one tick of the chase, from player.go, ghost.go and house.go and the figures
// in levels.go. Each mode_*.go declares a mode. Three of them play the levels of
// tour.go, and differ in how a ghost picks its way. The rush has its own steps,
// with rush_*.go and train.go.
package pacman

import (
	"embed"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/games/internal/kit"
	"arcade/maps"
)

const id = "pacman"

var modes = kit.Modes{arcadeMode, wanderMode, pincerMode, rushMode}

// What the help says in more than one mode.
const (
	steeringHelp = "Press a turn early: it is kept until the maze allows it, and cuts the corner. You can turn back at any time."
	pelletHelp   = "A power pellet turns the ghosts blue. Eat them before they stop flashing, for 200, 400, 800 and 1600."

	pelletMeaning   = "power pellet: 50"
	blueMeaning     = "blue ghost: eat it"
	flashingMeaning = "about to recover"
	eyesMeaning     = "eaten: harmless"
)

//go:embed art/*.txt
var art embed.FS

//go:embed solutions/*.replay
var solutions embed.FS

//go:embed logo/*.txt
var logo embed.FS

// Spec declares the game to the cabinet.
func Spec() engine.Spec {
	return engine.Spec{
		ID:         id,
		Title:      "Pac-Man",
		Color:      stage.Yellow,
		Goal:       "Eat every dot, and dodge the ghosts.",
		Steer:      "steer",
		Legend:     legendOf(1, "dot: 10", pelletMeaning, "fruit: 100 to 5000"),
		Help:       arcadeMode.Help,
		Modes:      modes.Declared(),
		Featured:   "arcade",
		Rules:      1,
		Maps:       maps.Builtin(id),
		MapNames:   []string{"garden", "bridges", "lattice", "vault", "alleys", "grand"},
		Tour:       []string{"garden", "bridges", "lattice", "vault"},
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
		New:        modes.New,
	}
}

func explain(figure stage.Sprite, meaning string) engine.Legend {
	return engine.Legend{Tile: stage.Tile{Picture: figure.Picture, Tint: figure.Tint, Face: grid.Right}, Meaning: meaning}
}

// legendOf explains the figures. What the foods mean depends on the mode.
func legendOf(seats int, dots, pellets, fruits string) []engine.Legend {
	players := []engine.Legend{explain(playerFigures[0], "you"), explain(playerFigures[1], "player 2")}
	return append(players[:seats],
		explain(ghostFigures[red], "ghost: run"),
		explain(stage.Sprite{Picture: frightenedPicture}, blueMeaning),
		explain(stage.Sprite{Picture: dotPicture}, dots),
		explain(stage.Sprite{Picture: pelletPicture}, pellets),
		explain(stage.Sprite{Picture: fruitPicture}, fruits),
		explain(stage.Sprite{Picture: flashingPicture}, flashingMeaning),
		explain(stage.Sprite{Picture: eyesPicture}, eyesMeaning),
	)
}
