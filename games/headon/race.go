package headon

import (
	"slices"

	"arcade/engine"
	"arcade/engine/grid"
)

const carLength = grid.Unit

// car is the player's car or a chaser.
type car struct {
	grid.Mover
	heading grid.Dir // along its lane, even while it drives through a gap
	lane    int      // the one that it is in, or crossing to
	crossed int      // lanes, in the gap that it is at
	skid    int      // cells left in which it can't change lanes
	stall   int      // the distance that a rammed chaser has yet to lose

	clockwise bool // as chasers drive
}

// wayOn returns the way that the car follows its lane from a cell of road.
func (c *car) wayOn(from cell) grid.Dir {
	if c.clockwise {
		return from.back
	}
	return from.ahead
}

// toward returns the direction in which a side lies from the car.
func (c *car) toward(s side) grid.Dir {
	if c.clockwise {
		return toward(s, c.heading.Opposite())
	}
	return toward(s, c.heading)
}

// nextCell returns the next cell whose centre the car will leave.
func (c *car) nextCell() grid.Point { return c.Pos.Move(c.Dir, c.ToCenter()%grid.Unit).Cell() }

func (c *car) crossing() bool { return c.Dir != c.heading }

// cross starts a lane change from a cell, and returns the way to go.
func (c *car) cross(from cell, s side) grid.Dir {
	c.lane += int(s)
	c.crossed++
	return toward(s, from.ahead)
}

// gaps says where chasers change lanes.
type gaps uint8

const (
	noGaps gaps = iota
	topAndBottomGaps
	allGaps
)

func (g gaps) include(c cell) bool {
	return g == allGaps || g == topAndBottomGaps && c.ahead.Horizontal()
}

// pack is the chasers.
type pack struct {
	cars  [maxChasers]car
	count int
	speed int
	gaps  gaps
}

func (p *pack) all() []car { return p.cars[:p.count] }

func (p *pack) inLane(lane int) bool {
	return slices.ContainsFunc(p.all(), func(c car) bool { return c.lane == lane && c.stall == 0 })
}

// drive moves each chaser a distance clockwise, and toward a lane.
func (p *pack) drive(t *track, distance, lane int) {
	for i := range p.count {
		c := &p.cars[i]
		lost := min(c.stall, distance)
		c.stall -= lost
		c.Travel(distance-lost, t.cells.Size(), func(at grid.Point) grid.Dir {
			here := t.cells.At(at)
			c.skid = skidAfter(c.skid, here.surface == oil)
			if here.terrain == gap {
				return c.Dir
			}
			c.heading = here.back
			s := sideOf(lane - c.lane)
			if !here.atGap() {
				c.crossed = 0
			} else if here.opens(s) && c.crossed == 0 && c.skid == 0 && p.gaps.include(here) {
				return c.cross(here, s)
			}
			return c.heading
		})
	}
}

// race is all that moves. A copy of it can be driven on by itself.
type race struct {
	track    *track
	player   car
	controls controls
	chasers  pack
	wait     int // ticks until the start
	boost    int // cells left of the player's
	rams     int

	// In a duel the one chaser is steered by a player too.
	steered        bool
	chaserControls controls

	speed         int // the player's when cruising
	lanesSpeeding int // that the player can cross in one gap while speeding
}

// step plays one tick. The keys count before the start too, so that an early
// press is kept.
func (r *race) step(in engine.Input) {
	r.controls.read(in, &r.player)
	r.controls.queued = r.possible(r.controls.queued)
	if r.wait > 0 {
		r.wait--
		return
	}
	r.roll(1)
}

// roll drives every car for some ticks with the controls as they are.
func (r *race) roll(ticks int) {
	from := r.player.Pos.Cell()
	r.player.Travel(ticks*r.playerSpeed(), r.track.cells.Size(), r.steer)
	if to := r.player.Pos.Cell(); to != from {
		r.enterCell(to)
	}
	first := &r.chasers.cars[0]
	lane := first.lane
	r.chasers.drive(r.track, ticks*r.chaserSpeed(), r.chaserLane())
	if first.lane != lane {
		r.chaserControls.queued = 0
	}
	if r.track.hasBoost {
		r.ram()
	}
}

// steerChaser takes a tick's input for a duel's chaser, before the step.
func (r *race) steerChaser(in engine.Input) {
	r.chaserControls.read(in, &r.chasers.cars[0])
	if r.chaserLane() == r.chasers.cars[0].lane {
		r.chaserControls.queued = 0 // the track has no such lane
	}
}

// chaserLane returns the lane that the chasers make for.
func (r *race) chaserLane() int {
	if !r.steered {
		return r.player.lane
	}
	lane := r.chasers.cars[0].lane + int(sideOf(r.chaserControls.asked()))
	return min(max(lane, 0), len(r.track.lanes)-1)
}

func (r *race) chaserSpeed() int { return paceChaser(r.chasers.speed, r.chaserControls.pace()) }

// paceChaser returns a chaser's speed at a pace, which does half as much for
// it as for the player. So a player who tries can be the last to choose a lane.
func paceChaser(speed int, p pace) int { return speed * int(p+cruising) / int(2*cruising) }

// oncoming reports whether a chaser is in the player's lane.
func (r *race) oncoming() bool { return r.chasers.inLane(r.player.lane) }

func (r *race) playerSpeed() int {
	if r.boost > 0 {
		return r.speed * boostPercent / 100
	}
	return r.speed * int(r.controls.pace()) / int(cruising)
}

// possible cuts a change of lanes down to the lanes that the track has.
func (r *race) possible(lanes int) int {
	return min(max(lanes, -r.player.lane), len(r.track.lanes)-1-r.player.lane)
}

// lanesAt returns how many lanes the player can cross in one gap at a pace.
func (r *race) lanesAt(p pace) int {
	if p == speeding {
		return r.lanesSpeeding
	}
	return lanesPerGap
}

// steer chooses the player's way on from the centre of a cell.
func (r *race) steer(at grid.Point) grid.Dir {
	c, here := &r.player, r.track.cells.At(at)
	if here.terrain == gap {
		return c.Dir
	}
	c.heading = here.ahead
	s := sideOf(r.controls.asked())
	if !here.atGap() {
		c.crossed = 0
	} else if here.opens(s) && c.skid == 0 && c.crossed < r.lanesAt(r.controls.pace()) {
		r.controls.crossed()
		return c.cross(here, s)
	}
	return c.heading
}

// hitBy returns a chaser that touches the player and is not stalled, or nil.
// Cars are a cell long and close in by less than that in a tick, so none slips through.
func (r *race) hitBy() *car {
	for i := range r.chasers.count {
		c := &r.chasers.cars[i]
		if c.stall == 0 && r.within(c, carLength) {
			return c
		}
	}
	return nil
}

// within reports whether a chaser is less than some distance from the player.
func (r *race) within(chaser *car, reach int) bool {
	return chaser.Pos.Near(r.player.Pos, reach, r.track.cells.Size())
}

func (r *race) chaserWithin(reach int) bool {
	for i := range r.chasers.count {
		if r.within(&r.chasers.cars[i], reach) {
			return true
		}
	}
	return false
}
