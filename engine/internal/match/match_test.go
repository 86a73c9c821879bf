package match

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"arcade/engine/grid"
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
