package match

import (
	"time"

	"arcade/engine"
	"arcade/engine/internal/rules/challenge"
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

// ID returns the number that the game knows the person by, once they have joined.
func (p *Person) ID() int { return p.id }
