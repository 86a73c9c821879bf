package headon

import (
	"arcade/engine/grid"
	"arcade/engine/stage"
)

// The cell looks draw all walls alike, and leave the road blank.
const (
	wallPicture  stage.Picture = "wall"
	standPicture stage.Picture = "wall/stand" // round the outermost lane
	rimPicture   stage.Picture = "wall/rim"   // round the score box
	grassPicture stage.Picture = "grass"
	roadPicture  stage.Picture = "road"
	bendPicture  stage.Picture = "road/bend"
	gapPicture   stage.Picture = "road/gap"
	startPicture stage.Picture = "road/start"

	dotPicture     stage.Picture = "dot"
	diamondPicture stage.Picture = "diamond"
	boostPicture   stage.Picture = "boost"
	oilPicture     stage.Picture = "oil"
)

// newScenery chooses the tile of every cell, as it is with no dot on it.
func newScenery(t *track, look theme) grid.Grid[stage.Tile] {
	scenery, outside := grid.New[stage.Tile](t.cells.Size()), t.outside()
	for at, here := range t.cells.All() {
		tile := stage.Tile{Frame: scatter(at)}
		switch {
		case here.terrain == scoreBox:
		case here.terrain == grass:
			tile.Picture = look.grass
		case here.terrain == wall && outside.At(at) != grid.Unreached:
			tile.Picture = standPicture
		case here.terrain == wall && t.touchesBox(at):
			tile.Picture = rimPicture
		case here.terrain == wall:
			tile.Picture = look.wall
		case here.terrain == gap:
			tile.Picture, tile.Face = gapPicture, t.alongGap(at)
		case here.surface == boostPad:
			tile.Picture, tile.Face = boostPicture, here.ahead
		case here.surface == oil:
			tile.Picture = oilPicture
		case at == t.playerStart:
			tile.Picture, tile.Face = startPicture, here.ahead
		case here.ahead == here.back.TurnRight():
			tile.Picture, tile.Face = bendPicture, here.ahead
		case here.ahead == here.back.TurnLeft():
			tile.Picture, tile.Face = bendPicture, here.back
		default:
			tile.Picture = roadPicture
		}
		scenery.Set(at, tile)
	}
	return scenery
}

// scatter gives neighbouring cells frames that make no pattern.
func scatter(at grid.Point) int { return (at.X*at.X*7 + at.Y*at.Y*3 + at.X*at.Y) % 29 }

// outside reaches the walls and grass that lie beyond the outermost lane.
func (t *track) outside() *grid.Field {
	size := t.cells.Size()
	open := func(at grid.Point) bool { return t.cells.At(at).terrain == wall || t.cells.At(at).terrain == grass }
	var edge []grid.Point
	for at := range t.cells.All() {
		if open(at) && min(at.X, at.Y, size.X-1-at.X, size.Y-1-at.Y) == 0 {
			edge = append(edge, at)
		}
	}
	field := grid.NewField(size)
	field.Spread(open, grid.Unreached, edge...)
	return field
}

func (t *track) touchesBox(at grid.Point) bool {
	margin := grid.Point{X: 1, Y: 1}
	return t.boxSize.X > 0 && at.Sub(t.boxAt).Add(margin).In(t.boxSize.Add(margin.Mul(2)))
}

// alongGap returns the way that the lanes run on either side of a gap.
func (t *track) alongGap(at grid.Point) grid.Dir {
	if t.cells.At(at.Step(grid.Up)).terrain == road {
		return grid.Right
	}
	return grid.Up
}

// TileAt implements [stage.Tiler].
func (c *circuit) TileAt(at grid.Point) stage.Tile {
	tile := c.scenery.At(at)
	switch {
	case c.dots.At(at) == dot:
		return stage.Tile{Picture: dotPicture, Frame: tile.Frame}
	case c.dots.At(at) == diamond:
		return stage.Tile{Picture: diamondPicture, Frame: tile.Frame}
	case c.track.cells.At(at).terrain == wall:
		tile.Tint = c.theme.kerbs[(c.level-1)%len(c.theme.kerbs)]
	}
	return tile
}

// litTrack is the track with its walls flashing.
type litTrack struct{ circuit *circuit }

// TileAt implements [stage.Tiler].
func (l litTrack) TileAt(at grid.Point) stage.Tile {
	tile := l.circuit.TileAt(at)
	if tile.Tint != 0 {
		tile.Tint = stage.White
	}
	return tile
}
