package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
)

var (
	errDamaged = errors.New("is damaged")
	errNewer   = errors.New("was written by a newer version of arcade, and is left untouched")
)

// readBook decodes a JSON file of a version, or of an earlier one that
// this only adds to. A missing file leaves the book empty.
func readBook[Book any](path string, megabytes int, version float64, book *Book) error {
	text, err := ReadText(path, megabytes)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	// The version comes first, since the rest of a newer file may have any shape.
	var head struct{ Version float64 }
	if json.Unmarshal([]byte(text), &head) == nil && head.Version > version {
		return fmt.Errorf("%s %w", path, errNewer)
	}
	if head.Version < 1 || json.Unmarshal([]byte(text), book) != nil {
		return fmt.Errorf("%s %w", path, errDamaged)
	}
	return nil
}

// writeBook replaces a JSON file. The caller holds its lock.
func writeBook[Book any](path string, book Book) error {
	content, err := json.MarshalIndent(book, "", "\t")
	if err != nil {
		return err
	}
	return replace(path, append(content, '\n'))
}
