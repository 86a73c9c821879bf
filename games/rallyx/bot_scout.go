package rallyx

import "arcade/engine/grid"

const (
	// scoutBudget is the most cells that one search visits: all of a built-in
	// course, and a neighbourhood of a huge one.
	scoutBudget = 2000
	// escapeSteps is how far a road must stay out of the hunters' reach to be
	// no trap.
	escapeSteps = 10
)

// scout searches the roads that a car can drive before any hunter could get
// there. It knows only what its bot has charted since begin.
type scout struct {
	course *course
	chart  grid.Grid[note]
	round  uint32 // of charting; notes from other rounds are void
	search uint32

	prizes      []grid.Point
	richest     int
	hunters     []grid.Point
	hunterSpeed int
	threat      *grid.Field // steps from the nearest hunter
	queue       []waypoint
}

// note is what a scout knows of a cell.
type note struct {
	round    uint32
	visited  uint32 // by which search
	worth    int32
	within   int32 // the most steps that the prize is worth driving
	blocked  bool  // to the bot
	screened bool  // from its hunters
}

// waypoint is a cell that a search has reached.
type waypoint struct {
	cell  grid.Point
	steps int
	first grid.Dir // the way out that leads to it
}

// prospect is what lies down one way out of a cell.
type prospect struct {
	room   int // steps that can be driven safely, up to escapeSteps
	appeal int // of the best prize: its worth over its distance
}

type prospects [grid.Right + 1]prospect

func newScout(c *course, room grid.Point) scout {
	return scout{
		course:  c,
		chart:   grid.New[note](room),
		threat:  grid.NewField(room),
		prizes:  make([]grid.Point, 0, teamFlags+teamSize),
		hunters: make([]grid.Point, 0, mostChasers),
		queue:   make([]waypoint, 0, scoutBudget+3), // the last cell searched may add three
	}
}

// begin forgets all that was charted.
func (s *scout) begin() {
	s.round++
	s.prizes, s.hunters, s.richest, s.hunterSpeed = s.prizes[:0], s.hunters[:0], 0, 0
}

func (s *scout) noteAt(cell grid.Point) note {
	n := s.chart.At(cell)
	if n.round == s.round {
		return n
	}
	return note{round: s.round}
}

func (s *scout) block(cell grid.Point) {
	n := s.noteAt(cell)
	n.blocked = true
	s.chart.Set(cell, n)
}

func (s *scout) screen(cell grid.Point) {
	n := s.noteAt(cell)
	n.screened = true
	s.chart.Set(cell, n)
}

func (s *scout) addPrize(cell grid.Point, worth, within int) {
	n := s.noteAt(cell)
	n.worth, n.within = n.worth+int32(worth), max(n.within, int32(within))
	s.chart.Set(cell, n)
	s.prizes, s.richest = append(s.prizes, cell), max(s.richest, int(n.worth))
}

func (s *scout) addHunter(cell grid.Point, speed int) {
	s.hunters, s.hunterSpeed = append(s.hunters, cell), max(s.hunterSpeed, speed)
}

// measureThreat finds how soon a hunter could be in each cell, up to some steps.
func (s *scout) measureThreat(steps int) {
	s.threat.Spread(func(p grid.Point) bool { return s.course.open(p) && !s.noteAt(p).screened }, steps, s.hunters...)
}

// threatens reports whether a hunter is within the steps measured of a cell.
func (s *scout) threatens(cell grid.Point) bool { return s.threat.At(cell) != grid.Unreached }

// pursued reports whether a hunter is within some steps of a cell, and would
// come through it after a car that leaves by the given way.
func (s *scout) pursued(at grid.Point, way grid.Dir, steps int) bool {
	gap := s.threat.At(at)
	return gap <= steps && s.threat.At(at.Step(way)) > gap
}

// bestWay returns the way out of a cell to the best prize that is not in a
// trap, or failing that the way with the most room.
func (s *scout) bestWay(at grid.Point, heading grid.Dir, turnBack, speed int) grid.Dir {
	// With no way that keeps a cell between it and the hunters, cut it finer.
	for margin := 1; margin >= -1; margin-- {
		ways, best := s.explore(at, heading, turnBack, speed, margin), grid.None
		for _, d := range straightFirst(heading) {
			if !s.threatens(at) {
				ways[d].room = min(ways[d].room, 1) // a dead end is no trap
			}
			p, q := ways[d], ways[best]
			if p.room > q.room || p.room == q.room && p.appeal > q.appeal {
				best = d
			}
		}
		if best != grid.None {
			return best
		}
	}
	return grid.None
}

// straightFirst returns the directions in the order that settles ties.
func straightFirst(heading grid.Dir) [4]grid.Dir {
	return [...]grid.Dir{heading, heading.TurnLeft(), heading.TurnRight(), heading.Opposite()}
}

// appeal weighs a prize against the steps to it.
func appeal(worth, steps int) int {
	const scale, nearby = 1000, 2
	return worth * scale / (steps + nearby)
}

// explore searches breadth first through the cells that a car reaches margin
// steps or more ahead of every hunter, until no better prize can turn up.
func (s *scout) explore(at grid.Point, heading grid.Dir, turnBack, speed, margin int) (ways prospects) {
	s.search++
	s.queue = s.queue[:0]
	s.visit(waypoint{cell: at})
	best := 0
	for i := 0; i < len(s.queue) && len(s.queue) < scoutBudget; i++ {
		from := s.queue[i]
		if from.steps >= escapeSteps && appeal(s.richest, from.steps) <= best {
			return ways
		}
		for _, d := range straightFirst(heading) {
			to := waypoint{from.cell.Step(d), from.steps + 1, from.first}
			if !s.course.open(to.cell) {
				continue
			}
			n := s.noteAt(to.cell)
			if n.visited == s.search || n.blocked || !s.safe(to, speed, margin) {
				continue
			}
			if i == 0 {
				to.first = d
			}
			s.visit(to)
			way, steps := &ways[to.first], to.steps
			if to.first == heading.Opposite() {
				steps += turnBack
			}
			way.room = min(to.steps, escapeSteps)
			if to.steps <= int(n.within) {
				way.appeal = max(way.appeal, appeal(int(n.worth), steps))
				best = max(best, way.appeal)
			}
		}
	}
	if best == 0 && len(s.queue) >= scoutBudget && len(s.prizes) > 0 {
		ways[s.nearestMiss(at)].appeal = 1
	}
	return ways
}

func (s *scout) visit(w waypoint) {
	n := s.noteAt(w.cell)
	n.visited = s.search
	s.chart.Set(w.cell, n)
	s.queue = append(s.queue, w)
}

func (s *scout) safe(w waypoint, speed, margin int) bool {
	threat := s.threat.At(w.cell)
	return threat == grid.Unreached || (threat-margin)*speed > w.steps*s.hunterSpeed
}

// nearestMiss returns the way to the searched cell that came closest to the
// nearest prize, for when every prize is beyond the budget.
func (s *scout) nearestMiss(at grid.Point) grid.Dir {
	target := s.prizes[0]
	for _, prize := range s.prizes {
		if at.Manhattan(prize) < at.Manhattan(target) {
			target = prize
		}
	}
	closest := s.queue[1]
	for _, w := range s.queue[1:] {
		if w.cell.Manhattan(target) < closest.cell.Manhattan(target) {
			closest = w
		}
	}
	return closest.first
}
