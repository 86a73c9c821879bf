package catalog

import (
	"cmp"
	"slices"
	"strings"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/maps"
)

// BuiltinMaps returns each of the game's own maps.
func (g *Game) BuiltinMaps() []*maps.Map { return g.read(g.MapNames...) }

// FirstFrame returns what the game shows of a map before anything has moved.
func (g *Game) FirstFrame(m *maps.Map) *stage.Stage {
	mode, frame := g.Modes[0], new(stage.Stage)
	game := g.New(engine.Setup{Mode: mode.Name, Difficulty: engine.Normal, Maps: []*maps.Map{m}})
	game.Draw(frame, engine.View{Own: make([]bool, mode.Seats), Names: make([]string, mode.Seats)})
	return frame
}

// Tiles returns the game's palette. If it declares none, that is the characters
// of its built-in maps, each shown as the game draws the first of its kind.
func (g *Game) Tiles() []engine.MapTile {
	if g.Palette != nil {
		return g.Palette
	}
	var tiles []engine.MapTile
	counts, builtin := map[byte]int{}, g.BuiltinMaps()
	for _, m := range builtin {
		frame, all := g.FirstFrame(m), strings.Join(m.Rows, "")
		for i, char := range []byte(all) {
			counts[char]++
			if counts[char] == 1 {
				tiles = append(tiles, tileAsDrawn(frame, grid.Point{X: i % m.Width(), Y: i / m.Width()}, char, strings.Count(all, string(char))))
			}
		}
	}
	// The corner of a map is most likely wall, and the commonest of the rest floor.
	slices.SortStableFunc(tiles[1:], func(a, b engine.MapTile) int { return counts[b.Char] - counts[a.Char] })
	return tiles
}

func tileAsDrawn(frame *stage.Stage, cell grid.Point, char byte, count int) engine.MapTile {
	tile := engine.MapTile{Char: char}
	if frame.Tiles != nil && cell.In(frame.Size) {
		tile.Tile = frame.Tiles.TileAt(cell)
	}
	// A figure on a common character is there by chance.
	for _, sprite := range frame.Sprites {
		if count == 1 && sprite.At == cell.Center() {
			tile.Figure = stage.Tile{Picture: sprite.Picture, Frame: sprite.Frame, Face: sprite.Face, Tint: sprite.Tint}
		}
	}
	tile.Meaning = string(cmp.Or(tile.Figure.Picture, tile.Tile.Picture, "ground"))
	tile.Marked = count == 1 && tile.Figure.Picture == ""
	return tile
}
