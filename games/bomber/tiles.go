package bomber

import (
	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/games/internal/kit"
	"arcade/maps"
)

// scenery is how a world looks. A sheet that lacks a world's picture, such as
// "brick/woods", shows the plain one in the world's tint.
type scenery struct {
	paving, trimming, border, pillar, brick, rubble stage.Picture

	ground, borderTint, pillarTint, brickTint stage.Color

	theme        int  // its music in the quest
	roundPillars bool // whose pictures have their own shadows
}

var (
	stadium = scenery{ground: stage.Green.Dark(), borderTint: stage.Gray, pillarTint: stage.Gray, brickTint: stage.Brown}.named("")
	woods   = scenery{ground: stage.Sand.Dark(), borderTint: stage.Green, pillarTint: stage.Green, brickTint: stage.Gray, theme: themeWoods}.named("/woods")
	glacier = scenery{ground: stage.Cyan.Dark(), borderTint: stage.White, pillarTint: stage.Purple, brickTint: stage.Blue, theme: themeGlacier}.named("/glacier")
	foundry = scenery{ground: stage.Gray.Dark(), borderTint: stage.Red, pillarTint: stage.Blue, brickTint: stage.Brown, theme: themeFoundry}.named("/foundry")
)

// sceneryOf returns the world that a map's floors belong to.
func sceneryOf(m *maps.Map) *scenery {
	switch {
	case len(kit.Find(m, beltChars)) > 0:
		return &foundry
	case len(kit.Find(m, string(iceChar))) > 0:
		return &glacier
	case len(kit.Find(m, holeChars)) > 0:
		return &woods
	}
	return &stadium
}

func (s scenery) named(world stage.Picture) scenery {
	s.paving, s.trimming, s.border = "paving"+world, "trimming"+world, "border"+world
	s.pillar, s.brick, s.rubble = "pillar"+world, "brick"+world, "rubble"+world
	s.roundPillars = world != ""
	return s
}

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
	t, look := g.terrain.At(cell), g.scenery
	switch {
	case t == wall && lit && g.Phase == roundOver && g.winner != nobody:
		return g.wallTile(cell, g.players[g.winner].color)
	case t == wall:
		return g.wallTile(cell, look.borderTint)
	case t == block:
		return stage.Tile{Picture: picBlock}
	case g.Phase == playing && g.blockIn(cell) <= shadowTicks:
		return stage.Tile{Picture: picShadow}
	case t == brick:
		return stage.Tile{Picture: look.brick, Tint: look.brickTint}
	case g.burning(cell):
		return g.flameTile(g.flames.At(cell))
	case t == rubble:
		return stage.Tile{Picture: look.rubble, Tint: look.brickTint, Frame: min((g.tick-g.brokenAt.At(cell))*rubbleFrames/crumbleTicks, rubbleFrames-1)}
	case g.boss.marks.At(cell) && g.boss.act == warning:
		return stage.Tile{Picture: picShadow}
	case cell == g.exit && !g.exitOpen:
		return stage.Tile{Picture: picShutExit}
	case cell == g.exit && lit:
		return stage.Tile{Picture: picExit}
	case cell == g.exit:
		return stage.Tile{Picture: picExit, Frame: 1}
	case g.items.At(cell) != noItem:
		return stage.Tile{Picture: itemKinds[g.items.At(cell)].picture}
	case lit && g.sprouting.At(cell) > 0 && g.surfaces.At(cell) == surface{}:
		return stage.Tile{Picture: picSprout}
	}
	return g.floorTile(cell, g.tick)
}

// TileAt shows an arena in which nothing happens, as the backdrop of a scene.
func (a *arena) TileAt(cell grid.Point) stage.Tile {
	switch a.terrain.At(cell) {
	case wall:
		return a.wallTile(cell, a.scenery.borderTint)
	case brick:
		return stage.Tile{Picture: a.scenery.brick, Tint: a.scenery.brickTint}
	}
	return a.floorTile(cell, 0)
}

func (a *arena) floorTile(cell grid.Point, tick int) stage.Tile {
	switch {
	case a.surfaces.At(cell) != surface{}:
		return a.surfaces.At(cell).tile(tick)
	case a.castsShade(cell.Step(grid.Up)):
		return stage.Tile{Picture: picShade}
	}
	// A tuft or a crack here and there, in no pattern that the eye picks out.
	const oneIn = 7
	scatter := cell.X*cell.X*3 + cell.Y*cell.Y*5 + cell.X*cell.Y
	if scatter%oneIn == 0 {
		return stage.Tile{Picture: a.scenery.trimming, Frame: scatter / oneIn}
	}
	return stage.Tile{Picture: picFloor}
}

var holeColors = [len(holeChars)]stage.Color{stage.Purple, stage.Orange, stage.Cyan, stage.Pink}

func (s surface) tile(tick int) stage.Tile {
	const beltFrameTicks = beltTicks / 6 // the bitmap's three frames move its slats half a cell
	switch {
	case s.ice:
		return stage.Tile{Picture: picIce}
	case s.hole != 0:
		return stage.Tile{Picture: picHole, Frame: int(s.hole - 1), Tint: holeColors[s.hole-1]}
	}
	return stage.Tile{Picture: picBelt, Face: s.belt, Frame: tick / beltFrameTicks}
}

// castsShade reports whether a cell holds something square and solid.
func (a *arena) castsShade(cell grid.Point) bool {
	round := a.scenery.roundPillars && a.terrain.At(cell) == wall && !a.onEdge(cell)
	return a.terrain.At(cell) < rubble && !round
}

// wallTile takes the border's tint, which flashes in the colour of a round's winner.
func (a *arena) wallTile(cell grid.Point, borderTint stage.Color) stage.Tile {
	look := a.scenery
	if !a.onEdge(cell) {
		return stage.Tile{Picture: look.pillar, Tint: look.pillarTint}
	}
	tile := stage.Tile{Picture: look.border, Tint: borderTint}
	below := cell.Step(grid.Down)
	if a.onEdge(below) || !below.In(a.size) {
		tile.Frame = 1 // its front is out of sight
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
