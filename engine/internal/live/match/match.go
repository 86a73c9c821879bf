package match

import (
	"slices"
	"sync"
	"time"

	"arcade/engine"
	"arcade/engine/internal/crash"
	"arcade/engine/internal/nudge"
)

// afterglow is how many ticks a game runs on once it is over.
const afterglow = 4 * engine.Second

const (
	// countStep is the ticks for each number of the count that follows a pause.
	countStep = 2 * engine.Second / 5
	countFrom = 3

	hurryFactor = 60 // how many times faster a round is run out
)

// Viewer is told when a match has something new to show.
type Viewer struct {
	// Wake has room for one signal. A viewer that is slow misses frames, and
	// never holds the match up.
	Wake chan struct{}
	FPS  int
	// Hear, if set, is called after every tick with the table locked.
	Hear func(*Table)

	credit int
}

// State is why a match is at rest. The zero State is a match that runs.
type State struct {
	Paused   bool
	Finished bool // the game is over, and has had time to show it
	Stopped  bool
	Err      error // the panic that ended it
}

// Match is a table that one goroutine ticks in real time. Others reach the
// table between ticks, through With.
type Match struct {
	mu        sync.Mutex
	table     *Table
	clock     clock
	viewers   []*Viewer
	state     State
	overFor   int
	countdown int // ticks until play resumes
	hurrying  bool
	nudge     chan struct{} // closed to end the goroutine
}

// Start begins to tick a table at a percentage of full speed. Stop must follow.
func Start(table *Table, speed int) *Match { return start(table, speed, State{}) }

// StartPaused is Start, but no tick runs until the pause is ended.
func StartPaused(table *Table, speed int) *Match { return start(table, speed, State{Paused: true}) }

func start(table *Table, speed int, state State) *Match {
	m := &Match{table: table, state: state, clock: clock{start: time.Now(), percent: int64(speed)}, nudge: make(chan struct{}, 1)}
	go m.run()
	return m
}

func (m *Match) run() {
	timer := time.NewTimer(0)
	defer timer.Stop()
	for {
		select {
		case <-timer.C:
		case _, open := <-m.nudge:
			if !open {
				return
			}
		}
		// A match at rest sets no timer, and so costs nothing.
		if next, running := m.advance(time.Now()); running {
			timer.Reset(time.Until(next))
		}
	}
}

// advance runs the ticks that are due, and returns when the next one is.
func (m *Match) advance(now time.Time) (next time.Time, running bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.resting() {
		return next, false
	}
	for range m.clock.owed(now) {
		m.state.Err = crash.Catch(func() { m.tick(now) })
		if m.resting() {
			m.wakeAll()
			return next, false
		}
	}
	return m.clock.next(), true
}

func (m *Match) resting() bool { return m.state != State{} }

func (m *Match) tick(now time.Time) {
	switch {
	case m.table.gathering > 0:
		m.table.waitForPeople()
	case m.countdown > 0:
		m.countdown--
	default:
		m.play(now)
	}
	rate := engine.Second * int(m.clock.percent) / 100
	for _, v := range m.viewers {
		v.credit += v.FPS
		if v.credit >= rate {
			v.credit %= rate
			nudge.Send(v.Wake)
		}
	}
}

func (m *Match) play(now time.Time) {
	t := m.table
	// A newcomer need not ask for the end of a round that nobody else is in.
	m.hurrying = t.OnlyBotsLeft() && (m.hurrying || len(t.waiting) > 0)
	for i := 1; i < hurryFactor && m.hurrying && t.OnlyBotsLeft(); i++ {
		t.Step(now)
	}
	t.Step(now)
	if t.Status.Over {
		m.overFor++
		m.state.Finished = m.overFor >= afterglow
	}
	for _, v := range m.viewers {
		if v.Hear != nil && !m.hurrying {
			v.Hear(t)
		}
	}
}

// RunOut ends the round at once, if only bots are left in it.
func (m *Match) RunOut() {
	m.With(func(t *Table) { m.hurrying = t.OnlyBotsLeft() })
}

// CountDown holds play back while people get ready.
func (m *Match) CountDown() {
	m.With(func(*Table) { m.countdown = countFrom * countStep })
}

// Count returns the number that a countdown has come to, or zero.
func (m *Match) Count() (number int) {
	m.With(func(*Table) { number = (m.countdown + countStep - 1) / countStep })
	return number
}

func (m *Match) wakeAll() {
	for _, v := range m.viewers {
		nudge.Send(v.Wake)
	}
}

// With holds the match still while use runs. A panic in use ends the match,
// as one in a tick does, and With reports false.
func (m *Match) With(use func(*Table)) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	err := crash.Catch(func() { use(m.table) })
	if err != nil && m.state.Err == nil {
		m.state.Err = err
		m.wakeAll()
	}
	return err == nil
}

// State returns whether the match runs, and if not, why.
func (m *Match) State() State {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.state
}

// Watch adds a viewer.
func (m *Match) Watch(v *Viewer) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.viewers = append(m.viewers, v)
}

// Unwatch removes a viewer.
func (m *Match) Unwatch(v *Viewer) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.viewers = slices.DeleteFunc(m.viewers, func(other *Viewer) bool { return other == v })
	v.Hear = nil // which leads back to its session
}

// Pause stops or restarts the clock.
func (m *Match) Pause(paused bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.state.Paused == paused || m.state.Stopped {
		return
	}
	m.state.Paused = paused
	m.clock.restart(time.Now())
	m.wakeAll()
	nudge.Send(m.nudge)
}

// Stop ends the match for good. Its table can still be drawn.
func (m *Match) Stop() {
	m.mu.Lock()
	defer m.mu.Unlock()
	if !m.state.Stopped {
		m.state.Stopped = true
		close(m.nudge)
		m.wakeAll()
	}
}
