// Package pacman is Pac-Man: eat every dot in a maze that four ghosts patrol.
//
// The files follow the rule book. game.go runs lives and levels, and world.go
// one tick of the chase, from the rules in player.go, ghost.go and house.go
// and the figures in levels.go. The modes differ in how a ghost picks its way,
// which is in mode_*.go. The rush mode also has a clock and a maze that changes.
package pacman

import (
	"embed"
	"slices"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/maps"
)

const id = "pacman"

// mode is one way to play.
type mode string

const (
	arcadeMode mode = "arcade"
	wanderMode mode = "wander"
	pincerMode mode = "pincer"
	rushMode   mode = "rush"
)

// hasTargets reports whether the ghosts have the arcade machine's minds.
func (m mode) hasTargets() bool { return m == arcadeMode || m == rushMode }

const (
	noPellets  = "no-pellets"
	noTurnback = "no-turnback"
)

//go:embed art/*.txt
var art embed.FS

// Spec declares the game to the cabinet.
func Spec() engine.Spec {
	pelletless := engine.Option{Name: noPellets, About: "Plain dots in place of the power pellets"}
	players := []engine.Legend{explain(playerFigures[0], "you"), explain(playerFigures[1], "player 2")}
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
		Legend: slices.Concat(players[:1], figures("dot: 10", "power pellet: 50", "fruit: 100 to 5000")),
		Modes: []engine.Mode{
			{Name: string(arcadeMode), About: "Four ghosts, each with a mind of its own", Seats: 1, Options: []engine.Option{pelletless}},
			{Name: string(wanderMode), About: "The gentle game: ghosts roam at random", Seats: 1, Options: []engine.Option{pelletless}},
			{Name: string(pincerMode), About: "The ghosts close in from every side", Seats: 1, Options: []engine.Option{
				pelletless, {Name: noTurnback, About: "Ghosts can't turn back in a corridor"},
			}},
			{
				Name: string(rushMode), About: "Five minutes in a maze that keeps changing",
				Seats: mostSeats, Keyboard: mostSeats, FewestSeats: 1, Together: true, FixedMaps: true,
				Goal: "Score all that you can in five minutes.",
				Help: []string{
					"Clear one half of the maze, and a fruit appears in the other. Eat it to refill the empty half with new corridors.",
					"Every 15 seconds that you stay alive, the speed and the worth of a dot rise. A death sets both back.",
					"Ghosts score 200, 400, 800, 1600 and then 3200 each. Eat the next power pellet in time and the chain runs on. Two players share score and lives.",
				},
				Legend: slices.Concat(players, figures("dot: 10 to 80", "power pellet", "fruit: refills a half")),
			},
		},
		Maps:       maps.Builtin(id),
		MapNames:   []string{"garden", "bridges", "lattice", "vault", "alleys", "grand"},
		Tour:       []string{"garden", "bridges", "lattice", "vault"},
		CheckMap:   checkMap,
		WarnMap:    warnMap,
		Palette:    palette(),
		Generator:  generator,
		Challenges: challenges(),
		Art:        art,
		Sounds:     sounds(),
		Music:      music(),
		New:        func(setup engine.Setup) engine.Game { return newGame(setup) },
	}
}

func explain(figure stage.Sprite, meaning string) engine.Legend {
	return engine.Legend{Tile: stage.Tile{Picture: figure.Picture, Tint: figure.Tint, Face: grid.Right}, Meaning: meaning}
}

// figures explains all but the players. What the foods mean depends on the mode.
func figures(dots, pellets, fruits string) []engine.Legend {
	return []engine.Legend{
		explain(ghostFigures[red], "ghost: run"),
		explain(stage.Sprite{Picture: frightenedPicture}, "blue ghost: eat it"),
		explain(stage.Sprite{Picture: dotPicture}, dots),
		explain(stage.Sprite{Picture: pelletPicture}, pellets),
		explain(stage.Sprite{Picture: fruitPicture}, fruits),
		explain(stage.Sprite{Picture: flashingPicture}, "about to recover"),
		explain(stage.Sprite{Picture: eyesPicture}, "eaten: harmless"),
	}
}
