package bomber

import (
	"fmt"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
)

// palette lists the characters of a map for the editor.
func palette() []engine.MapTile {
	ground := stage.Tile{Picture: picFloor}
	tiles := []engine.MapTile{
		{Char: wallChar, Meaning: "wall", Tile: stage.Tile{Picture: stadium.pillar, Tint: stadium.pillarTint}, Aliases: "XWw|-█■"},
		{Char: floorChar, Meaning: "floor", Tile: ground, Aliases: "_0·"},
		{Char: brickChar, Meaning: "brick", Tile: stage.Tile{Picture: stadium.brick, Tint: stadium.brickTint}, Aliases: "*%Bbx=-▒░▓"},
	}
	for seat := range seats {
		tiles = append(tiles, engine.MapTile{
			Char: startChars[seat], Meaning: fmt.Sprint("start ", seat+1), Tile: ground, Marked: true, Most: 1, Aliases: "Pp@",
			Figure: stage.Tile{Picture: picHero, Face: grid.Down, Tint: seatColors[seat]},
		})
	}
	return append(tiles, engine.MapTile{Char: ' ', Meaning: "floor too", Tile: ground})
}
