package headon

import (
	"slices"

	"arcade/engine/grid"
	"arcade/maps"
)

// The searches of one track share a budget of meetings, so that the editor stays
// quick, but each may look at a few. One that needs more gives no verdict.
const mostMeetings, fewestMeetings = 80_000, 2_000

// warnMap reports a dot that no driving can reach, because a chaser always
// gets in the way first. A boost gets past any chaser, so a track that has one
// is not searched.
func warnMap(m *maps.Map) []maps.Fault {
	s := surveyMap(m)
	if s.hasBoost {
		return nil
	}
	search := dotSearch{track: &s.track, budget: mostMeetings}
	for chaser, start := range s.chaserStarts {
		for _, mode := range []struct {
			name string
			gaps gaps
		}{{classicMode.Name, classicRules.chaserGaps}, {arcadeMode.Name, arcadeRules.chaserGaps}} {
			search.gaps = mode.gaps
			dot, hopeless := search.dotOutOfReach(start)
			if hopeless {
				s.Fault(dot, "no player can clear level %d of %s: chaser %d always hits them before this dot; add a gap, or move a start",
					chaser+1, mode.name, chaser+1)
				return s.Faults
			}
		}
	}
	return nil
}

// token is a car that moves a whole cell at a time.
type token struct {
	next    grid.Point // the cell that it is driving into
	dir     grid.Dir
	lane    int
	crossed bool // a chaser has changed lanes in this gap
	skid    int  // a chaser's; the player can always brake
}

// meeting is the player and one chaser at one moment.
type meeting struct {
	player, chaser token
	lead           int // cells that the player has driven since the chaser drove one
}

// dotSearch tries every way to drive against one chaser. It grants the player
// more than the rules do: any speed from a standstill to twice the chaser's,
// and any number of lanes in a gap. So what it can't reach, nobody can.
type dotSearch struct {
	*track
	gaps   gaps
	budget int

	flatOut bool // the player never slows down
	seen    map[meeting]bool
	waiting []meeting
	missing map[grid.Point]bool // the dots not yet reached
}

// dotOutOfReach returns the first dot that the player can't get to, if there is one.
func (s *dotSearch) dotOutOfReach(chaserStart grid.Point) (dot grid.Point, found bool) {
	s.missing = map[grid.Point]bool{}
	for _, dot := range s.dots {
		s.missing[dot] = true
	}
	// There are far fewer ways to drive flat out, and on most tracks one will do.
	start := meeting{player: s.tokenAt(s.playerStart), chaser: s.tokenAt(chaserStart)}
	if !s.exhaust(start, true) || !s.exhaust(start, false) {
		return dot, false
	}
	first := slices.IndexFunc(s.dots, func(dot grid.Point) bool { return s.missing[dot] })
	return s.dots[first], true
}

// exhaust reports whether every way on has been tried with dots still missing.
func (s *dotSearch) exhaust(start meeting, flatOut bool) bool {
	s.flatOut, s.seen, s.waiting = flatOut, map[meeting]bool{}, nil
	s.visit(start)
	for len(s.waiting) > 0 && len(s.missing) > 0 && len(s.seen) < max(s.budget, fewestMeetings) {
		last := len(s.waiting) - 1
		now := s.waiting[last]
		s.waiting = s.waiting[:last]
		s.driveOn(now)
	}
	s.budget -= len(s.seen)
	return len(s.waiting) == 0 && len(s.missing) > 0
}

func (s *dotSearch) tokenAt(start grid.Point) token {
	return token{next: start, lane: s.cells.At(start).lane}
}

// visit notes a meeting, and unless it is a crash, will go on from it.
func (s *dotSearch) visit(m meeting) {
	delete(s.missing, m.player.next)
	if m.player.next != m.chaser.next && !s.seen[m] {
		s.seen[m] = true
		s.waiting = append(s.waiting, m)
	}
}

// driveOn visits all that one more cell, driven by either car, can lead to.
func (s *dotSearch) driveOn(now meeting) {
	fullLead := now.lead == int(speeding/cruising)
	if fullLead || !s.flatOut {
		s.visit(meeting{player: now.player, chaser: s.chase(now.chaser, now.player.lane)})
	}
	if fullLead {
		return
	}
	here := s.cells.At(now.player.next)
	for _, to := range []side{outward, inward, 0} {
		if to == 0 || here.opens(to) {
			s.visit(meeting{s.move(now.player, here.ahead, to), now.chaser, now.lead + 1})
		}
	}
}

// chase moves a chaser as [pack.drive] does.
func (s *dotSearch) chase(c token, lane int) token {
	here, to := s.cells.At(c.next), sideOf(lane-c.lane)
	c.skid = skidAfter(c.skid, here.surface == oil)
	if here.terrain == road && !here.atGap() {
		c.crossed = false
	}
	if !here.opens(to) || c.crossed || c.skid > 0 || !s.gaps.include(here) {
		return s.move(c, here.back, 0)
	}
	c.crossed = true
	return s.move(c, here.back, to)
}

// move takes a car one cell on: along its lane, to one side, or out of a gap.
func (s *dotSearch) move(c token, along grid.Dir, to side) token {
	switch here := s.cells.At(c.next); {
	case here.terrain == gap:
	case to == 0:
		c.dir = along
	default:
		c.dir, c.lane = toward(to, here.ahead), c.lane+int(to)
	}
	c.next = c.next.Step(c.dir)
	return c
}
