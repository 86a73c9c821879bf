package rallyx

import (
	"math/rand/v2"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/games/internal/kit"
)

const lives = 3

// phase is the part of a stage that a race is in.
type phase uint8

const (
	ready phase = iota
	racing
	cleared
	crashed // solo only: all stands still round the wreck
	over    // solo only
)

// race is what the two modes share.
type race struct {
	course
	rng *rand.Rand

	cars      []car // the seats' cars, then any chasers
	flags     []flag
	puffs     []puff
	rocks     []grid.Point
	roadCells []grid.Point // plain road: those in use this stage, then the free ones

	kit.PhaseTimer[phase]
	level  int
	tick   int
	popups kit.Popups
	seats  []engine.SeatStatus
}

func newRace(setup engine.Setup, seats int) race {
	const roomyPuffs = 128
	return race{
		course:    newCourse(setup.Maps[0]),
		rng:       setup.Rand(),
		flags:     make([]flag, 0, teamFlags),
		puffs:     make([]puff, 0, roomyPuffs),
		roadCells: kit.Find(setup.Maps[0], roadChars),
		seats:     make([]engine.SeatStatus, seats),
	}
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
