package headon

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"arcade/engine/grid"
)

// What a future is worth to a bot.
const (
	dotWorth   = 40 // times the legs left to search, so that sooner is better
	laneWorth  = 150
	ramWorth   = 300
	whimInDots = 3 // the most that chance adds to a leg, so that games differ
	riskWorth  = -10_000
	clearWorth = 1_000_000
)

// future is the race after a few legs.
type future struct {
	race  race
	first leg // the one to drive now, for this future to come about
	eaten []grid.Point
	worth int
	rank  int // worth, rams, and the promise of the lane that it ends in
	ticks int
}

// search is a beam search: it tries every leg from each of the best few
// futures, drops those that crash, and goes on from the best few again.
type search struct {
	talent     talent
	dots       *dots
	rng        *rand.Rand
	kept, next []*future
	spare      []*future
	lastResort future // the crash that comes latest
	wary       bool   // the chaser may not follow
}

func newSearch(t talent, d *dots, rng *rand.Rand) search {
	const usualDots = 128
	most := t.widest * (1 + len(t.paces)*(2*lanesPerGap+1))
	s := search{talent: t, dots: d, rng: rng, kept: make([]*future, 0, most), next: make([]*future, 0, most)}
	for range most {
		s.spare = append(s.spare, &future{eaten: make([]grid.Point, 0, usualDots)})
	}
	return s
}

// best returns the leg to drive now.
func (s *search) best(now race) leg {
	s.lastResort = future{}
	found, ok := s.run(now, s.talent.beam)
	if !ok && s.talent.widest > s.talent.beam {
		found, ok = s.run(now, s.talent.widest)
	}
	if !ok {
		return s.lastResort.first
	}
	return found
}

// run searches with a beam of some width, and fails if all its futures crash.
func (s *search) run(now race, beam int) (leg, bool) {
	s.kept = append(s.kept, s.copyOf(&future{race: now}))
	defer func() { s.kept = s.release(s.kept, 0) }()

	for depth := range s.talent.legs {
		for _, from := range s.kept {
			s.branch(from, depth)
		}
		if len(s.next) == 0 {
			return leg{}, false
		}
		slices.SortStableFunc(s.next, func(a, b *future) int { return cmp.Compare(b.rank, a.rank) })
		s.kept, s.next = s.release(s.next, beam), s.release(s.kept, 0)
		if s.clears(s.kept[0]) {
			break
		}
	}
	return s.kept[0].first, true
}

func (s *search) copyOf(from *future) *future {
	last := len(s.spare) - 1
	f := s.spare[last]
	s.spare = s.spare[:last]
	own := f.eaten[:0]
	*f, f.eaten = *from, own
	f.eaten = append(f.eaten, from.eaten...)
	return f
}

// release hands back all but the first few futures of a list.
func (s *search) release(list []*future, keep int) []*future {
	keep = min(keep, len(list))
	s.spare = append(s.spare, list[keep:]...)
	return list[:keep]
}

// branch tries every leg that can follow a future.
func (s *search) branch(from *future, depth int) {
	r, worthOfDot := &from.race, dotWorth*(s.talent.legs-depth)
	for _, p := range s.talent.paces {
		for lanes := -openLanes(r, outward, p); lanes <= openLanes(r, inward, p); lanes++ {
			f, l := s.copyOf(from), leg{lanes: lanes, pace: p, from: r.player.Pos.Cell()}
			if depth == 0 {
				f.first = l
			}
			if depth == 0 && s.wary && crashesUnlessFollowed(*r, l) {
				f.worth += riskWorth
			}
			f.worth += s.rng.IntN(whimInDots * worthOfDot)
			if s.drive(f, l, worthOfDot) {
				f.rank = f.worth + ramWorth*f.race.rams - laneWorth*s.lanesToDots(f)
				s.next = append(s.next, f)
				continue
			}
			if f.ticks > s.lastResort.ticks {
				s.lastResort = future{first: f.first, ticks: f.ticks}
			}
			s.spare = append(s.spare, f)
		}
	}
}

// crashesUnlessFollowed reports whether a leg meets a chaser that keeps its lane.
func crashesUnlessFollowed(r race, l leg) bool {
	r.chasers.gaps = noGaps
	for !l.done(&r) && r.hitBy() == nil {
		l.advance(&r)
	}
	return r.hitBy() != nil
}

// openLanes returns how many lanes the player could cross at the next cell,
// or from a start in a gap.
func openLanes(r *race, to side, p pace) (lanes int) {
	at := r.player.Pos.Cell()
	if r.wait == 0 || !r.track.cells.At(at).atGap() {
		at = r.track.next(at)
	}
	for ; lanes < r.lanesAt(p) && r.track.cells.At(at).opens(to); lanes++ {
		at = r.track.across(at, to)
	}
	return lanes
}

// drive takes a future through a leg, and reports whether the player lives.
func (s *search) drive(f *future, l leg, worthOfDot int) bool {
	r := &f.race
	for last := l.from; !l.done(r); {
		ticks := l.advance(r)
		f.ticks += ticks
		f.worth -= ticks * s.talent.hurry
		at := r.player.Pos.Cell()
		if at != last {
			last = at
			if s.dots.At(at) != nothing && !slices.Contains(f.eaten, at) {
				f.eaten = append(f.eaten, at)
				f.worth += worthOfDot * int(s.dots.At(at))
			}
		}
		if s.clears(f) {
			f.worth += clearWorth
			return true
		}
		if r.hitBy() != nil {
			return false
		}
	}
	return true
}

// clears reports whether a future takes the last dot.
func (s *search) clears(f *future) bool { return len(f.eaten) > 0 && len(f.eaten) == s.dots.left }

// lanesToDots returns how far a future's lane is from one that has dots now,
// which draws the bot to dots beyond its sight.
func (s *search) lanesToDots(f *future) int {
	lane, nearest := f.race.player.lane, len(s.dots.inLane)
	for other, count := range s.dots.inLane {
		if count > 0 {
			nearest = min(nearest, max(other-lane, lane-other))
		}
	}
	return nearest
}
