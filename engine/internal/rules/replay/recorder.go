package replay

import (
	"encoding/binary"
	"slices"

	"arcade/engine"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/rules/match"
)

// Recorder notes a game in memory, tick by tick. It only ever appends, so a
// Replay can share its memory, and costs next to nothing to take.
type Recorder struct {
	so     Replay // so far
	places map[move]int
	sum    checksum

	inputs    []engine.Input // what each seat sends next, unless it changes
	names     []string
	changedAt int
}

// NewRecorder returns the recorder for a game that has had no tick yet.
func NewRecorder(pick catalog.Pick, setup engine.Setup) *Recorder {
	seats := pick.Mode.Seats
	return &Recorder{
		so:     Replay{Pick: pick, Setup: setup, End: End{Scores: make([]int, seats)}},
		places: map[move]int{}, inputs: make([]engine.Input, seats), names: make([]string, seats),
	}
}

// Record notes the tick that a table has just run. It fits [match.Table.OnTick].
func (r *Recorder) Record(t *match.Table, inputs []engine.Input) {
	so := &r.so
	if r.Ended() {
		return
	}
	tick := so.End.Ticks
	if seat := slices.Index(t.Taken, true); seat >= 0 {
		so.End.Seat = seat
	}
	for seat, in := range inputs {
		if in != r.inputs[seat] {
			r.change(tick, move{seat, in})
		}
		r.inputs[seat] = lasting(in)
		if name := t.Names[seat]; name != r.names[seat] {
			r.names[seat], so.names = name, append(so.names, naming{tick, seat, name})
		}
		so.End.Scores[seat] = t.Status.Seats[seat].Score
	}
	so.End.Ticks, so.End.Level, so.End.Over = tick+1, t.Status.Level, t.Status.Over
	r.sum.add(so.End.Ticks, t.Status)
	if so.End.Ticks%checkEvery == 0 {
		so.checks = binary.BigEndian.AppendUint32(so.checks, r.sum.sum)
	}
}

// Ended reports whether the game is over, or has reached MaxTicks. Later ticks
// are not recorded.
func (r *Recorder) Ended() bool { return r.so.End.Over || r.so.End.Ticks == MaxTicks }

func (r *Recorder) change(tick int, made move) {
	so := &r.so
	place, known := r.places[made]
	if !known {
		place = len(so.moves)
		r.places[made], so.moves = place, append(so.moves, made)
	}
	so.waits = binary.AppendUvarint(so.waits, uint64(tick-r.changedAt))
	so.changes = binary.AppendUvarint(so.changes, uint64(place))
	r.changedAt = tick
}

// Replay returns the game so far. Another goroutine may use it while the
// recording goes on.
func (r *Recorder) Replay() *Replay {
	taken := r.so
	taken.End.Scores = slices.Clone(taken.End.Scores)
	taken.checks = binary.BigEndian.AppendUint32(slices.Clip(taken.checks), r.sum.sum)
	return &taken
}
