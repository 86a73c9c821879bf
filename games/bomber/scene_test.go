package bomber

import (
	"strings"
	"testing"

	"arcade/engine"
	"arcade/engine/gametest"
	"arcade/engine/grid"
	"arcade/games/internal/rig"
	"arcade/maps"
)

func at(x, y int) grid.Point { return grid.Point{X: x, Y: y} }

// scene is a game on the rig, with its state in reach.
type scene struct {
	*game
	*rig.Rig
}

// shared gives the tests the state that every mode embeds.
func (g *game) shared() *game { return g }

func stateOf(match engine.Game) *game { return match.(mode).shared() }

// mode is any mode's game.
type mode interface {
	engine.Game
	shared() *game
}

// newScene returns a game at its READY.
func newScene(t testing.TB, setup engine.Setup) *scene {
	r := rig.New(t, Spec(), setup)
	return &scene{stateOf(r.Game), r}
}

// begin returns a game that is past its READY, with people in some seats.
func begin(t testing.TB, setup engine.Setup, people ...int) *scene {
	s := newScene(t, setup)
	for _, seat := range people {
		s.Join(seat)
	}
	s.Until(func() bool { return s.Phase != ready })
	return s
}

// builtin starts a mode on the default map.
func builtin(t testing.TB, mode string, seed uint64, people ...int) *scene {
	return begin(t, gametest.Setup(t, Spec(), mode, seed), people...)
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
	return begin(t, engine.Setup{Rules: rulesVersion, Seed: 1, Mode: mode, Maps: []*maps.Map{rig.Map(t, "bomber", lines...)}})
}

func (s *scene) seatBots(seed uint64, skills ...engine.Skill) *scene {
	s.SeatBots(seed, skills...)
	return s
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
	s.T.Helper()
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
			s.T.Errorf("row %d is %s, want %s", y+1, row, wantRow)
		}
	}
}

// wantAt checks that the first player is in the middle of a cell.
func (s *scene) wantAt(x, y int) {
	s.T.Helper()
	got := s.players[0].pos
	if got != at(x, y).Center() {
		s.T.Errorf("the player is at (%.2f, %.2f), want (%d, %d)", float64(got.X)/grid.Unit, float64(got.Y)/grid.Unit, x, y)
	}
}
