package replay

import (
	"time"

	"arcade/engine"
	"arcade/engine/internal/rules/match"
)

// Speed is how fast a deck plays, in quarters of the game's own speed.
type Speed int

// The range of speeds. Each step doubles.
const (
	Slowest     Speed = 1
	NormalSpeed Speed = 4
	Fastest     Speed = 32
)

const (
	// windTicks is the most that one Advance winds, so that keys still work
	// during a long way.
	windTicks = 10 * 60 * engine.Second
	// longestGap is the most time that one Advance makes up for.
	longestGap = time.Second / 4
)

// Mark is a moment on the time line.
type Mark struct {
	Tick int
	Seat int // that died, or match.NoSeat where a level began
}

// Deck plays a replay at any speed, and seeks in it. It has no goroutine and no
// clock: its owner calls Advance whenever it wants a frame.
//
// A game can't be copied or run backwards, so to go back is to play again from
// the start. With no bots to think and nothing to draw, that is quick.
type Deck struct {
	Replay *Replay
	Marks  []Mark
	View   engine.View
	Speed  Speed
	Paused bool

	// Hear, if set, is given the sounds of each tick that is played at normal speed.
	Hear func(cues engine.Cues, music match.Music)

	shown   *Playback
	winding *Playback // on its way to the target; may be shown itself
	target  int
	cues    engine.Cues
	at      time.Time     // of the last Advance; zero after a rest
	owed    time.Duration // of play, less than a tick
}

// NewDeck checks a replay, and returns a deck at its start.
func NewDeck(recorded *Replay) (*Deck, error) {
	seats := recorded.Pick.Mode.Seats
	d := &Deck{Replay: recorded, Speed: NormalSpeed, View: engine.View{Seat: recorded.End.Seat, Own: make([]bool, seats)}}
	level, deaths := 0, make([]int, seats)
	_, err := recorded.Check(func(t *match.Table, _ []engine.Input) {
		if t.Status.Level != level && t.Ticks > 1 {
			d.Marks = append(d.Marks, Mark{t.Ticks, match.NoSeat})
		}
		level = t.Status.Level
		for seat, status := range t.Status.Seats {
			if status.Deaths > deaths[seat] {
				d.Marks = append(d.Marks, Mark{t.Ticks, seat})
			}
			deaths[seat] = status.Deaths
		}
	})
	if err != nil {
		return nil, err
	}
	d.shown = recorded.Play()
	d.winding = d.shown
	return d, nil
}

// Tick returns where the deck is, or is winding to.
func (d *Deck) Tick() int { return d.target }

// Table returns the game that is on show.
func (d *Deck) Table() *match.Table { return d.shown.Table }

// Ended reports whether the deck is at the end of the replay.
func (d *Deck) Ended() bool { return d.target == d.Replay.End.Ticks }

// Winding reports whether the game on show is not yet the one at Tick.
func (d *Deck) Winding() bool { return d.shown.Table.Ticks != d.target }

// Playing reports whether time passes.
func (d *Deck) Playing() bool { return !d.Paused && !d.Ended() }

// Seek winds to a tick, or to the nearest that there is. The work is left to
// Advance, so a burst of keys costs no more than its last.
func (d *Deck) Seek(tick int) {
	d.target, d.at = max(min(tick, d.Replay.End.Ticks), 0), time.Time{}
}

// Step pauses, and moves by some ticks.
func (d *Deck) Step(ticks int) {
	d.Paused = true
	d.Seek(d.target + ticks)
}

// Toggle pauses or plays. At the end it starts again.
func (d *Deck) Toggle() {
	d.Paused = d.Playing()
	if d.Ended() {
		d.Seek(0)
	}
}

// Faster doubles the speed.
func (d *Deck) Faster() { d.Speed = min(d.Speed*2, Fastest) }

// Slower halves the speed.
func (d *Deck) Slower() { d.Speed = max(d.Speed/2, Slowest) }

// Shows reports whether a mark concerns the seat that is followed.
func (d *Deck) Shows(mark Mark) bool { return mark.Seat == match.NoSeat || mark.Seat == d.View.Seat }

// Skip seeks to just before the next mark, or with a negative step, the one before.
func (d *Deck) Skip(step int) {
	const runUp, justPassed = 3 * engine.Second, engine.Second
	previous, next := 0, d.Replay.End.Ticks
	for _, mark := range d.Marks {
		switch tick := mark.Tick - runUp; {
		case !d.Shows(mark):
		case tick < d.target-justPassed:
			previous = tick
		case tick > d.target:
			next = min(next, tick)
		}
	}
	if step < 0 {
		next = previous
	}
	d.Seek(next)
}

// FollowNext follows the next seat that anyone holds.
func (d *Deck) FollowNext() { d.View.Seat = d.Table().HeldAfter(d.View.Seat) }

// Advance winds on, or plays what is due by now.
func (d *Deck) Advance(now time.Time) {
	if d.Winding() {
		d.wind()
		return
	}
	if !d.Playing() {
		d.at = time.Time{}
		return
	}
	if !d.at.IsZero() {
		d.owed += min(now.Sub(d.at), longestGap) * time.Duration(d.Speed) / time.Duration(NormalSpeed)
	}
	d.at = now
	const tickTime = time.Second / engine.Second
	for ; d.owed >= tickTime && !d.Ended(); d.owed -= tickTime {
		d.shown.Step()
		d.target++
		if d.Hear != nil && d.Speed == NormalSpeed {
			d.cues = d.Table().CuesFor(d.View, d.cues[:0])
			d.Hear(d.cues, d.Table().Music())
		}
	}
	d.owed %= tickTime
}

func (d *Deck) wind() {
	switch {
	case d.Table().Ticks <= d.target:
		d.winding = d.shown
	case d.winding.Table.Ticks > d.target:
		d.winding = d.Replay.Play()
	}
	for range min(d.target-d.winding.Table.Ticks, windTicks) {
		d.winding.Step()
	}
	if d.winding.Table.Ticks == d.target {
		d.shown = d.winding
	}
}
