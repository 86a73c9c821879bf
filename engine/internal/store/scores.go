package store

import (
	"cmp"
	"crypto/rand"
	"errors"
	"sync"
	"time"

	"arcade/engine/internal/base"
	"arcade/engine/internal/rules/catalog"
)

// idLength gives an entry's ID 80 random bits.
const idLength = 16

// Scores is a file of high scores. It is safe for concurrent use. What can't
// be saved stays in memory, and goes to disk with the next write that works.
type Scores struct {
	Inbox
	path    string
	pathErr error

	mu      sync.Mutex // never held while waiting for the file's lock
	loaded  bool
	stamp   stamp     // of the file when it was last read
	saved   scorebook // what the file held then
	unsaved scorebook // this process's changes that it lacks
	all     scorebook // the two together
	warned  bool      // the player has been told that scores can't be saved
}

// OpenScores returns the scores kept under a name in the data folder. The file is
// not touched until it is needed.
func OpenScores(file string) *Scores {
	path, err := DataPath(file)
	return &Scores{path: path, pathErr: err}
}

// Path returns the file's path, or "" if there is no home folder.
func (s *Scores) Path() string { return s.path }

// Tables returns every table as it stands now. Callers must not change them.
func (s *Scores) Tables() []HighScores { return s.current().Tables }

// LastName returns the name that was given last, or [base.DefaultName].
func (s *Scores) LastName() string { return cmp.Or(s.current().LastName, base.DefaultName) }

// Add ranks a score and saves it. The rank counts from 1, and is 0 for a score
// that missed the table. After an error the entry is still kept in memory.
// An entry without an ID or a date is given one.
func (s *Scores) Add(b catalog.Board, mapName string, e Entry) (id string, rank int, err error) {
	e.ID = cmp.Or(base.Printable(e.ID), rand.Text()[:idLength])
	if e.Date.IsZero() {
		e.Date = time.Now()
	}
	e.Date = e.Date.Truncate(time.Second)
	after, err := s.update(func(scorebook) scorebook {
		return scorebook{Tables: []HighScores{{b, mapName, []Entry{e}}}}
	})
	_, rank = after.find(e.ID)
	return e.ID, rank, err
}

// Holds reports whether an entry is ranked with some score.
func (s *Scores) Holds(id string, score int) bool {
	table, rank := s.current().find(id)
	return rank > 0 && table.Entries[rank-1].Score == score
}

// Rename names an entry, if it is still in its table, and remembers the name
// for [Scores.LastName].
func (s *Scores) Rename(id, name string) error {
	_, err := s.update(func(now scorebook) scorebook {
		change := scorebook{LastName: base.CleanName(name)}
		if table, rank := now.find(id); rank > 0 {
			entry := table.Entries[rank-1]
			entry.Name = name
			change.Tables = []HighScores{{Board: table.Board, Entries: []Entry{entry}}}
		}
		return change
	})
	return err
}

// Drop removes some entries for good, and returns how many there were.
func (s *Scores) Drop(unwanted func(catalog.Board, Entry) bool) (count int, err error) {
	for _, table := range s.Tables() {
		for _, entry := range table.Entries {
			if unwanted(table.Board, entry) {
				count++
			}
		}
	}
	if count == 0 {
		return 0, nil
	}
	_, err = s.update(func(scorebook) scorebook {
		s.saved.Tables, s.unsaved.Tables = s.saved.less(unwanted), s.unsaved.less(unwanted)
		return scorebook{}
	})
	return count, err
}

// Retry tries again to write what could not be saved, if there is any.
func (s *Scores) Retry() error {
	if len(s.Unsaved()) == 0 {
		return nil
	}
	_, err := s.update(func(scorebook) scorebook { return scorebook{} })
	return err
}

// Unsaved returns the scores that are in memory only.
func (s *Scores) Unsaved() []HighScores {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.unsaved.Tables
}

// current returns all scores, having read the file again if it changed.
func (s *Scores) current() scorebook {
	book, damaged := s.refresh()
	if damaged {
		book, _ = s.update(func(scorebook) scorebook { return scorebook{} }) // failure leaves a notice
	}
	return book
}

func (s *Scores) refresh() (book scorebook, damaged bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.loaded && s.stamp.same(stampOf(s.path)) {
		return s.all, false
	}
	err := s.load()
	damaged = errors.Is(err, errDamaged)
	if !damaged {
		s.warn(err)
	}
	return s.all, damaged
}

// load reads the file. If it can't, the scores that were last read remain.
func (s *Scores) load() error {
	s.loaded, s.stamp = true, stampOf(s.path)
	if s.pathErr != nil {
		return s.pathErr
	}
	book, err := readScorebook(s.path)
	if err == nil {
		s.saved, s.all = book, book.with(s.unsaved)
	}
	return err
}

// update merges in the change that edit asks for, given the newest scores,
// and saves the result if it can.
func (s *Scores) update(edit func(now scorebook) (change scorebook)) (scorebook, error) {
	lockErr := s.pathErr
	if lockErr == nil {
		var unlock func()
		if unlock, lockErr = lock(s.path); lockErr == nil {
			defer unlock()
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()

	err := s.load()
	if errors.Is(err, errDamaged) && lockErr == nil {
		err = s.setAside(s.path, "The scores file")
		s.unsaved = s.all // those that were read before the damage are now in memory only
	}
	change := edit(s.all)
	change.clean()
	s.unsaved = s.unsaved.with(change)
	s.all = s.saved.with(s.unsaved)

	err = cmp.Or(err, lockErr)
	if err == nil {
		err = s.all.write(s.path)
	}
	if err == nil {
		s.saved, s.unsaved, s.stamp = s.all, scorebook{}, stampOf(s.path)
		s.warned = false // a later failure is news again
	}
	s.warn(err)
	return s.all, err
}

func (s *Scores) warn(err error) {
	if err != nil && !s.warned {
		s.warned = true
		s.Notify("Scores can't be saved: " + err.Error())
	}
}
