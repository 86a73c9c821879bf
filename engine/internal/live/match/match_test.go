package match

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/internal/dev/toy"
)

// These tests run on synctest's clock, on which sleeping takes no time.

func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func ticks(m *Match) (n int) {
	m.With(func(t *Table) { n = t.Ticks })
	return n
}

func TestAMatchTicksSixtyTimesASecondUnlessPaused(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := Start(toyTable(party), 100)
		defer m.Stop()
		m.Watch(&Viewer{Wake: make(chan struct{}, 1), FPS: 60}) // who never takes a frame
		pass(time.Second)
		m.Pause(true)
		pass(time.Minute)
		m.Pause(false)
		if pass(time.Second); ticks(m) != 120 {
			t.Errorf("%d ticks in two seconds of play", ticks(m))
		}
	})
}

func TestAViewerGetsTheFramesItAsksFor(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m, v := Start(toyTable(party), 100), &Viewer{Wake: make(chan struct{}, 1000), FPS: 25}
		defer m.Stop()
		m.Watch(v)
		if pass(4 * time.Second); len(v.Wake) != 100 {
			t.Errorf("%d frames in four seconds", len(v.Wake))
		}
	})
}

func TestAMatchComesToRestAfterItsEndOrAPanic(t *testing.T) {
	for _, dir := range []grid.Dir{grid.Down, grid.Left} {
		synctest.Test(t, func(t *testing.T) {
			table := toyTable(solo, "fragile")
			table.Join(&Person{Controls: &finger{dir}}, NoSeat)
			m := Start(table, 100)
			defer m.Stop()
			pass(time.Minute)
			switch state := m.State(); {
			case dir == grid.Down && (!state.Finished || ticks(m) != afterglow):
				t.Errorf("after the end: %+v at tick %d", state, ticks(m))
			case dir == grid.Left && (state.Err == nil || !strings.Contains(state.Err.Error(), "toy.go")):
				t.Errorf("after a panic: %+v", state)
			}
		})
	}
}

func startBout(t *testing.T, people ...*Person) (m *Match, ticksAfterASecond func() int) {
	spec := toy.Spec()
	mode := spec.Modes[2]
	table := NewTable(&spec, mode, engine.Setup{Mode: mode.Name}, make([]engine.Skill, mode.Seats))
	for _, person := range people {
		table.Join(person, NoSeat)
	}
	m = Start(table, 100)
	t.Cleanup(m.Stop)
	return m, func() (ticks int) {
		time.Sleep(time.Second)
		synctest.Wait()
		m.With(func(t *Table) { ticks = t.Ticks })
		return ticks
	}
}

func TestARoundIsRunOutOnlyWhenNoPersonIsInIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ann, bob := &finger{grid.Down}, new(finger)
		m, ticks := startBout(t, &Person{Controls: ann}, &Person{Controls: bob})
		ticks()
		m.RunOut()
		m.With(func(*Table) { bob.next = grid.Down })
		if got := ticks(); got != 2*engine.Second {
			t.Fatalf("a round with a person in it has run to tick %d", got)
		}
		m.RunOut()
		ticks()
		if got := ticks(); got < toy.RoundTicks || got > toy.RoundTicks+engine.Second {
			t.Errorf("the round was run to tick %d", got)
		}
	})
}

func TestANewcomerDoesNotWaitForBots(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m, ticks := startBout(t)
		ticks()
		ann := &Person{Controls: new(finger)}
		m.With(func(t *Table) { t.Join(ann, NoSeat) })
		ticks()
		ticks()
		if !ann.Seated() {
			t.Error("the newcomer still waits after two seconds")
		}
	})
}

func TestACountdownHoldsPlayBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m, ticks := startBout(t)
		m.CountDown()
		if first, played, last := m.Count(), ticks(), m.Count(); first != 3 || played != 0 || last != 1 {
			t.Errorf("counted from %d to %d while %d ticks were played", first, last, played)
		}
		if got, want := ticks(), 2*engine.Second-countFrom*countStep; got != want {
			t.Errorf("%d ticks were played, want %d", got, want)
		}
	})
}
