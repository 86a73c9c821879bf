package match

import (
	"slices"
	"time"

	"arcade/engine"
)

// Nobody takes the place of a bot's skill, and leaves a seat vacant while no player has it.
const Nobody engine.Skill = 255

type seat struct {
	player *Player
	bot    engine.Bot // made when first needed
	skill  engine.Skill
}

func (s seat) minded() bool { return s.player != nil && s.player.away }

// PlayerAt returns the player who has a seat, or nil.
func (t *Table) PlayerAt(seat int) *Player { return t.seats[seat].player }

// NewcomerWaits reports whether anyone is waiting for the game to allow them a seat.
func (t *Table) NewcomerWaits() bool { return len(t.waiting) > 0 }

// FreeSeats returns how many more players can join.
func (t *Table) FreeSeats() int {
	if t.Status.Over {
		return 0
	}
	free := len(t.seats) - len(t.waiting)
	for _, taken := range t.Taken {
		if taken {
			free--
		}
	}
	return free
}

// Join gives a player a bot's seat as soon as the game allows: the one wished
// for if it is free. It reports false if there is none.
func (t *Table) Join(p *Player, wish int) bool {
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
		t.seats[p.seat].player, t.seats[p.seat].bot = p, nil
		t.Names[p.seat], t.Taken[p.seat] = p.shownName(), true
	}
	t.waiting = t.waiting[:0]
	t.nameBots()
}

// freeSeat keeps to the team of the seat that was wished for. Failing that, it
// would rather replace a bot than fill a vacant seat.
func (t *Table) freeSeat(wish int) int {
	if wish != NoSeat && !t.Taken[wish] {
		return wish
	}
	for seat, team := range t.mode.SeatTeams {
		if wish != NoSeat && team == t.mode.SeatTeams[wish] && !t.Taken[seat] {
			return seat
		}
	}
	vacant := NoSeat
	for place := range t.seats {
		seat := place
		if place < len(t.mode.JoinOrder) {
			seat = t.mode.JoinOrder[place]
		}
		switch {
		case t.Taken[seat]:
		case !t.Vacant(seat):
			return seat
		case vacant == NoSeat:
			vacant = seat
		}
	}
	if vacant == NoSeat {
		return slices.Index(t.Taken, false) // the order leaves some out
	}
	return vacant
}

// Vacant reports whether nobody holds a seat, not even a bot.
func (t *Table) Vacant(seat int) bool { return !t.Taken[seat] && t.seats[seat].skill == Nobody }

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

// OnlyBotsLeft reports whether players wait for the end of a round in which none
// of them is playing.
func (t *Table) OnlyBotsLeft() bool {
	waiting := len(t.waiting) > 0
	for i, seat := range t.seats {
		present := seat.player != nil && !seat.player.away && !seat.player.IsBot()
		if present && !t.Status.Seats[i].Benched {
			return false
		}
		waiting = waiting || present
	}
	return waiting && t.Status.Closed && !t.Status.Over
}

// AwayMark follows the name of a player whose seat a bot is minding.
const AwayMark = " (away)"

// SetAway has a bot mind a player's seat, or gives it back. To the game the
// seat never changes hands, so its lives and score go on.
func (t *Table) SetAway(p *Player, away bool) {
	if p.away == away {
		return
	}
	p.away = away
	if p.Seated() {
		t.seats[p.seat].bot, t.Names[p.seat] = nil, p.shownName()
	}
}

func (p *Player) shownName() string {
	if p.away {
		return p.Name + AwayMark
	}
	return p.Name
}

// Helped reports whether a bot has played on the side that players would be on,
// so that the score would not be their own.
func (t *Table) Helped() bool { return t.botPlayed && (len(t.seats) == 1 || t.mode.Together) }

// Leave ends a player's run, and hands any seat to a bot.
func (t *Table) Leave(p *Player) {
	if p.done {
		return
	}
	t.waiting = slices.DeleteFunc(t.waiting, func(other *Player) bool { return other == p })
	t.record(p)
	if p.seat != NoSeat {
		t.seats[p.seat].bot = nil
		t.seats[p.seat].player, t.Taken[p.seat], t.Names[p.seat] = nil, false, ""
		if t.mode.Together && slices.Contains(t.Taken, true) {
			t.seats[p.seat].skill = Nobody // the partner goes on alone
		}
		p.seat = NoSeat
		t.nameBots()
	}
}

// HandsOff is the controls of a player who has no keys.
type HandsOff struct{}

// Next implements [Controls].
func (HandsOff) Next(time.Time) engine.Input { return engine.Input{} }

func (t *Table) record(p *Player) {
	// The controls point to the player's session. A menu may remember this table's
	// room for long, so they are dropped, or a server would never free the session.
	p.done, p.Controls = true, HandsOff{}
	p.result.Helped = t.Helped()
	p.result.Partnered = t.mode.Together && t.joined > 1
	if !p.played {
		return
	}
	p.result.SeatStatus, p.result.Seat, p.result.Level = t.Status.Seats[p.seat], p.seat, t.Status.Level
	p.result.Score -= p.unowned
	p.result.Standings = t.Standings()
	p.result.Attempt = OutcomeOf(t.Game)
	if timer, timed := t.Game.(*Timer); timed {
		p.result.Strip = timer.strip(p.seat)
	}
	if reporter, reports := t.Game.(engine.Reporter); reports {
		p.result.Report = reporter.Report(p.seat)
	}
}
