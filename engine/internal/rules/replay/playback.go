package replay

import (
	"encoding/binary"
	"fmt"
	"slices"

	"arcade/engine"
	"arcade/engine/internal/base"
	"arcade/engine/internal/rules/match"
)

// Playback plays a replay from its start, a tick at a time.
type Playback struct {
	Table *match.Table

	replay *Replay
	inputs *Inputs
	names  []naming // yet to come
	sum    checksum
}

// Play returns a playback at the start of the replay. Rules may panic on a file
// from elsewhere, so Check that first.
func (r *Replay) Play() *Playback {
	table := match.NewTable(&r.Pick.Game.Spec, r.Pick.Mode, r.Setup, r.Pick.Bots)
	p := &Playback{Table: table, replay: r, inputs: r.Inputs(), names: r.names}
	p.name()
	return p
}

// Done reports whether the recording has run out.
func (p *Playback) Done() bool { return p.Table.Ticks >= p.replay.End.Ticks }

// Step runs the next tick. It must not be Done.
func (p *Playback) Step() {
	p.name()
	p.Table.Repeat(p.inputs.Next())
}

func (p *Playback) name() {
	for len(p.names) > 0 && p.names[0].Tick <= p.Table.Ticks {
		p.Table.Names[p.names[0].Seat] = p.names[0].Name
		p.names = p.names[1:]
	}
}

// Check plays the whole replay, and returns the table at its end if the game
// went as it was recorded. It shows each tick to watch, unless that is nil.
func (r *Replay) Check(watch func(*match.Table, []engine.Input)) (*match.Table, error) {
	return r.checkUntil(r.End.Ticks, watch)
}

func (r *Replay) checkUntil(tick int, watch func(*match.Table, []engine.Input)) (table *match.Table, err error) {
	panicked := base.Catch(func() {
		p := r.Play()
		table, p.Table.OnTick = p.Table, watch
		for err == nil && table.Ticks < tick {
			p.Step()
			err = p.check()
		}
	})
	if panicked != nil {
		return nil, fmt.Errorf("%w: the rules can't play it", ErrDamaged)
	}
	return table, err
}

func (p *Playback) check() error {
	const sumBytes = 4
	t, checks := p.Table, p.replay.checks
	p.sum.add(t.Ticks, t.Status)
	holds := func(at int) bool { return binary.BigEndian.Uint32(checks[at*sumBytes:]) == p.sum.sum }

	agrees := t.Ticks%checkEvery != 0 || holds(t.Ticks/checkEvery-1)
	if p.Done() {
		agrees = agrees && holds(t.Ticks/checkEvery) && p.replay.End.is(t.Status)
	} else if t.Status.Over {
		agrees = false
	}
	if !agrees {
		return fmt.Errorf("%w: by %s the game has gone otherwise than was recorded", ErrDamaged, Clock(t.Ticks))
	}
	return nil
}

func (e End) is(status engine.Status) bool {
	sameScore := func(score int, seat engine.SeatStatus) bool { return score == seat.Score }
	return e.Level == status.Level && e.Over == status.Over && slices.EqualFunc(e.Scores, status.Seats, sameScore)
}

// Clock writes a number of ticks as minutes and seconds.
func Clock(ticks int) string {
	seconds := ticks / engine.Second
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// Inputs hands out what a replay's seats sent.
type Inputs struct {
	moves          []move
	waits, changes []byte // yet to come
	wait           uint64 // ticks until the next change
	now            []engine.Input
}

// Inputs returns the inputs from the start.
func (r *Replay) Inputs() *Inputs {
	in := &Inputs{moves: r.moves, waits: r.waits, changes: r.changes, now: make([]engine.Input, r.Pick.Mode.Seats)}
	in.wait = takeNumber(&in.waits)
	return in
}

// Next returns each seat's input for one tick. They are valid until the next call.
func (in *Inputs) Next() []engine.Input {
	for seat := range in.now {
		in.now[seat] = lasting(in.now[seat])
	}
	for in.wait == 0 && len(in.changes) > 0 {
		made := in.moves[takeNumber(&in.changes)]
		in.now[made.seat] = made.input
		in.wait = takeNumber(&in.waits)
	}
	in.wait--
	return in.now
}

// takeNumber takes a varint off the front of a list that has been validated.
// An empty list gives zero.
func takeNumber(list *[]byte) uint64 {
	number, size := binary.Uvarint(*list)
	*list = (*list)[size:]
	return number
}
