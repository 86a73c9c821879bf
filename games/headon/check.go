package headon

import (
	"strings"

	"arcade/engine/grid"
	"arcade/games/internal/kit"
	"arcade/maps"
)

// The characters of a map.
const (
	wallChar    = '#'
	grassChar   = '~'
	boxChar     = '='
	gapChar     = ':'
	boostChar   = '>'
	oilChar     = 'O'
	playerChar  = 'P'
	chaserChars = "123"
	dotChars    = "." + chaserChars // a chaser starts on a dot
	roadChars   = " " + string(boostChar) + string(oilChar) + string(playerChar) + dotChars
	legend      = string(wallChar) + string(grassChar) + string(boxChar) + string(gapChar) + roadChars
)

var surfaces = map[byte]surface{boostChar: boostPad, oilChar: oil}

// leastBox is the smallest score box that holds score, best, level and lives.
var leastBox = grid.Point{X: 14, Y: 2}

// survey works out a track from a map, and notes what is wrong on the way.
type survey struct {
	track
	kit.Checker
}

func checkMap(m *maps.Map) []maps.Fault { return surveyMap(m).Faults }

// surveyMap stops at the first step that finds faults, because each step
// relies on those before it.
func surveyMap(m *maps.Map) *survey {
	s := &survey{Checker: kit.NewChecker(m, legend)}
	for _, step := range []func(){s.readCells, s.checkLanesClose, s.traceLanes, s.openGaps, s.checkLanesJoin, s.checkEscape, s.measureOil} {
		step()
		if len(s.Faults) > 0 {
			break
		}
	}
	return s
}

func (s *survey) readCells() {
	s.cells = grid.New[cell](kit.MapSize(s.Map))
	for at := range s.cells.All() {
		char := s.Map.Rows[at.Y][at.X]
		s.cells.Set(at, cell{terrain: terrainOf(char), surface: surfaces[char]})
	}
	s.hasBoost = len(s.Find(boostChar)) > 0
	s.playerStart, _ = s.FindOne(playerChar, "start for the player")
	for i, char := range []byte(chaserChars) {
		s.chaserStarts[i], _ = s.FindOne(char, "start for chaser "+string(char))
	}
	s.dots = kit.Find(s.Map, dotChars)
	s.readBox()
}

func terrainOf(char byte) terrain {
	switch {
	case strings.IndexByte(roadChars, char) >= 0:
		return road
	case char == gapChar:
		return gap
	case char == boxChar:
		return scoreBox
	case char == grassChar:
		return grass
	}
	return wall
}

// readBox finds the score box. A map without one gets a panel beside it.
func (s *survey) readBox() {
	cells := s.Find(boxChar)
	if len(cells) == 0 {
		return
	}
	s.boxAt = cells[0]
	s.boxSize = cells[len(cells)-1].Sub(s.boxAt).Add(grid.Point{X: 1, Y: 1})
	filled := len(cells) == s.boxSize.X*s.boxSize.Y
	for _, at := range cells {
		filled = filled && at.Sub(s.boxAt).In(s.boxSize)
	}
	if !filled || s.boxSize.X < leastBox.X || s.boxSize.Y < leastBox.Y {
		s.Fault(s.boxAt, "the score box must be one rectangle of %q, at least %dx%d cells", boxChar, leastBox.X, leastBox.Y)
	}
}

// roadsFrom returns the directions in which road lies next to a cell.
func (s *survey) roadsFrom(at grid.Point) (dirs []grid.Dir) {
	for _, dir := range grid.Dirs() {
		if s.cells.At(at.Step(dir)).terrain == road {
			dirs = append(dirs, dir)
		}
	}
	return dirs
}

// checkLanesClose needs no search: where every cell of road has exactly two
// neighbours, all road is in loops.
func (s *survey) checkLanesClose() {
	for at, here := range s.cells.All() {
		if here.terrain != road {
			continue
		}
		ways := len(s.roadsFrom(at))
		switch {
		case ways < 2:
			s.Fault(at, "the lane doesn't close: it ends here")
		case ways > 2:
			s.Fault(at, "the lane forks here; a lane is one cell wide, and a gap between lanes is %q", gapChar)
		}
	}
}

// traceLanes meets the lanes outermost first, each at a top left corner, from
// which anticlockwise is down.
func (s *survey) traceLanes() {
	for first, here := range s.cells.All() {
		if here.terrain != road || here.ahead != grid.None {
			continue
		}
		var lane []grid.Point
		for at, back := first, grid.Right; at != first || len(lane) == 0; at = s.next(at) {
			ways := s.roadsFrom(at)
			ahead := ways[0]
			if ahead == back {
				ahead = ways[1]
			}
			s.cells.Set(at, cell{terrain: road, surface: s.cells.At(at).surface, ahead: ahead, back: back, lane: len(s.lanes)})
			lane, back = append(lane, at), ahead.Opposite()
		}
		s.lanes = append(s.lanes, lane)
	}
	if len(s.lanes) < 2 {
		s.Fault(s.lanes[0][0], "there is only one lane, so there is no way past a chaser")
	}
}

func (s *survey) openGaps() {
	for _, at := range s.Find(gapChar) {
		if !s.openGap(at) {
			s.Fault(at, "a gap must lie between a straight of one lane and a straight of the next lane inside it")
		}
	}
}

// openGap marks the two cells that a gap joins, if it is a sound one.
func (s *survey) openGap(at grid.Point) bool {
	for _, dir := range grid.Dirs() {
		from, to := at.Step(dir.Opposite()), at.Step(dir)
		outer, inner := s.cells.At(from), s.cells.At(to)
		parallel := outer.straight() && inner.straight() && outer.ahead == inner.ahead
		if parallel && toward(inward, outer.ahead) == dir && inner.lane == outer.lane+1 {
			outer.gapIn, inner.gapOut = true, true
			s.cells.Set(from, outer)
			s.cells.Set(to, inner)
			return true
		}
	}
	return false
}

// checkLanesJoin asks for the kind of gap that chasers use in every mode: a
// lane that its chaser could never be lured out of might never be cleared.
func (s *survey) checkLanesJoin() {
	for _, lane := range s.lanes[1:] {
		var joined, lured bool
		for _, at := range lane {
			here := s.cells.At(at)
			joined = joined || here.gapOut
			lured = lured || here.gapOut && topAndBottomGaps.include(here) && !s.oilAhead(at, skidCells)
		}
		switch {
		case !joined:
			s.Fault(lane[0], "this lane can't be reached; it needs a gap (%q) to the lane round it", gapChar)
		case !lured:
			s.Fault(lane[0], "chasers can't leave this lane; it needs a gap at its top or bottom to the lane round it, with no oil on their way to it")
		}
	}
}

// checkEscape makes sure that the player, at a chaser's speed, gets through
// the first gap before any chaser that starts in the same lane arrives.
func (s *survey) checkEscape() {
	toGap := s.cellsToGap(s.playerStart)
	if s.oilAhead(s.playerStart, toGap+1) {
		s.Fault(s.playerStart, "there is oil between this start and the first gap")
	}
	at := s.playerStart
	for range 2 * (toGap + 1) {
		at = s.next(at)
		for i, start := range s.chaserStarts {
			if at == start {
				s.Fault(at, "chaser %d would hit the player before the first gap; start it farther off or in another lane", i+1)
				return
			}
		}
	}
}
