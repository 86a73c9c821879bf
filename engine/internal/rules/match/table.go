// Package match is one playing of a game, with no clock: the seats, the players
// and bots who hold them, a challenge's referee and a time limit. Rooms, the simulator,
// replays and test rigs all tick a game through a [Table].
package match

import (
	"math/rand/v2"
	"slices"
	"time"

	"arcade/engine"
)

// Table is a game with a player or a bot in every seat.
type Table struct {
	Game   engine.Game
	Status engine.Status
	Cues   engine.Cues // of the last tick
	Ticks  int
	Names  []string // of each seat's player
	Taken  []bool   // whether a player has each seat

	// OnTick, if set, is shown each tick's inputs once the game has had them.
	OnTick func(*Table, []engine.Input)

	mode      engine.Mode
	seed      uint64
	dealt     []string // the names of the cast, as bots take them
	seats     []seat
	inputs    []engine.Input
	waiting   []*Player
	joined    int
	botPlayed bool
	final     []Standing // once the game is over
}

// NewTable starts a game with a bot of the given skill in each seat.
func NewTable(spec *engine.Spec, mode engine.Mode, setup engine.Setup, skills []engine.Skill) *Table {
	t := &Table{
		Game: StartGame(spec, setup), mode: mode, seed: setup.Seed, dealt: dealCast(mode.Cast, setup),
		Names: make([]string, mode.Seats), Taken: make([]bool, mode.Seats),
		seats: make([]seat, mode.Seats), inputs: make([]engine.Input, mode.Seats),
	}
	for i := range t.seats {
		t.seats[i].skill = skills[i]
	}
	t.Status = t.Game.Status()
	t.nameBots()
	return t
}

// Step runs one tick. The time is only for players' controls.
func (t *Table) Step(now time.Time) {
	t.admit()
	for i := range t.seats {
		t.inputs[i] = t.input(i, now)
	}
	t.update()

	// Partners share their points, so a bot that minds one seat scores for all.
	sideMinded := t.mode.Together && slices.ContainsFunc(t.seats, seat.minded)
	for i := range t.seats {
		p := t.seats[i].player
		if p == nil || p.done {
			continue
		}
		if p.away || sideMinded {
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
	case s.player != nil && !s.player.away:
		in = s.player.Controls.Next(now)
	case t.Vacant(i):
		in.Vacant = true
	case !t.Status.Over:
		in = t.botAt(i).Think()
		t.botPlayed = t.botPlayed || s.player == nil
	}
	in.Person = 0
	if s.player != nil {
		s.player.played = true
		if !s.player.standIn {
			in.Person = s.player.id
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
		s.bot = t.NewBot(i, skill, rand.New(rand.NewPCG(t.seed, uint64(t.Ticks*len(t.seats)+i+1))))
	}
	return s.bot
}

// CuesFor appends the cues of the last tick that a viewer hears.
func (t *Table) CuesFor(view engine.View, cues engine.Cues) engine.Cues {
	for _, cue := range t.Cues {
		followed := cue.Seat == engine.Everyone || cue.Seat == view.Seat
		if followed || !cue.Held && view.Own[cue.Seat] {
			cues = append(cues, cue)
		}
	}
	return cues
}

// Music is what should be playing, in the terms of [engine.Status].
type Music struct {
	Theme       int
	Hurry, Hush bool
}

// Music returns what should be playing now.
func (t *Table) Music() Music {
	return Music{Theme: t.Status.Theme, Hurry: t.Status.Hurry, Hush: t.Status.Hush || t.Status.Over}
}
