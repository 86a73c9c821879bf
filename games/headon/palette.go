package headon

import (
	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
)

// palette lists the characters of a map for the editor.
func palette() []engine.MapTile {
	player := stage.Tile{Picture: playerPictures.straight, Face: grid.Left, Tint: playerColor}
	chaser := stage.Tile{Picture: chaserPictures.straight, Face: grid.Right, Tint: chaserColor}
	return []engine.MapTile{
		{Char: wallChar, Meaning: "wall", Tile: stage.Tile{Picture: wallPicture, Tint: stage.Blue}, Aliases: "%XxW|+-█▓■─│┌┐└┘═║╔╗╚╝"},
		{Char: ' ', Meaning: "road", Aliases: "_"},
		{Char: '.', Meaning: "road with a dot", Tile: stage.Tile{Picture: dotPicture}, Aliases: "·•o*"},
		{Char: boostChar, Meaning: "boost pad", Tile: stage.Tile{Picture: boostPicture, Face: grid.Right}},
		{Char: oilChar, Meaning: "oil", Tile: stage.Tile{Picture: oilPicture}},
		{Char: gapChar, Meaning: "gap in a wall", Marked: true},
		{Char: playerChar, Meaning: "your start", Figure: player, Marked: true, Most: 1, Aliases: "pSs@"},
		{Char: chaserChars[0], Meaning: "chaser 1", Figure: chaser, Marked: true, Most: 1, Aliases: "CcEe"},
		{Char: chaserChars[1], Meaning: "chaser 2", Figure: chaser, Marked: true, Most: 1},
		{Char: chaserChars[2], Meaning: "chaser 3", Figure: chaser, Marked: true, Most: 1},
		{Char: grassChar, Meaning: "grass", Tile: stage.Tile{Picture: grassPicture}},
		{Char: boxChar, Meaning: "score box", Marked: true},
	}
}
