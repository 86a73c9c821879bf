// Package bomber is the game in which four players blast their way through a
// maze of bricks, and each other, or two take on a quest full of monsters.
//
// Each file named mode_*.go holds one mode, whose Update lists what happens in
// a tick. The state and the steps that all modes share start in game.go. The
// files named bot_*.go only ever read the game.
package bomber

import (
	"embed"

	"arcade/engine"
	"arcade/engine/stage"
	"arcade/games/internal/kit"
	"arcade/maps"
)

var modes = kit.Modes{survivalMode, battleMode, questMode}

//go:embed art/*.txt
var art embed.FS

//go:embed solutions/*.replay
var solutions embed.FS

//go:embed logo/*.txt
var logo embed.FS

// Spec declares the game to the cabinet.
func Spec() engine.Spec {
	return engine.Spec{
		ID:         "bomber",
		Title:      "Bomber",
		Color:      stage.Orange,
		Goal:       "Blast through the bricks and catch your three rivals in the flames.",
		Steer:      "walk",
		Action:     "bomb",
		Help:       survivalHelp,
		Legend:     rivalsLegend(),
		Modes:      modes.Declared(),
		Featured:   modeQuest,
		Rules:      rulesVersion,
		Maps:       maps.Builtin("bomber"),
		MapNames:   []string{"classic", "plaza", "pinwheel", "pit", "belts", "chutes", "gears", "rink", "luge", "floes", "warps", "keep"},
		Challenges: declareChallenges(),
		Solutions:  solutions,
		Party:      partyRounds,
		CheckMap:   checkMap,
		Palette:    palette(),
		Generator:  generator,
		Art:        art,
		Logo:       logo,
		Sounds:     effects.Sounds(),
		Music:      music.All[0],
		Themes:     music.All[1:],
		New:        modes.New,
	}
}
