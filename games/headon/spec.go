// Package headon is Head On: clear a track of its dots while chasers drive
// round it the other way, and change lanes at the gaps to miss them.
//
// The rules are in layers. A track (track.go) is a nest of one-way lanes. A
// race (race.go) is the cars on it, steered by the controls (controls.go). A
// circuit (circuit.go) adds the dots and the crash. On that, a game (game.go)
// counts lives and levels, and a duel (mode_duel.go) heats and rounds. A race
// is a plain value, so a bot (bot.go) looks ahead by driving a copy of it.
package headon

import (
	"embed"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/games/internal/kit"
	"arcade/maps"
)

//go:embed art/*.txt
var art embed.FS

var modes = kit.Modes{classicMode, arcadeMode, duelMode}

// Spec declares the game to the cabinet.
func Spec() engine.Spec {
	return engine.Spec{
		ID:    "headon",
		Title: "Head On",
		Color: stage.Green,
		Goal:  "Clear every lane of dots, and dodge the cars that come at you head on.",
		Steer: "lane and speed",
		Help: []string{
			"Your car drives and takes the corners by itself. The arrow that points the way it is going doubles its speed, and the opposite arrow halves it.",
			"A sideways arrow asks for the next lane at the next gap, so press it early. Press twice, or hold it, to cross two lanes.",
			"At a gap a chaser moves one lane toward yours. Let it choose first, then take another lane.",
		},
		Legend: []engine.Legend{
			{Tile: stage.Tile{Picture: playerPictures.straight, Face: grid.Left, Tint: playerColor}, Meaning: "you"},
			{Tile: stage.Tile{Picture: chaserPictures.straight, Face: grid.Right, Tint: chaserColor}, Meaning: "chaser"},
			{Tile: stage.Tile{Picture: dotPicture}, Meaning: "dot, 10 points"},
			{Tile: stage.Tile{Picture: diamondPicture}, Meaning: "diamond, 50 points"},
			arrowLegend,
			warningLegend,
		},
		Modes:      modes.Declared(),
		Challenges: challenges(),

		Maps:      maps.Builtin("headon"),
		MapNames:  []string{"classic", "stairs", "dogbone"},
		CheckMap:  checkMap,
		WarnMap:   warnMap,
		Palette:   palette(),
		Generator: generator,
		Art:       art,
		Sounds:    sounds,
		Music:     music,
		New:       start,
	}
}

var (
	arrowLegend   = engine.Legend{Tile: stage.Tile{Picture: arrowPicture, Face: grid.Down}, Meaning: "next lane change"}
	warningLegend = engine.Legend{Tile: stage.Tile{Picture: warningPicture}, Meaning: "in the same lane"}
)

func start(setup engine.Setup) engine.Game {
	if setup.Challenge != "" {
		return newTrial(setup)
	}
	return modes.New(setup)
}
