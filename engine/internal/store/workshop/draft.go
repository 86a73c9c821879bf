package workshop

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"os"
	"path/filepath"
	"strings"
	"time"

	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/store"
	"arcade/maps"
)

// A draft is an ordinary map file in the data folder, named KEY-BASE-ID.txt.
//
//   - KEY stands for what was being edited: a file, or a game's map with no name yet.
//   - BASE is the hash of what that file held when the editor last read or wrote it.
//   - ID is random, so that no editor replaces or removes another's draft.
//
// Release d100f69 named it KEY.txt. Such a draft has no base, so saving it asks first.
const draftsFolder = "drafts"

func hashOf(text string) string {
	hash := sha256.Sum256([]byte(text))
	return hex.EncodeToString(hash[:8])
}

// KeepDraft stores the document for the next time that the same thing is opened.
func (d *Document) KeepDraft() error {
	folder, err := store.DataPath(draftsFolder)
	if err != nil {
		return err
	}
	path := filepath.Join(folder, hashOf(d.draftKey)+"-"+d.base+"-"+rand.Text()+mapExtension)
	if err := store.WriteFile(path, []byte(d.Text())); err != nil {
		return err
	}
	d.DropDraft()
	d.draftPath = path
	return nil
}

// DropDraft removes the draft that holds this document, if there is one.
func (d *Document) DropDraft() {
	if d.draftPath != "" {
		os.Remove(d.draftPath)
	}
}

// Draft returns the last document that was kept, and when. It is nil if there is none.
func (h Home) Draft(games catalog.Catalog) (latest *Document, kept time.Time) {
	folder, _ := store.DataPath(draftsFolder)
	entries, _ := os.ReadDir(folder) // with no folder there are no drafts
	for _, entry := range entries {
		key, rest, _ := strings.Cut(strings.TrimSuffix(entry.Name(), mapExtension), "-")
		info, err := entry.Info()
		if key != hashOf(h.draftKey) || err != nil || info.ModTime().Before(kept) {
			continue
		}
		h.base, _, _ = strings.Cut(rest, "-")
		h.draftPath = filepath.Join(folder, entry.Name())
		if draft, err := h.readDraft(games); err == nil {
			latest, kept = draft, info.ModTime()
		}
	}
	return latest, kept
}

func (h Home) readDraft(games catalog.Catalog) (*Document, error) {
	text, err := readFile(h.draftPath)
	if err != nil {
		return nil, err
	}
	file, err := maps.Split(strings.NewReader(text))
	if err != nil {
		return nil, err
	}
	game, err := games.Find(file.Game)
	if err != nil {
		return nil, err
	}
	return newDocument(game, text, h)
}
