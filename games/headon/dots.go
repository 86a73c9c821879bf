package headon

import (
	"arcade/engine"
	"arcade/engine/grid"
)

// prize is what lies on a cell, counted in dots.
type prize uint8

const (
	nothing prize = 0
	dot     prize = 1
	diamond prize = 5
)

const (
	dotPoints = 10

	// In arcade mode one chaser leaves diamonds for a while, after a rest.
	sowTicks                  = 3 * engine.Second / 2
	shortestRest, longestRest = 6 * engine.Second, 12 * engine.Second
)

func (p prize) points() int { return int(p) * dotPoints }

// dots are the prizes still on the track.
type dots struct {
	grid.Grid[prize]
	left   int
	inLane []int // how many of them each lane has
}

func newDots(t *track) dots {
	return dots{Grid: grid.New[prize](t.cells.Size()), inLane: make([]int, len(t.lanes))}
}

func (d *dots) refill(t *track) {
	clear(d.inLane)
	for _, at := range t.dots {
		d.Set(at, dot)
		d.inLane[t.cells.At(at).lane]++
	}
	d.left = len(t.dots)
}

// take removes and returns what lies on a cell.
func (d *dots) take(t *track, at grid.Point) prize {
	found := d.At(at)
	if found != nothing {
		d.Set(at, nothing)
		d.inLane[t.cells.At(at).lane]--
		d.left--
	}
	return found
}

// sowing is a spell in which a chaser turns the dots it passes into diamonds.
type sowing struct {
	chaser int
	wait   int // ticks until it starts; it runs while this is negative
}

func (g *game) planSowing() {
	g.sowing = sowing{g.rng.IntN(g.race.chasers.count), shortestRest + g.rng.IntN(longestRest-shortestRest)}
}

func (g *game) sowDiamonds() {
	g.sowing.wait--
	at := g.race.chasers.cars[g.sowing.chaser].Pos.Cell()
	switch {
	case g.sowing.wait < -sowTicks:
		g.planSowing()
	case g.sowing.wait < 0 && g.dots.At(at) == dot:
		g.dots.Set(at, diamond)
	}
}
