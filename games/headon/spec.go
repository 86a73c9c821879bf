// Package headon is Head On: clear a track of its dots while chasers drive
// round it the other way, and change lanes at the gaps to miss them.
//
// The rules are in layers. A track (track.go) is a nest of one-way lanes. A
// race (race.go) is the cars on it, steered by the controls (controls.go). A
// circuit (circuit.go) adds the dots and the crash. On that, a game (game.go)
// counts lives and levels, and each mode_*.go adds its own part. A race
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

//go:embed solutions/*.replay
var solutions embed.FS

//go:embed logo/*.txt
var logo embed.FS

var modes = kit.Modes{classicMode, arcadeMode, duelMode, grandPrixMode}

// Spec declares the game to the cabinet.
func Spec() engine.Spec {
	return engine.Spec{
		ID:         "headon",
		Title:      "Head On",
		Color:      stage.Green,
		Goal:       "Clear every lane of dots, and dodge the cars that come at you head on.",
		Steer:      "lane and speed",
		Help:       []string{drivingHelp, chaserHelp, surfaceHelp},
		Legend:     []engine.Legend{playerLegend, chaserLegend, dotLegend, diamondLegend, boostLegend, oilLegend, arrowLegend, warningLegend},
		Modes:      modes.Declared(),
		Featured:   "grand-prix",
		Challenges: challenges(),
		Solutions:  solutions,
		Party:      partyRounds,

		Maps:      maps.Builtin("headon"),
		MapNames:  append([]string{"classic", "stairs", "dogbone"}, eventTracks()...),
		CheckMap:  checkMap,
		WarnMap:   warnMap,
		Palette:   palette(),
		Generator: generator,
		Art:       art,
		Logo:      logo,
		Sounds:    effects.Sounds(),
		Music:     music.All[0],
		New:       start,
	}
}

// tourTracks are played in turn by the map "tour". Those with room to dodge a
// large pack, or a boost to ram it with, come last.
var tourTracks = []string{"meadow", "marina", "alpine", "classic", "dunes", "stairs", "maples", "downtown", "dogbone", "volcano", "moonbase"}

const (
	drivingHelp = "Your car drives by itself. The arrow that points its way doubles its speed, and the opposite one brakes. " +
		"A sideways arrow asks for the next lane at the next gap: press it early, or twice for two lanes."
	chaserHelp = "A chaser moves one lane toward yours at the top and bottom gaps, and in some challenges at all four. " +
		"Let it choose first, then take another lane."
	surfaceHelp = "A boost pad lets you ram chasers for a moment. Oil makes any car skid past the next gap; you can brake to keep your grip."
)

var (
	playerLegend  = engine.Legend{Tile: stage.Tile{Picture: playerPictures.straight, Face: grid.Left, Tint: playerColor}, Meaning: "you"}
	chaserLegend  = engine.Legend{Tile: stage.Tile{Picture: chaserPictures.straight, Face: grid.Right, Tint: chaserColor}, Meaning: "chaser"}
	dotLegend     = engine.Legend{Tile: stage.Tile{Picture: dotPicture}, Meaning: "dot, 10 points"}
	diamondLegend = engine.Legend{Tile: stage.Tile{Picture: diamondPicture}, Meaning: "diamond, 50 points"}
	boostLegend   = engine.Legend{Tile: stage.Tile{Picture: boostPicture, Face: grid.Left}, Meaning: "boost pad"}
	oilLegend     = engine.Legend{Tile: stage.Tile{Picture: oilPicture}, Meaning: "oil"}
	arrowLegend   = engine.Legend{Tile: stage.Tile{Picture: arrowPicture, Face: grid.Down}, Meaning: "next lane change"}
	warningLegend = engine.Legend{Tile: stage.Tile{Picture: warningPicture}, Meaning: "in the same lane"}
)

func start(setup engine.Setup) engine.Game {
	if setup.Challenge != "" {
		return newTrial(setup)
	}
	return modes.New(setup)
}
