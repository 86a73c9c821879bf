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
	t, look := g.terrain.At(cell), g.scenery()
	switch {
	case t == wall:
		return g.wallTile(cell, lit)
	case t == block:
		return stage.Tile{Picture: picBlock}
	case g.mode == battle && g.Phase == playing && g.blockIn(cell) <= shadowTicks:
		return stage.Tile{Picture: picShadow}
	case t == brick:
		return stage.Tile{Picture: look.brick, Tint: look.brickTint}
	case g.burning(cell):
		return g.flameTile(g.flames.At(cell))
	case t == rubble:
		return stage.Tile{Picture: look.rubble, Tint: look.brickTint, Frame: min((g.tick-g.brokenAt.At(cell))*rubbleFrames/crumbleTicks, rubbleFrames-1)}
	case g.quest.boss.marks.At(cell) && g.quest.boss.act == warning:
		return stage.Tile{Picture: picShadow}
	case g.mode == quest && cell == g.quest.exit && !g.questWon():
		return g.exitTile(lit)
	case g.items.At(cell) != noItem:
		return stage.Tile{Picture: itemKinds[g.items.At(cell)].picture}
	case lit && g.regrowth.sprouting.At(cell) > 0:
		return stage.Tile{Picture: picSprout}
	case g.castsShade(cell.Step(grid.Up)):
		return stage.Tile{Picture: picShade}
	}
	// A tuft or a crack here and there, in no pattern that the eye picks out.
	const oneIn = 7
	scatter := cell.X*cell.X*3 + cell.Y*cell.Y*5 + cell.X*cell.Y
	if scatter%oneIn == 0 {
		return stage.Tile{Picture: look.trimming, Frame: scatter / oneIn}
	}
	return stage.Tile{Picture: picFloor}
}

// castsShade reports whether a cell holds something square and solid. The
// pillars of the quest are round, and their pictures have their own shadows.
func (g *game) castsShade(cell grid.Point) bool {
	round := g.mode == quest && g.terrain.At(cell) == wall && !g.onEdge(cell)
	return g.terrain.At(cell) < rubble && !round
}

func (g *game) exitTile(lit bool) stage.Tile {
	switch {
	case !g.quest.exitOpen:
		return stage.Tile{Picture: picShutExit}
	case lit:
		return stage.Tile{Picture: picExit}
	}
	return stage.Tile{Picture: picExit, Frame: 1}
}

// wallTile flashes the border in the colour of a round's winner.
func (g *game) wallTile(cell grid.Point, lit bool) stage.Tile {
	look := g.scenery()
	if !g.onEdge(cell) {
		return stage.Tile{Picture: look.pillar, Tint: look.pillarTint}
	}
	tile := stage.Tile{Picture: look.border, Tint: look.borderTint}
	below := cell.Step(grid.Down)
	if g.onEdge(below) || !below.In(g.size) {
		tile.Frame = 1 // its front is out of sight
	}
	if lit && g.mode == battle && g.Phase == roundOver && g.winner != nobody {
		tile.Tint = g.colorOf(&g.players[g.winner])
	}
	return tile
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
