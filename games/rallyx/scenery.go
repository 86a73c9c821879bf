package rallyx

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/maps"
)

var terrainPictures = [...]stage.Picture{wall: "wall", trees: "trees", water: "water", road: "road", rock: "rock"}

// theme is a kind of landscape. It changes only how a course looks.
//
// Its pictures have names such as "road/town". A sheet that lacks one shows
// plain "road", so in the cell looks only the colour of the walls differs.
type theme struct {
	name string
	tint stage.Color // of the walls in the cell looks; never near a team's

	// The sizes of the lots that walls and trees are divided into, largest
	// first and ending in 1x1. With none, the terrain is one joined picture.
	wallLots, treeLots []lotSize
}

// lotSize is the cells that one building or tree covers. The frames of a
// picture such as "wall/town-3x2" are those cells in reading order, for one
// design after another.
type lotSize struct{ w, h int }

var (
	townTheme     = theme{"town", stage.Sand, []lotSize{{3, 3}, {3, 2}, {2, 2}, {2, 1}, {1, 2}, {1, 1}}, []lotSize{{2, 2}, {1, 1}}}
	speedwayTheme = theme{"speedway", stage.Purple, []lotSize{{3, 2}, {2, 2}, {2, 1}, {1, 1}}, []lotSize{{1, 1}}}
	harborTheme   = theme{"harbor", stage.Cyan, []lotSize{{3, 2}, {2, 1}, {1, 2}, {1, 1}}, []lotSize{{1, 1}}}
	orchardTheme  = theme{"orchard", stage.Brown, []lotSize{{3, 2}, {2, 2}, {1, 1}}, []lotSize{{1, 1}}}
	warrenTheme   = theme{"warren", stage.Sand, nil, []lotSize{{1, 1}}}

	themes = [...]theme{townTheme, speedwayTheme, harborTheme, orchardTheme, warrenTheme}
)

// themeOf returns the theme that a map's name mentions, or else one that
// follows from its grid.
func themeOf(m *maps.Map) theme {
	for _, t := range themes {
		if strings.Contains(strings.ToLower(m.Name), t.name) {
			return t
		}
	}
	walls := strings.Count(strings.Join(m.Rows, ""), string(wallChar))
	return themes[walls%len(themes)]
}

// The sets of frames in a road's picture.
const (
	plainRoad = iota
	straightRoad
	crosswalk // a straight that ends at a junction
	bridge
)

// The sets of frames in joined walls and water: a bare one, small marks that
// fit beside an edge, and then things such as boats that need room all round.
const (
	smallMarks = 2
	allMarks   = 5
)

// scenery is the tile of every cell of a course. It is laid out once.
type scenery struct{ tiles grid.Grid[stage.Tile] }

// TileAt implements [stage.Tiler].
func (s *scenery) TileAt(cell grid.Point) stage.Tile { return s.tiles.At(cell) }

// landscaper lays out scenery. Its random numbers are its own, and the same
// every time, so that a course is a place which a driver can get to know.
type landscaper struct {
	theme
	ground grid.Grid[terrain]
	tiles  grid.Grid[stage.Tile]
	rng    *rand.Rand
}

func newScenery(ground grid.Grid[terrain], t theme) *scenery {
	l := landscaper{t, ground, grid.New[stage.Tile](ground.Size()), rand.New(rand.NewPCG(1, 1))}
	lots := [...][]lotSize{wall: t.wallLots, trees: t.treeLots, water: nil}
	for cell, kind := range ground.All() {
		switch {
		case l.laid(cell):
		case kind == road:
			l.lay(cell, l.picture(road), l.roadMarking(cell))
		case lots[kind] == nil:
			l.lay(cell, l.picture(kind), l.mark(cell))
		default:
			l.build(cell, lots[kind])
		}
	}
	return &scenery{l.tiles}
}

func (l *landscaper) picture(kind terrain) string {
	return string(terrainPictures[kind]) + "/" + l.name
}

func (l *landscaper) laid(cell grid.Point) bool { return l.tiles.At(cell).Picture != "" }

func (l *landscaper) lay(cell grid.Point, picture string, frame int) {
	l.tiles.Set(cell, stage.Tile{Picture: stage.Picture(picture), Frame: frame, Tint: l.tint})
}

// build fills the largest lot that has its top left corner on a cell.
func (l *landscaper) build(corner grid.Point, sizes []lotSize) {
	const designs = 60 // a multiple of any number that a picture has
	for _, size := range sizes {
		if !l.fits(corner, size) {
			continue
		}
		picture := fmt.Sprintf("%s-%dx%d", l.picture(l.ground.At(corner)), size.w, size.h)
		firstFrame := l.rng.IntN(designs) * size.cells()
		for i := range size.cells() {
			l.lay(size.cell(corner, i), picture, firstFrame+i)
		}
		return
	}
}

func (l *landscaper) fits(corner grid.Point, size lotSize) bool {
	for i := range size.cells() {
		cell := size.cell(corner, i)
		if !cell.In(l.ground.Size()) || l.laid(cell) || l.ground.At(cell) != l.ground.At(corner) {
			return false
		}
	}
	return true
}

func (s lotSize) cells() int { return s.w * s.h }

// cell returns the ith cell of a lot, in reading order.
func (s lotSize) cell(corner grid.Point, i int) grid.Point {
	return corner.Add(grid.Point{X: i % s.w, Y: i / s.w})
}

// mark leaves most cells of joined terrain bare.
func (l *landscaper) mark(cell grid.Point) int {
	const odds = 4
	if l.rng.IntN(odds) != 0 {
		return 0
	}
	for _, d := range grid.Dirs() {
		side := cell.Step(d)
		if l.ground.At(side) != l.ground.At(cell) || l.ground.At(side.Step(d.TurnLeft())) != l.ground.At(cell) {
			return 1 + l.rng.IntN(smallMarks)
		}
	}
	return 1 + l.rng.IntN(allMarks)
}

func (l *landscaper) roadMarking(cell grid.Point) int {
	for _, along := range [...]grid.Dir{grid.Right, grid.Down} {
		ahead, behind := cell.Step(along), cell.Step(along.Opposite())
		switch {
		case l.ground.At(ahead) != road || l.ground.At(behind) != road || l.flanks(cell, along, road) > 0:
		case l.flanks(cell, along, water) == 2:
			return bridge
		case l.flanks(ahead, along, road) == 2 || l.flanks(behind, along, road) == 2:
			return crosswalk
		default:
			return straightRoad
		}
	}
	return plainRoad
}

// flanks counts the cells of a terrain to the left and right of one.
func (l *landscaper) flanks(cell grid.Point, heading grid.Dir, kind terrain) (count int) {
	for _, side := range [...]grid.Dir{heading.TurnLeft(), heading.TurnRight()} {
		if l.ground.At(cell.Step(side)) == kind {
			count++
		}
	}
	return count
}
