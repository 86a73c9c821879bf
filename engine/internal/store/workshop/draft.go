package workshop

import (
	"crypto/sha256"
	"fmt"
	"os"
	"strings"
	"time"

	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/store"
	"arcade/maps"
)

// A draft is an ordinary map file in the data folder, named after what was
// being edited. There is one for each file, and for each game one for a map
// that has no name yet.
func (h Home) draftPath() (string, error) {
	hash := sha256.Sum256([]byte(h.draftKey))
	return store.DataPath(fmt.Sprintf("drafts/%x%s", hash[:8], mapExtension))
}

// KeepDraft stores the document for the next time that the same thing is opened.
func (d *Document) KeepDraft() error {
	path, err := d.draftPath()
	if err != nil {
		return err
	}
	return store.WriteFile(path, []byte(d.Text()))
}

// DropDraft removes the draft, if there is one.
func (h Home) DropDraft() {
	if path, err := h.draftPath(); err == nil {
		os.Remove(path)
	}
}

// Draft returns the document that was kept, and when. It is nil if there is none.
func (h Home) Draft(games catalog.Catalog) (draft *Document, kept time.Time) {
	path, err := h.draftPath()
	if err != nil {
		return nil, kept
	}
	info, err := os.Stat(path)
	if err != nil {
		return nil, kept
	}
	text, _ := readFile(path)
	file, err := maps.Split(strings.NewReader(text))
	if err != nil {
		return nil, kept
	}
	game, err := games.Find(file.Game)
	if err != nil {
		return nil, kept
	}
	if original, err := os.Stat(h.Path); err == nil && original.ModTime().After(info.ModTime()) {
		h.onDisk = "" // the draft knows nothing of what the file holds now, so saving asks first
	}
	draft, _ = newDocument(game, text, h)
	return draft, info.ModTime()
}
