package pacman

import (
	"math/rand/v2"

	"arcade/engine/grid"
)

// touch is how near two figures come before they collide. It is over twice
// what they can close in a tick, so they never pass through each other.
const touch = grid.Unit * 3 / 4

// stalls are the ticks that it takes to swallow each food.
var stalls = [...]int{dot: 1, pellet: 3, sleeper: 0}

// world is the chase: the figures and the clocks that drive them. It
// knows nothing of scores or sound, and is a small value that the hard bot
// copies to try out a move.
type world struct {
	*rules
	maze       *maze
	level      *level
	difficulty difficulty
	rng        *rand.Rand

	players  [mostSeats]player
	ghosts   [ghostCount]ghost
	house    house
	dotsLeft int
	fright   int // ticks left
	slowed   int // ticks left of slow motion
	wave     int // index into level.waves; even while scattering
	waveAge  int
}

// lineUp puts everyone on their marks, and restarts the clocks.
func (w *world) lineUp(afterDeath bool) {
	for seat, p := range w.players {
		w.players[seat] = newPlayer(seat, w.maze)
		w.players[seat].absent = p.absent
	}
	for who := range ghostCount {
		w.ghosts[who] = seatedGhost(who, &w.maze.homes[who])
	}
	if w.redLeads {
		h := &w.maze.homes[red]
		w.ghosts[red] = ghost{Mover: grid.Mover{Pos: h.porch, Dir: h.out.TurnLeft()}, errand: roaming}
	}
	w.house = house{shared: afterDeath}
	w.fright, w.slowed, w.wave, w.waveAge = 0, 0, 0, 0
}

func (w *world) isCleared() bool { return w.dotsLeft == 0 && !w.endless }

// prey returns the player whom a ghost is after: the nearer, if there are two.
func (w *world) prey(gh *ghost) *player {
	one, other := &w.players[0], &w.players[1]
	if other.absent {
		return one
	}
	cell := gh.Pos.Cell()
	if one.absent || squaredDistance(cell, other.pos.Cell()) < squaredDistance(cell, one.pos.Cell()) {
		return other
	}
	return one
}

// distance returns how far a figure goes in a tick, at a speed and a pace that
// are both in percent.
func (w *world) distance(speed, pace int) int {
	const slowMotion = 5 // times slower
	distance := fullSpeed * speed * pace / (100 * 100)
	if w.slowed > 0 {
		return distance / slowMotion
	}
	return distance
}

// movePlayer and moveGhosts take one tick at a time in the real game. A bot's
// forecast takes a few at once.
func (w *world) movePlayer(p *player, ticks int) {
	stalled := min(p.stall, ticks)
	p.stall -= stalled
	p.shield = max(p.shield-ticks, 0)
	speed := w.level.speeds.player
	if w.fright > 0 {
		speed = w.level.speeds.playerFright
	}
	p.move(w.maze, w.distance(speed, w.difficulty.pace)*(ticks-stalled))
}

func (w *world) moveGhosts(ticks int) {
	w.openDoor(ticks)
	for i := range w.ghosts {
		w.moveGhost(&w.ghosts[i], ticks)
	}
}

// swallow applies what eating does to the chase.
func (w *world) swallow(p *player, f food) {
	w.dotsLeft--
	p.stall = stalls[f]
	w.house.countDot()
	if f != pellet {
		return
	}
	w.fright = w.level.fright
	for i := range w.ghosts {
		gh := &w.ghosts[i]
		if !gh.eaten() {
			gh.frightened, gh.reverse = w.fright > 0, w.hasTargets
		}
	}
}

// runClocks counts down the fright, or else runs the waves of scatter and chase.
func (w *world) runClocks(ticks int) {
	if w.fright > 0 {
		w.fright = max(w.fright-ticks, 0)
		for i := range w.ghosts {
			w.ghosts[i].frightened = w.ghosts[i].frightened && w.fright > 0
		}
		return
	}
	if !w.hasTargets || w.wave == len(w.level.waves) {
		return
	}
	w.waveAge += ticks
	if w.waveAge >= w.level.waves[w.wave] {
		w.wave, w.waveAge = w.wave+1, 0
		for i := range w.ghosts {
			w.ghosts[i].reverse = true
		}
	}
}

// meet turns the frightened ghosts within reach of a player into eyes, and
// returns how many they were, unless a ghost that hunts has caught him.
func (w *world) meet(p *player, reach int) (eaten int, caught bool) {
	if p.absent {
		return 0, false
	}
	var met [ghostCount]*ghost
	for i := range w.ghosts {
		gh := &w.ghosts[i]
		if gh.eaten() || !gh.Pos.Near(p.pos, reach, w.maze.size) {
			continue
		}
		if gh.frightened {
			met[eaten] = gh
			eaten++
		} else if p.shield == 0 {
			return 0, true
		}
	}
	for _, gh := range met[:eaten] {
		gh.beEaten()
	}
	return eaten, false
}
