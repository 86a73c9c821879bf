// Package match runs a game: the seats and who holds them, the tick
// scheduler, and the viewers who are told of each new frame.
//
// A [Table] is a game with its players and no clock, which is all that a
// simulation needs. A [Match] ticks a Table 60 times a second.
package match

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"arcade/engine"
	"arcade/engine/internal/challenge"
)

// Controls is where a person's input comes from.
type Controls interface {
	Next(now time.Time) engine.Input
}

// NoSeat is the seat of a person who has none, or who will take any.
const NoSeat = -1

// Person is one player's run at a game, from asking for a seat to the result.
type Person struct {
	Name     string
	Controls Controls
	Ready    bool // to start a match that is gathering

	id     int
	wish   int // the seat asked for
	seat   int
	played bool // for at least one tick, so the seat's record is theirs
	done   bool
	result Result

	standIn        bool // the rules take them for the bot that had the seat
	away           bool // a bot minds the seat
	score, unowned int  // the seat's points, and those of them that the bot made
}

// Result is how a person's run went.
type Result struct {
	engine.SeatStatus
	Seat   int
	Level  int
	Report engine.Report

	Attempt challenge.Outcome // if the game was a challenge

	Helped    bool // a bot played part of the game that made the score
	Partnered bool // someone else played on the same side
}

// Joined reports whether the person has been given a seat, or promised one.
func (p *Person) Joined() bool { return p.id != 0 }

// Seated reports whether the person holds a seat.
func (p *Person) Seated() bool { return p.Joined() && p.seat != NoSeat }

// Seat returns the person's seat, if Seated.
func (p *Person) Seat() int { return p.seat }

// Result returns how the run went, and whether it is over.
func (p *Person) Result() (Result, bool) { return p.result, p.done }

// Nobody, in place of a bot's skill, leaves a seat vacant while no person has it.
const Nobody engine.Skill = 255

type seat struct {
	person *Person
	bot    engine.Bot // made when first needed
	skill  engine.Skill
}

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

// FreeSeats returns how many more people can join.
func (t *Table) FreeSeats() int {
	if t.Status.Over {
		return 0
	}
	free := len(t.seats) - len(t.waiting)
	for _, taken := range t.People {
		if taken {
			free--
		}
	}
	return free
}

// Join gives a person a bot's seat as soon as the game allows: the one wished
// for if it is free. It reports false if there is none.
func (t *Table) Join(p *Person, wish int) bool {
	if t.FreeSeats() == 0 {
		return false
	}
	t.joined++
	p.id, p.wish, p.seat = t.joined, wish, NoSeat
	t.waiting = append(t.waiting, p)
	t.admit()
	return true
}

func (t *Table) admit() {
	if len(t.waiting) == 0 || t.Status.Closed && t.Ticks > 0 {
		return
	}
	for _, p := range t.waiting {
		p.seat = t.freeSeat(p.wish)
		t.seats[p.seat].person, t.seats[p.seat].bot = p, nil
		t.Names[p.seat], t.People[p.seat] = p.Name, true
	}
	t.waiting = t.waiting[:0]
	t.nameBots()
}

// freeSeat would rather replace a bot than fill a vacant seat.
func (t *Table) freeSeat(wish int) int {
	if wish != NoSeat && !t.People[wish] {
		return wish
	}
	vacant := NoSeat
	for place := range t.seats {
		seat := place
		if place < len(t.mode.JoinOrder) {
			seat = t.mode.JoinOrder[place]
		}
		switch {
		case t.People[seat]:
		case !t.Vacant(seat):
			return seat
		case vacant == NoSeat:
			vacant = seat
		}
	}
	if vacant == NoSeat {
		return slices.Index(t.People, false) // the order leaves some out
	}
	return vacant
}

// Vacant reports whether nobody holds a seat, not even a bot.
func (t *Table) Vacant(seat int) bool { return !t.People[seat] && t.seats[seat].skill == Nobody }

// HeldAfter returns the next seat that anyone holds, going round.
func (t *Table) HeldAfter(seat int) int {
	for range t.seats {
		seat = (seat + 1) % len(t.seats)
		if !t.Vacant(seat) {
			break
		}
	}
	return seat
}

// OnlyBotsLeft reports whether people wait for the end of a round in which none
// of them is playing.
func (t *Table) OnlyBotsLeft() bool {
	waiting := len(t.waiting) > 0
	for seat, person := range t.People {
		if person && !t.Status.Seats[seat].Benched {
			return false
		}
		waiting = waiting || person
	}
	return waiting && t.Status.Closed && !t.Status.Over
}

// AwayMark follows the name of a person whose seat a bot is minding.
const AwayMark = " (away)"

// SetAway has a bot mind a person's seat, or gives it back. To the game the
// seat never changes hands, so its lives and score go on.
func (t *Table) SetAway(p *Person, away bool) {
	if p.away == away || !p.Seated() {
		return
	}
	p.away, t.seats[p.seat].bot, t.Names[p.seat] = away, nil, p.Name
	if away {
		t.Names[p.seat] += AwayMark
	}
}

// Leave ends a person's run, and hands any seat to a bot.
func (t *Table) Leave(p *Person) {
	if p.done {
		return
	}
	t.waiting = slices.DeleteFunc(t.waiting, func(other *Person) bool { return other == p })
	t.record(p)
	if p.seat != NoSeat {
		t.seats[p.seat].bot = nil
		t.seats[p.seat].person, t.People[p.seat], t.Names[p.seat] = nil, false, ""
		if t.mode.Together && slices.Contains(t.People, true) {
			t.seats[p.seat].skill = Nobody // the partner goes on alone
		}
		p.seat = NoSeat
		t.nameBots()
	}
}

func (t *Table) record(p *Person) {
	p.done = true
	p.result.Helped = t.botPlayed && (len(t.seats) == 1 || t.mode.Together)
	p.result.Partnered = t.mode.Together && t.joined > 1
	if !p.played {
		return
	}
	p.result.SeatStatus, p.result.Seat, p.result.Level = t.Status.Seats[p.seat], p.seat, t.Status.Level
	p.result.Score -= p.unowned
	p.result.Attempt = challenge.Of(t.Game)
	if reporter, reports := t.Game.(engine.Reporter); reports {
		p.result.Report = reporter.Report(p.seat)
	}
}

// nameBots gives each nameless bot the lowest free number. Before play starts
// they are all numbered afresh, so that the first is always NPC 001.
func (t *Table) nameBots() {
	for i, person := range t.People {
		if !person && t.Ticks == 0 {
			t.Names[i] = ""
		}
	}
	for i, number := 0, 1; i < len(t.Names); i++ {
		for ; t.Names[i] == "" && !t.Vacant(i); number++ {
			if name := fmt.Sprintf("NPC %03d", number); !slices.Contains(t.Names, name) {
				t.Names[i] = name
			}
		}
	}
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
