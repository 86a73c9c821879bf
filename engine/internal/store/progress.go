package store

import (
	"errors"
	"fmt"
	"time"
)

const (
	// MostStars is what a challenge gives at best.
	MostStars = 3

	progressVersion      = 1
	maxProgressMegabytes = 8
)

// Progress is a player's stars and daily scores. The zero Progress is kept in
// memory only. Its methods are for one goroutine.
type Progress struct {
	Inbox
	path    string
	pathErr error

	book    progressBook
	loaded  bool
	stamp   stamp // of the file when it was last read
	unsaved bool  // the book holds something that the file lacks
}

// progressBook is the content of the file. Its numbers only ever rise, so two
// books are merged by taking the greater of each.
type progressBook struct {
	Version int   `json:"version"`
	Stars   bests `json:"stars"` // by game and challenge
	Daily   bests `json:"daily"` // by game and date
}

type bests map[string]map[string]int

// raise reports whether the value is a new best.
func (b *bests) raise(game, key string, value int) bool {
	if value <= (*b)[game][key] {
		return false
	}
	if *b == nil {
		*b = bests{}
	}
	if (*b)[game] == nil {
		(*b)[game] = map[string]int{}
	}
	(*b)[game][key] = value
	return true
}

func (b *bests) merge(other bests) {
	for game, values := range other {
		for key, value := range values {
			b.raise(game, key, value)
		}
	}
}

// OpenProgress returns the progress kept in the data folder. The file is not touched
// until it is needed.
func OpenProgress() *Progress {
	path, err := DataPath("progress.json")
	return &Progress{path: path, pathErr: err}
}

// Stars returns the most that a challenge has earned.
func (p *Progress) Stars(game, challenge string) int {
	return min(p.current().Stars[game][challenge], MostStars)
}

// DailyBest returns the best score in a day's game, or zero.
func (p *Progress) DailyBest(game, day string) int { return p.current().Daily[game][day] }

// Streak returns on how many days running the daily game has been scored in.
// A streak that reaches yesterday still stands, since today is not over.
func (p *Progress) Streak(game, today string) (days int) {
	date, _ := time.Parse(time.DateOnly, today)
	if p.DailyBest(game, today) == 0 {
		date = date.AddDate(0, 0, -1)
	}
	for ; p.DailyBest(game, date.Format(time.DateOnly)) > 0; date = date.AddDate(0, 0, -1) {
		days++
	}
	return days
}

// EarnStars notes an attempt at a challenge. A failure to save becomes a notice.
func (p *Progress) EarnStars(game, challenge string, stars int) {
	p.unsaved = p.current().Stars.raise(game, challenge, stars) || p.unsaved
	p.warn(p.Retry())
}

// ScoreDaily notes a run at a day's game. A failure to save becomes a notice.
func (p *Progress) ScoreDaily(game, day string, score int) {
	p.unsaved = p.current().Daily.raise(game, day, score) || p.unsaved
	p.warn(p.Retry())
}

// Retry writes whatever is in memory only, if there is any.
func (p *Progress) Retry() error {
	if !p.unsaved {
		return nil
	}
	err := p.save()
	p.unsaved = err != nil
	return err
}

// Refresh takes in what another process has written since the file was read.
func (p *Progress) Refresh() { p.loaded = p.loaded && p.stamp.same(stampOf(p.path)) }

func (p *Progress) warn(err error) {
	if err != nil {
		p.Notify("Stars and streaks can't be saved: " + err.Error())
	}
}

func (p *Progress) current() *progressBook {
	if !p.loaded && p.path != "" {
		p.loaded, p.stamp = true, stampOf(p.path)
		err := p.load()
		if errors.Is(err, errDamaged) {
			err = p.save() // which sets it aside
		}
		p.warn(err)
	}
	return &p.book
}

// load merges the file into what is in memory.
func (p *Progress) load() error {
	var found progressBook
	if err := readBook(p.path, maxProgressMegabytes, progressVersion, &found); err != nil {
		return err
	}
	p.book.Stars.merge(found.Stars)
	p.book.Daily.merge(found.Daily)
	return nil
}

func (p *Progress) save() error {
	if p.path == "" {
		return p.pathErr
	}
	unlock, err := lock(p.path)
	if err != nil {
		return err
	}
	defer unlock()
	if err := p.load(); errors.Is(err, errDamaged) {
		name, moveErr := setAside(p.path)
		if moveErr != nil {
			return fmt.Errorf("%w, and can't be set aside: %w", err, moveErr)
		}
		p.Notify("The file of stars and streaks was damaged, and has been set aside as " + name)
	} else if err != nil {
		return err
	}
	p.book.Version = progressVersion
	return writeBook(p.path, p.book)
}
