package records

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/rules/replay"
)

// lockPatience outlasts the moment for which a menu in another window holds a
// mark's lock, to see whether it is free.
const lockPatience = 100 * time.Millisecond

func (a *Archive) markPath(id string) string { return filepath.Join(a.dir, id+markSuffix) }

// openMark returns the lock of a saved game. A mark that has gone is not made anew.
func (a *Archive) openMark(id string) *flock.Flock {
	return flock.New(a.markPath(id), flock.SetFlag(os.O_RDONLY))
}

// Saves returns the unfinished games that nobody is playing, the last played
// first, and why the first of any others can't be read.
func (a *Archive) Saves() (saves []Item, fault error) {
	if a == nil || a.dirErr != nil {
		return nil, nil
	}
	marks, _ := fs.Glob(os.DirFS(a.dir), "*"+markSuffix) // fails only for a bad pattern
	for _, name := range marks {
		id := strings.TrimSuffix(name, markSuffix)
		mark := a.openMark(id)
		idle, _ := mark.TryRLock()
		mark.Close()
		info, err := os.Stat(a.Find(id))
		if !idle || err != nil {
			continue
		}
		save := Item{ID: id, Path: a.Find(id), written: info.ModTime()}
		save.Summary, err = replay.Summarize(save.Path)
		fault = cmp.Or(fault, err)
		if save.Unfinished && slices.Contains(a.games.IDs(), save.Game) {
			saves = append(saves, save)
		}
	}
	slices.SortFunc(saves, lastFirst)
	return saves, fault
}

// Competes reports whether two saves are of one mode, or both of one game's daily.
// A player is asked to choose between such saves.
func (i Item) Competes(other Item) bool {
	bothDaily := i.Day != "" && other.Day != ""
	sameMode := i.Day == "" && other.Day == "" && i.Mode == other.Mode
	return i.ID != other.ID && i.Game == other.Game && (bothDaily || sameMode)
}

// Continue takes up a saved game, which no other process then can until the file is closed.
func (a *Archive) Continue(id string) (*replay.Branch, *ReplayFile, error) {
	file := &ReplayFile{ID: id, archive: a, mark: a.openMark(id)}
	ctx, stop := context.WithTimeout(context.Background(), lockPatience)
	defer stop()
	if locked, _ := file.mark.TryLockContext(ctx, lockPatience/10); !locked {
		return nil, nil, errors.New("that game has been taken up in another window")
	}
	recorded, err := replay.Open(a.Find(id), a.games)
	var branch *replay.Branch
	if err == nil {
		branch, err = recorded.Continue()
	}
	if err != nil {
		file.release()
		return nil, nil, err
	}
	return branch, file, nil
}

// ContinueLatest takes up a game's last save that can be played: of a mode, unless that is empty.
func (a *Archive) ContinueLatest(game *catalog.Game, mode string) (*replay.Branch, *ReplayFile, error) {
	saves, fault := a.Saves()
	for _, save := range saves {
		if save.Game != game.ID || mode != "" && (save.Mode != mode || save.Day != "") {
			continue
		}
		branch, file, err := a.Continue(save.ID)
		if err == nil {
			return branch, file, nil
		}
		fault = cmp.Or(fault, fmt.Errorf("%s: %w", save.ID, err))
	}
	none := fmt.Errorf("there is no unfinished game of %s", strings.TrimSpace(game.Title+" "+mode))
	return nil, nil, errors.Join(none, fault)
}
