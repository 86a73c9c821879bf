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
	for i, dir := range grid.Dirs() {
		tiles = append(tiles, engine.MapTile{Char: beltChars[i], Meaning: "belt " + dir.String(), Tile: surface{belt: dir}.tile(0)})
	}
	tiles = append(tiles, engine.MapTile{Char: iceChar, Meaning: "ice", Tile: surfaceOf(iceChar).tile(0)})
	for _, char := range []byte(holeChars) {
		tiles = append(tiles, engine.MapTile{Char: char, Meaning: "warp hole " + string(char), Tile: surfaceOf(char).tile(0), Most: 2})
	}
	return append(tiles, engine.MapTile{Char: ' ', Meaning: "floor too", Tile: ground})
}
