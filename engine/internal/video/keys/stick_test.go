package keys

import (
	"slices"
	"testing"
	"time"

	"arcade/engine"
	"arcade/engine/grid"
)

// hand works a stick on a clock of its own, and keeps the presses that come out.
type hand struct {
	Stick
	now     time.Time
	keyUp   bool // of the presses that it makes
	pressed []grid.Dir
}

func newHand() *hand { return &hand{now: time.Unix(1, 0)} }

// wait takes an input for each tick, and returns the last.
func (h *hand) wait(milliseconds int) (in engine.Input) {
	end := h.now.Add(time.Duration(milliseconds) * time.Millisecond)
	for ; h.now.Before(end); h.now = h.now.Add(time.Second / engine.Second) {
		if in = h.Next(h.now); in.Press != grid.None {
			h.pressed = append(h.pressed, in.Press)
		}
	}
	return in
}

func (h *hand) press(dirs ...grid.Dir) {
	for _, dir := range dirs {
		h.Steer(dir, Event{KeyUp: h.keyUp}, h.now)
	}
}

// hold acts as a keyboard without key-up does.
func (h *hand) hold(dir grid.Dir) {
	h.press(dir)
	h.wait(500)
	for range 10 {
		h.press(dir)
		h.wait(33)
	}
}

func TestTapsArePressesAndNeverAHold(t *testing.T) {
	h := newHand()
	for range 5 {
		if h.press(grid.Up); h.wait(10).Hold != grid.None {
			t.Fatal("a tap is taken for a hold")
		}
		h.wait(140)
	}
	if len(h.pressed) != 5 {
		t.Errorf("five taps gave %v", h.pressed)
	}
}

func TestRepeatsAreAHoldThatEndsSoonAfterThem(t *testing.T) {
	h := newHand()
	h.hold(grid.Right)
	if in := h.wait(10); in.Hold != grid.Right || len(h.pressed) != 2 {
		t.Errorf("holding %v after the presses %v", in.Hold, h.pressed)
	}
	if in := h.wait(100); in.Hold != grid.None {
		t.Error("the hold outlasts the repeats")
	}
}

func TestASecondPressMayRepeatUntilAHoldOrASilenceTells(t *testing.T) {
	for _, repeats := range []bool{false, true} {
		h := newHand()
		h.press(grid.Left)
		first := h.wait(10)
		h.wait(500)
		h.press(grid.Left)
		second, wait := h.wait(30), 100
		if repeats {
			h.press(grid.Left)
			wait = 10
		}
		last := h.wait(wait)
		if first.MayRepeat || !second.MayRepeat || last.MayRepeat || (last.Hold == grid.Left) != repeats {
			t.Errorf("repeats %v: got %+v, %+v and %+v", repeats, first, second, last)
		}
	}
}

func TestTheActionKeyDoesNotEndARun(t *testing.T) {
	h := newHand()
	h.hold(grid.Right)
	h.Act(h.now)
	if first, later := h.wait(10), h.wait(1000); !first.Action || later.Action || later.Hold != grid.Right {
		t.Errorf("got %+v and then %+v", first, later)
	}
	if h.press(grid.Up); h.wait(10).Hold != grid.None {
		t.Error("another direction does not end the run")
	}
}

func TestKeysInOneReadComeOutInOrder(t *testing.T) {
	h := newHand()
	h.press(grid.Up, grid.Left)
	if h.wait(100); !slices.Equal(h.pressed, []grid.Dir{grid.Up, grid.Left}) {
		t.Errorf("got %v", h.pressed)
	}
}

func TestATurnGoesAheadOfABacklog(t *testing.T) {
	h := newHand()
	h.press(append(slices.Repeat([]grid.Dir{grid.Right}, 50), grid.Up)...)
	if h.wait(100); !slices.Equal(h.pressed, []grid.Dir{grid.Up}) {
		t.Errorf("got %v", h.pressed)
	}
}

func TestWithKeyUpTheTwoNewestKeysAreHeld(t *testing.T) {
	h := newHand()
	h.keyUp = true
	h.press(grid.Right, grid.Up)
	if in := h.wait(2000); in != (engine.Input{Hold: grid.Up, AlsoHold: grid.Right, Gait: engine.Stick}) {
		t.Errorf("with two keys down: %+v", in)
	}
	h.Steer(grid.Up, Event{Kind: Release}, h.now)
	if in := h.wait(10); in.Hold != grid.Right || in.AlsoHold != grid.None {
		t.Errorf("after one comes up: %+v", in)
	}
	if h.LetGo(); h.wait(10).Hold != grid.None {
		t.Error("a key is still held after letting go")
	}
}

// typeOn sends bytes to a stick, on which the left arrow and A both steer left.
func (h *hand) typeOn(d *Decoder, input string) {
	d.Emit = func(e Event) {
		if e.Key == Left || e.Key == 'a' {
			h.Steer(grid.Left, e, h.now)
		}
	}
	d.Feed([]byte(input))
}

func TestAnArrowDoesNotStickWhereOnlyEnterHasARelease(t *testing.T) {
	h := newHand()
	h.typeOn(new(Decoder), win32Enter+"\x1b[D")
	if in := h.wait(1000); in != (engine.Input{Gait: engine.Steps}) || len(h.pressed) != 1 {
		t.Errorf("got %+v after the presses %v", in, h.pressed)
	}
}

func TestReleasesCountOnlyIfTheConsoleDidNotMakeThemUp(t *testing.T) {
	const down, up = "\x1b[65;30;97;1;0;1_", "\x1b[65;30;97;0;0;1_"
	h, d := newHand(), new(Decoder)
	for range 10 {
		h.typeOn(d, down+up)
		h.wait(33)
	}
	if in := h.wait(10); in.Hold != grid.Left || in.Gait != engine.Steps {
		t.Errorf("a repeating key gives %+v", in)
	}
	h.typeOn(d, down)
	h.wait(80)
	h.typeOn(d, up+down)
	if in := h.wait(2000); in.Hold != grid.Left || in.Gait != engine.Stick {
		t.Errorf("after a true release, a held key gives %+v", in)
	}
}

func TestThoseWhoShareAKeyboardGlideWithoutKeyUp(t *testing.T) {
	for keyUp, want := range map[bool]engine.Gait{false: engine.Glide, true: engine.Stick} {
		h := newHand()
		h.Configure(false, true)
		h.keyUp = keyUp
		if h.press(grid.Up); h.wait(10).Gait != want {
			t.Errorf("with key-up %v, the gait is not %v", keyUp, want)
		}
	}
}

func TestThePadTellsATapFromAHold(t *testing.T) {
	h := newHand()
	h.Touch(grid.Down, h.now)
	if early, late := h.wait(100), h.wait(200); early.Hold != grid.None || late.Hold != grid.Down || len(h.pressed) != 1 {
		t.Errorf("got %+v and then %+v, with the presses %v", early, late, h.pressed)
	}
	if h.Touch(grid.None, h.now); h.wait(10).Hold != grid.None {
		t.Error("the pad sticks")
	}
}
