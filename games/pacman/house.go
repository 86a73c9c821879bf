package pacman

import "arcade/engine/grid"

// sharedDots are the counts that free the ghosts after a death.
var sharedDots = [ghostCount]int{pink: 7, cyan: 17, orange: 32}

// house decides when the waiting ghosts come out.
type house struct {
	dots   int  // counted by the first ghost waiting, or by all if shared
	shared bool // since a death
	hunger int  // ticks since the player last ate
	shut   int  // ticks since the door last opened
}

func (h *house) countDot() {
	h.dots++
	h.hunger = 0
}

// openDoor frees the first ghost waiting, when its time has come.
func (w *world) openDoor(ticks int) {
	h := &w.house
	for who := range ghostCount - identity(w.level.idlers) {
		if w.ghosts[who].errand != waiting {
			continue
		}
		h.hunger += ticks
		h.shut += ticks
		if w.mayLeave(who) {
			w.ghosts[who].errand, h.hunger, h.shut = leaving, 0, 0
			if !h.shared {
				h.dots = 0
			}
		}
		return
	}
}

// mayLeave goes by the clock, if the level has one for the door. Otherwise a
// ghost leaves once the player has eaten enough, or nothing for too long.
func (w *world) mayLeave(who identity) bool {
	h := &w.house
	if w.level.doorTicks > 0 {
		return h.shut >= w.level.doorTicks
	}
	limit := w.level.houseDots[who]
	if h.shared {
		limit = sharedDots[who]
	}
	return h.dots >= w.maze.scaled(limit) || h.hunger >= w.level.patience
}

func (gh *ghost) bob(h *home, distance int) {
	const swing = grid.Unit / 3
	if gh.glide(h.seat.Move(gh.Dir, swing), distance/2) {
		gh.Dir = gh.Dir.Opposite()
	}
}

// leave takes a ghost across the house and out through its door.
func (w *world) leave(gh *ghost, h *home, distance int) {
	if gh.Pos != h.inLine(gh.Pos) {
		gh.glide(h.inLine(gh.Pos), distance)
		return
	}
	if !gh.glide(h.porch, distance) {
		return
	}
	// In the arcade game a ghost turns left, unless the wave changed while it was inside.
	turnsRight := gh.reverse
	if !w.redLeads {
		turnsRight = w.rng.IntN(2) == 0
	}
	gh.errand, gh.reverse, gh.Dir = roaming, false, h.out.TurnLeft()
	if turnsRight {
		gh.Dir = h.out.TurnRight()
	}
}

// enter takes a ghost's eyes from the porch to its seat, where it revives.
func (gh *ghost) enter(h *home, distance int) {
	depth := h.inLine(gh.Pos)
	switch {
	case depth == h.porch && gh.Pos != h.porch:
		gh.glide(h.porch, distance)
	case depth != h.inLine(h.seat):
		gh.glide(h.inLine(h.seat), distance)
	case gh.glide(h.seat, distance):
		gh.errand, gh.reverse = leaving, false
	}
}

// glide moves straight toward a place in line with the ghost, off the grid of
// cells, and reports whether it has arrived.
func (gh *ghost) glide(to grid.Pos, distance int) bool {
	for _, d := range grid.Dirs() {
		delta := d.Delta()
		if (to.X-gh.Pos.X)*delta.X+(to.Y-gh.Pos.Y)*delta.Y > 0 {
			gh.Dir = d
		}
	}
	gh.Pos = approach(gh.Pos, to, distance)
	return gh.Pos == to
}
