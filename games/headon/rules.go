package headon

import (
	"arcade/engine"
	"arcade/engine/grid"
	"arcade/games/internal/kit"
)

const (
	cruiseSpeed = 10_000 // ten cells a second
	maxChasers  = 5

	// Chasers gain this many percent of the player's speed a level, up to a limit.
	speedStep, speedLimit = 3, 145
)

// speedPercent is the speed of all cars at each difficulty.
var speedPercent = [...]int{engine.Easy: 65, engine.Normal: 100, engine.Hard: 125}

// rules are what differs between the modes.
type rules struct {
	lives         int
	lanesSpeeding int // that the player can cross in one gap while speeding
	chaserGaps    gaps

	// chasers returns how many a level has, and their speed in percent of the player's.
	chasers func(t *track, level int) (count, percent int)
}

// steadyChasers are the same on every level.
func steadyChasers(count, percent int) func(*track, int) (int, int) {
	return func(*track, int) (int, int) { return count, percent }
}

// fasterBy returns the chasers' speed, in percent, after some levels of gaining.
func fasterBy(levels int) int { return min(100+speedStep*max(levels, 0), speedLimit) }

// lineUp puts the cars of a level on their starts.
func (r rules) lineUp(t *track, level int, difficulty engine.Skill) race {
	speed := cruiseSpeed * speedPercent[difficulty] / 100
	count, percent := r.chasers(t, level)
	chasers := pack{count: count, speed: speed * percent / 100, gaps: r.chaserGaps}
	for i := range chasers.count {
		at := chaserStart(t, i)
		chasers.cars[i] = parked(t, at, t.cells.At(at).back)
	}
	player := parked(t, t.playerStart, t.cells.At(t.playerStart).ahead)
	return race{track: t, player: player, chasers: chasers, wait: kit.ReadyTicks, speed: speed, lanesSpeeding: r.lanesSpeeding}
}

func parked(t *track, at grid.Point, heading grid.Dir) car {
	here := t.cells.At(at)
	return car{Mover: grid.Mover{Pos: at.Center(), Dir: heading}, heading: heading, lane: here.lane, clockwise: heading == here.back}
}

// chaserStart returns where a chaser starts. Those that the map doesn't mark
// each get a lane other than the player's: one two thirds of the way round
// from its top left corner, and one on that corner. On the built-in tracks
// that is behind the player, so they never block the first dodge.
func chaserStart(t *track, chaser int) grid.Point {
	extra := chaser - len(t.chaserStarts)
	if extra < 0 {
		return t.chaserStarts[chaser]
	}
	lane := t.lanes[(t.cells.At(t.playerStart).lane+2+extra)%len(t.lanes)]
	return lane[len(lane)*(2+extra)/3%len(lane)]
}
