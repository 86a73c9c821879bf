package pacman

import (
	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/games/internal/kit"
)

// A sheet without a picture such as "wall/den" shows "wall" in its place.
const (
	wallPicture    stage.Picture = "wall"
	denPicture     stage.Picture = "wall/den"
	doorwayPicture stage.Picture = "wall/door"
	floorPicture   stage.Picture = "floor"
	doorPicture    stage.Picture = "door"
	dotPicture     stage.Picture = "dot"
	pelletPicture  stage.Picture = "pellet"
)

// The frames of a wall. The smallest art pares thick walls down to make room
// for the figures, which would leave nothing of a thin one.
const thinWall, thickWall = 0, 1

const glowTicks = second / 3 // of new corridors in the rush mode

// wallStyles follow each other as the tour moves on. No tint is a ghost's.
var wallStyles = [...]stage.Tile{
	{Picture: wallPicture, Tint: stage.Blue},
	{Picture: "wall/hedge", Tint: stage.Green},
	{Picture: "wall/trellis", Tint: stage.Purple},
	{Picture: "wall/brick", Tint: stage.Brown},
}

// heatStyles are the walls in each gear of the rush, from cold to hot. The last
// is a pale yellow, against which the player still stands out.
var heatStyles = [gears]stage.Tile{
	{Picture: "wall/neon", Tint: stage.Blue}, {Picture: "wall/neon", Tint: stage.Cyan},
	{Picture: "wall/neon", Tint: stage.Purple}, {Picture: "wall/neon", Tint: stage.Pink},
	{Picture: "wall/ember", Tint: stage.Red.Light()}, {Picture: "wall/ember", Tint: stage.Red},
	{Picture: "wall/blaze", Tint: stage.Orange}, {Picture: "wall/inferno", Tint: stage.Yellow.Light()},
}

// The maze is drawn by one of these views of the game, because a Tiler is not
// told who is watching.
type (
	plainMaze game
	litMaze   game // the flash at a clear
	dimMaze   game // between two pulses of the pellets
)

func (m *plainMaze) TileAt(cell grid.Point) stage.Tile { return (*game)(m).tileAt(cell, false, 0) }
func (m *litMaze) TileAt(cell grid.Point) stage.Tile   { return (*game)(m).tileAt(cell, true, 0) }
func (m *dimMaze) TileAt(cell grid.Point) stage.Tile   { return (*game)(m).tileAt(cell, false, 1) }

func (g *game) drawMaze(s *stage.Stage, view engine.View) {
	s.Size, s.Wraps, s.Floor = g.maze.size, true, floorPicture
	switch {
	case g.celebrating() && kit.Flash(g.PhaseAge-shockTicks, view):
		s.Tiles = (*litMaze)(g)
	case g.Phase == playing && !kit.Flash(g.tick, view):
		s.Tiles = (*dimMaze)(g)
	default:
		s.Tiles = (*plainMaze)(g)
	}
	for _, cell := range g.maze.doors {
		s.Add(stage.Sprite{Picture: doorPicture, At: cell.Center(), Face: g.maze.wayOut(cell)})
	}
}

func (g *game) celebrating() bool {
	return (g.Phase == cleared || g.Phase == timeUp) && g.PhaseAge >= shockTicks
}

func (g *game) tileAt(cell grid.Point, lit bool, pelletFrame int) stage.Tile {
	switch g.food.At(cell) {
	case dot:
		return stage.Tile{Picture: dotPicture}
	case pellet:
		return stage.Tile{Picture: pelletPicture, Frame: pelletFrame}
	}
	// In cells the house is one block of wall, so that its outline closes.
	switch g.maze.tiles.At(cell) {
	case wall:
		return g.wallAt(cell, lit)
	case door:
		return stage.Tile{Picture: doorwayPicture, Tint: stage.Pink, Frame: thickWall}
	case indoors:
		return stage.Tile{Picture: denPicture, Tint: stage.Black}
	}
	return stage.Tile{}
}

func (g *game) wallAt(cell grid.Point, lit bool) stage.Tile {
	tile := g.level.walls
	tile.Frame = g.maze.thickness(cell)
	glows := g.tick < g.glowsUntil[g.maze.sideOf(cell)]
	if lit || glows {
		tile.Tint = stage.White
	}
	return tile
}

// thickness is thickWall for a cell that is one of a square of four with no corridor.
func (l *layout) thickness(cell grid.Point) int {
	for _, d := range grid.Dirs() {
		beside, next := cell.Step(d), d.TurnLeft()
		if !l.open(beside) && !l.open(cell.Step(next)) && !l.open(beside.Step(next)) {
			return thickWall
		}
	}
	return thinWall
}
