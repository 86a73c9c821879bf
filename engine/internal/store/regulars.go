package store

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"
)

const (
	regularsVersion      = 1
	maxRegularsMegabytes = 4

	mostRegulars = 1000
	mostNames    = 3 // for each key

	// Once the list is full, a newcomer replaces someone who has been away for
	// long enough, so that a flood of new keys can't push the regulars out.
	daysKeptWithProgress = 90
	daysKeptWithout      = 2
)

// ErrNameTaken reports that a name belongs to another key.
var ErrNameTaken = errors.New("the name belongs to another key")

var errUnchanged = errors.New("there is nothing to write")

// Regulars is the visitors whom a server remembers: a list of their keys and
// names, and a folder for each. It is safe for concurrent use.
type Regulars struct {
	Inbox      // for the host
	Folder     string
	Vocabulary Vocabulary
}

// guestBook is the content of the list's file.
type guestBook struct {
	Version  int     `json:"version"`
	Visitors []guest `json:"visitors"` // the latest to have come last
}

type guest struct {
	Key   string   `json:"key"`   // its fingerprint
	Names []string `json:"names"` // the latest last
	Seen  string   `json:"seen"`  // the date of the last visit
}

// owns reports whether a name reads as one of the guest's, whatever its case and spacing.
func (g guest) owns(name string) bool {
	return slices.ContainsFunc(g.Names, func(own string) bool { return inkOf(own) == inkOf(name) })
}

func inkOf(name string) string {
	blank := func(r rune) bool { return unicode.In(r, unicode.White_Space, unicode.Cf) }
	return strings.ToLower(strings.Join(strings.FieldsFunc(name, blank), ""))
}

// Admit notes a visit by a key, which is "" for none, under a name. It returns
// the visitor's files, or nil for one who can't be remembered. The only error
// is [ErrNameTaken]: a fault of the disk shuts nobody out, and becomes a notice.
func (r *Regulars) Admit(key, name string, now time.Time) (*Regular, error) {
	listed := false
	err := r.edit(func(book *guestBook) error {
		if slices.ContainsFunc(book.Visitors, func(g guest) bool { return g.Key != key && g.owns(name) }) {
			return ErrNameTaken
		}
		at := slices.IndexFunc(book.Visitors, func(g guest) bool { return g.Key == key })
		listed = at >= 0
		if key == "" {
			return errUnchanged
		}
		return r.sign(book, at, guest{key, []string{name}, now.Format(time.DateOnly)}, now)
	})
	switch {
	case errors.Is(err, ErrNameTaken):
		return nil, err
	case err != nil:
		r.Notify("A visit can't be noted: " + err.Error())
	}
	if key == "" || err != nil && !listed {
		return nil, nil
	}
	return r.filesOf(key), nil
}

// sign puts a visit in the book, in place of the key's entry if that is not at -1.
func (r *Regulars) sign(book *guestBook, at int, visit guest, now time.Time) error {
	if at >= 0 {
		names := append(slices.DeleteFunc(book.Visitors[at].Names, visit.owns), visit.Names...)
		visit.Names = names[max(len(names)-mostNames, 0):]
		book.Visitors = slices.Delete(book.Visitors, at, at+1)
	}
	if len(book.Visitors) >= mostRegulars {
		gone := slices.IndexFunc(book.Visitors, func(g guest) bool { return r.longGone(g, now) })
		if gone < 0 {
			return fmt.Errorf("%d visitors are remembered already", mostRegulars)
		}
		if err := r.remove(book, gone); err != nil {
			return err
		}
	}
	book.Visitors = append(book.Visitors, visit)
	return nil
}

func (r *Regulars) longGone(g guest, now time.Time) bool {
	days := daysKeptWithProgress
	if !Exists(r.filesOf(g.Key).Progress.path) {
		days = daysKeptWithout
	}
	return g.Seen < now.AddDate(0, 0, -days).Format(time.DateOnly)
}

func (r *Regulars) remove(book *guestBook, at int) error {
	folder := r.filesOf(book.Visitors[at].Key).folder
	book.Visitors = slices.Delete(book.Visitors, at, at+1)
	return os.RemoveAll(folder)
}

// Forget removes the visitor with a name or a key's fingerprint, and returns the names that were theirs.
func (r *Regulars) Forget(who string) (names []string, err error) {
	err = r.edit(func(book *guestBook) error {
		at := slices.IndexFunc(book.Visitors, func(g guest) bool { return g.Key == who || g.owns(who) })
		if at < 0 {
			return errUnchanged
		}
		names = book.Visitors[at].Names
		return r.remove(book, at)
	})
	return names, err
}

// edit changes the list under its lock. A change that returns an error is not written.
func (r *Regulars) edit(change func(*guestBook) error) error {
	path := filepath.Join(r.Folder, "visitors.json")
	unlock, lockErr := lock(path)
	if lockErr == nil {
		defer unlock()
	}
	var book guestBook
	err := readBook(path, maxRegularsMegabytes, regularsVersion, &book)
	if errors.Is(err, errDamaged) && lockErr == nil {
		book, err = guestBook{}, r.setAside(path, "The list of visitors")
	}
	if err == nil {
		err = change(&book) // even without the lock, so that names stay with their keys
	}
	if errors.Is(err, errUnchanged) {
		return nil
	} else if err != nil || lockErr != nil {
		return cmp.Or(err, lockErr)
	}
	book.Version = regularsVersion
	return writeBook(path, book)
}

// Regular is one visitor's files, which are those of a local player.
type Regular struct {
	Progress *Progress

	all    *Regulars
	folder string
}

// filesOf names a key's folder by a hash, so that no visitor chooses any part of a path.
func (r *Regulars) filesOf(key string) *Regular {
	hash := sha256.Sum256([]byte(key))
	folder := filepath.Join(r.Folder, fmt.Sprintf("%x", hash[:16]))
	return &Regular{&Progress{path: filepath.Join(folder, "progress.json")}, r, folder}
}

func (r *Regular) settingsPath() (string, error) { return filepath.Join(r.folder, "config.toml"), nil }

// Settings returns the visitor's settings, or the defaults. A visitor can't mend
// a file with a mistake, so it is set aside.
func (r *Regular) Settings() Settings {
	path, _ := r.settingsPath()
	settings, _, err := r.all.Vocabulary.readSettings(path)
	fault, isMistake := errors.AsType[*mistake](err)
	newer := isMistake && slices.Contains(fault.names, versionKey)
	if err != nil && !newer && !errors.As(err, new(*os.PathError)) {
		err = r.all.setAside(path, "A visitor's file of settings") // no writer touches such a file, so this needs no lock
	}
	if err != nil {
		r.all.Notify("A visitor's settings can't be read: " + err.Error())
	}
	return settings
}

// SaveSettings is [Vocabulary.SaveSettings] for the visitor's file. The cause
// of a failure names the host's paths, so only the host is told it.
func (r *Regular) SaveSettings(before, after Settings) error {
	if err := r.all.Vocabulary.saveSettings(r.settingsPath, before, after); err != nil {
		r.all.Notify("A visitor's settings can't be saved: " + err.Error())
		return errors.New("the host's log says why")
	}
	return nil
}
