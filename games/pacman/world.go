package pacman

import (
	"math/rand/v2"

	"arcade/engine/grid"
)

// touch is how near two figures come before they collide. It is over twice
// what they can close in a tick, so they never pass through each other.
const touch = grid.Unit * 3 / 4

// stalls are the ticks that it takes to swallow each food.
var stalls = [...]int{dot: 1, pellet: 3}

// world is the chase: the five figures and the clocks that drive them. It
// knows nothing of scores or sound, and is a small value that the hard bot
// copies to try out a move.
type world struct {
	maze  *maze
	level *level
	mode  mode
	pace  int // percent, by difficulty
	rng   *rand.Rand
	plan  *pincerPlan // in that mode only

	worstCase bool // in a bot's forecast only: every ghost heads straight for the player

	player   player
	ghosts   [ghostCount]ghost
	house    house
	dotsLeft int
	fright   int // ticks left
	wave     int // index into level.waves; even while scattering
	waveAge  int
}

// lineUp puts everyone on their marks, and restarts the clocks.
func (w *world) lineUp(afterDeath bool) {
	w.player = player{pos: w.maze.start.Center(), dir: grid.Left}
	for who := range ghostCount {
		w.ghosts[who] = newGhost(who, w.maze)
	}
	w.house = house{shared: afterDeath}
	w.fright, w.wave, w.waveAge = 0, 0, 0
}

// distance returns how far a figure goes in some ticks at a percent of full speed.
func (w *world) distance(percent, ticks int) int {
	return fullSpeed * percent * w.pace / (100 * 100) * ticks
}

// movePlayer and moveGhosts take one tick at a time in the real game. A bot's
// forecast takes a few at once.
func (w *world) movePlayer(ticks int) {
	stalled := min(w.player.stall, ticks)
	w.player.stall -= stalled
	percent := w.level.speeds.player
	if w.fright > 0 {
		percent = w.level.speeds.playerFright
	}
	w.player.move(w.maze, w.distance(percent, ticks-stalled))
}

func (w *world) moveGhosts(ticks int) {
	w.openDoor(ticks)
	for i := range w.ghosts {
		w.moveGhost(&w.ghosts[i], ticks)
	}
}

// swallow applies what eating does to the chase.
func (w *world) swallow(f food) {
	w.dotsLeft--
	w.player.stall = stalls[f]
	w.house.countDot()
	if f != pellet {
		return
	}
	w.fright = w.level.fright
	for i := range w.ghosts {
		gh := &w.ghosts[i]
		if !gh.eaten() {
			gh.frightened, gh.reverse = w.fright > 0, w.mode == arcadeMode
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
	if w.mode != arcadeMode || w.wave == len(w.level.waves) {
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

// meet turns the frightened ghosts within reach of the player into eyes, and
// returns how many they were, unless a ghost that hunts has caught him.
func (w *world) meet(reach int) (eaten int, caught bool) {
	var met [ghostCount]*ghost
	for i := range w.ghosts {
		gh := &w.ghosts[i]
		if gh.eaten() || !gh.Pos.Near(w.player.pos, reach, w.maze.size) {
			continue
		}
		if !gh.frightened {
			return 0, true
		}
		met[eaten] = gh
		eaten++
	}
	for _, gh := range met[:eaten] {
		gh.beEaten()
	}
	return eaten, false
}
