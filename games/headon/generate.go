package headon

import (
	"math/rand/v2"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/games/internal/kit"
	"arcade/maps"
)

// generator makes tracks with staggered gaps. Players share them by their
// seeds, so what it draws must never change.
var generator = &engine.Generator{
	Size: kit.XY(40, 24), Smallest: kit.XY(28, 16), Largest: kit.XY(maps.MaxSide, maps.MaxSide),
	Rows: generateTrack,
}

const (
	fewestDrawnLanes, mostDrawnLanes = 3, 5

	// A lane and its wall take two cells on each side of the track.
	laneRoom = 4
	gapWidth = 2
)

// leastInfield holds the score box with a wall round it.
var leastInfield = kit.XY(16, 4)

// trackSketch is a track drawn from its outline inward. It looks the same when
// it is turned upside down.
type trackSketch struct {
	kit.Sketch
	rng   *rand.Rand
	lanes int
	depth grid.Grid[int] // 0 on the grass, 1 in the outer wall, 2 in the first lane, and so on
}

func generateTrack(rng *rand.Rand, size grid.Point) []string {
	room := size.Sub(leastInfield)
	most := min(room.X/laneRoom, room.Y/laneRoom, mostDrawnLanes)
	s := &trackSketch{Sketch: kit.NewSketch(size, wallChar), rng: rng}
	s.lanes = max(most-[]int{0, 0, 1, 1, 1, 2}[rng.IntN(6)], fewestDrawnLanes)
	s.cutOutline()
	s.measureDepth()
	s.drawLanes()
	s.drawGaps()
	s.drawStarts()
	return s.Rows()
}

func (s *trackSketch) opposite(cell grid.Point) grid.Point {
	return kit.FlipX(kit.FlipY(cell, s.Size()), s.Size())
}

// boxBoth fills a rectangle, and the one opposite.
func (s *trackSketch) boxBoth(topLeft, bottomRight grid.Point, char byte) {
	s.Box(topLeft, bottomRight, char)
	s.Box(s.opposite(bottomRight), s.opposite(topLeft), char)
}

// cutOutline gives to the grass what height the lanes don't need: a waist, all
// four corners, or two that are opposite.
func (s *trackSketch) cutOutline() {
	const leastCut = 2
	size := s.Size()
	spare := (size.Y - leastInfield.Y - s.lanes*laneRoom) / 2
	if spare < leastCut {
		return
	}
	bottom := spare - 1 - s.rng.IntN(spare/leastCut)/2
	lobe := s.lanes*laneRoom + 1 // the narrowest part that all lanes can turn in
	corner := leastCut + 1 + s.rng.IntN((size.X-lobe)/4)
	switch shape := s.rng.IntN(3); {
	case shape == 0 && size.X > 2*lobe+leastCut:
		lobe += s.rng.IntN((size.X-2*lobe)/4 + 1)
		s.boxBoth(kit.XY(lobe, 0), kit.XY(size.X-1-lobe, bottom), grassChar)
	case shape == 1:
		s.boxBoth(kit.XY(0, 0), kit.XY(corner-1, bottom), grassChar)
		s.boxBoth(kit.XY(size.X-corner, 0), kit.XY(size.X-1, bottom), grassChar)
	case s.rng.IntN(2) == 0:
		s.boxBoth(kit.XY(0, 0), kit.XY(corner+leastCut, bottom), grassChar)
	default:
		s.boxBoth(kit.XY(size.X-1-corner-leastCut, 0), kit.XY(size.X-1, bottom), grassChar)
	}
}

// measureDepth peels the track like an onion, as far as the infield.
func (s *trackSketch) measureDepth() {
	s.depth = grid.New[int](s.Size())
	for cell, char := range s.All() {
		if char != grassChar {
			s.depth.Set(cell, 1)
		}
	}
	for layer := 1; layer <= 2*s.lanes+1; layer++ {
		for cell := range s.depth.All() {
			if s.surrounded(cell, layer) {
				s.depth.Set(cell, layer+1)
			}
		}
	}
}

// surrounded reports whether a cell and the eight round it are at least so deep.
func (s *trackSketch) surrounded(cell grid.Point, depth int) bool {
	for y := -1; y <= 1; y++ {
		for x := -1; x <= 1; x++ {
			if s.depth.At(cell.Add(kit.XY(x, y))) < depth {
				return false
			}
		}
	}
	return true
}

func (s *trackSketch) drawLanes() {
	const widestBox = 26
	middle := kit.XY((s.Size().X-1)/2, (s.Size().Y-2)/2)
	for cell, depth := range s.depth.All() {
		from := kit.FromEdges(cell, s.Size())
		inBox := from.Y >= middle.Y && middle.X-from.X < widestBox/2
		switch {
		case depth > 2*s.lanes+1 && inBox:
			s.Set(cell, boxChar)
		case depth > 2*s.lanes+1:
			s.Set(cell, grassChar)
		case depth == 0 || depth%2 == 1:
		case (from.X+from.Y)%2 == 1:
			s.Set(cell, '.')
		default:
			s.Set(cell, ' ')
		}
	}
}

// drawGaps opens each wall between lanes at the sides, where the gaps line up,
// and at the top and the bottom, where they climb like stairs or zigzag.
func (s *trackSketch) drawGaps() {
	middle := kit.XY((s.Size().X-gapWidth)/2, (s.Size().Y-gapWidth)/2)
	stagger := (3 + s.rng.IntN(3)) * (1 - 2*s.rng.IntN(2))
	zigzag, shift := s.rng.IntN(3) == 0, s.rng.IntN(5)-2
	for wall := range s.lanes - 1 {
		depth := 3 + 2*wall
		offset := stagger * (2*wall - (s.lanes - 2)) / 2
		if zigzag {
			offset = stagger * (2*(wall%2) - 1)
		}
		s.openGapNear(kit.XY(middle.X+shift+offset, 0), grid.Down, depth)
		s.openGapNear(kit.XY(0, middle.Y), grid.Right, depth)
	}
}

// openGapNear looks inward from a cell on the edge for the wall at a depth. It
// opens it there, or as near as the wall is straight, and opposite.
func (s *trackSketch) openGapNear(edge grid.Point, inward grid.Dir, depth int) {
	along := kit.XY(inward.Delta().Y, inward.Delta().X)
	for try := range 2 * maps.MaxSide {
		aside := (try + 1) / 2 * (1 - try%2*2) // 0, -1, 1, -2, 2, ...
		first := edge.Add(along.Mul(aside))
		for first.In(s.Size()) && s.depth.At(first) != depth {
			first = first.Step(inward)
		}
		if !s.suitsGap(first, along, inward, depth) {
			continue
		}
		last, across := first.Add(along.Mul(gapWidth-1)), inward.Delta()
		s.boxBoth(first, last, gapChar)
		s.boxBoth(first.Sub(across), last.Sub(across), ' ')
		s.boxBoth(first.Add(across), last.Add(across), ' ')
		return
	}
}

// suitsGap reports whether the lanes on both sides run straight past a gap,
// and at the top, whether it keeps clear of the one in the wall before.
func (s *trackSketch) suitsGap(first, along grid.Point, inward grid.Dir, depth int) bool {
	for i := -1; i <= gapWidth; i++ {
		cell := first.Add(along.Mul(i))
		if s.depth.At(cell.Step(inward)) != depth+1 || s.depth.At(cell.Step(inward.Opposite())) != depth-1 {
			return false
		}
		if inward == grid.Down && s.At(cell.Sub(kit.XY(0, 2))) == gapChar {
			return false
		}
	}
	return true
}

// drawStarts puts the player and the first chaser back to back, past the top
// gap of the outer lane, and the other two chasers far off at the bottom.
func (s *trackSketch) drawStarts() {
	var gap grid.Point
	for cell, char := range s.All() {
		if char == gapChar && s.depth.At(cell.Step(grid.Up)) == 2 {
			gap = cell
			break
		}
	}
	player := gap.Step(grid.Up)
	s.Set(player, playerChar)
	s.Set(player.Add(kit.XY(gapWidth, 0)), chaserChars[0])
	s.Set(s.bottomOfLane(1), chaserChars[1])
	s.Set(s.bottomOfLane(s.lanes-1), chaserChars[2])
}

func (s *trackSketch) bottomOfLane(lane int) grid.Point {
	cell := kit.XY(s.Size().X/2, s.Size().Y-1)
	for s.depth.At(cell) != 2+2*lane {
		cell.Y--
	}
	return cell
}
