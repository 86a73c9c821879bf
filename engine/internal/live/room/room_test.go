package room

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/internal/dev/toy"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/rules/match"
)

// These tests run on synctest's clock, on which sleeping takes no time.

var game = catalog.New(toy.Spec())[0]

func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

// finger presses one key once.
type finger struct{ next grid.Dir }

func (f *finger) Next(time.Time) (in engine.Input) {
	in.Press, f.next = f.next, grid.None
	return in
}

// request asks for a mode of the toy, with a player for each finger.
func request(t *testing.T, mode string, fingers ...*finger) Request {
	t.Helper()
	pick, err := game.Select(catalog.Choice{Mode: mode, Options: []string{"fragile"}}, nil).Pick()
	if err != nil {
		t.Fatal(err)
	}
	req := Request{Pick: pick, Speed: FullSpeed}
	for number, f := range fingers {
		req.Players[number] = &match.Player{Name: "ann", Controls: f}
	}
	return req
}

// enter returns a viewer who never takes a frame.
func enter(t *testing.T, l *Lobby, req Request) *Viewer {
	t.Helper()
	v := NewViewer("ann", make(chan struct{}, 1000), 25, nil)
	if err := l.Enter(v, req); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { v.Leave() })
	return v
}

// after lets some time go by, and reads the state.
func (v *Viewer) after(d time.Duration) (state State) {
	pass(d)
	v.Read(&state)
	return state
}

func TestARoomTicksSixtyTimesASecondUnlessPaused(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v := enter(t, new(Lobby), request(t, "party"))
		v.Room.hold(func() { v.wake = make(chan struct{}, 1) }) // which is full from the first frame on
		pass(time.Second)
		v.Pause(true)
		pass(time.Minute)
		v.Pause(false)
		if ticks := v.after(time.Second).Ticks; ticks != 120 {
			t.Errorf("%d ticks in two seconds of play", ticks)
		}
	})
}

func TestAViewerGetsTheFramesItAsksFor(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v := enter(t, new(Lobby), request(t, "party"))
		if pass(4 * time.Second); len(v.wake) != 100 {
			t.Errorf("%d frames in four seconds", len(v.wake))
		}
	})
}

func TestAListenerRunsOutsideTheLock(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v, free := NewViewer("ann", nil, 1, nil), 0
		v.hear = func(engine.Cues, match.Music) {
			if v.Room.mu.TryLock() {
				free++
				v.Room.mu.Unlock()
			}
		}
		if err := new(Lobby).Enter(v, request(t, "party")); err != nil {
			t.Fatal(err)
		}
		defer v.Leave()
		if pass(time.Second); free != engine.Second {
			t.Errorf("the lock was free at %d ticks of a second", free)
		}
	})
}

func TestARoomComesToRestAfterItsEndOrAPanic(t *testing.T) {
	for _, dir := range []grid.Dir{grid.Down, grid.Left} {
		synctest.Test(t, func(t *testing.T) {
			switch state := enter(t, new(Lobby), request(t, "solo", &finger{dir})).after(time.Minute); {
			case dir == grid.Down && (!state.Finished || state.Ticks != afterglow):
				t.Errorf("after the end: %+v", state)
			case dir == grid.Left && (state.Err == nil || !strings.Contains(state.Err.Error(), "toy.go")):
				t.Errorf("after a panic: %+v", state)
			}
		})
	}
}

func TestARoundIsRunOutOnlyWhenNoPlayerIsInIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		bob := new(finger)
		v := enter(t, new(Lobby), request(t, "bout", &finger{grid.Down}, bob))
		pass(time.Second)
		v.RunOut()
		v.Room.hold(func() { bob.next = grid.Down })
		if got := v.after(time.Second).Ticks; got != 2*engine.Second {
			t.Fatalf("a round with a player in it has run to tick %d", got)
		}
		v.RunOut()
		if got := v.after(2 * time.Second).Ticks; got < toy.RoundTicks || got > toy.RoundTicks+engine.Second {
			t.Errorf("the round was run to tick %d", got)
		}
	})
}

func TestANewcomerDoesNotWaitForBots(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v := enter(t, new(Lobby), request(t, "bout"))
		pass(time.Second)
		v.Join(0, &match.Player{Controls: new(finger)})
		if !v.after(2 * time.Second).Seated {
			t.Error("the newcomer still waits after two seconds")
		}
	})
}

func TestACountdownHoldsPlayBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v := enter(t, new(Lobby), request(t, "bout", new(finger)))
		v.CountDown()
		if first, last := v.after(0), v.after(time.Second); first.Count != 3 || last.Ticks != 0 || last.Count != 1 {
			t.Errorf("counted from %d to %d while %d ticks were played", first.Count, last.Count, last.Ticks)
		}
		if got, want := v.after(time.Second).Ticks, 2*engine.Second-countFrom*countStep; got != want {
			t.Errorf("%d ticks were played, want %d", got, want)
		}
	})
}
