package kit

import (
	"math"
	"math/rand/v2"
	"slices"

	"arcade/engine/grid"
)

// StreetPitch is the usual distance from one street to the next, which leaves
// a block two cells thick between them.
const StreetPitch = 3

// Outside names all that is beyond the outermost streets, as a block.
var Outside = XY(-1, -1)

const sealedArea = math.MaxInt32 / 4

// Blocks lays out a maze. It starts as a town of straight streets, and joins
// the blocks between them into larger walls. A street is left wherever two
// walls meet, so there is never a dead end, and all streets stay connected as
// long as no wall is large enough to surround another.
//
// A block is named by its column and row among the blocks.
type Blocks struct {
	Columns, Rows []int // the streets, as an x and as a y on the map

	joinedTo []int // for each block, one nearer to the head of its wall
	area     []int // in cells, for the head of each wall
}

// NewBlocks returns the blocks between some streets, none of them joined.
func NewBlocks(columns, rows []int) *Blocks {
	b := &Blocks{Columns: columns, Rows: rows, joinedTo: []int{0}, area: []int{sealedArea}}
	for y := range b.Count().Y {
		for x := range b.Count().X {
			b.joinedTo = append(b.joinedTo, len(b.joinedTo))
			b.area = append(b.area, (columns[x+1]-columns[x])*(rows[y+1]-rows[y]))
		}
	}
	return b
}

// Streets spaces streets from first to last, which must be at least
// [StreetPitch] apart. Cells that are left over widen blocks at random.
func Streets(rng *rand.Rand, first, last int) []int {
	gaps := slices.Repeat([]int{StreetPitch}, (last-first)/StreetPitch)
	for range (last - first) % StreetPitch {
		gaps[rng.IntN(len(gaps))]++
	}
	streets := []int{first}
	for i, gap := range gaps {
		streets = append(streets, streets[i]+gap)
	}
	return streets
}

// Count returns the number of blocks across and down.
func (b *Blocks) Count() grid.Point { return XY(len(b.Columns)-1, len(b.Rows)-1) }

// Wall returns a number that all blocks of one wall share. The outside's is zero.
func (b *Blocks) Wall(block grid.Point) int {
	if !block.In(b.Count()) {
		return 0
	}
	head := 1 + block.Y*b.Count().X + block.X
	for b.joinedTo[head] != head {
		head = b.joinedTo[head]
	}
	return head
}

// Area returns the cells that a block's wall covers, with half the street round it.
func (b *Blocks) Area(block grid.Point) int { return b.area[b.Wall(block)] }

// Join makes one wall of the walls of two blocks.
func (b *Blocks) Join(p, q grid.Point) {
	head, other := min(b.Wall(p), b.Wall(q)), max(b.Wall(p), b.Wall(q))
	if head != other {
		b.joinedTo[other] = head
		b.area[head] = min(b.area[head]+b.area[other], sealedArea)
	}
}

// Seal joins a rectangle of blocks, and gives it an area too large to join more.
func (b *Blocks) Seal(topLeft, count grid.Point) {
	for y := range count.Y {
		for x := range count.X {
			b.Join(topLeft, topLeft.Add(XY(x, y)))
		}
	}
	b.area[b.Wall(topLeft)] = sealedArea
}

// Sealed reports whether a block is part of a sealed wall, or of the outside.
func (b *Blocks) Sealed(block grid.Point) bool { return b.Area(block) == sealedArea }

// Neighbours returns every two blocks that lie side by side, in random order.
func (b *Blocks) Neighbours(rng *rand.Rand) (pairs [][2]grid.Point) {
	for y := range b.Count().Y {
		for x := range b.Count().X {
			for _, next := range []grid.Point{XY(x+1, y), XY(x, y+1)} {
				if next.In(b.Count()) {
					pairs = append(pairs, [2]grid.Point{XY(x, y), next})
				}
			}
		}
	}
	rng.Shuffle(len(pairs), func(i, j int) { pairs[i], pairs[j] = pairs[j], pairs[i] })
	return pairs
}

// At returns the wall that covers a cell of the map, unless it is a street.
func (b *Blocks) At(cell grid.Point) (wall int, street bool) {
	left, right := blocksBeside(b.Columns, cell.X)
	above, below := blocksBeside(b.Rows, cell.Y)
	wall = b.Wall(XY(left, above))
	street = b.Wall(XY(right, above)) != wall || b.Wall(XY(left, below)) != wall || b.Wall(XY(right, below)) != wall
	return wall, street
}

// blocksBeside returns the blocks on both sides of a street, or twice the one
// that a place between streets is in.
func blocksBeside(streets []int, place int) (before, after int) {
	next, onStreet := slices.BinarySearch(streets, place)
	if onStreet {
		return next - 1, next
	}
	return next - 1, next - 1
}
