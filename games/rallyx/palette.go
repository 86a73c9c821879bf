package rallyx

import (
	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
)

// palette lists the characters of a map for the editor.
func palette() []engine.MapTile {
	ground := func(t terrain) stage.Tile { return stage.Tile{Picture: terrainPictures[t], Tint: stage.Sand} }
	parked := func(picture stage.Picture, tint stage.Color) stage.Tile {
		return stage.Tile{Picture: picture, Face: grid.Up, Tint: tint}
	}
	return []engine.MapTile{
		{Char: wallChar, Meaning: "wall", Tile: ground(wall), Aliases: "%XxW|+-1█▓■"},
		{Char: roadChars[0], Meaning: "road", Aliases: "_0Ff"},
		{Char: treesChar, Meaning: "trees", Tile: ground(trees), Aliases: "t^♣"},
		{Char: waterChar, Meaning: "water", Tile: ground(water), Aliases: "w≈"},
		{Char: pitChars[0], Meaning: "start in pit 1", Figure: parked(mateCar, stage.Blue), Marked: true, Most: teamSize},
		{Char: pitChars[1], Meaning: "start in pit 2", Figure: parked(mateCar, stage.Red), Marked: true, Most: teamSize},
		{Char: pitChars[2], Meaning: "start in pit 3", Figure: parked(mateCar, stage.Green), Marked: true, Most: teamSize},
		{Char: playerChar, Meaning: "solo start", Figure: parked(ownCar, stage.Blue), Most: 1, Aliases: "pSs@"},
		{Char: garageChar, Meaning: "chaser's garage", Figure: parked(hunterCar, stage.Red), Most: mostChasers, Aliases: "cEe"},
		{Char: roadChars[1], Meaning: "road too"},
	}
}
