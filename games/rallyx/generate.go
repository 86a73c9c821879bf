package rallyx

import (
	"math/rand/v2"
	"slices"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/games/internal/kit"
	"arcade/maps"
)

// generator makes towns with a way round every block. Players share them by
// their seeds, so what it draws must never change.
var generator = &engine.Generator{
	Size: kit.XY(32, 56), Smallest: kit.XY(20, 20), Largest: kit.XY(maps.MaxSide, maps.MaxSide),
	Rows: generateTown,
}

const (
	townMargin = 2 // cells outside the ring road
	streetChar = ' '
)

// townPlan is a town as blocks.
type townPlan struct {
	*kit.Blocks
	rng  *rand.Rand
	size grid.Point

	cover   map[int]byte // what a wall is made of, if not houses
	squares []grid.Point // the top left block of each
	river   int          // its row of blocks, or zero for none
}

func generateTown(rng *rand.Rand, size grid.Point) []string {
	columns := kit.Streets(rng, townMargin, size.X-1-townMargin)
	rows := kit.Streets(rng, townMargin, size.Y-1-townMargin)
	p := &townPlan{Blocks: kit.NewBlocks(columns, rows), rng: rng, size: size, cover: map[int]byte{}}
	p.cover[p.Wall(kit.Outside)] = []byte{treesChar, treesChar, waterChar}[rng.IntN(3)]
	p.planRiver()
	p.planLandmarks()
	p.growBlocks()
	p.plantParks()

	sketch := kit.NewSketch(size, wallChar)
	p.drawBlocks(sketch)
	p.drawStarts(sketch)
	town := sketch.Rows()
	if rng.IntN(2) == 0 {
		slices.Reverse(town)
	}
	return town
}

// planRiver runs water across half the towns, with a bridge every few blocks.
func (p *townPlan) planRiver() {
	if p.rng.IntN(2) == 0 {
		return
	}
	p.river = p.Count().Y/3 + p.rng.IntN(p.Count().Y/3)
	for x := 0; x < p.Count().X; {
		reach := min(2+p.rng.IntN(3), p.Count().X-x)
		p.Seal(kit.XY(x, p.river), kit.XY(reach, 1))
		p.cover[p.Wall(kit.XY(x, p.river))] = waterChar
		x += reach
	}
}

// planLandmarks gives each district a lake, a wood and a square to steer by.
func (p *townPlan) planLandmarks() {
	const districtBlocks = 150
	for range max(p.Count().X*p.Count().Y/districtBlocks, 1) {
		if lake, ok := p.findRoom(kit.XY(2+p.rng.IntN(2), 2+p.rng.IntN(2))); ok {
			p.cover[p.Wall(lake)] = waterChar
		}
		if wood, ok := p.findRoom(kit.XY(2+p.rng.IntN(2), 2)); ok {
			p.cover[p.Wall(wood)] = treesChar
		}
		if square, ok := p.findRoom(kit.XY(2, 2)); ok {
			p.cover[p.Wall(square)] = streetChar
			p.squares = append(p.squares, square)
		}
	}
}

// findRoom seals a rectangle of blocks that touches neither the ring road nor
// another landmark.
func (p *townPlan) findRoom(count grid.Point) (topLeft grid.Point, found bool) {
	const tries = 20
	for range tries {
		topLeft = kit.XY(p.rng.IntN(p.Count().X-count.X+1), p.rng.IntN(p.Count().Y-count.Y+1))
		if p.isFree(topLeft.Sub(kit.XY(1, 1)), count.Add(kit.XY(2, 2))) {
			p.Seal(topLeft, count)
			return topLeft, true
		}
	}
	return topLeft, false
}

func (p *townPlan) isFree(topLeft, count grid.Point) bool {
	for y := range count.Y {
		for x := range count.X {
			if p.Sealed(topLeft.Add(kit.XY(x, y))) {
				return false
			}
		}
	}
	return true
}

// growBlocks joins blocks at random, but never across the two avenues.
func (p *townPlan) growBlocks() {
	const blockArea = kit.StreetPitch * kit.StreetPitch
	avenue := kit.XY(1+p.rng.IntN(p.Count().X-1), 1+p.rng.IntN(p.Count().Y-1))
	for _, pair := range p.Neighbours(p.rng) {
		a, b := pair[0], pair[1]
		acrossAvenue := a.X < avenue.X && b.X == avenue.X || a.Y < avenue.Y && b.Y == avenue.Y
		if most := blockArea * (3 + p.rng.IntN(4)); p.Area(a)+p.Area(b) <= most && !acrossAvenue {
			p.Join(a, b)
		}
	}
}

func (p *townPlan) plantParks() {
	const blocksToAPark = 20
	for range p.Count().X * p.Count().Y / blocksToAPark {
		if block := kit.XY(p.rng.IntN(p.Count().X), p.rng.IntN(p.Count().Y)); !p.Sealed(block) {
			p.cover[p.Wall(block)] = treesChar
		}
	}
}

func (p *townPlan) drawBlocks(sketch kit.Sketch) {
	for cell := range sketch.All() {
		wall, street := p.At(cell)
		inRiver := p.river > 0 && cell.Y > p.Rows[p.river] && cell.Y < p.Rows[p.river+1]
		switch cover, covered := p.cover[wall]; {
		case street:
			sketch.Set(cell, streetChar)
		case inRiver:
			sketch.Set(cell, waterChar)
		case covered:
			sketch.Set(cell, cover)
		}
	}
	// A square has a road two cells wide round a fountain.
	const toFountain = 2
	for _, square := range p.squares {
		topLeft := kit.XY(p.Columns[square.X]+toFountain, p.Rows[square.Y]+toFountain)
		sketch.Box(topLeft, kit.XY(p.Columns[square.X+2]-toFountain, p.Rows[square.Y+2]-toFountain), waterChar)
	}
}

// drawStarts spreads the pits round the ring road. The garages open onto it
// too, and the solo player starts in town, a third of the way from them.
func (p *townPlan) drawStarts(sketch kit.Sketch) {
	const carsInPit, garages = 3, 8
	middle, bottom := p.size.X/2, p.size.Y-1-townMargin
	for car := range carsInPit {
		along := car * kit.StreetPitch
		side := kit.XY(townMargin, p.size.Y/6+along)
		sketch.Set(kit.XY(middle-kit.StreetPitch+along, bottom), pitChars[0])
		sketch.Set(side, pitChars[1])
		sketch.Set(kit.FlipX(side, p.size), pitChars[2])
	}
	sketch.Box(kit.XY(middle-garages/2, bottom+1), kit.XY(middle+garages/2-1, bottom+1), garageChar)

	start := kit.XY(middle, 2*p.size.Y/3)
	for sketch.At(start) != streetChar {
		start.Y--
	}
	sketch.Set(start, playerChar)
}
