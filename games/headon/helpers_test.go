package headon

import (
	"math/rand/v2"
	"strings"
	"testing"

	"arcade/engine"
	"arcade/engine/gametest"
	"arcade/engine/grid"
	"arcade/maps"
)

// On the classic track at normal difficulty, a cruising car takes this long
// to cross a cell.
const cellTicks = 6

// rig is a game on the test bench, with a keyboard that reports releases
// unless gait is changed.
type rig struct {
	*game
	t    testing.TB
	gait engine.Gait
	cues engine.Cues // of every tick so far
}

// newRig returns a game at READY, on the classic track or a named one.
func newRig(t testing.TB, mode string, level int, track ...string) *rig {
	r := &rig{game: newGame(gametest.Setup(t, Spec(), mode, 1, track...)), t: t}
	r.startLevel(level)
	return r
}

// alone returns a race that has started, with no chasers in it.
func alone(t testing.TB, mode string, player grid.Point) *rig {
	r := newRig(t, mode, 1).started()
	r.race.chasers.count, r.rules.diamonds = 0, false
	r.put(player)
	return r
}

func at(x, y int) grid.Point { return grid.Point{X: x, Y: y} }

func (r *rig) started() *rig {
	r.until(func() bool { return r.phase == racing })
	return r
}

func (r *rig) put(cell grid.Point) {
	r.race.player = parked(r.track, cell, r.track.cells.At(cell).ahead)
}

func (r *rig) addChaser(cell grid.Point) *car {
	chasers := &r.race.chasers
	chasers.cars[chasers.count] = parked(r.track, cell, r.track.cells.At(cell).back)
	chasers.count++
	return &chasers.cars[chasers.count-1]
}

func (r *rig) leaveOnlyDot(cell grid.Point) {
	for _, other := range r.track.dots {
		if other != cell {
			r.dots.take(r.track, other)
		}
	}
}

func (r *rig) send(in engine.Input, ticks int) {
	in.Gait = r.gait
	for range ticks {
		r.Update([]engine.Input{in}, &r.cues)
	}
}

func (r *rig) wait(ticks int) { r.send(engine.Input{}, ticks) }

func (r *rig) tap(arrows ...grid.Dir) {
	for _, arrow := range arrows {
		r.send(engine.Input{Press: arrow}, 1)
	}
}

// hold presses an arrow and keeps it down.
func (r *rig) hold(arrow grid.Dir, ticks int) {
	r.send(engine.Input{Press: arrow, Hold: arrow}, 1)
	r.send(engine.Input{Hold: arrow}, ticks-1)
}

func (r *rig) until(done func() bool) {
	r.t.Helper()
	for ticks := 0; !done(); ticks++ {
		if ticks == 60*engine.Second {
			r.t.Fatal("it didn't happen in a minute")
		}
		r.wait(1)
	}
}

func (r *rig) heard(sound engine.Sound) (times int) {
	for _, cue := range r.cues {
		if cue.Sound == sound {
			times++
		}
	}
	return times
}

// botPlays lets a bot drive until the game is over, done, or ten minutes old.
func (r *rig) botPlays(skill engine.Skill, seed uint64, done func() bool) {
	bot := r.Bot(0, skill, rand.New(rand.NewPCG(seed, 0)))
	for r.phase != over && r.tick < 600*engine.Second && !done() {
		r.cues = r.cues[:0]
		r.send(bot.Think(), 1)
	}
}

func expect[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// drawn reads a map from a grid in a raw string, whose first row is on line 2.
func drawn(t interface{ Fatal(...any) }, rows string) *maps.Map {
	m, err := maps.Read(strings.NewReader("game: headon" + strings.ReplaceAll(rows, "\t", "")))
	if err != nil {
		t.Fatal(err)
	}
	return m
}
