package e2e

import (
	"strings"
	"testing"
	"time"
)

// roam presses each key in turn, round and round, until the score rises.
func (w *window) roam(keys ...string) {
	w.t.Helper()
	const between = 300 * time.Millisecond
	var points scoreWatch
	for i := 0; !points.risen(w.text()); i++ {
		if i > int(4*patience/between) {
			w.t.Fatalf("the score never rose:\n%s", w.text())
		}
		if strings.Contains(w.text(), "play again") {
			w.send(enter)
		}
		w.send(keys[i%len(keys)])
		time.Sleep(between)
	}
}

func TestEachGameIsPlayedFromTheMenu(t *testing.T) {
	t.Parallel()
	for i, game := range []struct {
		title string
		keys  []string
	}{
		{"Bomber", []string{right, left}},
		{"Rally-X", []string{up, left, left, down, down, down, right, up, up, up, right, right, down, left}},
		{"Head On", []string{left}},
		{"Pac-Man", []string{left, right}},
	} {
		t.Run(game.title, func(t *testing.T) {
			h := newHome(t)
			// Points come from others' deaths and from flags, so these get a small map.
			h.write(".config/arcade/maps/cell.txt", bomberCell)
			h.write(".config/arcade/maps/ring.txt", rallyRing)
			h.write(".config/arcade/config.toml", "[games.bomber]\nmode = 'survival'\nmap = 'cell'\n[games.rallyx]\nmode = 'teams'\nmap = 'ring'\ndifficulty = 'easy'\n[games.headon]\nmode = 'classic'\n")
			w := h.open()
			w.see("▸ Bomber", "Rally-X", "Head On", "Pac-Man")
			w.send(strings.Repeat(down, i))
			w.see("▸ " + game.title)
			w.send(enter)
			w.see("SCORE")
			w.roam(game.keys...)
			w.send(escape)
			w.until("a dialog", func(s string) bool { return strings.Contains(s, "Resume") || strings.Contains(s, "Settings") })
			w.send("qq")
			if status := w.exit(); status != 0 {
				t.Errorf("exit status %d", status)
			}
			w.restored()
		})
	}
}

const bomberCell = `game: bomber

#######
#1...3#
#.#+#.#
#.+++.#
#.#+#.#
#4...2#
#######
`

const rallyRing = `game: rallyx

###############
#111..P....222#
#.#.#.#.#.#.#.#
#.............#
#.#.#.#.#.#.#.#
#.....333....C#
###############
`

func TestGameOverAsksForANameAndEnterPlaysAgain(t *testing.T) {
	h := newHome(t)
	w := h.open("play", "Head-On", "--seed", "1")
	w.see("Tab name")
	if got := h.output("scores"); !strings.Contains(got, "PLAYER") {
		t.Errorf("before a name is typed, the scores are:\n%s", got)
	}
	w.send("\tさくら\x07 Q" + enter)
	w.see("さくら Q", "play again")
	w.send(enter)
	w.seeNo("play again")
	w.see("SCORE")
	if got := h.output("scores", "headon", "--json"); !strings.Contains(got, `"name": "さくら Q"`) {
		t.Errorf("the scores are:\n%s", got)
	}
}

func TestWatchingFollowsAndTakesASeat(t *testing.T) {
	w := newHome(t).open("watch", "bomber", "--look", "ascii").playing()
	w.see("WATCHING", ">NPC 001")
	w.send("\t")
	w.see(">NPC 002")
	w.send(" ")
	w.see(">PLAYER")
	w.seeNo("NPC 002")
}

func TestPlayersShareAKeyboard(t *testing.T) {
	w := newHome(t).open("play", "rallyx", "--players", "2")
	w.see("PLAYER 2", "WASD E")
	w.send("\t")
	w.see("press O to join")
	w.send("o")
	w.see("PLAYER 3", "IJKL O")
	w.until("three views", func(screen string) bool { return strings.Count(screen, "HUNT") == 3 })
}

func TestMenusAreClickable(t *testing.T) {
	w := newHome(t).open()
	w.click("Settings")
	w.click("Reduced flashing")
	w.see("‹ on ›")
	w.click("Back")
	w.click("Wander")
	w.see("‹Wander›")
	w.click("Wander")
	w.see("SCORE")
	w.send("p")
	w.click("Menu")
	w.click("quit")
	w.exit()
}
