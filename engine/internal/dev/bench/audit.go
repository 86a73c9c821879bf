//go:build linux

package main

import (
	"slices"
	"strings"

	"arcade/engine/internal/live/room"
	"arcade/engine/internal/rules/match"
	"arcade/engine/internal/store"
)

// audit watches a server's rooms from the side, to check afterwards that every
// score that was seen at a seat reached the file.
type audit struct {
	scores  map[seenRun]int
	minded  map[string]bool // visitors beside whom a bot has minded a seat, so that they may own less than it shows
	sitting map[sitter]bool // at the last look
}

type seenRun struct{ name, game, mode string }

type sitter struct {
	room *room.Room
	name string
}

func (a *audit) observe(listings []room.Listing) {
	sitting := map[sitter]bool{}
	for _, listing := range listings {
		pick := &listing.Room.Pick
		helped := listing.Helped || slices.ContainsFunc(listing.Seats, func(seat room.Seat) bool { return seat.Away })
		for at, seat := range listing.Seats {
			name := strings.TrimSuffix(seat.Name, match.AwayMark)
			a.minded[name] = a.minded[name] || seat.Taken && helped
			if !seat.Taken || pick.Unranked(at) != "" || a.minded[name] {
				continue
			}
			// Until the next tick, a seat that has just been taken shows its bot's score.
			who := sitter{listing.Room, seat.Name}
			sitting[who] = true
			if a.sitting[who] && seat.Score > 0 {
				a.scores[seenRun{seat.Name, pick.Game.ID, pick.Mode.Name}] = seat.Score
			}
		}
	}
	a.sitting = sitting
}

// lost counts the scores that are in no table, and would have made a full one.
func (a *audit) lost(tables []store.HighScores) (lost int) {
	for run, score := range a.scores {
		accounted := slices.ContainsFunc(tables, func(table store.HighScores) bool {
			ranked := slices.ContainsFunc(table.Entries, func(e store.Entry) bool { return e.Name == run.name && e.Score >= score })
			beaten := len(table.Entries) == store.TableSize && table.Entries[store.TableSize-1].Score >= score
			return table.Game == run.game && table.Mode == run.mode && (ranked || beaten)
		})
		if !accounted {
			lost++
		}
	}
	return lost
}
