package pacman

import (
	"arcade/engine/grid"
	"arcade/games/internal/kit"
	"arcade/maps"
)

// The characters of a map.
const (
	wallChar    = '#'
	floorChar   = ' '
	dotChar     = '.'
	pelletChar  = 'o'
	startChar   = 'P'
	fruitChar   = 'F'
	houseChar   = 'H'
	doorChar    = '-'
	tunnelChar  = '~'
	noUpChar    = '^'
	noUpDotChar = ':'
	sleeperChar = 'z' // only in the rush, so it is not in the legend that players' maps are checked by
)

// tile is what a cell is made of. Those from floor on can be walked.
type tile uint8

const (
	wall tile = iota
	door
	indoors
	floor
	tunnel // slows ghosts
	noUp   // hunting ghosts can't turn up here
)

// food is what lies in a cell.
type food uint8

const (
	nothing food = iota
	dot
	pellet
	sleeper // a ghost, which wakes when a player reaches it
)

// legend gives the meaning of each character.
var legend = map[rune]struct {
	tile tile
	food food
}{
	wallChar:    {wall, nothing},
	floorChar:   {floor, nothing},
	dotChar:     {floor, dot},
	pelletChar:  {floor, pellet},
	startChar:   {floor, nothing},
	fruitChar:   {floor, nothing},
	houseChar:   {indoors, nothing},
	doorChar:    {door, nothing},
	tunnelChar:  {tunnel, nothing},
	noUpChar:    {noUp, nothing},
	noUpDotChar: {noUp, dot},
}

// layout is the grid of a map, which may not have been checked yet.
type layout struct {
	size  grid.Point
	tiles grid.Grid[tile]
	food  grid.Grid[food] // as a level starts
	dots  int             // pellets included
}

func readLayout(m *maps.Map) layout {
	size := kit.MapSize(m)
	l := layout{size: size, tiles: grid.New[tile](size), food: grid.New[food](size)}
	for y, row := range m.Rows {
		for x, char := range row {
			cell, meaning := grid.Point{X: x, Y: y}, legend[char]
			if char == sleeperChar {
				meaning.tile, meaning.food = floor, sleeper
			}
			l.tiles.Set(cell, meaning.tile)
			l.food.Set(cell, meaning.food)
			if meaning.food != nothing {
				l.dots++
			}
		}
	}
	l.fillHouse(m)
	return l
}

// open reports whether a cell is part of the corridors.
func (l *layout) open(cell grid.Point) bool { return l.tiles.At(cell) >= floor }

// next returns the neighbour of a cell, through a tunnel if need be.
func (l *layout) next(cell grid.Point, d grid.Dir) grid.Point { return cell.Step(d).Wrap(l.size) }

// leads reports whether a corridor leaves a cell in a direction.
func (l *layout) leads(cell grid.Point, d grid.Dir) bool {
	return d != grid.None && l.open(l.next(cell, d))
}

// maze is a checked map, ready to play. Only the rush mode changes one.
type maze struct {
	layout
	start, fruit grid.Point
	doors        []grid.Point
	doorways     []doorway
	homes        [ghostCount]home
}

func newMaze(m *maps.Map, seats seating) *maze {
	z := &maze{layout: readLayout(m), start: kit.Find(m, string(startChar))[0], doors: kit.Find(m, string(doorChar))}
	z.doorways = z.findDoorways()
	z.settleGhosts(seats)
	if marked := kit.Find(m, string(fruitChar)); len(marked) > 0 {
		z.fruit = marked[0]
	} else {
		z.fruit = z.placeForFruit()
	}
	return z
}

// placeForFruit returns a corridor that the player can reach, as near as may be
// to the back of the house, and without a dot if there is a choice.
func (z *maze) placeForFruit() (best grid.Point) {
	const dotCost = 4
	h, least := &z.homes[red], grid.Unreached
	back := h.inLine(h.seat).Cell().Mul(2).Sub(h.porch.Cell())
	for _, cell := range h.way.Reached() {
		cost := squaredDistance(cell, back)
		if z.food.At(cell) != nothing {
			cost += dotCost
		}
		if cost < least && cell != z.start {
			best, least = cell, cost
		}
	}
	return best
}

// scaled converts a count of dots in the arcade machine's maze to this one.
func (z *maze) scaled(dots int) int {
	const machineDots = 244
	return max((dots*z.dots+machineDots/2)/machineDots, min(dots, 1))
}
