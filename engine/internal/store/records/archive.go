package records

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/rules/replay"
	"arcade/engine/internal/store"
)

const (
	replaySuffix = ".replay"
	markSuffix   = ".unfinished"
	keptFolder   = "kept"

	summariesFile = "summaries.json"
	manyReplays   = 200 // from which that file is worth having
)

// Archive is the folder of replays, and of the saved games among them.
//
//	ID.replay       a game, which is rewritten every few seconds while it is on
//	ID.unfinished   empty: the game can be continued, unless a process holds its lock
//	kept/ID.replay  a game that the player keeps for good
//	summaries.json  what a long list last said of each file, by its size and date; it may be deleted
//
// It is safe for concurrent use, and any number of processes may share the
// folder. A nil Archive finds nothing, and has nothing to tell.
type Archive struct {
	games  catalog.Catalog
	scores *store.Scores
	dir    string
	dirErr error
	inbox  store.Inbox
}

// Item is a replay in the archive. Scripts read it as JSON, so fields may be
// added but never changed.
type Item struct {
	ID   string `json:"id"`
	Path string `json:"file"`
	Kept bool   `json:"kept"`
	replay.Summary

	bytes   int64
	written time.Time
}

// Files returns the replays, the last played first, with no summaries yet. It opens none of them.
func (a *Archive) Files() ([]Item, error) {
	recent, recentErr := a.scan(a.dir)
	kept, keptErr := a.scan(filepath.Join(a.dir, keptFolder))
	return slices.SortedFunc(slices.Values(append(recent, kept...)), lastFirst), cmp.Or(recentErr, keptErr)
}

// List returns the replays with their summaries, and why any can't be read. It
// opens only the files that are new or have changed since the last list.
func (a *Archive) List() (items []Item, faults []error) {
	const mostMegabytes = 64
	files, err := a.Files()
	if err != nil {
		faults = append(faults, err)
	}
	path := filepath.Join(a.dir, summariesFile)
	old, _ := store.ReadText(path, mostMegabytes) // one that is missing or damaged is only made anew
	var known map[string]replay.Summary
	if json.Unmarshal([]byte(old), &known) != nil {
		known = nil
	}
	summaries := map[string]replay.Summary{}
	for _, item := range files {
		key := fmt.Sprint(item.ID, " ", item.bytes, " ", item.written.UnixNano())
		if item.Summary = known[key]; item.Ticks == 0 {
			if item.Summary, err = replay.Summarize(item.Path); err != nil {
				faults = append(faults, err)
				continue
			}
		}
		items, summaries[key] = append(items, item), item.Summary
	}
	if text, err := json.Marshal(summaries); err == nil && len(files) > manyReplays && string(text) != old {
		_ = store.WriteFile(path, text) // without it the next list is only slower
	}
	return items, faults
}

// scan returns the replays in a folder, the last played first, without opening them.
func (a *Archive) scan(dir string) (items []Item, err error) {
	if a.dirErr != nil {
		return nil, a.dirErr
	}
	entries, err := os.ReadDir(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, entry := range entries {
		id, isReplay := strings.CutSuffix(entry.Name(), replaySuffix)
		if info, err := entry.Info(); isReplay && err == nil {
			items = append(items, Item{ID: id, Path: filepath.Join(dir, entry.Name()), Kept: dir != a.dir, bytes: info.Size(), written: info.ModTime()})
		}
	}
	slices.SortFunc(items, lastFirst)
	return items, err
}

func lastFirst(a, b Item) int { return cmp.Or(b.written.Compare(a.written), cmp.Compare(b.ID, a.ID)) }

// Find returns the file of a replay, or "" if the archive lacks it.
func (a *Archive) Find(id string) string {
	if a == nil || a.dirErr != nil || id != filepath.Base(id) {
		return ""
	}
	for _, kept := range []bool{true, false} {
		if store.Exists(a.path(id, kept)) {
			return a.path(id, kept)
		}
	}
	return ""
}

func (a *Archive) path(id string, kept bool) string {
	if kept {
		return filepath.Join(a.dir, keptFolder, id+replaySuffix)
	}
	return filepath.Join(a.dir, id+replaySuffix)
}

// Open reads a replay of the archive.
func (a *Archive) Open(id string) (*replay.Replay, error) {
	path := a.Find(id)
	if path == "" {
		return nil, errors.New("that replay is no longer there")
	}
	return replay.Open(path, a.games)
}

// Rival returns a replay of the archive, checked and ready to be raced.
func (a *Archive) Rival(id string) (*replay.Rival, error) {
	recorded, err := a.Open(id)
	if err != nil {
		return nil, err
	}
	return replay.NewRival(recorded)
}

// Kept reports whether a replay is kept for good.
func (a *Archive) Kept(id string) bool { return a.Find(id) == a.path(id, true) }

// Keep keeps a replay for good, or lets it take its turn to be dropped again.
func (a *Archive) Keep(id string, kept bool) error {
	from := a.Find(id)
	if from == "" {
		return errors.New("there is no replay " + id)
	}
	if err := os.MkdirAll(filepath.Join(a.dir, keptFolder), 0o700); err != nil {
		return err
	}
	return os.Rename(from, a.path(id, kept))
}

// Import keeps a replay from elsewhere for good, and returns its ID. The ID
// follows from the content, so keeping the same replay twice makes one copy.
func (a *Archive) Import(recorded *replay.Replay) (id string, err error) {
	file := recorded.Bytes()
	id = fmt.Sprintf("%s-%.6x", recorded.Pick.Game.ID, sha256.Sum256(file))
	if a.dirErr != nil {
		return "", a.dirErr
	}
	return id, store.WriteFile(a.path(id, true), file)
}

// Behind returns the ID of the replay behind an entry of the high scores.
func Behind(entry store.Entry) string {
	id, _, _ := strings.Cut(entry.ID, runSeparator)
	return id
}

// Notice returns the next thing that the player should be told, or "".
func (a *Archive) Notice() string {
	if a == nil {
		return ""
	}
	return a.inbox.Notice()
}
