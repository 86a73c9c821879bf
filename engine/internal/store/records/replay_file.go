package records

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/rules/match"
	"arcade/engine/internal/rules/replay"
	"arcade/engine/internal/store"
)

// runSeparator stands between a replay's ID and a player's in the high scores.
const runSeparator = "/"

// ReplayFile is the file of a game that is being played. A goroutine of its own
// does the writing, so no disk can hold the game up. Start must be called
// before Save, and Close last.
type ReplayFile struct {
	ID string

	archive *Archive
	toSave  chan *replay.Replay
	done    chan struct{}

	// These belong to the goroutine that saves, until it is done.
	copyTo string
	mark   *flock.Flock // held while the game can be continued
	newest time.Time    // of the other replays, when the game began
	warned bool
}

// NewFile names the file of a new game. Nothing is written yet.
func (a *Archive) NewFile(game *catalog.Game, now time.Time) *ReplayFile {
	id := fmt.Sprintf("%s-%s-%s", game.ID, now.Format("20060102-150405"), strings.ToLower(rand.Text()[:4]))
	return &ReplayFile{ID: id, archive: a}
}

// RunID names a player's run in the high scores. It is the same however often
// the game is continued, so a later score takes the place of an earlier one.
func (f *ReplayFile) RunID(player *match.Player) string {
	return f.ID + runSeparator + strconv.Itoa(player.ID())
}

// Start begins to save. Each replay also goes to copyTo, unless that is empty.
func (f *ReplayFile) Start(copyTo string) {
	f.copyTo, f.toSave, f.done = copyTo, make(chan *replay.Replay, 1), make(chan struct{})
	go func() {
		defer close(f.done)
		if others, _ := f.archive.scan(f.archive.dir); len(others) > 0 {
			f.newest = others[0].written
		}
		for recorded := range f.toSave {
			f.warn(f.write(recorded))
		}
	}()
}

// Save hands over the replay so far, and never waits. One goroutine may call it.
func (f *ReplayFile) Save(recorded *replay.Replay) {
	select {
	case <-f.toSave: // the disk is slow, and this one is newer
	default:
	}
	f.toSave <- recorded
}

// Close writes the last replay, unless that is nil, and reports whether it did.
// It waits for the disk. A failure becomes a notice of the archive.
func (f *ReplayFile) Close(last *replay.Replay) (saved bool) {
	close(f.toSave)
	<-f.done
	defer f.release()
	if last == nil {
		return false
	}
	err := f.write(last)
	f.warned = false // the player may have missed it during play
	f.warn(err)
	f.archive.prune(MaxBytes)
	return err == nil
}

func (f *ReplayFile) write(recorded *replay.Replay) error {
	a, content := f.archive, recorded.Bytes()
	var copyErr error
	if f.copyTo != "" {
		copyErr = store.WriteFile(f.copyTo, content)
	}
	if a.dirErr != nil {
		return cmp.Or(copyErr, a.dirErr)
	}
	// Even on a full disk, a game that has ended can't be continued.
	markErr := f.setMark(len(recorded.Seating.Players) > 0)
	path := a.path(f.ID, a.Kept(f.ID))
	if err := store.WriteFile(path, content); err != nil {
		return err
	}
	return cmp.Or(markErr, f.dateLast(path), copyErr)
}

// dateLast makes the file newer than the others, even after the clock was set
// back. Their dates decide which replays are dropped, and which save is the latest.
func (f *ReplayFile) dateLast(path string) error {
	const coarsestStep = 2 * time.Second // of the dates on any file system
	info, err := os.Stat(path)
	if err != nil || info.ModTime().After(f.newest) {
		return err
	}
	return os.Chtimes(path, time.Time{}, f.newest.Add(coarsestStep))
}

func (f *ReplayFile) setMark(unfinished bool) error {
	switch {
	case unfinished && f.mark == nil:
		mark := flock.New(f.archive.markPath(f.ID))
		if err := cmp.Or(os.MkdirAll(f.archive.dir, 0o700), mark.Lock()); err != nil {
			return err
		}
		f.mark = mark
	case !unfinished && f.mark != nil:
		f.release() // Windows removes no file that is open
		return os.Remove(f.archive.markPath(f.ID))
	}
	return nil
}

// release lets other processes continue the game.
func (f *ReplayFile) release() {
	if f.mark != nil {
		f.mark.Close()
		f.mark = nil
	}
}

// warn tells of the first failure, without the path, which is only that of a temporary file.
func (f *ReplayFile) warn(err error) {
	if err == nil || f.warned {
		return
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err
	}
	f.warned = true
	f.archive.inbox.Notify("The game can't be saved: " + err.Error())
}
