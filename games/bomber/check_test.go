package bomber

import (
	"math/rand/v2"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"arcade/engine"
	"arcade/engine/gametest"
	"arcade/engine/grid"
	"arcade/games/internal/conform"
	"arcade/games/internal/rig"
	"arcade/maps"
)

func TestMapFaults(t *testing.T) {
	const top, middle, bottom = "#1.+.3#", "#.#+#.#", "#4.+.2#"
	for _, test := range []struct{ name, top, middle, bottom, want string }{
		{"none", top, middle, bottom, ""},
		{"unknown character", top, "#.#x#.#", bottom, "line 4, column 4: unknown character 'x'"},
		{"missing start", top, middle, "#..+.2#", "line 2, column 1: there is no start for player 4"},
		{"doubled start", top, "#.#+#1#", bottom, "line 4, column 6: a second start for player 1"},
		{"open border", top, "#.#+#..", bottom, "line 4, column 7: a gap in the border"},
		{"no escape", "#1++.3#", "#+#+#.#", "#.4..2#", "line 3, column 2: this start has no escape"},
		{"lone hole", top, "#.#J#.#", bottom, "line 4, column 4: this warp hole leads nowhere"},
		{"third hole", "#1.J.3#", "#.#J#.#", "#4.J.2#", "line 5, column 4: a third warp hole"},
		{"joined by holes", "#1J#J3#", "#.###.#", "#4.#.2#", ""},
		{"cut off", "#1.#.3#", "#.###.#", "#4.#.2#", "line 5, column 6: walls cut this start off from start 1"},
	} {
		t.Run(test.name, func(t *testing.T) {
			first := ""
			faults := checkMap(rig.Map(t, "bomber", "#######", test.top, test.middle, test.bottom, "#######"))
			if len(faults) > 0 {
				first = faults[0].Error()
			}
			if !strings.HasPrefix(first, test.want) || (first == "") != (test.want == "") {
				t.Errorf("got %q, want %q", first, test.want)
			}
		})
	}
}

func TestBuiltInMapsAreNamedAndFairToEveryCorner(t *testing.T) {
	for _, name := range Spec().MapNames {
		m := gametest.Setup(t, Spec(), modeBattle, 1, name).Maps[0]
		rig.Want(t, name+" has a name and an about", m.Name != "" && m.About != "", true)
		a := newArena(m)
		for cell, kind := range a.plan.All() {
			rig.Want(t, name+" turned a quarter", a.plan.At(at(a.size.Y-1-cell.Y, cell.X)), kind)
		}
	}
}

// randomMap scatters the given characters, and the starts, inside a border.
func randomMap(rng *rand.Rand, size grid.Point, chars string) *maps.Map {
	cells := grid.New[byte](size)
	cells.Fill(wallChar)
	inside := size.Sub(at(2, 2))
	for i, place := range rng.Perm(inside.X * inside.Y) {
		char := chars[rng.IntN(len(chars))]
		if i < seats {
			char = startChars[i]
		}
		cells.Set(at(1+place%inside.X, 1+place/inside.X), char)
	}
	m := &maps.Map{Game: "bomber", Rows: make([]string, size.Y)}
	for cell, char := range cells.All() {
		m.Rows[cell.Y] += string(char)
	}
	return m
}

// playableMap returns the first random map that passes the checks.
func playableMap(seed uint64, size grid.Point, chars string) *maps.Map {
	for rng := rand.New(rand.NewPCG(seed, 0)); ; {
		m := randomMap(rng, size, chars)
		if len(checkMap(m)) == 0 {
			return m
		}
	}
}

func TestAnyMapThatPassesCanBePlayed(t *testing.T) {
	conform.Seeded(t, func(r *rapid.T) {
		seed := rapid.Uint64().Draw(r, "seed")
		size := at(rapid.IntRange(4, 20).Draw(r, "width"), rapid.IntRange(4, 20).Draw(r, "height"))
		m := playableMap(seed, size, rapid.SampledFrom([]string{".", "...+", "....#", "....++#", "....+~~~", ".....+^<v>#"}).Draw(r, "mix"))
		mode := rapid.SampledFrom([]string{modeSurvival, modeBattle}).Draw(r, "mode")
		s := begin(t, engine.Setup{Rules: rulesVersion, Options: []string{"floors", "riders"}, Seed: seed, Mode: mode, Maps: []*maps.Map{m}})
		s.seatBots(seed, engine.Easy, engine.Normal, engine.Hard, engine.Normal)
		suddenDeath := rapid.Bool().Draw(r, "sudden death")
		if suddenDeath {
			s.played = roundTicks - 3*engine.Second
		}

		check, stirred := invariants(s.Game), [seats]bool{}
		for range 5 * engine.Second {
			s.Run(1)
			if err := check(); err != nil {
				r.Fatalf("%v on\n%s", err, strings.Join(m.Rows, "\n"))
			}
			for seat, p := range s.players {
				stirred[seat] = stirred[seat] || p.walking || !p.alive || suddenDeath
			}
		}
		if stirred != [seats]bool{true, true, true, true} {
			r.Fatalf("not every bot moved (%v) on\n%s", stirred, strings.Join(m.Rows, "\n"))
		}
	})
}

func TestTheLargestMapPlaysToTheEndOfARound(t *testing.T) {
	m := playableMap(1, at(256, 256), "....++#")
	s := begin(t, engine.Setup{Mode: modeBattle, Maps: []*maps.Map{m}}).seatBots(1, engine.Easy, engine.Normal, engine.Hard)
	check := invariants(s.Game)
	for s.played = suddenDeathAt - 5*engine.Second; s.Phase == playing; s.Run(1) {
		if err := check(); err != nil || s.played > roundTicks {
			t.Fatalf("after %d ticks: %v", s.played, err)
		}
	}
}
