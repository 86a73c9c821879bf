package rallyx

import (
	"math/rand/v2"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/games/internal/kit"
)

// phase is the part of a stage that a race is in.
type phase uint8

const (
	ready phase = iota
	racing
	cleared
	crashed   // solo only: all stands still round the wreck
	standings // cup only
	podium    // cup only
	over      // never in teams
)

// race is what the modes share.
type race struct {
	course // this stage's
	tour   []course
	rules  rules
	rng    *rand.Rand

	cars     []car // the seats' cars, then any chasers
	flags    []flag
	planted  int        // flags this stage, taken or not
	reserve  int        // flags that have yet to go up
	lastFlag grid.Point // where one was last taken
	puffs    []puff
	rocks    []grid.Point

	kit.PhaseTimer[phase]
	level  int
	tick   int
	popups kit.Popups
	seats  []engine.SeatStatus
}

func newRace(setup engine.Setup, r rules) race {
	const roomyPuffs = 128
	return race{
		tour:  newTour(setup.Maps),
		rules: r,
		rng:   setup.Rand(),
		flags: make([]flag, 0, teamFlags),
		puffs: make([]puff, 0, roomyPuffs),
		seats: make([]engine.SeatStatus, r.seats),
	}
}

// nextCourse starts a stage on the next course of the tour, with no flags yet.
func (r *race) nextCourse() {
	r.course = r.tour[r.level%len(r.tour)]
	r.level++
	r.flags, r.planted = r.flags[:0], 0
}

// room returns a size that holds every course of the tour.
func (r *race) room() (size grid.Point) {
	for i := range r.tour {
		size.X, size.Y = max(size.X, r.tour[i].size.X), max(size.Y, r.tour[i].size.Y)
	}
	return size
}

// teamOn reports whether a team has a living car on a cell.
func (r *race) teamOn(cell grid.Point, t team) bool {
	for i := range r.cars {
		c := &r.cars[i]
		if c.team == t && !c.wrecked && c.Pos.Cell() == cell {
			return true
		}
	}
	return false
}

// lineUp puts every car on its start, for a READY.
func (r *race) lineUp() {
	for i := range r.cars {
		r.cars[i].restart()
	}
	r.puffs = r.puffs[:0]
	r.Enter(ready)
}

// countDown runs a tick of READY.
func (r *race) countDown(cues *engine.Cues) {
	switch r.PhaseAge {
	case 1:
		cues.Play(soundReady)
	case kit.ReadyTicks:
		r.Enter(racing)
	}
}

// Status implements [engine.Game].
func (r *race) Status() engine.Status {
	return engine.Status{Over: r.Phase == over, Level: r.level, Hush: r.Phase != racing, Seats: r.seats}
}

// Bot implements [engine.Game].
func (r *race) Bot(seat int, skill engine.Skill, rng *rand.Rand) engine.Bot {
	if skill == engine.Easy {
		return &easyBot{race: r, seat: seat, rng: rng}
	}
	return newPathBot(r, seat, tempers[skill], rng)
}
