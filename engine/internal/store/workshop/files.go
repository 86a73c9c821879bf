package workshop

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"arcade/engine/internal/store"
)

// ErrChanged says that saving would lose what another program has written.
var ErrChanged = errors.New("the file has changed since it was opened here")

const mapExtension = ".txt"

// Home is where a document is saved.
type Home struct {
	Path string // empty until it has a name

	folder, stem string // of the name to suggest
	clean        string // the text that needs no saving
	base         string // the hash of what Path was last seen to hold
	draftKey     string // what its drafts are named after
	draftPath    string // of the draft that it was read from, if any
}

// Changed reports whether leaving would lose work.
func (d *Document) Changed() bool { return d.Text() != d.clean }

// Save writes the document to its path, unless someone else has meanwhile.
func (d *Document) Save() error {
	now, err := readFile(d.Path)
	asExpected := err == nil && (hashOf(now) == d.base || now == d.Text())
	if store.Exists(d.Path) && !asExpected {
		return ErrChanged
	}
	return d.Overwrite()
}

// Overwrite writes the document to its path, whatever is there.
func (d *Document) Overwrite() error { return d.write(d.Path) }

// SaveAs writes the document to a new file. A name with no folder goes beside
// the document, or among the player's own maps.
func (d *Document) SaveAs(name string) error {
	path := strings.TrimSpace(name)
	if path == "" {
		return errors.New("give it a name")
	}
	if filepath.Ext(path) == "" {
		path += mapExtension
	}
	if filepath.Base(path) == path {
		path = filepath.Join(d.folder, path)
	}
	if store.Exists(path) {
		return fmt.Errorf("there is a %s already; choose another name", filepath.Base(path))
	}
	return d.write(path)
}

func (d *Document) write(path string) error {
	text := d.Text()
	if err := store.WriteFile(path, []byte(text)); err != nil {
		return err
	}
	d.DropDraft()
	d.Home = homeAt(path, text)
	return nil
}

func homeAt(path, text string) Home {
	absolute, err := filepath.Abs(path)
	if err != nil { // the working folder has gone
		absolute = path
	}
	base := filepath.Base(path)
	return Home{
		Path: path, folder: filepath.Dir(absolute), stem: strings.TrimSuffix(base, filepath.Ext(base)),
		clean: text, base: hashOf(text), draftKey: absolute,
	}
}

// NeverSaved reports whether the document has no file yet.
func (h Home) NeverSaved() bool { return !store.Exists(h.Path) }

// NameAfterTitle makes the name that is suggested for the file follow a new title.
func (d *Document) NameAfterTitle() {
	words := strings.FieldsFunc(strings.ToLower(d.Title), func(char rune) bool { return !unicode.In(char, unicode.Letter, unicode.Digit) })
	if d.Title != d.file.Name && len(words) > 0 {
		d.stem = strings.Join(words, "-")
	}
}

// Folder returns where a name with no folder is saved.
func (h Home) Folder() string { return h.folder }

// FreeName suggests a name that no file in the folder has.
func (h Home) FreeName() string {
	name := h.stem
	for n := 2; store.Exists(filepath.Join(h.folder, name+mapExtension)); n++ {
		name = fmt.Sprint(h.stem, "-", n)
	}
	if strings.Contains(name, ".") {
		return name + mapExtension
	}
	return name
}

// readFile returns a file's bytes as they are, in whatever encoding.
func readFile(path string) (string, error) {
	const mostBytes = 1 << 20
	info, err := os.Stat(path)
	if err != nil {
		return "", err
	}
	if !info.Mode().IsRegular() || info.Size() > mostBytes {
		return "", &fs.PathError{Op: "open", Path: path, Err: errors.New("not a regular file of at most 1 MB")}
	}
	raw, err := os.ReadFile(path)
	return string(raw), err
}
