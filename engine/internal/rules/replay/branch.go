package replay

import (
	"errors"
	"slices"
	"time"

	"arcade/engine"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/rules/match"
)

// Branch is a recorded game that has been played up to some tick, ready to go on live.
type Branch struct {
	Pick     catalog.Pick
	Date     time.Time
	Seating  Seating
	Table    *match.Table
	Recorder *Recorder // which has recorded the game so far
}

// branch checks the replay up to a tick, and returns the game as it stands there.
func (r *Replay) branch(tick int) (*Branch, error) {
	recorder := NewRecorder(r.Pick, r.Setup)
	table, err := r.checkUntil(tick, recorder.Record)
	b := &Branch{Pick: r.Pick, Date: r.Date, Seating: r.Seating, Table: table, Recorder: recorder}
	b.Pick.Setup.Rules = r.Setup.Rules // which decide the board of its score
	return b, err
}

// Continue returns an unfinished game at its end, for the players who left it.
func (r *Replay) Continue() (*Branch, error) {
	if len(r.Seating.Players) == 0 || r.End.Over {
		return nil, errors.New("that game has ended")
	}
	b, err := r.branch(r.End.Ticks)
	b.Pick.Players = min(len(b.Seating.Players), b.Pick.Keyboard()) // for the game after it
	return b, err
}

// TakeOver returns a game of its own that goes on from a tick, for one player at a seat.
func (r *Replay) TakeOver(tick, seat int, now time.Time) (*Branch, error) {
	b, err := r.branch(tick)
	if err != nil {
		return nil, err
	}
	if b.Table.Status.Over || b.Table.Status.Seats[seat].Out {
		return nil, errors.New("the game is over by then: go back a little first")
	}
	b.Pick.Kind, b.Pick.Setup.Seed, b.Date = catalog.TakenOver, r.Setup.Seed, now
	b.Seating = Seating{Players: []Player{{Seat: seat}}, Borrowed: true}
	return b, nil
}

// Seat puts the players, by their numbers at the keyboard, back at the table.
// Those who continue their own game get the names that they had in it.
func (b *Branch) Seat(players [match.MaxPlayers]*match.Player) {
	seated := make([]*match.Player, len(b.Table.Taken))
	for _, was := range b.Seating.Players {
		if was.Seat == match.NoSeat {
			continue
		}
		seated[was.Seat] = players[was.Number]
		if !b.Seating.Borrowed {
			players[was.Number].Name = b.Table.Names[was.Seat]
		}
	}
	b.Table.Resume(seated)
	for _, was := range b.Seating.Players {
		if player := players[was.Number]; !player.Joined() {
			b.Table.Join(player, was.Seat)
		}
	}
}

// Progressed reports whether there is anything in the game that a player could miss.
func (r *Replay) Progressed() bool { return r.End.progressed(r.Setup.Stage, r.Seating) }

func (e End) progressed(firstStage int, seating Seating) bool {
	const worthwhile = 20 * engine.Second // even with no points, as in a first round
	scored := func(p Player) bool { return p.Seat >= 0 && p.Seat < len(e.Scores) && e.Scores[p.Seat] > 0 }
	anyScore := e.Scores[e.Seat] > 0 || slices.ContainsFunc(seating.Players, scored)
	return anyScore || e.Level > max(firstStage, 1) || e.Ticks >= worthwhile
}
