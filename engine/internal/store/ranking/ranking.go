// Package ranking decides which finished runs count for the high scores, and
// enters those that do.
package ranking

import (
	"fmt"
	"strings"
	"time"

	"arcade/engine/internal/live/match"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/store"
)

// Run is one player's finished game.
type Run struct {
	match.Result
	Pick   catalog.Pick
	Player int // which of the people at the keyboard, from 0
	Name   string
	Slowed bool
	// Borrowed is set if the game was taken over from a replay.
	Borrowed bool

	ID      string // of its entry in the high scores, which replaces any of the same ID
	Rank    int
	Unsaved bool // the entry is in memory only
}

// Unranked says why the run does not count, or returns "" if it does.
func (r *Run) Unranked() string {
	switch {
	case r.Pick.Trial:
		return "Games from the editor are not ranked."
	case r.Borrowed:
		return "Games played on from a replay are not ranked."
	case r.Pick.Setup.Challenge != "":
		return "Challenges give stars, and are not ranked."
	case r.Slowed:
		return "Slowed games are not ranked."
	case r.Helped:
		return "Games that a bot began are not ranked."
	case r.Pick.Setup.Stage > 0:
		return "Games from a later stage are not ranked."
	case !r.Pick.Standard(r.Seat):
		return "Matches with a custom setup are not ranked."
	}
	return ""
}

// Board returns the table that the run counts for. Two together have their own.
func (r *Run) Board() store.Board {
	board := r.Pick.Board()
	if r.Partnered {
		board.Options = strings.TrimPrefix(board.Options+",together", ",")
	}
	return board
}

// Enter saves the run in the high scores, if it counts. It writes to disk, so
// no match may be waiting for it. A failure becomes a notice of the scores.
func (r *Run) Enter(scores *store.Scores, now time.Time) {
	if r.Score > 0 && r.Unranked() == "" {
		entry := store.Entry{ID: r.ID, Name: r.Name, Score: r.Score, Level: r.Level, Date: now}
		id, rank, err := scores.Add(r.Board(), r.Pick.MapName, entry)
		r.ID, r.Rank, r.Unsaved = id, rank, err != nil && rank > 0
	}
}

// Rename puts a name as a player typed it on the run's entry.
func (r *Run) Rename(scores *store.Scores, typed string) {
	if name := store.CleanName(typed); name != r.Name {
		r.Name = name
		r.Unsaved = scores.Rename(r.ID, name) != nil
	}
}

// Summary tells of a run that made the high scores, and is empty for others.
func (r *Run) Summary() string {
	switch {
	case r.Rank == 0:
		return ""
	case r.Unsaved:
		return fmt.Sprintf("%s scored %d, which could not be saved.", r.Name, r.Score)
	}
	return fmt.Sprintf("%s scored %d: number %d in the high scores.", r.Name, r.Score, r.Rank)
}

// Entries returns a board's high scores, best first.
func Entries(scores *store.Scores, board store.Board) []store.Entry {
	for _, table := range scores.Tables() {
		if table.Board == board {
			return table.Entries
		}
	}
	return nil
}

// Best returns a board's highest score, or the zero Entry.
func Best(scores *store.Scores, board store.Board) store.Entry {
	if entries := Entries(scores, board); len(entries) > 0 {
		return entries[0]
	}
	return store.Entry{}
}
