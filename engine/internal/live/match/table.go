// Package match runs a game: the seats and who holds them, the tick
// scheduler, and the viewers who are told of each new frame.
//
// A [Table] is a game with its players and no clock, which is all that a
// simulation needs. A [Match] ticks a Table 60 times a second.
package match

import (
	"math/rand/v2"
	"time"

	"arcade/engine"
	"arcade/engine/internal/rules/challenge"
)

// Table is a game with a person or a bot in every seat.
type Table struct {
	Game   engine.Game
	Status engine.Status
	Cues   engine.Cues // of the last tick
	Ticks  int
	Names  []string // of each seat's player
	People []bool   // whether each seat is a person's

	// OnTick, if set, is shown each tick's inputs once the game has had them.
	OnTick func(*Table, []engine.Input)

	mode      engine.Mode
	seed      uint64
	seats     []seat
	inputs    []engine.Input
	waiting   []*Person
	joined    int
	botPlayed bool
	gathering int // ticks left to wait for people who are not ready
}

// NewTable starts a game with a bot of the given skill in each seat.
func NewTable(spec *engine.Spec, mode engine.Mode, setup engine.Setup, skills []engine.Skill) *Table {
	t := &Table{
		Game: challenge.Start(spec, setup), mode: mode, seed: setup.Seed,
		Names: make([]string, mode.Seats), People: make([]bool, mode.Seats),
		seats: make([]seat, mode.Seats), inputs: make([]engine.Input, mode.Seats),
	}
	for i := range t.seats {
		t.seats[i].skill = skills[i]
	}
	t.Status = t.Game.Status()
	t.nameBots()
	return t
}

// Step runs one tick. The time is only for people's controls.
func (t *Table) Step(now time.Time) {
	t.admit()
	for i := range t.seats {
		t.inputs[i] = t.input(i, now)
	}
	t.update()

	for i := range t.seats {
		p := t.seats[i].person
		if p == nil || p.done {
			continue
		}
		if p.away {
			p.unowned += t.Status.Seats[i].Score - p.score
		}
		p.score = t.Status.Seats[i].Score
		switch {
		case t.Status.Over:
			t.record(p) // and stays seated, to be named in the final picture
		case t.Status.Seats[i].Out:
			t.Leave(p)
		}
	}
	for t.Status.Over && len(t.waiting) > 0 {
		t.Leave(t.waiting[0])
	}
}

func (t *Table) update() {
	t.Cues = t.Cues[:0]
	t.Game.Update(t.inputs, &t.Cues)
	t.Status = t.Game.Status()
	t.Ticks++
	if t.OnTick != nil {
		t.OnTick(t, t.inputs)
	}
}

func (t *Table) input(i int, now time.Time) (in engine.Input) {
	s := &t.seats[i]
	switch {
	case s.person != nil && !s.person.away:
		in = s.person.Controls.Next(now)
	case t.Vacant(i):
		in.Vacant = true
	case !t.Status.Over:
		in = t.botAt(i).Think()
		t.botPlayed = t.botPlayed || s.person == nil
	}
	in.Person = 0
	if s.person != nil {
		s.person.played = true
		if !s.person.standIn {
			in.Person = s.person.id
		}
	}
	return in
}

func (t *Table) botAt(i int) engine.Bot {
	s := &t.seats[i]
	if s.bot == nil {
		skill := s.skill
		if skill == Nobody {
			skill = engine.Normal // it minds the seat for someone who is away
		}
		s.bot = t.Game.Bot(i, skill, rand.New(rand.NewPCG(t.seed, uint64(t.Ticks*len(t.seats)+i+1))))
	}
	return s.bot
}
