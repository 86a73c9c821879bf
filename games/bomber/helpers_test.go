package bomber

import (
	"math/rand/v2"
	"strings"
	"testing"

	"arcade/engine"
	"arcade/engine/gametest"
	"arcade/engine/grid"
	"arcade/maps"
)

func at(x, y int) grid.Point { return grid.Point{X: x, Y: y} }

func readMap(t testing.TB, rows ...string) *maps.Map {
	t.Helper()
	m, err := maps.Read(strings.NewReader("game: bomber\n\n" + strings.Join(rows, "\n")))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// scene is a game with a test's hands on its controls.
type scene struct {
	*game
	t      testing.TB
	inputs [seats]engine.Input
	bots   [seats]engine.Bot
	cues   engine.Cues
}

// begin returns a game that is past its READY.
func begin(t testing.TB, setup engine.Setup) *scene {
	s := &scene{game: newGame(setup), t: t}
	for s.phase == ready {
		s.run(1)
	}
	return s
}

// builtin starts a mode on the default map.
func builtin(t testing.TB, mode string, seed uint64) *scene {
	return begin(t, gametest.Setup(t, Spec(), mode, seed))
}

// sketch starts a mode on some rows with a border round them. The players
// whose starts are not drawn are shut in below, out of the way.
func sketch(t testing.TB, mode string, rows ...string) *scene {
	t.Helper()
	width := max(len(rows[0]), seats)
	wall := strings.Repeat("#", width)
	absent := strings.Map(func(start rune) rune {
		if strings.ContainsRune(strings.Join(rows, ""), start) {
			return -1
		}
		return start
	}, startChars)
	var lines []string
	for _, row := range append(append([]string{wall}, rows...), wall, absent, wall) {
		lines = append(lines, "#"+row+wall[len(row):]+"#")
	}
	return begin(t, engine.Setup{Seed: 1, Mode: mode, Maps: []*maps.Map{readMap(t, lines...)}})
}

// run advances the game. Presses and actions count for the first tick only.
func (s *scene) run(ticks int) {
	for range ticks {
		for seat, bot := range s.bots {
			if bot != nil {
				s.inputs[seat] = bot.Think()
			}
		}
		s.cues = s.cues[:0]
		s.Update(s.inputs[:], &s.cues)
		for seat := range s.inputs {
			s.inputs[seat].Press, s.inputs[seat].Action = grid.None, false
		}
	}
}

// seatBots puts bots in the first seats.
func (s *scene) seatBots(seed uint64, skills ...engine.Skill) *scene {
	for seat, skill := range skills {
		s.bots[seat] = s.Bot(seat, skill, rand.New(rand.NewPCG(seed, uint64(seat))))
	}
	return s
}

// hold has the first player hold a direction for some ticks.
func (s *scene) hold(dir grid.Dir, ticks int) {
	s.inputs[0].Hold = dir
	s.run(ticks)
	s.inputs[0].Hold = grid.None
}

// press has the first player press directions, one a tick.
func (s *scene) press(dirs ...grid.Dir) {
	for _, dir := range dirs {
		s.inputs[0].Press = dir
		s.run(1)
	}
}

// action has the first player press the action key.
func (s *scene) action() {
	s.inputs[0].Action = true
	s.run(1)
}

// plant lays a seat's bomb in a cell, to burst after some ticks.
func (s *scene) plant(seat int, cell grid.Point, ticks int) {
	b := s.players[seat].newBomb(cell, s.tick)
	b.due = s.tick + ticks
	s.bombs = append(s.bombs, b)
	s.mined.Set(cell, true)
}

// wantRows compares the top left of the arena, inside its border, with a
// drawing in which * is a flame, o a bomb and : rubble. Players don't show.
func (s *scene) wantRows(want ...string) {
	s.t.Helper()
	for y, wantRow := range want {
		row := make([]byte, len(wantRow))
		for x := range row {
			cell := at(x+1, y+1)
			switch {
			case s.mined.At(cell):
				row[x] = 'o'
			case s.burning(cell):
				row[x] = '*'
			default:
				row[x] = "#X+:."[s.terrain.At(cell)]
			}
		}
		if string(row) != wantRow {
			s.t.Errorf("row %d is %s, want %s", y+1, row, wantRow)
		}
	}
}

// wantAt checks that the first player is in the middle of a cell.
func (s *scene) wantAt(x, y int) {
	s.t.Helper()
	if got := s.players[0].pos; got != at(x, y).Center() {
		s.t.Errorf("the player is at (%.2f, %.2f), want (%d, %d)", float64(got.X)/grid.Unit, float64(got.Y)/grid.Unit, x, y)
	}
}

func want[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
