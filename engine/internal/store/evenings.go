package store

import (
	"time"

	"arcade/engine/internal/rules/catalog"
)

var eveningsBoard = catalog.Board{Game: "evenings"}

// Evenings is a server's board of games nights won. It is a file of scores with
// one table, in which an entry's ID is a name and its score is that name's wins.
type Evenings struct{ *Scores }

// OpenEvenings returns the board in the data folder. The file is not touched until it is needed.
func OpenEvenings() *Evenings { return &Evenings{OpenScores("server-evenings.json")} }

// Winners returns the board, most wins first. A nil Evenings has none.
func (e *Evenings) Winners() []Entry {
	if e == nil {
		return nil
	}
	if tables := e.Tables(); len(tables) > 0 {
		return tables[0].Entries
	}
	return nil
}

// Won counts one more evening for a name.
// It writes to disk, so no room may be waiting for it. A failure becomes a notice.
func (e *Evenings) Won(name string, now time.Time) {
	// On a full board a first win would rank last and be lost, so it takes the last place.
	if winners := e.Winners(); len(winners) == TableSize && indexOf(winners, name) < 0 {
		_, _ = e.Drop(func(_ catalog.Board, entry Entry) bool { return entry.ID == winners[TableSize-1].ID })
	}
	_, _ = e.update(func(book scorebook) scorebook {
		entry := Entry{ID: name, Name: name, Score: 1, Date: now.Truncate(time.Second)}
		if table, rank := book.find(name); rank > 0 {
			entry.Score += table.Entries[rank-1].Score
		}
		return scorebook{Tables: []HighScores{{Board: eveningsBoard, Entries: []Entry{entry}}}}
	})
}
