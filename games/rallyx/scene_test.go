package rallyx

import (
	"math/rand/v2"
	"slices"
	"testing"

	"arcade/engine"
	"arcade/engine/gametest"
	"arcade/engine/grid"
	"arcade/games/internal/kit"
	"arcade/games/internal/rig"
	"arcade/maps"
)

// The first seat of each team.
const blueSeat, redSeat, greenSeat = 0, 3, 6

// cellTicks is enough ticks to drive one cell.
const cellTicks = grid.Unit/fullSpeed + 1

// scene is a game on the rig, with its state in reach.
type scene struct {
	*race
	*rig.Rig
}

func raceOf(game engine.Game) *race {
	switch g := game.(type) {
	case *solo:
		return &g.race
	case *cup:
		return &g.race
	}
	return &game.(*teams).race
}

// newScene returns a game at its READY.
func newScene(t testing.TB, setup engine.Setup) *scene {
	r := rig.New(t, Spec(), setup)
	return &scene{raceOf(r.Game), r}
}

// onTown returns a new game on the default course.
func onTown(t testing.TB, mode string, seed uint64) *scene {
	return newScene(t, gametest.Setup(t, Spec(), mode, seed))
}

// sketch returns a game in full swing on a small course. The first car of a
// team starts on b, r or g heading right, or on B, R or G heading left; * is a
// flag and o a rock. All else is shut in a yard below, with one spare flag.
func sketch(t testing.TB, mode string, rows ...string) *scene {
	t.Helper()
	yard := []string{"#111222333PC................#", "#############################"}
	m := rig.Map(t, "rallyx", slices.Concat(rows, yard[1:], yard)...)
	r := newScene(t, engine.Setup{Seed: 1, Mode: mode, Difficulty: engine.Hard, Maps: []*maps.Map{m}})
	r.roadCells = slices.DeleteFunc(r.roadCells, func(p grid.Point) bool { return p.Y != len(rows)+1 })
	r.flags = append(r.flags[:0], flag{cell: grid.Point{X: 27, Y: len(rows) + 1}})
	r.reserve = 0
	for _, cell := range kit.Find(m, "*") {
		r.flags = append(r.flags, flag{cell: cell})
	}
	for _, cell := range r.rocks {
		r.ground.Set(cell, road)
	}
	r.rocks = kit.Find(m, "o")
	for _, cell := range r.rocks {
		r.ground.Set(cell, rock)
	}
	for i := range r.cars {
		c := &r.cars[i]
		c.wrecked, c.wait = true, grid.Unreached
		if i > 0 && r.cars[i-1].team == c.team {
			continue
		}
		for side, dir := range []grid.Dir{grid.Right, grid.Left} {
			for _, cell := range kit.Find(m, string("brgBRG"[side*teamCount+int(c.team)])) {
				c.start = grid.Mover{Pos: cell.Center(), Dir: dir}
				c.restart()
			}
		}
	}
	r.Enter(racing)
	return r
}

// seatBots gives each team, or the solo seat, bots of a skill.
func (r *scene) seatBots(skills ...engine.Skill) *scene {
	for seat := range r.Bots {
		r.Bots[seat] = r.Bot(seat, skills[seat/teamSize%len(skills)], rand.New(rand.NewPCG(1, uint64(seat))))
	}
	return r
}

func (r *scene) untilPhase(p phase) int {
	r.T.Helper()
	return r.Until(func() bool { return r.Phase == p })
}

func (r *scene) untilWrecked(seat int) {
	r.T.Helper()
	r.Until(func() bool { return r.cars[seat].wrecked })
}

// skipStage clears the stage and waits for the next to start.
func (r *scene) skipStage() {
	r.untilPhase(racing)
	r.flags, r.reserve = r.flags[:0], 0
	r.untilPhase(ready)
}
