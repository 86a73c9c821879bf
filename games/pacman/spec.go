// Package pacman is Pac-Man: eat every dot in a maze that four ghosts patrol.
//
// The files follow the rule book. game.go runs lives and levels, and world.go
// one tick of the chase, from the rules in player.go, ghost.go and house.go
// and the figures in levels.go. The modes differ in how a ghost picks its way,
// which is in mode_*.go.
package pacman

import (
	"embed"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/maps"
)

const id = "pacman"

// mode is a set of rules for the ghosts.
type mode string

const (
	arcadeMode mode = "arcade"
	wanderMode mode = "wander"
	pincerMode mode = "pincer"
)

const (
	noPellets  = "no-pellets"
	noTurnback = "no-turnback"
)

//go:embed art/*.txt
var art embed.FS

// Spec declares the game to the cabinet.
func Spec() engine.Spec {
	pelletless := engine.Option{Name: noPellets, About: "Plain dots in place of the power pellets"}
	return engine.Spec{
		ID:    id,
		Title: "Pac-Man",
		Color: stage.Yellow,
		Goal:  "Eat every dot, and dodge the ghosts.",
		Steer: "steer",
		Help: []string{
			"Press a turn early: it is kept until the maze allows it, and cuts the corner. You can turn back at any time.",
			"A power pellet turns the ghosts blue. Eat them before they stop flashing, for 200, 400, 800 and 1600.",
			"Red follows you, pink heads you off, cyan takes the side away from red, and orange is shy up close. Tunnels slow them all.",
		},
		Legend: []engine.Legend{
			{Tile: stage.Tile{Picture: playerPicture, Face: grid.Right}, Meaning: "you"},
			{Tile: stage.Tile{Picture: ghostPicture, Face: grid.Left, Tint: stage.Red}, Meaning: "ghost: run"},
			{Tile: stage.Tile{Picture: frightenedPicture}, Meaning: "blue ghost: eat it"},
			{Tile: stage.Tile{Picture: dotPicture}, Meaning: "dot: 10"},
			{Tile: stage.Tile{Picture: pelletPicture}, Meaning: "power pellet: 50"},
			{Tile: stage.Tile{Picture: fruitPicture}, Meaning: "fruit: 100 to 5000"},
		},
		Modes: []engine.Mode{
			{Name: string(arcadeMode), About: "Four ghosts, each with a mind of its own", Seats: 1, Options: []engine.Option{pelletless}},
			{Name: string(wanderMode), About: "The gentle game: ghosts roam at random", Seats: 1, Options: []engine.Option{pelletless}},
			{Name: string(pincerMode), About: "The ghosts close in from every side", Seats: 1, Options: []engine.Option{
				pelletless, {Name: noTurnback, About: "Ghosts can't turn back in a corridor"},
			}},
		},
		Maps:      maps.Builtin(id),
		MapNames:  []string{"garden", "bridges", "lattice", "vault", "alleys", "grand"},
		Tour:      []string{"garden", "bridges", "lattice", "vault"},
		CheckMap:  checkMap,
		WarnMap:   warnMap,
		Palette:   palette(),
		Generator: generator,
		Art:       art,
		Sounds:    sounds(),
		Music:     music(),
		New:       func(setup engine.Setup) engine.Game { return newGame(setup) },
	}
}
