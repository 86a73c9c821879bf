package records

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"time"

	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/rules/replay"
	"arcade/engine/internal/store"
)

// What the archive holds, besides games that are unfinished, kept for good, or
// behind a best at a challenge or a track.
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
	bests, bestsKnown := a.behindBests()
	games, attempts := 0, 0
	for _, item := range items {
		if bests[item.ID] {
			continue
		}
		recent := false
		if summary, _ := replay.Summarize(item.Path); summary.Slight { // one that can't be read counts as a game
			attempts++
			recent = attempts <= Attempts
		} else {
			games++
			recent = games <= Recent
		}
		wanted := recent || top[item.ID] || !topKnown || !bestsKnown
		switch {
		case store.Exists(a.markPath(item.ID)):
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
	lastWeek := catalog.Day(time.Now().AddDate(0, 0, -7))
	for _, table := range a.scores.Tables() {
		if day := table.Day(); day != "" && day < lastWeek {
			continue // or four boards a day would crowd out the oldest records
		}
		for _, entry := range table.Entries[:min(len(table.Entries), TopScores)] {
			ids[Behind(entry)] = true
		}
	}
	return ids, a.scores.Complete()
}

// behindBests returns the replays of the best times. It reads the progress
// afresh, since another window may have set one, and known is false if it can't.
func (a *Archive) behindBests() (ids map[string]bool, known bool) {
	ids = map[string]bool{}
	progress := store.OpenProgress()
	for _, game := range a.games {
		for _, best := range progress.Bests(game.ID) {
			ids[best.Replay] = true
		}
	}
	return ids, progress.Notice() == ""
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
