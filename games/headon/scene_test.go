package headon

import (
	"strings"
	"testing"

	"arcade/engine"
	"arcade/engine/gametest"
	"arcade/engine/grid"
	"arcade/games/internal/rig"
	"arcade/maps"
)

// On the classic track at normal difficulty, a cruising car takes this long
// to cross a cell.
const cellTicks = 6

// scene is a game on the rig, with its state in reach.
type scene struct {
	*game
	*rig.Rig
}

// newScene returns a game at its READY.
func newScene(t testing.TB, setup engine.Setup) *scene {
	r := rig.New(t, Spec(), setup)
	return &scene{gameOf(r.Game), r}
}

func gameOf(played engine.Game) *game {
	switch g := played.(type) {
	case *arcade:
		return g.game
	case *grandPrix:
		return g.game
	}
	return played.(*game)
}

// onLevel returns a game at READY, on the classic track or a named one.
func onLevel(t testing.TB, mode string, level int, track ...string) *scene {
	r := newScene(t, gametest.Setup(t, Spec(), mode, 1, track...))
	r.startLevel(level)
	return r
}

// alone returns a race that has started, with no chasers in it.
func alone(t testing.TB, mode string, player grid.Point) *scene {
	r := onLevel(t, mode, 1).started()
	r.race.chasers.count = 0
	r.put(player)
	return r
}

func at(x, y int) grid.Point { return grid.Point{X: x, Y: y} }

func (r *scene) started() *scene {
	r.Until(func() bool { return r.Phase == racing })
	return r
}

func (r *scene) put(cell grid.Point) {
	r.race.player = parked(r.track, cell, r.track.cells.At(cell).ahead)
}

func (r *scene) addChaser(cell grid.Point) *car {
	chasers := &r.race.chasers
	chasers.cars[chasers.count] = parked(r.track, cell, r.track.cells.At(cell).back)
	chasers.count++
	return &chasers.cars[chasers.count-1]
}

func (r *scene) leaveOnlyDot(cell grid.Point) {
	for _, other := range r.track.dots {
		if other != cell {
			r.dots.take(r.track, other)
		}
	}
}

// hold presses an arrow and keeps it down.
func (r *scene) hold(arrow grid.Dir, ticks int) {
	r.Send(engine.Input{Press: arrow, Hold: arrow}, ticks)
}

// botPlays lets a bot drive until the game is over, done, or ten minutes old.
func (r *scene) botPlays(skill engine.Skill, seed uint64, done func() bool) {
	r.SeatBots(seed, skill)
	r.Until(func() bool { return r.Phase == over || r.tick >= 600*engine.Second || done() })
}

// drawn reads a map from a grid in a raw string, whose first row is on line 2.
func drawn(t interface{ Fatal(...any) }, rows string) *maps.Map {
	return rig.Map(t, "headon", strings.ReplaceAll(rows[1:], "\t", ""))
}
