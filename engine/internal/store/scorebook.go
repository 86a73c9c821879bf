package store

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"arcade/engine/internal/base"
	"arcade/engine/internal/rules/catalog"
)

const (
	// TableSize is the number of entries that a table keeps.
	TableSize = 30

	scoresVersion      = 1
	maxScoresMegabytes = 64
)

// Entry is one score.
type Entry struct {
	ID    string    `json:"id"`
	Name  string    `json:"name"`
	Score int       `json:"score"`
	Level int       `json:"level"`
	Date  time.Time `json:"date"`
}

// HighScores is the ranking of one board.
type HighScores struct {
	catalog.Board
	MapName string  `json:"map_name"`
	Entries []Entry `json:"entries"` // best first; of equal scores, the earlier
}

// scorebook is the content of a scores file.
type scorebook struct {
	Version  int          `json:"version"`
	LastName string       `json:"last_name,omitempty"`
	Tables   []HighScores `json:"tables"`
}

// readScorebook reads a scores file. A missing file is an empty book.
func readScorebook(path string) (scorebook, error) {
	var found scorebook
	if err := readBook(path, maxScoresMegabytes, scoresVersion, &found); err != nil {
		return scorebook{}, err
	}
	if found.Version != 0 && found.Tables == nil {
		return scorebook{}, fmt.Errorf("%s %w", path, errDamaged)
	}
	found.clean()
	return scorebook{}.with(found), nil
}

// Complete reports whether the tables hold every score. They don't while the file
// can't be read, or while one that was set aside as damaged may yet be mended.
func (s *Scores) Complete() bool {
	_, err := readScorebook(s.path)
	return err == nil && !Exists(asideName(followLinks(s.path), 1))
}

func (b scorebook) write(path string) error {
	b.Version = scoresVersion
	if b.Tables == nil {
		b.Tables = []HighScores{}
	}
	return writeBook(path, b)
}

// clean makes all of the book's text safe to show.
func (b *scorebook) clean() {
	if b.LastName != "" {
		b.LastName = base.CleanName(b.LastName)
	}
	for i := range b.Tables {
		t := &b.Tables[i]
		for _, text := range []*string{&t.Game, &t.Mode, &t.Difficulty, &t.Map, &t.Options, &t.MapName} {
			*text = base.Printable(*text)
		}
		for j := range t.Entries {
			e := &t.Entries[j]
			e.ID, e.Name = base.Printable(e.ID), base.CleanName(e.Name)
		}
	}
}

// with returns the book with another's entries ranked in; one with a known ID
// replaces the old, on whichever board that is. Neither book is changed, so
// tables can be handed out freely.
func (b scorebook) with(other scorebook) scorebook {
	b.LastName = cmp.Or(other.LastName, b.LastName)
	b.Tables = b.without(other.boardsByID())
	places := make(map[catalog.Board]int, len(b.Tables))
	for i, table := range b.Tables {
		places[table.Board] = i
	}
	for _, table := range other.Tables {
		if len(table.Entries) == 0 {
			continue
		}
		i, known := places[table.Board]
		if !known {
			i = len(b.Tables)
			places[table.Board] = i
			b.Tables = append(b.Tables, HighScores{Board: table.Board})
		}
		b.Tables[i].MapName = cmp.Or(table.MapName, b.Tables[i].MapName)
		b.Tables[i].Entries = ranked(b.Tables[i].Entries, table.Entries)
	}
	return b
}

func (b scorebook) boardsByID() map[string]catalog.Board {
	boards := map[string]catalog.Board{}
	for _, table := range b.Tables {
		for _, entry := range table.Entries {
			boards[entry.ID] = table.Board
		}
	}
	return boards
}

// without returns the tables less the entries that have moved to other boards.
func (b scorebook) without(boards map[string]catalog.Board) []HighScores {
	return b.less(func(own catalog.Board, e Entry) bool {
		board, known := boards[e.ID]
		return e.ID != "" && known && board != own
	})
}

// less returns the tables without some entries, and without those that this empties.
func (b scorebook) less(unwanted func(catalog.Board, Entry) bool) (tables []HighScores) {
	for _, table := range b.Tables {
		table.Entries = slices.DeleteFunc(slices.Clone(table.Entries), func(e Entry) bool { return unwanted(table.Board, e) })
		if len(table.Entries) > 0 {
			tables = append(tables, table)
		}
	}
	return tables
}

func ranked(old, added []Entry) []Entry {
	entries := slices.Clone(old)
	for _, e := range added {
		if i := indexOf(entries[:len(old)], e.ID); i >= 0 {
			entries[i] = e
		} else {
			entries = append(entries, e)
		}
	}
	slices.SortStableFunc(entries, func(a, b Entry) int {
		return cmp.Or(cmp.Compare(b.Score, a.Score), a.Date.Compare(b.Date))
	})
	return slices.Clip(entries[:min(len(entries), TableSize)])
}

// find returns the table that holds an entry and its rank there, or rank 0.
func (b scorebook) find(id string) (table HighScores, rank int) {
	for _, table := range b.Tables {
		if i := indexOf(table.Entries, id); i >= 0 {
			return table, i + 1
		}
	}
	return HighScores{}, 0
}

func indexOf(entries []Entry, id string) int {
	return slices.IndexFunc(entries, func(e Entry) bool { return id != "" && e.ID == id })
}
