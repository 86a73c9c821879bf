package match

import (
	"time"

	"arcade/engine"
)

// Controls is where a player's input comes from.
type Controls interface {
	Next(now time.Time) engine.Input
}

// BotControls lets a bot play as a player, to whom the rules give a player's lives.
type BotControls struct{ Bot engine.Bot }

// Next implements [Controls].
func (c BotControls) Next(time.Time) engine.Input { return c.Bot.Think() }

// MaxPlayers is how many players can share a keyboard.
const MaxPlayers = 4

// NoSeat is the seat of a player who has none, or who will take any.
const NoSeat = -1

// Player is one human at a table, from asking for a seat to the result.
type Player struct {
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

// Result is how a player's run went.
type Result struct {
	engine.SeatStatus
	Seat   int
	Level  int
	Report engine.Report

	Standings []Standing // of all the rivals, as the run ended

	Attempt Outcome // if the game was a challenge
	Strip   string  // if it had a time limit; see StripLength

	Helped    bool // a bot played part of the game that made the score
	Partnered bool // someone else played on the same side
}

// Joined reports whether the player has been given a seat, or promised one.
func (p *Player) Joined() bool { return p.id != 0 }

// Seated reports whether the player holds a seat.
func (p *Player) Seated() bool { return p.Joined() && p.seat != NoSeat }

// Seat returns the player's seat, if Seated.
func (p *Player) Seat() int { return p.seat }

// Result returns how the run went, and whether it is over.
func (p *Player) Result() (Result, bool) { return p.result, p.done }

// ID returns the number that the game knows the player by, once they have joined.
func (p *Player) ID() int { return p.id }

// Away reports whether a bot is minding the seat.
func (p *Player) Away() bool { return p.away }
