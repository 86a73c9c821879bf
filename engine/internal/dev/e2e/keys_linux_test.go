package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

// field is open ground for player 1, with the rivals behind a depth of bricks.
const field = `game: bomber

###########################
#........................##
#........................##
#...1....................##
#........................##
#........................##
#+#########################
#+++++++++++++++++++++++++#
#########################+#
#2..+3..+4..++++++++++++++#
#.#.#.#.#.#.###############
###########################
`

// walker is a game of Bomber on the field, in a look that shows where one stands.
type walker struct {
	*window
	x, y int // the screen cell of the start
}

func walk(h *home) *walker {
	h.t.Helper()
	w := &walker{window: h.open("play", "bomber", "--look", "ascii", "--difficulty", "easy", "--map", h.write("field.txt", field))}
	w.playing().until("the player", func(screen string) (found bool) {
		w.x, w.y, found = find(screen, "@1")
		return found
	})
	return w
}

// place returns the cells walked from the start. Between cells it is not exact.
func (w *walker) place(screen string) (dx, dy int, exact bool) {
	x, y, found := find(screen, "@1")
	return (x - w.x) / 2, y - w.y, found && (x-w.x)%2 == 0
}

// rest waits until the player has stood still for as long as two steps take.
func (w *walker) rest() (dx, dy int) {
	w.t.Helper()
	since := time.Now()
	w.until("the player to stop", func(screen string) bool {
		if x, _, found := find(screen, "@1"); found {
			_, y, _ := w.place(screen)
			if x-w.x != dx || y != dy {
				dx, dy, since = x-w.x, y, time.Now()
			}
			return time.Since(since) > 700*time.Millisecond
		}
		return false
	})
	return dx / 2, dy
}

func (w *walker) restsAt(dx, dy int) {
	w.t.Helper()
	w.until(fmt.Sprintf("the player at %d,%d", dx, dy), func(screen string) bool {
		x, y, exact := w.place(screen)
		return exact && x == dx && y == dy
	})
	if x, y := w.rest(); x != dx || y != dy {
		w.t.Fatalf("the player went on to %d,%d from %d,%d", x, y, dx, dy)
	}
}

func (w *walker) passes(dx int) {
	w.t.Helper()
	w.until(fmt.Sprintf("the player beyond %d", dx), func(screen string) bool {
		x, _, exact := w.place(screen)
		return exact && x > dx
	})
}

// repeat sends a key as a terminal does while it is held, until the player is dx along.
func (w *walker) repeat(key string, dx int) {
	w.t.Helper()
	w.until("a run", func(screen string) bool {
		w.send(key)
		time.Sleep(20 * time.Millisecond)
		x, _, exact := w.place(screen)
		return exact && x >= dx
	})
}

func TestOnePressWalksOneCell(t *testing.T) {
	w := walk(newHome(t))
	w.send(right)
	w.restsAt(1, 0)
	w.send(down)
	w.restsAt(1, 1)
}

func TestARepeatingKeyWalksAndThenStops(t *testing.T) {
	w := walk(newHome(t))
	w.repeat(right, 4)
	if x, _ := w.rest(); x > 7 {
		t.Errorf("the repeats ended at 4, and the walk at %d", x)
	}
}

func TestARunGoesOnAfterTheActionKey(t *testing.T) {
	w := walk(newHome(t))
	w.repeat(right, 3)
	w.send(right + right + right + " ")
	w.see("()")
	w.passes(9)
}

func TestKeysInOneReadAllCountInOrder(t *testing.T) {
	w := walk(newHome(t))
	w.send(up + left)
	w.restsAt(-1, -1)
}

func TestABacklogDoesNotPlayOut(t *testing.T) {
	w := walk(newHome(t))
	w.send(strings.Repeat(right, 50) + up)
	w.until("the turn", func(screen string) bool { _, y, _ := w.place(screen); return y == -1 })
	if x, y := w.rest(); x > 1 || y != -1 {
		t.Errorf("the player ended at %d,%d", x, y)
	}
}

func TestASequenceSplitAcrossReads(t *testing.T) {
	w := walk(newHome(t))
	w.send("\x1b[")
	time.Sleep(150 * time.Millisecond)
	w.send("C")
	w.restsAt(1, 0)
}

func TestTwoEscapesInOneReadPauseAndResume(t *testing.T) {
	w := walk(newHome(t))
	w.send(escape + escape + right)
	w.restsAt(1, 0)
	w.send(escape)
	w.see("Resume")
}

func TestOtherLayoutsSteerPauseAndQuit(t *testing.T) {
	t.Parallel()
	for _, layout := range []string{"wasdpq", "WASDPQ", "khjlpq", "KHJLPQ", "цфывзй", "ЦФЫВЗЙ"} {
		t.Run(layout, func(t *testing.T) {
			w, keys := walk(newHome(t)), strings.Split(layout, "")
			w.send(keys[0] + keys[1])
			w.restsAt(-1, -1)
			w.send(keys[2] + keys[3])
			w.restsAt(0, 0)
			w.send(keys[4])
			w.see("Resume")
			w.send(keys[5])
			w.see("Settings")
		})
	}
}

func TestKeyUpHoldsAndReleases(t *testing.T) {
	t.Parallel()
	for name, keys := range map[string]struct{ hello, press, release, interrupt string }{
		"kitty": {"\x1b[?31u", "\x1b[1;1:1C", "\x1b[1;1:3C", "\x1b[99;5u"},
		"win32": {"\x1b[39;77;0;0;256;1_", "\x1b[39;77;0;1;256;1_", "\x1b[39;77;0;0;256;1_", "\x1b[67;46;3;1;8;1_"},
	} {
		t.Run(name, func(t *testing.T) {
			w := walk(newHome(t))
			w.send(keys.hello + keys.press)
			w.passes(3)
			w.send(keys.release)
			if x, _ := w.rest(); x > 8 {
				t.Errorf("the key was let go at 4, and the walk ended at %d", x)
			}
			w.send(keys.interrupt)
			w.exit()
			w.restored()
		})
	}
}

func TestLosingFocusPausesAndLetsGo(t *testing.T) {
	w := walk(newHome(t))
	w.send("\x1b[?31u\x1b[1;1:1C")
	w.passes(1)
	w.send("\x1b[O")
	w.see("Resume")
	w.send("\x1b[Ip")
	w.seeNo("Resume")
	if x, _ := w.rest(); x > 8 {
		t.Errorf("the player walked on to %d", x)
	}
}

func TestGlidingGoesOnUntilTheOppositeKey(t *testing.T) {
	h := newHome(t)
	h.write(".config/arcade/config.toml", "walk = 'glide'\n")
	w := walk(h)
	w.send(right)
	w.passes(3)
	w.send(left)
	if x, _ := w.rest(); x < 3 || x > 8 {
		t.Errorf("the player stopped at %d", x)
	}
}

func TestThePadSteersAndActs(t *testing.T) {
	h := newHome(t)
	h.write(".config/arcade/config.toml", "pad = true\n")
	w := walk(h)
	w.click(">>")
	w.restsAt(1, 0)
	w.click("bomb")
	w.click("vv")
	w.see("()")
}

func TestCtrlCGetsPastHundredsOfKeys(t *testing.T) {
	t.Parallel()
	for name, args := range map[string][]string{"menu": nil, "game": {"play", "pacman"}} {
		t.Run(name, func(t *testing.T) {
			w := newHome(t).open(args...)
			w.see("Pac-Man")
			w.send(strings.Repeat(down, 900) + ctrlC)
			w.exit()
			w.restored()
		})
	}
}
