package pacman

import (
	"slices"

	"arcade/engine"
	"arcade/engine/grid"
)

const (
	// A train's speeds, in percent of the player's and of a hunting ghost's.
	catchUpPercent, creepPercent = 150, 25

	// Each follower that is eaten adds this much to the fright, and to the heat.
	biteFrightTicks, biteHeat = second / 12, second / 5

	mostBombs    = 5
	chainPerBomb = 25
	stunTicks    = 3 * second

	dangerReach = 3 * grid.Unit / 2 // round a point that is as far ahead of a player
	slowTicks   = second / 6        // that slow motion outlasts the danger
)

// wake has a sleeper join the train of the player who has reached it.
func (r *rush) wake(seat int, cues *engine.Cues) {
	t := &r.trains[seat]
	t.join()
	r.tallies[seat].woken++
	playRising(wakeSound, len(t.followers), cues)
}

// moveTrains moves the trains, unless they are frightened or stunned.
func (r *rush) moveTrains() {
	distance := r.distance(r.level.speeds.player, r.difficulty.pace) * catchUpPercent / 100
	creep := r.distance(r.level.speeds.ghost, r.difficulty.ghostPace) * creepPercent / 100
	for seat := range r.trains {
		t, p := &r.trains[seat], &r.players[seat]
		t.runClocks(p, r.maze)
		if r.fright == 0 && t.stunned == 0 {
			t.advance(p, distance, creep)
		}
	}
}

// meetTrains lets a player eat from any train, and be caught only by his own.
func (r *rush) meetTrains(seat int, cues *engine.Cues) {
	p := &r.players[seat]
	switch {
	case p.absent || r.Phase == dying:
	case r.fright > 0:
		for i := range r.trains {
			r.bite(seat, &r.trains[i], cues)
		}
	case p.shield == 0 && r.trains[seat].threatens(p.pos, touch, grid.None, r.maze):
		r.loseLife(seat, cues)
	}
}

// bite eats the followers that a player touches. Play freezes only at the end
// of a long train, to show what the whole chain has scored.
func (r *rush) bite(seat int, t *train, cues *engine.Cues) {
	const longTrain = 10
	p := &r.players[seat]
	count := t.takeAt(p.pos, r.maze)
	if count == 0 {
		return
	}
	earned := r.chain / chainPerBomb
	r.eatGhosts(seat, count, cues)
	r.bombs = min(r.bombs+r.chain/chainPerBomb-earned, mostBombs)
	playRising(crunchSound, r.chain, cues)
	p.stall++
	r.heat += count * biteHeat
	r.fright += count * biteFrightTicks
	r.chainTicks += count * biteFrightTicks
	t.eaten += count
	if len(t.followers) > 0 {
		return
	}
	if t.eaten >= longTrain {
		r.star, r.prize, r.sparks = seat, r.chainPoints, sparks{p.pos, r.tick}
		cues.Play(feastSound)
		r.Enter(gulping)
	}
	t.eaten = 0
}

// dropBomb sends the hunting ghosts home and stuns the trains, for a step of speed.
func (r *rush) dropBomb(seat int, cues *engine.Cues) {
	if r.bombs == 0 || r.trains[seat].stunned > stunTicks/2 { // a second press in a panic wastes none
		return
	}
	r.bombs--
	r.tallies[seat].bombs++
	r.heat = max(r.heat-gearTicks, 0)
	for i := range r.ghosts {
		if r.ghosts[i].hunting() {
			r.ghosts[i].beEaten()
		}
	}
	for i := range r.trains {
		r.trains[i].stunned = stunTicks * 100 / r.difficulty.pace
	}
	r.sparks = sparks{r.players[seat].pos, r.tick}
	cues.Play(bombSound)
}

// watchForDanger slows play down while a player is about to run into a ghost,
// which leaves time for a turn or a bomb.
func (r *rush) watchForDanger() {
	r.slowed = max(r.slowed-1, 0)
	for seat := range r.players {
		p := &r.players[seat]
		ahead := p.pos.Move(p.dir, dangerReach).Wrap(r.maze.size)
		hunted := slices.ContainsFunc(r.ghosts[:], func(gh ghost) bool {
			return gh.hunting() && gh.Dir != p.dir && gh.Pos.Near(ahead, dangerReach, r.maze.size)
		})
		blocked := r.fright == 0 && r.trains[seat].threatens(ahead, dangerReach, p.dir, r.maze)
		if r.slowsInDanger && !p.absent && p.shield == 0 && (hunted || blocked) {
			r.slowed = slowTicks
		}
	}
}
