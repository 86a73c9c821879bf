package pacman

import "arcade/engine/grid"

// identity says which ghost one is. They leave the house in this order.
type identity uint8

const (
	red identity = iota
	pink
	cyan
	orange
	ghostCount
)

// errand is what a ghost is doing. It goes through these in turn, and from
// the last to leaving again.
type errand uint8

const (
	waiting errand = iota
	leaving
	roaming
	returning // as eyes, through the maze
	entering  // as eyes, from the porch
)

// Speeds that are the same on every level, in percent.
const (
	indoorSpeed = 45
	eyesSpeed   = 160
)

type ghost struct {
	grid.Mover
	who        identity
	errand     errand
	frightened bool
	reverse    bool // the wave has changed: turn back at the next tile
}

func seatedGhost(who identity, h *home) ghost {
	gh := ghost{Mover: grid.Mover{Pos: h.seat, Dir: grid.Up}, who: who}
	if who == pink {
		gh.Dir = grid.Down
	}
	return gh
}

func (gh *ghost) eaten() bool { return gh.errand >= returning }

// hunting reports whether a ghost is out in the maze and deadly.
func (gh *ghost) hunting() bool { return gh.errand == roaming && !gh.frightened }

func (gh *ghost) beEaten() {
	gh.frightened = false
	if gh.errand == roaming {
		gh.errand = returning
	} else {
		gh.errand = entering // caught in the doorway
	}
}

func (w *world) moveGhost(gh *ghost, ticks int) {
	z, distance := w.maze, w.distance(w.ghostSpeed(gh), w.difficulty.ghostPace)*ticks
	h := &z.homes[gh.who]
	switch gh.errand {
	case waiting:
		gh.bob(h, distance)
	case leaving:
		w.leave(gh, h, distance)
	case roaming:
		gh.Travel(distance, z.size, func(at grid.Point) grid.Dir { return w.chooseWay(gh, at) })
	case returning:
		if gh.Travel(distance, z.size, h.way.Downhill) < distance {
			gh.errand = entering
		}
	case entering:
		gh.enter(h, distance)
	}
}

// ghostSpeed returns a ghost's speed in percent.
func (w *world) ghostSpeed(gh *ghost) int {
	speeds := &w.level.speeds
	switch {
	case gh.eaten():
		return eyesSpeed
	case gh.errand != roaming:
		return indoorSpeed
	case gh.frightened && !w.hasTargets:
		return speeds.ghost / 2
	case w.maze.tiles.At(gh.Pos.Cell()) == tunnel:
		return speeds.tunnel
	case gh.frightened:
		return speeds.ghostFright
	}
	return [...]int{speeds.ghost, speeds.elroy1, speeds.elroy2}[w.elroy(gh)]
}

// chooseWay decides where a roaming ghost goes from the centre of a cell.
func (w *world) chooseWay(gh *ghost, at grid.Point) grid.Dir {
	back, reverse := gh.Dir.Opposite(), gh.reverse
	gh.reverse = false
	switch {
	case reverse && w.maze.leads(at, back):
		return back
	case gh.frightened:
		return w.wander(gh, at)
	}
	return w.steer(w, gh, at)
}

// exits is a few directions, in the order up, left, down, right.
type exits struct {
	dirs  [4]grid.Dir
	count int
}

func (e *exits) all() []grid.Dir { return e.dirs[:e.count] }

// exits returns the ways out of a cell. It leaves out the way back, unless
// that is the only one.
func (z *maze) exits(at grid.Point, back grid.Dir) (e exits) {
	for _, d := range grid.Dirs() {
		if d != back && z.leads(at, d) {
			e.dirs[e.count] = d
			e.count++
		}
	}
	if e.count == 0 {
		e.dirs[0], e.count = back, 1
	}
	return e
}

// cheapest returns the first of the directions that costs least.
func cheapest(dirs []grid.Dir, cost func(grid.Dir) int) grid.Dir {
	best, least := dirs[0], cost(dirs[0])
	for _, d := range dirs[1:] {
		c := cost(d)
		if c < least {
			best, least = d, c
		}
	}
	return best
}
