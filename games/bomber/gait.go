package bomber

import (
	"arcade/engine"
	"arcade/engine/grid"
	"arcade/games/internal/kit"
)

// legs remember the keys that have yet to be walked.
type legs struct {
	// With Steps.
	queue   [2]grid.Dir // presses, the oldest first
	flooded bool        // more came than the queue holds
	running bool        // the step under way came from a repeating key

	// With Glide.
	going, nextTurn grid.Dir
}

// listen takes note of a tick's press.
func (l *legs) listen(in engine.Input) {
	switch {
	case in.Gait == engine.Steps:
		l.enqueue(in)
	case in.Gait != engine.Glide || in.Press == grid.None:
	case in.Press == l.going.Opposite():
		l.going, l.nextTurn = grid.None, grid.None
	default:
		l.nextTurn = in.Press
	}
}

// busy reports whether any key has yet to be walked.
func (l *legs) busy() bool {
	return l.queue[0] != grid.None || l.going != grid.None || l.nextTurn != grid.None
}

func (l *legs) enqueue(in engine.Input) {
	switch {
	case in.Press == grid.None:
		// A key's first repeats look like presses, and must not outlast it.
		if in.Hold != grid.None && l.queue[0] == in.Hold {
			l.dequeue()
		}
	case l.queue[0] == grid.None:
		l.queue[0] = in.Press
	case l.queue[1] == in.Press:
		l.flooded = true
	case l.queue[1] == grid.None && (!l.flooded || l.queue[0] == in.Press):
		l.queue[1] = in.Press
	default:
		// A new direction goes ahead of a backlog.
		l.queue, l.flooded = [2]grid.Dir{in.Press}, false
	}
}

func (l *legs) dequeue() {
	l.queue = [2]grid.Dir{l.queue[1]}
	l.flooded = l.flooded && l.queue[0] != grid.None
}

// walker turns one player's keys into the way to move in one tick, with a
// method for each engine.Gait.
type walker struct {
	g    *game
	p    *player
	cues *engine.Cues
}

func (w walker) step(in engine.Input) grid.Dir {
	switch in.Gait {
	case engine.Steps:
		return w.steps(in)
	case engine.Glide:
		return w.glide()
	}
	return w.stick(in)
}

// try returns the route in a direction. If there is none, the player turns to
// face the obstacle, and may kick it.
func (w walker) try(want grid.Dir) grid.Dir {
	dir := w.g.route(w.p, want)
	if dir == grid.None && want != grid.None {
		w.p.face = want
		w.g.kick(w.p, want, w.cues)
	}
	return dir
}

// inTime reports whether a walker on a heading should take a route into a
// turn. Once past the turning's cell, the key is meant for the next turning.
func (w walker) inTime(route, nextTurn, heading grid.Dir) bool {
	return route != grid.None && (route != heading.Opposite() || w.g.openTo(w.p, w.p.cell().Step(nextTurn)))
}

func (w walker) stick(in engine.Input) grid.Dir {
	want := kit.Wanted(in)
	dir := w.try(want)
	if in.AlsoHold == grid.None || in.AlsoHold == want.Opposite() || w.inTime(dir, want, in.AlsoHold) {
		return dir
	}
	return w.try(in.AlsoHold)
}

func (w walker) steps(in engine.Input) grid.Dir {
	g, p, l := w.g, w.p, &w.p.legs
	next, cell := l.queue[0], p.cell()
	// A runner can't time a key to a cell, so gets help that a tapper doesn't.
	turning := l.running && next != grid.None && next != p.face
	if !p.pos.Centered() {
		back := p.face.Opposite()
		switch {
		case turning && next == back && g.route(p, back) == back:
			l.dequeue()
			l.running = false
			return back
		case turning && p.toCenter() == back && g.openTo(p, cell.Step(next)):
			l.running = false
			return back
		}
		return g.finishStep(p)
	}

	l.running = next == grid.None && in.Hold != grid.None
	if next == grid.None {
		return w.try(in.Hold)
	}
	ahead := cell.Step(p.face)
	oneCellEarly := !g.openTo(p, cell.Step(next)) && g.openTo(p, ahead) && g.openTo(p, ahead.Step(next))
	if turning && next != p.face.Opposite() && oneCellEarly {
		return p.face
	}
	l.dequeue()
	return w.try(next)
}

func (w walker) glide() grid.Dir {
	g, p, l := w.g, w.p, &w.p.legs
	dir := g.route(p, l.nextTurn)
	if w.inTime(dir, l.nextTurn, l.going) {
		if dir == l.nextTurn {
			l.going, l.nextTurn = dir, grid.None
		}
		return dir
	}
	if l.going == grid.None {
		l.going, l.nextTurn = l.nextTurn, grid.None
	}
	dir = w.try(l.going)
	if dir != grid.None {
		return dir
	}
	l.going, l.nextTurn = grid.None, grid.None
	return p.toCenter()
}
