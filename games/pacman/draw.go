package pacman

import (
	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/games/internal/kit"
)

const (
	wallPicture       stage.Picture = "wall"
	doorPicture       stage.Picture = "door"
	dotPicture        stage.Picture = "dot"
	pelletPicture     stage.Picture = "pellet"
	fruitPicture      stage.Picture = "fruit"
	playerPicture     stage.Picture = "player"
	deathPicture      stage.Picture = "death"
	ghostPicture      stage.Picture = "ghost"
	frightenedPicture stage.Picture = "frightened"
	flashingPicture   stage.Picture = "flashing"
	eyesPicture       stage.Picture = "eyes"
	lifeIcon          stage.Picture = "life"
)

// Animations, in ticks.
const (
	shockTicks      = 45 // everyone stands still after a catch or the last dot
	deathFrames     = 8
	deathFrameTicks = 12
	skirtFrameTicks = 8
	flashTicks      = 20 // one flash of a recovering ghost, and the gap after it
)

// mouthStride is how far the player goes for each frame of his mouth.
const mouthStride = grid.Unit * 2 / 5

var (
	ghostColors = [ghostCount]stage.Color{red: stage.Red, pink: stage.Pink, cyan: stage.Cyan, orange: stage.Orange}
	// The maze changes colour when the tour moves on. None is a ghost's.
	wallColors = [...]stage.Color{stage.Blue, stage.Green, stage.Purple, stage.Brown}
	fruitNames = [...]string{"CHERRY", "BERRY", "PEACH", "APPLE", "MELON", "GRAPES", "BELL", "KEY"}
)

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

func (g *game) tileAt(cell grid.Point, lit bool, pelletFrame int) stage.Tile {
	switch g.food.At(cell) {
	case dot:
		return stage.Tile{Picture: dotPicture}
	case pellet:
		return stage.Tile{Picture: pelletPicture, Frame: pelletFrame}
	}
	tile := stage.Tile{Picture: wallPicture, Tint: wallColors[(g.level.number-1)/levelsPerMaze%len(wallColors)]}
	if lit {
		tile.Tint = stage.White
	}
	// The house is one block of wall, so that its outline closes.
	switch g.maze.tiles.At(cell) {
	case wall:
	case door:
		tile.Tint = stage.Pink
	case indoors:
		tile.Tint = stage.Black
	default:
		return stage.Tile{}
	}
	return tile
}

// Draw implements [engine.Game].
func (g *game) Draw(s *stage.Stage, view engine.View) {
	s.Size, s.Focus, s.Wraps = g.maze.size, g.player.pos, true
	switch {
	case g.Phase == cleared && g.PhaseAge >= shockTicks && kit.Flash(g.PhaseAge-shockTicks, view):
		s.Tiles = (*litMaze)(g)
	case g.Phase == playing && !kit.Flash(g.tick, view):
		s.Tiles = (*dimMaze)(g)
	default:
		s.Tiles = (*plainMaze)(g)
	}
	for _, cell := range g.maze.doors {
		s.Add(stage.Sprite{Picture: doorPicture, At: cell.Center()})
	}
	if g.fruitTicks > 0 {
		s.Add(stage.Sprite{Picture: fruitPicture, At: g.maze.fruit.Center(), Frame: int(g.level.fruit)})
	}
	g.drawFigures(s, view)
	g.drawWords(s)
	g.drawHUD(s)
}

func (g *game) drawFigures(s *stage.Stage, view engine.View) {
	if g.Phase == over {
		return
	}
	alone := (g.Phase == dying || g.Phase == cleared) && g.PhaseAge >= shockTicks
	if !alone {
		for who := range ghostCount {
			g.drawGhost(s, &g.ghosts[ghostCount-1-who], view) // red on top
		}
	}
	sprite := stage.Sprite{Picture: playerPicture, At: g.player.pos, Face: g.player.dir}
	switch {
	case g.Phase == gulping:
		return // the points stand in his place
	case g.Phase == dying && alone:
		sprite.Picture, sprite.Frame = deathPicture, (g.PhaseAge-shockTicks)/deathFrameTicks
		if sprite.Frame >= deathFrames {
			return
		}
	case !g.player.stopped(g.maze):
		// The first frame is an open mouth, so that a turn shows at once.
		sprite.Frame = g.player.stride / mouthStride
	}
	s.Add(sprite)
}

func (g *game) drawGhost(s *stage.Stage, gh *ghost, view engine.View) {
	sprite := stage.Sprite{Picture: ghostPicture, At: gh.Pos, Face: gh.Dir, Frame: g.tick / skirtFrameTicks, Tint: ghostColors[gh.who]}
	switch {
	case gh.eaten() && g.Phase == gulping && gh.Pos.Near(g.player.pos, touch, g.maze.size):
		return
	case gh.eaten():
		sprite.Picture = eyesPicture
	case gh.frightened && g.flashing(view):
		sprite.Picture = flashingPicture
	case gh.frightened:
		sprite.Picture = frightenedPicture
	}
	s.Add(sprite)
}

// flashing reports whether frightened ghosts show white, as they do by turns
// before they recover. For a calm viewer they stay white instead.
func (g *game) flashing(view engine.View) bool {
	since := g.level.flashes()*flashTicks - g.fright
	return since >= 0 && (view.Calm || since%flashTicks < flashTicks/2)
}
