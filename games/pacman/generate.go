package pacman

import (
	"math/rand/v2"
	"slices"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/games/internal/kit"
	"arcade/maps"
)

// generator makes symmetric mazes. Players share them by their seeds, so what
// it draws must never change.
var generator = &engine.Generator{
	Size: kit.XY(28, 21), Smallest: kit.XY(18, 15), Largest: kit.XY(maps.MaxSide, maps.MaxSide),
	Rows: generateMaze,
}

// mazePlan is a maze as blocks, of which the left half decides the right.
type mazePlan struct {
	*kit.Blocks
	rng  *rand.Rand
	size grid.Point

	house   grid.Point // its top left block
	tunnels []int      // the rows of the map that they run in
}

// houseBlocks is the size of the ghost house.
var houseBlocks = kit.XY(3, 2)

func generateMaze(rng *rand.Rand, size grid.Point) []string {
	p := planMaze(rng, size)
	p.widenThinBlocks()
	p.planTunnels()
	p.planNotches()
	p.growWalls()

	sketch := kit.NewSketch(size, wallChar)
	for cell := range sketch.All() {
		if _, street := p.At(cell); street {
			sketch.Set(cell, dotChar)
		}
	}
	p.drawTunnels(sketch)
	p.drawPellets(sketch)
	p.drawHouse(sketch)
	return sketch.Rows()
}

// planMaze lays the streets so that the house is in the middle, with a street all round.
func planMaze(rng *rand.Rand, size grid.Point) *mazePlan {
	innermost := size.X/2 - 2
	columns := append(sideStreets(rng, innermost-kit.StreetPitch), innermost)
	houseColumn := len(columns) - 2
	for _, x := range slices.Backward(slices.Clone(columns)) {
		columns = append(columns, size.X-1-x)
	}

	const houseHeight = 2 * kit.StreetPitch
	rowsAbove := max((size.Y-3-houseHeight)/kit.StreetPitch/2, 1)
	top := 1 + rowsAbove*kit.StreetPitch
	rows := slices.Concat(kit.Streets(rng, 1, top), []int{top + kit.StreetPitch}, kit.Streets(rng, top+houseHeight, size.Y-2))

	p := &mazePlan{Blocks: kit.NewBlocks(columns, rows), rng: rng, size: size, house: kit.XY(houseColumn, rowsAbove)}
	p.Seal(p.house, houseBlocks)
	return p
}

// sideStreets returns the columns from the left edge to the house. Where there
// is room, two of them are a step too close: each row of blocks then keeps only
// one of the two, which staggers the corridors.
func sideStreets(rng *rand.Rand, last int) []int {
	const closePair = 1 + kit.StreetPitch + 2
	if last < closePair+kit.StreetPitch || rng.IntN(4) == 0 {
		return kit.Streets(rng, 1, last)
	}
	return append([]int{1, 1 + kit.StreetPitch}, kit.Streets(rng, closePair, last)...)
}

func (p *mazePlan) mirror(block grid.Point) grid.Point { return kit.FlipX(block, p.Count()) }

// joinBoth joins two blocks, and their mirror images.
func (p *mazePlan) joinBoth(a, b grid.Point) {
	p.Join(a, b)
	p.Join(p.mirror(a), p.mirror(b))
}

// widenThinBlocks leaves no wall that is one cell thick.
func (p *mazePlan) widenThinBlocks() {
	const thinColumn = 1
	if p.Columns[thinColumn+1]-p.Columns[thinColumn] >= kit.StreetPitch {
		return
	}
	for y := range p.Count().Y {
		side := []grid.Dir{grid.Left, grid.Right}[p.rng.IntN(2)]
		thin := kit.XY(thinColumn, y)
		p.joinBoth(thin, thin.Step(side))
	}
}

// planTunnels picks rows for the tunnels, and walls in their mouths.
func (p *mazePlan) planTunnels() {
	const fewestApart = 3 // streets; any closer, and two mouths would cut off what is between them
	last := p.Count().Y - 1
	streets := []int{p.house.Y + p.rng.IntN(houseBlocks.Y+1)}
	if last > fewestApart+1 && p.rng.IntN(last) > 2 {
		streets = nil
		for street := 1 + p.rng.IntN(2); street <= last; street += fewestApart + p.rng.IntN(last/fewestApart) {
			streets = append(streets, street)
		}
	}
	for _, street := range streets {
		p.tunnels = append(p.tunnels, p.Rows[street])
		open := len(streets) > 1 && p.rng.IntN(2) == 0
		if !open && street > 1 && street < last {
			p.joinBoth(kit.XY(0, street-1), kit.Outside)
			p.joinBoth(kit.XY(0, street), kit.Outside)
		}
	}
}

// planNotches lets the outer wall reach in at the middle of the top and the
// bottom, and keeps a street below the house for the player to start on.
func (p *mazePlan) planNotches() {
	middle, belowHouse := p.house.X+1, p.house.Y+houseBlocks.Y
	if p.house.Y > 1 && p.rng.IntN(2) == 0 {
		p.Join(kit.XY(middle, 0), kit.Outside)
	}
	if last := p.Count().Y - 1; last > belowHouse && p.rng.IntN(4) == 0 {
		p.Join(kit.XY(middle, last), kit.Outside)
	}
}

// growWalls joins blocks at random into bars and shapes like L and T.
func (p *mazePlan) growWalls() {
	const blockArea = kit.StreetPitch * kit.StreetPitch
	// The player starts between this block and the one below it.
	overStart := kit.XY(p.house.X+1, p.house.Y+houseBlocks.Y)
	for _, pair := range p.Neighbours(p.rng) {
		a, b := pair[0], pair[1]
		if b.X > p.mirror(b).X {
			continue
		}
		most := 3 * blockArea
		if p.crossesMiddle(a) || p.crossesMiddle(b) || p.rng.IntN(3) == 0 {
			most += blockArea
		}
		coversStart := p.eitherWay(a, b, overStart, overStart.Step(grid.Down))
		if p.joinedArea(a, b) <= most && !coversStart {
			p.joinBoth(a, b)
		}
	}
}

// eitherWay reports whether a and b are in the walls of c and d, in either order.
func (p *mazePlan) eitherWay(a, b, c, d grid.Point) bool {
	return p.Wall(a) == p.Wall(c) && p.Wall(b) == p.Wall(d) || p.Wall(a) == p.Wall(d) && p.Wall(b) == p.Wall(c)
}

func (p *mazePlan) crossesMiddle(block grid.Point) bool {
	return p.Wall(block) == p.Wall(p.mirror(block))
}

// joinedArea returns the area that joinBoth would give a wall. One that crosses
// the middle gains the other on both sides.
func (p *mazePlan) joinedArea(a, b grid.Point) int {
	switch {
	case p.crossesMiddle(a) == p.crossesMiddle(b):
		return p.Area(a) + p.Area(b)
	case p.crossesMiddle(a):
		return p.Area(a) + 2*p.Area(b)
	}
	return 2*p.Area(a) + p.Area(b)
}

func (p *mazePlan) setBoth(sketch kit.Sketch, cell grid.Point, char byte) {
	sketch.Set(cell, char)
	sketch.Set(kit.FlipX(cell, p.size), char)
}

func (p *mazePlan) drawTunnels(sketch kit.Sketch) {
	for _, y := range p.tunnels {
		for cell := kit.XY(0, y); sketch.At(cell) == wallChar; cell.X++ {
			p.setBoth(sketch, cell, tunnelChar)
		}
	}
}

// drawPellets puts one near each corner, and more at even steps in a large maze.
func (p *mazePlan) drawPellets(sketch kit.Sketch) {
	p.setBoth(sketch, kit.XY(1, 2+p.rng.IntN(2)), pelletChar)
	p.setBoth(sketch, kit.XY(1, p.size.Y-3-p.rng.IntN(2)), pelletChar)
	const streetsApart = 5
	for row := 2; row < len(p.Rows); row += streetsApart {
		for column := streetsApart; column < p.house.X; column += streetsApart {
			if cell := kit.XY(p.Columns[column], p.Rows[row]); sketch.At(cell) == dotChar {
				p.setBoth(sketch, cell, pelletChar)
			}
		}
	}
}

// drawHouse draws from the outside in, and puts the fruit and the player below.
func (p *mazePlan) drawHouse(sketch kit.Sketch) {
	end := p.house.Add(houseBlocks)
	topLeft, bottomRight := kit.XY(p.Columns[p.house.X], p.Rows[p.house.Y]), kit.XY(p.Columns[end.X], p.Rows[end.Y])
	for inset, char := range []byte{floorChar, wallChar, houseChar} {
		sketch.Box(topLeft.Add(kit.XY(inset, inset)), bottomRight.Sub(kit.XY(inset, inset)), char)
	}
	middle := (p.size.X - 1) / 2
	p.setBoth(sketch, kit.XY(middle, topLeft.Y+1), doorChar)
	sketch.Set(kit.XY(middle, bottomRight.Y), fruitChar)
	start := kit.XY(middle, p.Rows[end.Y+1])
	p.setBoth(sketch, start, floorChar)
	sketch.Set(start, startChar)
}
