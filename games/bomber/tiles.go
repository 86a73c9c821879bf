package bomber

import (
	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/games/internal/kit"
)

// A tiler is not told who is looking, so there is one for each state of what
// flashes. Both only wrap a pointer, and so cost no allocation.
type (
	litTiles   struct{ *game }
	unlitTiles struct{ *game }
)

// TileAt returns a cell's tile while what flashes is lit.
func (t litTiles) TileAt(cell grid.Point) stage.Tile { return t.tile(cell, true) }

// TileAt returns a cell's tile between flashes.
func (t unlitTiles) TileAt(cell grid.Point) stage.Tile { return t.tile(cell, false) }

func (g *game) tiler(view engine.View) stage.Tiler {
	if kit.Flash(g.tick, view) {
		return litTiles{g}
	}
	return unlitTiles{g}
}

func (g *game) tile(cell grid.Point, lit bool) stage.Tile {
	t := g.terrain.At(cell)
	switch {
	case t == wall:
		return g.wallTile(cell, lit)
	case t == block:
		return stage.Tile{Picture: picBlock}
	case g.battle && g.Phase == playing && g.blockIn(cell) <= shadowTicks:
		return stage.Tile{Picture: picShadow}
	case t == brick:
		return stage.Tile{Picture: picBrick}
	case g.burning(cell):
		return g.flameTile(g.flames.At(cell))
	case t == rubble:
		return stage.Tile{Picture: picRubble, Frame: min((g.tick-g.brokenAt.At(cell))*rubbleFrames/crumbleTicks, rubbleFrames-1)}
	case g.items.At(cell) != noItem:
		return stage.Tile{Picture: itemKinds[g.items.At(cell)].picture}
	case lit && g.regrowth.sprouting.At(cell) > 0:
		return stage.Tile{Picture: picSprout}
	case g.terrain.At(cell.Step(grid.Up)) < rubble:
		return stage.Tile{Picture: picShade}
	}
	return stage.Tile{Picture: picFloor}
}

// wallTile flashes the border in the colour of a round's winner.
func (g *game) wallTile(cell grid.Point, lit bool) stage.Tile {
	if !g.onEdge(cell) {
		return stage.Tile{Picture: picPillar}
	}
	if lit && g.Phase == roundOver && g.winner != nobody {
		return stage.Tile{Picture: picBorder, Tint: seatColors[g.winner]}
	}
	return stage.Tile{Picture: picBorder, Tint: stage.Gray}
}

func (g *game) flameTile(f flame) stage.Tile {
	const swellTicks, fadeTicks, flickerTicks = 3, 6, 7
	tile := stage.Tile{Picture: picFlameCore}
	left := f.until - g.tick
	if left > fadeTicks && left <= flameTicks-swellTicks {
		tile.Frame = 1 + left/flickerTicks%(flameFrames-1)
	}
	for _, dir := range grid.Dirs() {
		back := only(dir.Opposite())
		switch f.links {
		case back:
			tile.Picture, tile.Face = picFlameTip, dir
		case back | only(dir):
			tile.Picture, tile.Face = picFlameArm, dir // ends as Down or Right
		}
	}
	return tile
}
