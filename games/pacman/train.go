package pacman

import (
	"slices"

	"arcade/engine/grid"
)

const (
	mostFollowers = 60
	trailCells    = 256 // that are remembered

	// Distances along the trail.
	trainGap     = 3 * grid.Unit  // from a player who keeps moving to the first follower
	longestTrain = 22 * grid.Unit // followers walk a cell apart, or closer to fit in this

	wakeTicks = second / 2 // for which a ghost that has just woken is harmless
)

// follower is a ghost that has woken.
type follower struct {
	along  int // its place on the trail
	waking int // ticks left
	number int // of those that have joined, which picks its colour
}

// train is the ghosts that follow in one player's footsteps.
type train struct {
	trail         [trailCells]grid.Mover // the middle of each cell and the way he left it, round and round
	steps         int                    // the place on the trail of the cell that he is in
	followers     []follower             // from the tail to the head
	joined, eaten int                    // eaten counts since it was last empty
	stunned       int                    // ticks for which it stands still and is harmless
}

func (t *train) step(n int) *grid.Mover { return &t.trail[n%trailCells] }

// restart leaves a train with no followers, and a trail that starts at a player.
func (t *train) restart(p *player) {
	*t = train{followers: t.followers[:0]}
	t.trail[0] = grid.Mover{Pos: p.pos.Cell().Center(), Dir: p.dir}
}

// track keeps the trail up with the player. Where he goes back over it toward
// the train, it shortens.
func (t *train) track(p *player) {
	here := p.pos.Cell().Center()
	switch {
	case here == t.step(t.steps).Pos:
	case len(t.followers) > 0 && t.head() <= (t.steps-1)*grid.Unit && here == t.step(t.steps-1).Pos:
		t.steps--
	default:
		t.step(t.steps).Dir = p.dir
		t.steps++
		*t.step(t.steps) = grid.Mover{Pos: here, Dir: p.dir}
	}
}

func (t *train) head() int { return t.followers[len(t.followers)-1].along }

// join puts a ghost that sleeps in the player's cell at the head of the train.
func (t *train) join() {
	if len(t.followers) < mostFollowers {
		t.followers = append(t.followers, follower{along: t.steps * grid.Unit, waking: wakeTicks, number: t.joined})
		t.joined++
	}
}

// place returns where a follower is, and which way it faces.
func (t *train) place(f follower, z *maze) grid.Mover {
	m := *t.step(f.along / grid.Unit)
	m.Pos = m.Pos.Move(m.Dir, f.along%grid.Unit).Wrap(z.size)
	return m
}

// advance moves each follower up to the one ahead, by a distance at most. The
// head keeps its gap, but creeps up on a player who stands still.
func (t *train) advance(p *player, distance, creep int) {
	centre, way := p.pos.Cell().Center(), p.dir.Delta()
	end := t.steps * grid.Unit
	goal := end + (p.pos.X-centre.X)*way.X + (p.pos.Y-centre.Y)*way.Y - trainGap
	for i := range slices.Backward(t.followers) {
		f := &t.followers[i]
		if i == len(t.followers)-1 && f.waking == 0 {
			goal = min(max(goal, f.along+creep), end)
		}
		f.along = max(f.along, min(f.along+distance, goal))
		goal = f.along - min(grid.Unit, longestTrain/len(t.followers))
	}
}

// runClocks counts down the harmless times. A ghost does not finish waking
// while the player stands on it.
func (t *train) runClocks(p *player, z *maze) {
	t.stunned = max(t.stunned-1, 0)
	oldest := (t.steps - trailCells + 1) * grid.Unit
	for i := range t.followers {
		f := &t.followers[i]
		f.along = max(f.along, oldest)
		if f.waking > 0 && !t.place(*f, z).Pos.Near(p.pos, grid.Unit, z.size) {
			f.waking--
		}
	}
}

// threatens reports whether a follower that can catch is near a place, and is
// not facing a direction that is safe.
func (t *train) threatens(at grid.Pos, reach int, safe grid.Dir, z *maze) bool {
	return t.stunned == 0 && slices.ContainsFunc(t.followers, func(f follower) bool {
		m := t.place(f, z)
		return f.waking == 0 && m.Dir != safe && m.Pos.Near(at, reach, z.size)
	})
}

// takeAt removes the followers that touch a place, and returns their number.
func (t *train) takeAt(at grid.Pos, z *maze) int {
	before := len(t.followers)
	t.followers = slices.DeleteFunc(t.followers, func(f follower) bool { return t.place(f, z).Pos.Near(at, touch, z.size) })
	return before - len(t.followers)
}
