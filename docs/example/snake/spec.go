// Package snake is a whole game in few lines: eat apples, grow, and don't crash.
package snake

import (
	"embed"
	"io/fs"
	"strings"

	"arcade/engine"
	"arcade/engine/stage"
	"arcade/maps"
	"arcade/sound"
)

//go:embed art maps
var files embed.FS

const biteSound engine.Sound = iota

// Spec declares the game to the cabinet.
func Spec() engine.Spec {
	art, _ := fs.Sub(files, "art") // fails only for a malformed name
	fields, _ := fs.Sub(files, "maps")
	return engine.Spec{
		ID: "snake", Title: "Snake", Color: stage.Purple,
		Goal: "Eat the apples, and keep clear of the walls and your own tail.", Steer: "turn",
		Legend: []engine.Legend{{Tile: stage.Tile{Picture: "head"}, Meaning: "you"}, {Tile: stage.Tile{Picture: "apple"}, Meaning: "apple"}},
		Modes:  []engine.Mode{{Name: "classic", About: "One life", Seats: 1}},
		Maps:   fields, MapNames: []string{"meadow"}, CheckMap: checkMap,
		Art: art,
		Sounds: map[engine.Sound]sound.Tune{
			biteSound: {Step: 40, Voices: []sound.Voice{{Wave: sound.Pulse25, Volume: 40, Notes: "G5 D6:2"}}},
		},
		New: newGame,
	}
}

func checkMap(m *maps.Map) []maps.Fault {
	faults := m.Unknown("#.S")
	if strings.Count(strings.Join(m.Rows, ""), "S") != 1 {
		faults = append(faults, m.FaultAt(0, 0, "there must be exactly one start, marked S"))
	}
	return faults
}
