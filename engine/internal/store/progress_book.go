package store

import (
	"cmp"
	"maps"
	"slices"

	"arcade/engine/internal/rules/catalog"
)

// mostDays is how many of a game's timed days are kept. Streaks need none of them.
const mostDays = 400

// progressBook is the content of the file. Nothing in it ever gets worse, so two
// books are merged by taking the better of each entry. Version 1 has only Stars and Daily.
type progressBook struct {
	Version int          `json:"version"`
	Stars   byGame[int]  `json:"stars"`            // by challenge
	Daily   byGame[int]  `json:"daily"`            // by date
	Scores  byGame[int]  `json:"scores,omitempty"` // by MODE/DIFFICULTY
	Bests   byGame[Best] `json:"bests,omitempty"`  // by challenge, or by MODE/DIFFICULTY/TRACK
	Days    byGame[Day]  `json:"days,omitempty"`   // by date
}

// Best is a run at a challenge or a track. Scripts read it as JSON, so fields
// may be added but never changed.
type Best struct {
	Ticks  int    `json:"ticks"`
	Stars  int    `json:"stars,omitempty"`
	Count  int    `json:"count,omitempty"`
	Replay string `json:"replay,omitempty"` // its ID in the archive
}

// Beats reports whether a run is better than another: by stars, then time, then count.
func (b Best) Beats(other Best) bool {
	if b.Ticks <= 0 || other.Ticks <= 0 {
		return b.Ticks > 0 // the other never reached the goal
	}
	return cmp.Or(b.Stars-other.Stars, other.Ticks-b.Ticks, b.Count-other.Count) > 0
}

// Day is how a day's timed game has gone.
type Day struct {
	Score  int            `json:"score"`
	Strip  string         `json:"strip,omitempty"` // of the run that made the score
	Tries  int            `json:"tries"`
	Medals catalog.Medals `json:"medals,omitzero"` // as the bots set them, since bots may change
}

// Medal returns what the day's best score has earned.
func (d Day) Medal() catalog.Medal { return d.Medals.For(d.Score) }

func greater(a, b int) int { return max(a, b) }

func betterBest(old, run Best) Best {
	if run.Beats(old) {
		return run
	}
	return old
}

func mergedDay(day, news Day) Day {
	if news.Score > day.Score {
		day.Score, day.Strip = news.Score, news.Strip
	}
	day.Tries, day.Medals = max(day.Tries, news.Tries), cmp.Or(day.Medals, news.Medals)
	return day
}

func (b *progressBook) merge(other progressBook) {
	b.Stars.merge(other.Stars, greater)
	b.Daily.merge(other.Daily, greater)
	b.Scores.merge(other.Scores, greater)
	b.Bests.merge(other.Bests, betterBest)
	b.Days.merge(other.Days, mergedDay)
	b.dropOldDays()
}

func (b *progressBook) dropOldDays() {
	for _, days := range b.Days {
		for _, date := range slices.Sorted(maps.Keys(days))[:max(len(days)-mostDays, 0)] {
			delete(days, date)
		}
	}
}

// byGame holds entries by game, and then by a key.
type byGame[Entry comparable] map[string]map[string]Entry

// note combines an entry with the one that is there, and reports whether that changed it.
func (b *byGame[Entry]) note(game, key string, entry Entry, combine func(old, entry Entry) Entry) bool {
	old := (*b)[game][key]
	entry = combine(old, entry)
	if entry == old {
		return false
	}
	if *b == nil {
		*b = byGame[Entry]{}
	}
	if (*b)[game] == nil {
		(*b)[game] = map[string]Entry{}
	}
	(*b)[game][key] = entry
	return true
}

func (b *byGame[Entry]) merge(other byGame[Entry], combine func(old, entry Entry) Entry) {
	for game, entries := range other {
		for key, entry := range entries {
			b.note(game, key, entry, combine)
		}
	}
}
