package bomber

import (
	"cmp"
	"math/bits"

	"arcade/engine/grid"
)

// searchNodes bounds a search, so that the size of the arena doesn't matter.
const searchNodes = 250

// search finds where a walker can be, and when, without being burnt. It is a
// flood fill whose cells hold sets of steps, so one visit to a cell covers
// every time at which the walker could be there.
type search struct {
	reach   grid.Grid[steps]
	cells   []grid.Point // those reached
	queue   []grid.Point
	waiting grid.Grid[bool] // the cells of the queue that have yet to be visited
	lasts   steps           // all the steps at which the walker can still be alive
}

func newSearch(size grid.Point) search {
	const most = 4*searchNodes + 1
	return search{
		reach: grid.New[steps](size), waiting: grid.New[bool](size),
		cells: make([]grid.Point, 0, most), queue: make([]grid.Point, 0, most),
	}
}

// extent says when a search may stop.
type extent bool

const everywhere, firstShelter extent = true, false

// run searches from a cell, with a given first move; None is a wait.
func (s *search) run(f *forecast, from grid.Point, first grid.Dir, how extent) {
	s.clear()
	if f.safe(from)&1 == 0 {
		return
	}
	s.lasts = 1
	if first == grid.None {
		s.stay(from, 1<<1, f.safe(from))
	} else {
		s.step(f, from, first, 1)
	}
	s.spread(f, how)
}

// runFree searches from a cell with any first move.
func (s *search) runFree(f *forecast, from grid.Point, how extent) {
	s.clear()
	s.stay(from, 1, f.safe(from))
	s.spread(f, how)
}

func (s *search) clear() {
	for _, cell := range s.cells {
		s.reach.Set(cell, 0)
		s.waiting.Set(cell, false)
	}
	s.cells, s.queue, s.lasts = s.cells[:0], s.queue[:0], 0
}

func (s *search) spread(f *forecast, how extent) {
	for i := 0; i < min(len(s.queue), searchNodes) && (how == everywhere || !s.survives()); i++ {
		cell := s.queue[i]
		s.waiting.Set(cell, false)
		when := s.reach.At(cell)
		for _, dir := range grid.Dirs() {
			s.step(f, cell, dir, when)
		}
	}
}

// step records the steps in a direction from a cell that the walker is in at some times.
func (s *search) step(f *forecast, from grid.Point, dir grid.Dir, when steps) {
	g, cell := f.g, from.Step(dir)
	if !g.isFloor(cell) {
		return
	}
	here, there := g.surfaces.At(from), g.surfaces.At(cell)
	if cmp.Or(here.belt, there.belt) != grid.None {
		push := here.push(dir) + there.push(dir)
		if push < 0 { // against a belt, a step takes up to two strides
			when = when << 1 & f.safe(from)
		}
		if push != 0 { // and either way the walker may arrive early
			when &= f.safe(cell)
		}
	}
	when <<= 1
	end := cell
	if there.hole != 0 {
		end = g.beyond(cell)
	}
	if when&^s.reach.At(end) == 0 && !there.ice {
		return
	}
	// A step sets out a stride before it arrives, and must be open then too.
	barred := f.at(cell).barred
	when &^= barred | barred<<1
	safe := f.safe(end)
	if end != cell {
		when &= f.safe(cell)
	}
	if there.ice && g.slidesOn(cell, dir) {
		safe &= when // there is no waiting here
	}
	s.stay(end, when, safe)
}

// stay records arrivals in a cell, and the waits that can follow them.
func (s *search) stay(cell grid.Point, when, safe steps) {
	when &= safe
	// Adding carries each arrival up through the run of safe steps that it is in.
	when |= (safe + when ^ safe) & safe
	known := s.reach.At(cell)
	if when&^known == 0 {
		return
	}
	if known == 0 {
		s.cells = append(s.cells, cell)
	}
	s.reach.Set(cell, known|when)
	if !s.waiting.At(cell) {
		s.waiting.Set(cell, true)
		s.queue = append(s.queue, cell)
	}
	s.lasts |= when
}

// survives reports whether the walker can outlive all that is forecast.
func (s *search) survives() bool { return s.lasts&forever != 0 }

// lifetime returns how many steps the walker can live.
func (s *search) lifetime() int { return bits.Len64(uint64(s.lasts)) }

// settles returns the first step from which the walker can stay in a cell for
// good, if there is one.
func (s *search) settles(cell grid.Point) (step int, ok bool) {
	reach := s.reach.At(cell)
	return bits.Len64(uint64(^reach)), reach&forever != 0
}

// arrival returns the first step at which the walker can be in a cell.
func (s *search) arrival(cell grid.Point) int { return bits.TrailingZeros64(uint64(s.reach.At(cell))) }

// shelters counts the cells that the walker can settle in within some steps.
func (s *search) shelters(within int) (count int) {
	for _, cell := range s.cells {
		if step, ok := s.settles(cell); ok && step <= within {
			count++
		}
	}
	return count
}
