package records

import (
	"fmt"
	"strings"

	"arcade/engine/internal/base"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/rules/match"
	"arcade/engine/internal/store"
)

// Run is one player's part in a match, once it has ended.
type Run struct {
	match.Result
	Pick   catalog.Pick
	Player int // which of the players at the keyboard, from 0
	Name   string
	Slowed bool

	ID      string // of its entry in the high scores, which replaces any of the same ID
	Rank    int
	Unsaved bool // the entry is in memory only

	OldBests []store.Best // on each track of the report's splits, before this run
	replayID string
}

// AsBest returns an attempt at a challenge as the bests hold it. It is zero unless it reached the goal.
func (r *Run) AsBest() store.Best {
	if r.Attempt.Ending != match.Reached {
		return store.Best{}
	}
	return store.Best{Ticks: r.Attempt.Ticks, Stars: r.Attempt.Stars, Count: r.Attempt.Count, Replay: r.replayID}
}

// Unranked says why the run does not count, or returns "" if it does.
func (r *Run) Unranked() string {
	switch {
	case r.Pick.Policy().Unranked != "":
	case r.Slowed:
		return "Slowed games are not ranked."
	case r.Helped:
		return "Games that a bot began are not ranked."
	}
	return r.Pick.Unranked(r.Seat)
}

// Board returns the board that the run counts for. Two together have their own.
func (r *Run) Board() catalog.Board {
	board := r.Pick.Board()
	if r.Partnered {
		board.Options = strings.TrimPrefix(board.Options+","+catalog.Together, ",")
	}
	return board
}

// Rename puts a name as a player typed it on the run's entry.
func (r *Run) Rename(scores *store.Scores, typed string) {
	if name := base.CleanName(typed); name != r.Name {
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
func Entries(scores *store.Scores, board catalog.Board) []store.Entry {
	for _, table := range scores.Tables() {
		if table.Board == board {
			return table.Entries
		}
	}
	return nil
}

// Best returns a board's highest score, or the zero Entry.
func Best(scores *store.Scores, board catalog.Board) store.Entry {
	if entries := Entries(scores, board); len(entries) > 0 {
		return entries[0]
	}
	return store.Entry{}
}
