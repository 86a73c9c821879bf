package pacman

import (
	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
)

// palette lists the characters of a map for the editor.
func palette() []engine.MapTile {
	return []engine.MapTile{
		{Char: wallChar, Meaning: "wall", Tile: wallStyles[0], Aliases: "%XxWw|+1█▓■─│┌┐└┘═║╔╗╚╝"},
		{Char: floorChar, Meaning: "corridor", Aliases: "_"},
		{Char: dotChar, Meaning: "dot", Tile: stage.Tile{Picture: dotPicture}, Aliases: "·•,d"},
		{Char: pelletChar, Meaning: "power pellet", Tile: stage.Tile{Picture: pelletPicture}, Aliases: "O0*@●○"},
		{Char: startChar, Meaning: "your start", Figure: stage.Tile{Picture: playerPicture, Face: grid.Left, Tint: stage.Yellow}, Most: 1, Aliases: "pCcSs<>@Mᗧ"},
		{Char: houseChar, Meaning: "ghost house", Tile: stage.Tile{Picture: denPicture, Tint: stage.Black}, Marked: true, Aliases: "GghBbIiᗣ"},
		{Char: doorChar, Meaning: "house door", Tile: stage.Tile{Picture: doorwayPicture, Tint: stage.Pink}, Figure: stage.Tile{Picture: doorPicture}, Aliases: "=_D"},
		{Char: fruitChar, Meaning: "fruit's place", Figure: stage.Tile{Picture: fruitPicture}, Most: 1, Aliases: "f$"},
		{Char: tunnelChar, Meaning: "slows ghosts", Marked: true, Aliases: "Tt"},
		{Char: noUpChar, Meaning: "no turning up", Marked: true},
		{Char: noUpDotChar, Meaning: "dot + no up", Marked: true},
	}
}
