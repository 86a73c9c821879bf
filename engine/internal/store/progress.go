package store

import (
	"errors"
	"time"
)

const (
	// MostStars is what a challenge gives at best.
	MostStars = 3

	progressVersion      = 2
	maxProgressMegabytes = 8
)

// Progress is all that one player has achieved: stars, bests and days. The zero
// Progress is kept in memory only. Its methods are for one goroutine.
type Progress struct {
	Inbox
	path    string
	pathErr error

	book    progressBook
	loaded  bool
	stamp   stamp // of the file when it was last read
	unsaved bool  // the book holds something that the file lacks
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

// DailyBest returns the best score that was made in a day's game on that day, or zero.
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

// ModeScore returns the best score that counts for the medals of a mode and difficulty.
func (p *Progress) ModeScore(game, key string) int { return p.current().Scores[game][key] }

// Best returns the best run at a challenge or a track, or the zero Best.
func (p *Progress) Best(game, key string) Best { return p.current().Bests[game][key] }

// Bests returns those of a game by their keys. Callers must not change them.
func (p *Progress) Bests(game string) map[string]Best { return p.current().Bests[game] }

// Day returns how a day's timed game has gone, or the zero Day.
func (p *Progress) Day(game, day string) Day { return p.current().Days[game][day] }

// EarnStars notes an attempt at a challenge. Here and below, a failure to save becomes a notice.
func (p *Progress) EarnStars(game, challenge string, stars int) {
	p.keep(p.current().Stars.note(game, challenge, stars, greater))
}

// ScoreDaily notes a run at a day's game on that very day, which the streak counts.
func (p *Progress) ScoreDaily(game, day string, score int) {
	p.keep(p.current().Daily.note(game, day, score, greater))
}

// ScoreMode notes a score that counts for medals.
func (p *Progress) ScoreMode(game, key string, score int) {
	p.keep(p.current().Scores.note(game, key, score, greater))
}

// NoteBest notes a run at a challenge or a track.
func (p *Progress) NoteBest(game, key string, run Best) {
	p.keep(p.current().Bests.note(game, key, run, betterBest))
}

// NoteDay adds to what is known of a day's timed game.
func (p *Progress) NoteDay(game, day string, news Day) {
	changed := p.current().Days.note(game, day, news, mergedDay)
	p.book.dropOldDays()
	p.keep(changed)
}

func (p *Progress) keep(changed bool) {
	p.unsaved = p.unsaved || changed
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
	p.book.merge(found)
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
	err = p.load()
	if errors.Is(err, errDamaged) {
		err = p.setAside(p.path, "The file of stars and streaks")
	}
	if err != nil {
		return err
	}
	p.book.Version = progressVersion
	return writeBook(p.path, p.book)
}
