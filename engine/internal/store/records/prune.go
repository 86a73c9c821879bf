package records

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"time"

	"arcade/engine/internal/rules/replay"
)

// What the archive holds, besides games that are unfinished or kept for good.
const (
	Recent    = 20       // the last games
	Attempts  = 10       // the last slight ones, which must not crowd out those
	TopScores = 3        // of each board, whose games stay too
	MaxBytes  = 20 << 20 // of all together
)

// ownID matches the IDs that the archive gives. A file of another name is the player's.
var ownID = regexp.MustCompile(`^\w+-\d{8}-\d{6}-[a-z2-7]{4}$`)

// prune drops the replays that have no reason to stay, and beyond maxBytes the
// oldest. What it fails to drop, it will try again after the next game.
func (a *Archive) prune(maxBytes int64) {
	items, _ := a.scan(a.dir)
	items = slices.DeleteFunc(items, func(item Item) bool { return !ownID.MatchString(item.ID) })
	var total int64
	top, topKnown := a.behindTopScores()
	games, attempts := 0, 0
	for _, item := range items {
		recent := false
		if summary, _ := replay.Summarize(item.Path); summary.Slight { // one that can't be read counts as a game
			attempts++
			recent = attempts <= Attempts
		} else {
			games++
			recent = games <= Recent
		}
		wanted := recent || top[item.ID] || !topKnown
		switch {
		case a.marked(item.ID):
		case wanted && total+item.bytes <= maxBytes:
			total += item.bytes
		default:
			os.Remove(item.Path)
		}
	}
	a.sweepDrafts()
}

// behindTopScores returns the replays of each board's best scores. While the
// scores file can't be read whole, some may be missing, and known is false.
func (a *Archive) behindTopScores() (ids map[string]bool, known bool) {
	ids = map[string]bool{}
	for _, table := range a.scores.Tables() {
		for _, entry := range table.Entries[:min(len(table.Entries), TopScores)] {
			ids[Behind(entry)] = true
		}
	}
	return ids, a.scores.Complete()
}

// sweepDrafts removes what a process left that was killed while it wrote.
func (a *Archive) sweepDrafts() {
	drafts, _ := fs.Glob(os.DirFS(a.dir), ".arcade-*") // fails only for a bad pattern
	for _, name := range drafts {
		path := filepath.Join(a.dir, name)
		if info, err := os.Stat(path); err == nil && time.Since(info.ModTime()) > time.Hour {
			os.Remove(path)
		}
	}
}
