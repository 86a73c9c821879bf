package room

import (
	"time"

	"arcade/engine"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/rules/match"
	"arcade/engine/internal/rules/replay"
	"arcade/engine/internal/store/records"
)

// saveEvery is eight seconds at the slowest speed that a game can be set to.
const saveEvery = 4 * engine.Second

// recording is the replay of an owner's match, which is saved as it goes.
type recording struct {
	recorder *replay.Recorder
	file     *records.ReplayFile
	date     time.Time

	played  bool           // by a player; bots alone are not worth keeping
	closed  bool           // its file has been given the last replay
	savedAt int            // the tick; zero before the first
	deaths  int            // of the players, as of that
	lastOut *replay.Replay // up to where a player went out, if none has played since
}

// record notes a tick, and now and then hands the replay so far to its file.
func (r *Room) record(t *match.Table, inputs []engine.Input) {
	rec := r.recording
	if rec.closed || rec.recorder.Ended() {
		return
	}
	rec.recorder.Record(t, inputs)
	players, out, deaths := 0, 0, 0
	for seat, taken := range t.Taken {
		if taken {
			players, deaths = players+1, deaths+t.Status.Seats[seat].Deaths
		}
		if taken && t.Status.Seats[seat].Out {
			out++
		}
	}
	if players == 0 {
		return
	}
	rec.played, rec.lastOut = true, nil
	// A death is saved at once, so that killing the program does not undo it.
	due := rec.savedAt == 0 || t.Ticks-rec.savedAt >= saveEvery || deaths > rec.deaths || out > 0 || rec.recorder.Ended()
	rec.deaths = deaths
	if !due {
		return
	}
	rec.savedAt = t.Ticks
	recorded := r.replaySoFar(out < players)
	if out == players {
		rec.lastOut = recorded
	}
	rec.file.Save(recorded)
}

// replaySoFar lists the players in the replay, which makes it a saved game, if
// that is wished and the game is one to continue.
func (r *Room) replaySoFar(toContinue bool) *replay.Replay {
	rec := r.recording
	recorded := rec.recorder.Replay()
	recorded.Date = rec.date
	recorded.Seating = replay.Seating{Slowed: r.slowed, Borrowed: r.Pick.Kind == catalog.TakenOver}
	for number, player := range r.owner.players {
		if player == nil {
			continue
		}
		if _, done := player.Result(); !done {
			recorded.Seating.Players = append(recorded.Seating.Players, replay.Player{Number: number, Seat: player.Seat()})
		}
	}
	if !toContinue || !r.Pick.Policy().Saved || rec.recorder.Ended() || !recorded.Progressed() {
		recorded.Seating.Players = nil
	}
	return recorded
}

// Recorded is what a match has left in the archive.
type Recorded struct {
	ReplayID string // empty if no replay was written
	Saved    bool   // the game can be continued
}

// EndRecording writes the replay for the last time, and waits for the disk. If
// it has been called before, or the match is not recorded, it returns nothing.
func (v *Viewer) EndRecording(toContinue bool) Recorded {
	r := v.Room
	var file *records.ReplayFile
	var last *replay.Replay
	r.hold(func() {
		rec := r.recording
		if !v.Owns() || rec == nil || rec.closed {
			return
		}
		file, rec.closed = rec.file, true
		if rec.played {
			last = r.replaySoFar(toContinue)
		}
		if rec.lastOut != nil && len(last.Seating.Players) == 0 {
			last = rec.lastOut // which leaves out the bot that took the seat, with a score of its own
		}
	})
	if file == nil || !file.Close(last) {
		return Recorded{}
	}
	return Recorded{ReplayID: file.ID, Saved: len(last.Seating.Players) > 0}
}
