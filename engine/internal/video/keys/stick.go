package keys

import (
	"slices"
	"sync"
	"time"

	"arcade/engine"
	"arcade/engine/grid"
)

// Most terminals send only presses, and a held key as one press, a pause, and
// then a stream of them. These timings tell that stream from a player's taps.
const (
	burstGap    = 8 * time.Millisecond   // presses closer than this came in one read
	repeatGap   = 110 * time.Millisecond // keyboards repeat faster, and fingers tap slower
	repeatDelay = 700 * time.Millisecond // the longest usual pause before a key repeats
	minHold     = 60 * time.Millisecond  // how long a repeat holds the stick, at least
	carryOn     = 3 * time.Second        // how long a run goes on once another key has cut its repeats off
	padDelay    = 200 * time.Millisecond // a touch shorter than this is a tap

	maxQueued = 4
)

// Stick makes a joystick of one player's keys. Keys go in on one goroutine,
// and a match takes an input out for each tick on another.
type Stick struct {
	mu sync.Mutex

	glide, shared bool
	keyUp         bool // the last press is to be followed by a release
	presses       []grid.Dir
	action        bool
	held          []grid.Dir // with key-up: oldest first

	// Without key-up, and for the pad, the hold is a span of time.
	padded              bool
	last                grid.Dir
	lastAt              time.Time
	streak              int  // presses that came hard on the heels of one another
	delayed             bool // the streak began as a held key's repeats do
	holdFrom, holdUntil time.Time
	guessed             bool      // some press has come with no release promised
	invented            bool      // the last release came with its press, so the console made it up
	mayRepeatUntil      time.Time // by when a second repeat would have come
}

// Configure says whether to glide, and whether others share the keyboard. They
// too glide without key-up, since a terminal repeats only the last key pressed.
func (s *Stick) Configure(glide, shared bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.glide, s.shared = glide, shared
}

// Steer takes a press, repeat or release of a direction key.
func (s *Stick) Steer(dir grid.Dir, event Event, now time.Time) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.padded = false
	switch {
	case event.Kind == Release:
		s.release(dir, now)
	case !event.KeyUp || s.invented:
		s.keyUp, s.guessed, s.held = false, true, s.held[:0]
		s.guess(dir, now)
	case !slices.Contains(s.held, dir): // a repeat too: the key may have been held through a pause
		s.keyUp, s.last, s.lastAt, s.holdUntil = true, dir, now, now
		s.held = append(s.held, dir)
		s.queue(dir)
	}
}

func (s *Stick) release(dir grid.Dir, now time.Time) {
	s.held = slices.DeleteFunc(s.held, func(d grid.Dir) bool { return d == dir })
	if dir == s.last {
		s.invented = s.guessed && now.Sub(s.lastAt) < burstGap
		s.keyUp = !s.invented
	}
}

// guess decides whether a press is the player's or the keyboard's.
func (s *Stick) guess(dir grid.Dir, now time.Time) {
	gap := now.Sub(s.lastAt)
	if dir == s.last && gap <= repeatGap {
		s.streak++
	} else {
		if dir != s.last && s.streak >= 2 {
			// What is left of a held key must not delay a turn.
			s.presses = slices.DeleteFunc(s.presses, func(d grid.Dir) bool { return d == s.last })
		}
		s.streak, s.delayed = 0, dir == s.last && gap <= repeatDelay
	}
	repeating := s.streak >= 2 || s.streak == 1 && s.delayed && gap >= burstGap
	resumed := dir == s.last && now.Before(s.holdUntil)
	afterSinglePress := dir == s.last && gap <= repeatDelay && !s.holdUntil.After(s.lastAt)
	s.last, s.lastAt, s.holdFrom, s.holdUntil, s.mayRepeatUntil = dir, now, now, now, now
	if repeating || resumed {
		s.holdUntil = now.Add(min(max(2*gap, minHold), repeatGap+burstGap))
		return
	}
	s.queue(dir)
	if afterSinglePress {
		s.mayRepeatUntil = now.Add(repeatGap)
	}
}

func (s *Stick) queue(dir grid.Dir) {
	if len(s.presses) == maxQueued {
		s.presses = slices.Delete(s.presses, 0, 1)
	}
	s.presses = append(s.presses, dir)
}

// Act takes a press of the action key.
func (s *Stick) Act(now time.Time) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.action = true
	// The terminal now stops repeating the direction, though it may be held.
	if !s.padded && now.Before(s.holdUntil) {
		s.holdUntil = now.Add(carryOn)
	}
}

// Touch takes a press on the on-screen pad, or with None its release.
func (s *Stick) Touch(dir grid.Dir, now time.Time) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.holdUntil = now
	if dir != grid.None {
		s.padded, s.last, s.streak = true, dir, 0
		s.holdFrom, s.holdUntil = now.Add(padDelay), now.Add(time.Hour)
		s.queue(dir)
	}
}

// LetGo releases every key, as when the window loses the focus.
func (s *Stick) LetGo() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.presses, s.held, s.action = s.presses[:0], s.held[:0], false
	s.last, s.holdUntil = grid.None, time.Time{}
}

// Next returns the input for a tick.
func (s *Stick) Next(now time.Time) engine.Input {
	s.mu.Lock()
	defer s.mu.Unlock()
	in := engine.Input{Action: s.action, Gait: engine.Steps}
	s.action = false
	if len(s.presses) > 0 {
		in.Press = s.presses[0]
		s.presses = slices.Delete(s.presses, 0, 1)
	}
	in.MayRepeat = now.Before(s.mayRepeatUntil)
	if s.keyUp && !s.padded {
		in.Gait = engine.Stick
		for _, dir := range s.held {
			in.Hold, in.AlsoHold = dir, in.Hold
		}
	} else if !now.Before(s.holdFrom) && now.Before(s.holdUntil) {
		in.Hold = s.last
	}
	if s.glide || s.shared && !s.keyUp {
		in.Gait = engine.Glide
	}
	return in
}
