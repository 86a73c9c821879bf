package archive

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

	"arcade/engine"
	"arcade/engine/internal/live/match"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/rules/replay"
	"arcade/engine/internal/store"
)

// saveEvery is eight seconds at the slowest speed that a game can be set to.
const saveEvery = 4 * engine.Second

// runSeparator stands between a replay's ID and a person's in the high scores.
const runSeparator = "/"

// Recording records a live game, and saves it as it goes. A tick only hands the
// replay so far to another goroutine, so no disk can hold the game up.
// Start must be called before the first tick, and Close after the last.
type Recording struct {
	ID    string
	Pick  catalog.Pick
	Table *match.Table
	Party replay.Party // who is to take up a game that is continued or borrowed

	archive *Archive
	date    time.Time
	copyTo  string

	// These are guarded by the table.
	recorder *replay.Recorder
	party    func() replay.Party
	played   bool           // by a person; bots alone are not worth keeping
	savedAt  int            // the tick; zero before the first
	deaths   int            // of the people, as of that
	lastOut  *replay.Replay // up to where a person went out, if none has played since

	// These belong to the goroutine that saves, until it is done.
	mark   *flock.Flock
	warned bool

	toSave chan *replay.Replay
	done   chan struct{}
}

// Record starts a game, to be recorded.
func (a *Archive) Record(pick catalog.Pick, seed uint64, now time.Time) *Recording {
	setup := pick.SetupWith(seed)
	table := match.NewTable(&pick.Game.Spec, pick.Mode, setup, pick.Bots)
	return a.newRecording(newID(pick, now), now, pick, table, replay.NewRecorder(pick, setup))
}

// Borrow starts a game of its own from a tick of a replay, for a player at a seat.
func (a *Archive) Borrow(recorded *replay.Replay, tick, seat int, now time.Time) (*Recording, error) {
	table, recorder, err := recorded.Branch(tick)
	if err != nil {
		return nil, err
	}
	if table.Status.Over || table.Status.Seats[seat].Out {
		return nil, errors.New("the game is over by then: go back a little first")
	}
	r := a.newRecording(newID(recorded.Pick, now), now, recorded.Pick, table, recorder)
	r.Party = replay.Party{Players: []replay.Sitter{{Seat: seat}}, Borrowed: true}
	return r, nil
}

func newID(pick catalog.Pick, now time.Time) string {
	return fmt.Sprintf("%s-%s-%s", pick.Game.ID, now.Format("20060102-150405"), strings.ToLower(rand.Text()[:4]))
}

func (a *Archive) newRecording(id string, date time.Time, pick catalog.Pick, table *match.Table, recorder *replay.Recorder) *Recording {
	return &Recording{ID: id, Pick: pick, Table: table, archive: a, date: date, recorder: recorder}
}

// RunID names a person's run in the high scores. It is the same however often
// the game is continued, so a later score takes the place of an earlier one.
func (r *Recording) RunID(person *match.Person) string {
	return r.ID + runSeparator + strconv.Itoa(person.ID())
}

// Start begins to record. party says who is playing, and is called with the
// table held still. The replay also goes to copyTo, unless that is empty.
func (r *Recording) Start(party func() replay.Party, copyTo string) {
	r.party, r.copyTo, r.Table.OnTick = party, copyTo, r.record
	r.toSave, r.done = make(chan *replay.Replay, 1), make(chan struct{})
	go func() {
		defer close(r.done)
		for recorded := range r.toSave {
			r.warn(r.save(recorded))
		}
	}()
}

func (r *Recording) record(t *match.Table, inputs []engine.Input) {
	if r.recorder.Ended() {
		return
	}
	r.recorder.Record(t, inputs)
	people, out, deaths := 0, 0, 0
	for seat, person := range t.People {
		if person {
			people, deaths = people+1, deaths+t.Status.Seats[seat].Deaths
		}
		if person && t.Status.Seats[seat].Out {
			out++
		}
	}
	if people == 0 {
		return
	}
	r.played, r.lastOut = true, nil
	// A death is saved at once, so that killing the program does not undo it.
	due := r.savedAt == 0 || t.Ticks-r.savedAt >= saveEvery || deaths > r.deaths || out > 0 || r.recorder.Ended()
	r.deaths = deaths
	if !due {
		return
	}
	r.savedAt = t.Ticks
	recorded := r.take(r.mayContinue() && out < people)
	if out == people {
		r.lastOut = r.take(false)
	}
	select {
	case <-r.toSave: // the disk is slow, and this one is newer
	default:
	}
	r.toSave <- recorded
}

// mayContinue is false for a challenge, which is sooner tried again, and for a
// game played on from a replay, which must not take the place of a real one.
func (r *Recording) mayContinue() bool {
	return r.Pick.Setup.Challenge == "" && !r.Party.Borrowed && !r.recorder.Ended()
}

// take returns the replay so far, with its players if it is to be continued.
func (r *Recording) take(unfinished bool) *replay.Replay {
	recorded := r.recorder.Replay()
	recorded.Date, recorded.Party = r.date, r.party()
	if !unfinished {
		recorded.Party.Players = nil
	}
	return recorded
}

// Last returns the replay for Close, or nil if no person has played. The table
// must be held still, and is recorded no further.
func (r *Recording) Last(toContinue bool) *replay.Replay {
	r.Table.OnTick = nil
	if !r.played {
		return nil
	}
	last := r.take(toContinue && r.mayContinue())
	if r.lastOut != nil && len(last.Party.Players) == 0 {
		return r.lastOut // and not the bot that took the seat, with a score of its own
	}
	return last
}

// Close saves what Last returned, and reports whether it did. It waits for the
// disk. A failure becomes a notice of the archive.
func (r *Recording) Close(last *replay.Replay) (saved bool) {
	close(r.toSave)
	<-r.done
	if last == nil {
		return false
	}
	unfinished := len(last.Party.Players) > 0
	err := r.save(last)
	r.warned = false // the player may have missed it during play
	r.warn(err)
	if unfinished && err == nil {
		for _, older := range r.archive.lockIdle(r.Pick.Game) {
			_ = unmark(older.mark) // or it is offered after this one
		}
	}
	if r.mark != nil {
		r.mark.Close()
	}
	r.archive.prune(MaxBytes)
	return err == nil
}

func (r *Recording) save(recorded *replay.Replay) error {
	a, file := r.archive, recorded.Bytes()
	var copyErr error
	if r.copyTo != "" {
		copyErr = store.WriteFile(r.copyTo, file)
	}
	if a.dirErr != nil {
		return cmp.Or(copyErr, a.dirErr)
	}
	// Even on a full disk, a game that has ended can't be continued.
	markErr := r.setMark(len(recorded.Party.Players) > 0)
	return cmp.Or(store.WriteFile(a.path(r.ID, a.Kept(r.ID)), file), markErr, copyErr)
}

func (r *Recording) setMark(unfinished bool) error {
	switch mark := r.mark; {
	case unfinished && mark == nil:
		mark = flock.New(r.archive.markPath(r.ID))
		if err := cmp.Or(os.MkdirAll(r.archive.dir, 0o700), mark.Lock()); err != nil {
			return err
		}
		r.mark = mark
	case !unfinished && mark != nil:
		r.mark = nil
		return unmark(mark)
	}
	return nil
}

// warn tells of the first failure, by its cause: the path is that of a draft.
func (r *Recording) warn(err error) {
	if err == nil || r.warned {
		return
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err
	}
	r.warned = true
	r.archive.inbox.Notify("The game can't be saved: " + err.Error())
}
