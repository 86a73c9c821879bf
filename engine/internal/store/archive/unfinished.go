package archive

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gofrs/flock"

	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/rules/replay"
)

func (a *Archive) markPath(id string) string { return filepath.Join(a.dir, id+markSuffix) }

func (a *Archive) marked(id string) bool {
	_, err := os.Stat(a.markPath(id))
	return err == nil
}

// idle is an unfinished game that nobody is playing, with its mark locked.
type idle struct {
	Item
	mark *flock.Flock
}

// lockIdle returns a game's unfinished runs that no process is playing, the
// last played first. There are several only after a process was killed.
func (a *Archive) lockIdle(game *catalog.Game) (found []idle) {
	if a.dirErr != nil {
		return nil
	}
	marks, _ := fs.Glob(os.DirFS(a.dir), game.ID+"-*"+markSuffix) // fails only for a bad pattern
	for _, name := range marks {
		id := strings.TrimSuffix(name, markSuffix)
		mark := flock.New(a.markPath(id), flock.SetFlag(os.O_RDONLY)) // one that has gone is not made anew
		if locked, _ := mark.TryLock(); !locked {
			continue
		}
		item := Item{ID: id, Path: a.Find(id)}
		if info, err := os.Stat(item.Path); err == nil {
			item.written = info.ModTime()
		}
		found = append(found, idle{item, mark})
	}
	slices.SortFunc(found, func(a, b idle) int { return lastFirst(a.Item, b.Item) })
	return found
}

// unmark makes a game one that can't be continued. Windows removes no file that is open.
func unmark(mark *flock.Flock) error {
	mark.Close()
	return os.Remove(mark.Path())
}

// Unfinished describes the game that Continue would take up, if there is one.
func (a *Archive) Unfinished(game *catalog.Game) (summary replay.Summary, found bool) {
	if a == nil {
		return summary, false
	}
	for _, run := range a.lockIdle(game) {
		if !summary.Unfinished {
			summary, _ = replay.Summarize(run.Path) // one that can't be read is not offered
		}
		run.mark.Close()
	}
	return summary, summary.Unfinished
}

// Continue takes up a game's last unfinished run that can be read, which no
// other process then can.
func (a *Archive) Continue(game *catalog.Game) (taken *Recording, err error) {
	for _, run := range a.lockIdle(game) {
		if taken != nil {
			_ = unmark(run.mark) // or it is offered next
			continue
		}
		var fault error
		taken, fault = a.takeUp(game, run)
		if taken == nil {
			run.mark.Close()
		}
		err = cmp.Or(err, fault)
	}
	if taken != nil {
		return taken, nil
	}
	return nil, cmp.Or(err, fmt.Errorf("there is no unfinished game of %s", game.Title))
}

// takeUp returns nil, and no error, for a run that has nothing left to play.
func (a *Archive) takeUp(game *catalog.Game, run idle) (*Recording, error) {
	if run.Path == "" {
		return nil, nil
	}
	recorded, err := replay.Open(run.Path, a.games)
	if err != nil || len(recorded.Party.Players) == 0 || recorded.End.Over || recorded.Pick.Game != game {
		return nil, err
	}
	table, recorder, err := recorded.Branch(recorded.End.Ticks)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", run.Path, err)
	}
	r := a.newRecording(run.ID, recorded.Date, recorded.Pick, table, recorder)
	r.Party, r.mark, r.played = recorded.Party, run.mark, true
	r.Pick.Players = min(len(r.Party.Players), r.Pick.Keyboard()) // for the game after it
	return r, nil
}
